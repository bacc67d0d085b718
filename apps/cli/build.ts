import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleStart } from "./bundle-start.js";

await bundleStart(dirname(fileURLToPath(import.meta.url)));
