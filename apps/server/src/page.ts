import { readdir, readFile } from "node:fs/promises";
import { type Model, modelFiles } from "@medpunct/pipeline";
import { CONTENT_SECURITY_POLICY, siteUrl } from "@medpunct/web";
import { Hono } from "hono";
import type { ServerOptions } from "./options.js";
import { staticFile } from "./static-file.js";

const HEADERS = { "Content-Security-Policy": `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'` };

/** What the page needs of this server's own, by path: its models, and the clinic's style and letterhead. */
function ownFiles(model: Model, options: ServerOptions): Map<string, Uint8Array> {
  const { stagesModel, otherPageModels = [], pageLanguage: language, pageStyle: style, template } = options;
  const languages = otherPageModels.map(({ manifest }: Model): string => manifest.language);
  const setup = JSON.stringify({ style, template: template !== undefined, languages, language });
  const files = new Map<string, Uint8Array>([["clinic/setup.json", new TextEncoder().encode(setup)]]);
  const add = (folder: string, served: Model): void => {
    for (const [name, bytes] of modelFiles(served)) files.set(`${folder}/${name}`, bytes);
  };
  add("model", model);
  if (stagesModel) add("stages-model", stagesModel);
  for (const other of otherPageModels) add(`model/${other.manifest.language}`, other);
  if (template) files.set("clinic/template.docx", template);
  return files;
}

/** The browser page and the models that it runs. Only listed names are served, so no path can lead elsewhere. */
export async function createPageRoutes(model: Model, options: ServerOptions): Promise<Hono> {
  const names = (await readdir(siteUrl, { withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);
  const routes = new Hono();
  for (const [path, bytes] of ownFiles(model, options)) {
    const read = async (): Promise<Uint8Array> => bytes;
    routes.get(`/${path}`, staticFile(path, read, HEADERS));
  }
  for (const name of names) {
    const read = (): Promise<Uint8Array> => readFile(new URL(name, siteUrl));
    routes.get(name === "index.html" ? "/" : `/${name}`, staticFile(name, read, HEADERS));
  }
  return routes;
}
