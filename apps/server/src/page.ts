import { readdir, readFile } from "node:fs/promises";
import { type Model, modelFiles } from "@medpunct/pipeline";
import { CONTENT_SECURITY_POLICY, siteUrl } from "@medpunct/web";
import { type Context, Hono } from "hono";
import { getMimeType } from "hono/utils/mime";

/** The browser page and the model that it runs. Only listed names are served, so no path can lead elsewhere. */
export async function createPageRoutes(model: Model, stagesModel?: Model): Promise<Hono> {
  const files = modelFiles(model);
  const names = (await readdir(siteUrl, { withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);
  const send = (c: Context, name: string, bytes: Uint8Array): Response =>
    c.body(bytes as Uint8Array<ArrayBuffer>, 200, {
      "Content-Type": getMimeType(name) ?? "application/octet-stream",
      "Content-Security-Policy": `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`,
    });
  const routes = new Hono();
  for (const [name, bytes] of files) routes.get(`/model/${name}`, (c) => send(c, name, bytes));
  for (const [name, bytes] of stagesModel ? modelFiles(stagesModel) : [])
    routes.get(`/stages-model/${name}`, (c) => send(c, name, bytes));
  for (const name of names)
    routes.get(name === "index.html" ? "/" : `/${name}`, async (c) =>
      send(c, name, await readFile(new URL(name, siteUrl))),
    );
  return routes;
}
