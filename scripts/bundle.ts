// npm runs this when it installs from git. It cannot resolve `workspace:` versions, so every package is
// compiled into bundle/node_modules, and the root package.json lists what they need from outside.
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { bundleStart } from "../apps/cli/bundle-start.js";
import { buildSite } from "../apps/web/build-site.js";
import { copyRuntime, NODE_LOADER } from "../packages/backend-onnx/copy-runtime.js";
import { carryTfjs } from "./carry-tfjs.js";
import { PUBLISHED, ROOT, readPackageJson } from "./workspace.js";

/** Does what `tsc` does, less the types. */
async function transpile(folder: string, outdir: string): Promise<void> {
  const outbase = join(folder, "src");
  const entryPoints = readdirSync(outbase, { recursive: true, encoding: "utf8" })
    .filter((file: string): boolean => /(?<!\.test|\.fixture|\.d)\.ts$/.test(file))
    .map((file: string): string => join(outbase, file));
  await build({ entryPoints, outbase, outdir, format: "esm", target: "node20", logLevel: "error" });
}

/** Follows a package's build script, and copies the other files that it publishes. */
async function compile(folder: string, target: string): Promise<void> {
  const { name, files, scripts } = readPackageJson(folder);
  const dist = join(target, name, "dist");
  for (const step of scripts.build.split(" && ")) {
    if (/^tsc(?! --emitDeclarationOnly)/.test(step)) await transpile(folder, dist);
    if (step.startsWith("esbuild"))
      execSync(`${step.replace("--outdir=dist", `"--outdir=${dist}"`)} --log-level=error`, { cwd: folder });
  }
  for (const file of ["package.json", ...files.filter((entry: string): boolean => !entry.includes("dist"))])
    cpSync(join(folder, file), join(target, name, file), { recursive: true });
}

/** The page and the command's fallback both need ONNX Runtime's 15 MB of WebAssembly, and here share the page's. */
async function buildSiteWithRuntime(packages: string): Promise<void> {
  const [site, runtime] = ["web/dist/site", "backend-onnx/dist/runtime"].map((path) =>
    join(packages, "@medpunct", path),
  );
  copyRuntime(runtime);
  await buildSite(site, packages);
  rmSync(runtime, { recursive: true });
  copyRuntime(site);
  mkdirSync(runtime);
  writeFileSync(join(runtime, NODE_LOADER), `export * from "../../../web/dist/site/${NODE_LOADER}";\n`);
}

async function bundle(target: string): Promise<void> {
  rmSync(target, { recursive: true, force: true });
  // The large model is installed on its own, by those who want it.
  for (const folder of PUBLISHED) if (basename(folder) !== "model-clinical-large") await compile(folder, target);
  await buildSiteWithRuntime(target);
  // Building the page took its phrase cutter. The rest needs heavy libraries, and is installed on its own.
  rmSync(join(target, "@medpunct", "listen"), { recursive: true });
  await bundleStart(join(target, "medpunct"));
  carryTfjs(target);
}

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) await bundle(join(ROOT, "bundle", "node_modules"));
