import { cp } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { modelUrl } from "@medpunct/model-clinical";
import { buildSite } from "./build-site.js";

const site = new URL("./dist/site/", import.meta.url);
await buildSite(fileURLToPath(site));
await cp(modelUrl, new URL("model/", site), { recursive: true });
