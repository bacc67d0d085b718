import { cp, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { modelUrl } from "@medpunct/model-clinical";
import { modelUrl as paperUrl } from "@medpunct/model-paper";
import { buildSite } from "./build-site.js";

const site = new URL("./dist/site/", import.meta.url);
await rm(site, { recursive: true, force: true });
await buildSite(fileURLToPath(site));
await cp(modelUrl, new URL("model/", site), { recursive: true });
await cp(paperUrl, new URL("stages-model/", site), { recursive: true });
