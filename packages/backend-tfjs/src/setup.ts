import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { MedpunctError } from "@medpunct/tagger";

export const TENSORFLOW_SOURCES = ["vendor", "conda-forge"] as const;
export type TensorFlowSource = (typeof TENSORFLOW_SOURCES)[number];

function packageFolder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve("@tensorflow/tfjs-node/package.json"));
  } catch {
    return undefined;
  }
}

/**
 * Variables that a process must start with to load native TensorFlow, less those that this one has.
 * conda-forge's library needs its own libstdc++, and Node loads the system's before any script runs.
 */
export function nativeEnvironment(): Record<string, string> {
  const folder = packageFolder();
  const library = folder && join(folder, "deps", "lib", "libstdc++.so.6");
  if (!library || !existsSync(library) || process.env.LD_PRELOAD?.includes(library)) return {};
  return {
    LD_PRELOAD: [library, process.env.LD_PRELOAD].filter(Boolean).join(":"),
    // Otherwise glibc returns every large tensor to the system, and faults it in again on the next step.
    MALLOC_MMAP_THRESHOLD_: String(2 ** 30),
    MALLOC_TRIM_THRESHOLD_: String(2 ** 32),
  };
}

/** Runs a program with its output on standard error, and says whether it succeeded. */
function succeeds(folder: string, command: string, args: string[], env: Record<string, string> = {}): boolean {
  return (
    spawnSync(command, args, {
      cwd: folder,
      env: { ...env, ...process.env, ...nativeEnvironment() },
      stdio: ["ignore", 2, 2],
    }).status === 0
  );
}

function works(folder: string): boolean {
  const check = `const { loadNativeTensorFlow } = await import(${JSON.stringify(new URL("./native.js", import.meta.url))});
    process.exit(loadNativeTensorFlow() ? 0 : 1);`;
  return succeeds(folder, process.execPath, ["--input-type=module", "--eval", check]);
}

function fromVendor(folder: string): boolean {
  return succeeds(folder, process.execPath, [join("scripts", "install.js"), "cpu", "download"]);
}

function fromCondaForge(folder: string): boolean {
  const prefix = join(folder, "conda");
  const create = [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "--channel",
    "conda-forge",
    "libtensorflow=2.19.1=cpu*",
  ];
  if (!["micromamba", "mamba", "conda"].some((tool: string): boolean => succeeds(folder, tool, create))) return false;
  rmSync(join(folder, "deps"), { recursive: true, force: true });
  mkdirSync(join(folder, "deps"));
  for (const name of ["lib", "include"]) symlinkSync(join(prefix, name), join(folder, "deps", name), "junction");
  // With Node's own headers at hand, the build downloads nothing.
  const nodeFolder = dirname(dirname(process.execPath));
  const hasHeaders = existsSync(join(nodeFolder, "include", "node", "node_api.h"));
  const builder = createRequire(join(folder, "package.json")).resolve("@mapbox/node-pre-gyp/bin/node-pre-gyp");
  return succeeds(
    folder,
    process.execPath,
    [builder, "rebuild", "--build-from-source", "--loglevel=error"],
    hasHeaders ? { npm_config_nodedir: nodeFolder } : {},
  );
}

/** Gives `@tensorflow/tfjs-node` its native library from the first source that works. Returns that source, or undefined if it was set up already. */
export function setUpTensorFlow(
  sources: readonly TensorFlowSource[] = TENSORFLOW_SOURCES,
): TensorFlowSource | undefined {
  const folder = packageFolder();
  if (!folder) {
    throw new MedpunctError(
      "NO_RUNTIME",
      "@tensorflow/tfjs-node is not installed. Run `npm install --ignore-scripts @tensorflow/tfjs-node@4.22.0`, then this again.",
    );
  }
  if (works(folder)) return undefined;
  const source = sources.find(
    (name): boolean => (name === "vendor" ? fromVendor : fromCondaForge)(folder) && works(folder),
  );
  if (source) return source;
  throw new MedpunctError(
    "NO_RUNTIME",
    "Native TensorFlow could not be set up. The vendor's build needs its download site; conda-forge's needs micromamba or conda, Python and a C++ compiler.",
  );
}
