import { readdir, readFile } from "node:fs/promises";
import { type Model, modelFiles } from "@medpunct/pipeline";
import { CONTENT_SECURITY_POLICY, siteUrl } from "@medpunct/web";
import { Hono } from "hono";
import { staticFile } from "./static-file.js";

const HEADERS = { "Content-Security-Policy": `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'` };

/** The browser page and the model that it runs. Only listed names are served, so no path can lead elsewhere. */
export async function createPageRoutes(model: Model, stagesModel?: Model): Promise<Hono> {
  const names = (await readdir(siteUrl, { withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);
  const routes = new Hono();
  for (const [folder, served] of Object.entries({ model, "stages-model": stagesModel })) {
    for (const [name, bytes] of served ? modelFiles(served) : [])
      routes.get(
        `/${folder}/${name}`,
        staticFile(name, async () => bytes, HEADERS),
      );
  }
  for (const name of names) {
    const read = (): Promise<Uint8Array> => readFile(new URL(name, siteUrl));
    routes.get(name === "index.html" ? "/" : `/${name}`, staticFile(name, read, HEADERS));
  }
  return routes;
}
