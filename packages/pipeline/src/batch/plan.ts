import { basename, extname, join, relative, sep } from "node:path";
import { listFiles, realPath } from "@medpunct/files";
import { MedpunctError } from "@medpunct/tagger";
import type { RenderOptions } from "../documents/options.js";

export interface Job {
  input: string;
  output: string;
  /** The path that was given, under which the input was found. */
  root: string;
}

function extensionOf({ to = "text", lines }: RenderOptions): string {
  if (to === "json" && lines) return "jsonl";
  return to === "text" ? "txt" : to === "fhir" ? "fhir.json" : to;
}

/** Outputs mirror the folders. Inputs that differ only in extension keep it: `a.srt` gives `a.srt.txt`. */
export async function planJobs(paths: readonly string[], outDir: string, options: RenderOptions): Promise<Job[]> {
  const outside = (await realPath(outDir)) + sep;
  const found: { input: string; name: string; root: string }[] = [];
  for (const root of paths) {
    const holdsOutDir = !((await realPath(root)) + sep).startsWith(outside);
    // A path that cannot be listed is kept, so that it fails on its own.
    for (const input of await listFiles(root).catch((): string[] => [root])) {
      if (holdsOutDir && (await realPath(input)).startsWith(outside)) continue;
      found.push({ input, root, name: relative(root, input) || basename(input) });
    }
  }
  const stemOf = (name: string): string => name.slice(0, name.length - extname(name).length);
  const uses = new Map<string, number>();
  for (const { name } of found) uses.set(stemOf(name).toLowerCase(), (uses.get(stemOf(name).toLowerCase()) ?? 0) + 1);
  return found.map(({ input, name, root }): Job => {
    const stem = uses.get(stemOf(name).toLowerCase()) === 1 ? stemOf(name) : name;
    return { input, root, output: join(outDir, `${stem}.${extensionOf(options)}`) };
  });
}

/** The jobs whose reports would replace an input or an earlier report, each with its error. */
export async function faultsOf(jobs: readonly Job[]): Promise<Map<Job, MedpunctError>> {
  const inputs = new Set(await Promise.all(jobs.map(({ input }: Job) => realPath(input))));
  const claimed = new Set<string>();
  const faults = new Map<Job, MedpunctError>();
  const fail = (job: Job, message: string): unknown => faults.set(job, new MedpunctError("BAD_OPTION", message));
  for (const job of jobs) {
    const output = await realPath(job.output);
    if (inputs.has(output)) fail(job, "Its output would replace an input. Choose another output folder.");
    else if (claimed.has(output.toLowerCase()))
      fail(job, "Another input has the same name. Give the folder that holds both.");
    claimed.add(output.toLowerCase());
  }
  return faults;
}
