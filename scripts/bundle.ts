// npm runs this when it installs from git. It cannot resolve `workspace:` versions, so every package is
// compiled into bundle/node_modules, and the root package.json lists what they need from outside.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { buildSite } from "../apps/web/build-site.js";
import { copyRuntime } from "../packages/backend-onnx/copy-runtime.js";
import { PUBLISHED, ROOT, readPackageJson } from "./workspace.js";

async function bundle(target: string): Promise<void> {
  rmSync(target, { recursive: true, force: true });
  // The large model is installed on its own, by those who want it.
  for (const folder of PUBLISHED.filter((path: string): boolean => !path.endsWith("model-clinical-large"))) {
    const { name, files, scripts, dependencies = {} } = readPackageJson(folder);
    const sources = readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" }).filter((file) =>
      /(?<!\.test|\.fixture|\.d)\.ts$/.test(file),
    );
    const outbase = join(folder, "src");
    // A package that bundles its own exports names them in its build script. `docx`, which installs 20 MB, goes inside.
    const bundled = scripts.build.match(/(?<=src\/)\S+\.ts/g);
    await build({
      entryPoints: (bundled ?? sources).map((file) => join(outbase, file)),
      ...(bundled && { bundle: true, splitting: true, external: ["node:*", ...Object.keys(dependencies)] }),
      outbase,
      outdir: join(target, name, "dist"),
      format: "esm",
      target: "node20",
    });
    for (const file of ["package.json", ...files.filter((entry) => !entry.includes("dist"))]) {
      cpSync(join(folder, file), join(target, name, file), { recursive: true });
    }
  }
  copyRuntime(join(target, "@medpunct", "backend-onnx", "dist"));
  await buildSite(join(target, "@medpunct", "web", "dist", "site"), target);
  // Building the page took its phrase cutter. The rest needs heavy libraries, and is installed on its own.
  rmSync(join(target, "@medpunct", "listen"), { recursive: true });
}

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) await bundle(join(ROOT, "bundle", "node_modules"));
