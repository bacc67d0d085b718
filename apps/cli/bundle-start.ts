/*
 * Node spends about a millisecond on each module and package that it resolves, and a plain run needs some sixty.
 * So those go into one file, dist/start.cjs, as CommonJS, which loads faster still. Whatever they import on demand,
 * or find beside themselves, stays where it is installed. That is why the command pins their versions.
 */
import { readFileSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { build, type OnLoadArgs, type Plugin } from "esbuild";

/** What every plain run imports on demand, and so goes in all the same. */
const ALWAYS_NEEDED = [
  "./commands/punctuate.js",
  "@medpunct/english",
  "@medpunct/model-clinical",
  "@medpunct/backend-onnx",
];

/** Gives the modules in the bundle back their own places. */
const PRELUDE = `
const urlOf = (name, file) => new URL(file, require("node:url").pathToFileURL(require.resolve(name + "/package.json"))).href;
const importFrom = async (url, path) =>
  import(require("node:url").pathToFileURL(require("node:module").createRequire(url).resolve(path)).href);`;

const readPackage = (folder: string): { name: string; dependencies: Record<string, string> } =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function keepingPlaces(command: string): Plugin {
  const own = readPackage(command);

  /** Code that gives a built module's URL where it is installed. */
  function urlCode(path: string): string {
    const folder = path.slice(0, path.lastIndexOf(`${sep}dist${sep}`));
    const { name } = readPackage(folder);
    if (name !== own.name && own.dependencies[name] !== "workspace:*")
      throw new Error(`${name} loads files of its own. Add it to the command's dependencies as workspace:*.`);
    return `urlOf("${name}", "${relative(folder, path).replaceAll(sep, posix.sep)}")`;
  }

  function relocate({ path }: OnLoadArgs): { contents: string } {
    // Node's own modules, and the command's own packages, are found from the bundle as they were before.
    const staysAsItIs = (target: string): boolean =>
      ALWAYS_NEEDED.includes(target) ||
      target.startsWith("node:") ||
      (path.startsWith(join(command, "dist")) && !target.startsWith("."));
    const contents = readFileSync(path, "utf8")
      .replaceAll("import.meta.url", (): string => urlCode(path))
      .replace(/\bimport\("([^"]+)"\)/g, (call: string, target: string): string =>
        staysAsItIs(target) ? call : `importFrom(${urlCode(path)}, "${target}")`,
      );
    return { contents };
  }

  return {
    name: "keep places",
    setup({ onLoad, onResolve }): void {
      onLoad({ filter: /\.js$/ }, relocate);
      onResolve({ filter: /./ }, ({ kind, path }) =>
        kind === "dynamic-import" && !ALWAYS_NEEDED.includes(path) ? { external: true } : undefined,
      );
    },
  };
}

/** Bundles the command in this folder, once it and its packages are built. */
export async function bundleStart(command: string): Promise<void> {
  await build({
    entryPoints: [join(command, "dist", "start.js")],
    outfile: join(command, "dist", "start.cjs"),
    bundle: true,
    platform: "node",
    target: "node20",
    minifyWhitespace: true,
    banner: { js: `"use strict";${PRELUDE}` },
    plugins: [keepingPlaces(command)],
    logLevel: "error",
  });
}
