// Packs every package and installs it with plain npm in empty folders, once for each kind of user.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { textUnderVite } from "./under-vite.js";
import { PUBLISHED, ROOT, readPackageJson } from "./workspace.js";

const SCRATCH = mkdtempSync(join(tmpdir(), "medpunct-installs-"));
const NPM = process.env.npm_execpath ?? assert.fail("Run this with `npm run check:installs`.");
const TSC = join(ROOT, "node_modules", "typescript", "bin", "tsc");
const DICTATION = "chief complaint chest pain history of present illness the patient denies fever or chills";
const REPORT = /^CHIEF COMPLAINT: Chest pain\.\s+HISTORY OF PRESENT ILLNESS: The patient/;

function node(cwd: string, args: string[], input?: string): { stdout: string; stderr: string } {
  // This keeps onnxruntime-node's install script from fetching GPU libraries.
  const env = { ...process.env, ONNXRUNTIME_NODE_INSTALL: "skip" };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, input, env, encoding: "utf8" });
  assert.equal(status, 0, `${args.join(" ")}\n${stdout}\n${stderr}`);
  return { stdout, stderr };
}

const medpunct = (cwd: string, args: string[], input?: string): ReturnType<typeof node> =>
  node(cwd, [NPM, "exec", "--no", "--", "medpunct", ...args], input);
const has = (folder: string, name: string): boolean => existsSync(join(folder, "node_modules", name));

const sizeOf = (folder: string, counts: (file: string) => boolean): number =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter(counts)
    .map((file) => lstatSync(join(folder, file)))
    .reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0);

const tarballs = new Map<string, { file: string; needs: string[] }>();
for (const folder of PUBLISHED) {
  const { name, dependencies = {} } = readPackageJson(folder);
  const file = join(SCRATCH, `${basename(folder)}.tgz`);
  node(folder, [join(ROOT, "node_modules", "pnpm", "bin", "pnpm.cjs"), "pack", "--out", file]);
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(file)).buffer },
    level: "warning",
  });
  assert.deepEqual(messages, [], `publint: ${name}`);
  tarballs.set(name, { file, needs: Object.keys(dependencies) });
}
console.log(`ok: ${tarballs.size} packages pack and pass publint`);

/** The tarballs of these packages and of those they depend on, since none is taken from a registry. */
function withNeeds(names: readonly string[]): string[] {
  return [
    ...new Set(
      names.flatMap((name): string[] =>
        tarballs.has(name) ? [tarballs.get(name)?.file ?? "", ...withNeeds(tarballs.get(name)?.needs ?? [])] : [],
      ),
    ),
  ];
}

async function asUser(title: string, specs: string[], check: (folder: string) => void | Promise<void>): Promise<void> {
  const folder = join(SCRATCH, "user");
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  node(folder, [NPM, "install", "--no-audit", "--no-fund", ...specs]);
  await check(folder);
  rmSync(folder, { recursive: true });
  console.log(`ok: ${title}`);
}

function compileAndRun(folder: string, source: string): string {
  writeFileSync(join(folder, "app.ts"), source);
  node(folder, [TSC, "app.ts", "--strict", "--module", "nodenext", "--target", "es2023"]);
  return node(folder, ["app.js"]).stdout;
}

const example = (name: string): { source: string; needs: string[] } => ({
  source: readFileSync(join(ROOT, "examples", name, "src", "main.ts"), "utf8"),
  needs: Object.keys(readPackageJson(join(ROOT, "examples", name)).dependencies ?? {}),
});

const swapTo =
  (backend: string) =>
  (text: string): string =>
    text.replace("@medpunct/backend-onnx", `@medpunct/backend-${backend}`);

await asUser("the reducer alone", withNeeds(["@medpunct/reduce"]), (folder) => {
  const files = readdirSync(join(folder, "node_modules"), { recursive: true, encoding: "utf8" }).filter(
    (file) => !file.startsWith("."),
  );
  assert.deepEqual(
    files.filter((file) => !file.startsWith(join("@medpunct", "reduce"))),
    ["@medpunct"],
  );
  assert.ok(sizeOf(join(folder, "node_modules"), (file) => !file.startsWith(".")) < 300_000);
  const source = `import { createReducer } from "@medpunct/reduce";
    import { medicalReducer } from "@medpunct/reduce/medical";
    const pieces: string[] = [...createReducer().reduce("neurotic"), ...medicalReducer.reduce("pain")];
    console.log(pieces.join());`;
  assert.equal(compileAndRun(folder, source), "neurAA+,+AAtic,pain\n");
});

for (const [backend, other] of [
  ["onnx", "@tensorflow"],
  ["tfjs", "onnxruntime-common"],
]) {
  const swap = swapTo(backend);
  const { source, needs } = example("swap-backend");
  await asUser(`an app on ${backend} alone`, withNeeds(needs.map(swap)), (folder) => {
    assert.ok(!has(folder, other) && (backend === "onnx" || !has(folder, "onnxruntime-node")));
    assert.match(compileAndRun(folder, swap(source)), REPORT);
  });
}

await asUser("an app with a tagger of its own", withNeeds(example("own-tagger").needs), (folder) => {
  assert.ok(!has(folder, "@tensorflow") && !has(folder, "onnxruntime-common"));
  assert.match(compileAndRun(folder, example("own-tagger").source), /^She walks daily\. She sleeps well, but/);
});

await asUser("the command, with and without the native runtime", withNeeds(["medpunct"]), (folder) => {
  assert.deepEqual([medpunct(folder, [], DICTATION).stderr, has(folder, "@medpunct/japanese")], ["", false]);
  assert.match(medpunct(folder, [], DICTATION).stdout, REPORT);
  assert.match(medpunct(folder, ["info"]).stdout, /runtime +onnxruntime-node/);
  assert.match(
    spawnSync(join(folder, "node_modules", ".bin", "medpunct"), ["--model", "clinical-large"], { encoding: "utf8" })
      .stderr,
    /npm install @medpunct\/model-clinical-large/,
  );
  // This is what npm leaves when the optional package's install script fails.
  rmSync(join(folder, "node_modules", "onnxruntime-node"), { recursive: true });
  const { stdout, stderr } = medpunct(folder, [], DICTATION);
  assert.match(stdout, REPORT);
  assert.match(stderr, /^medpunct: Running on onnxruntime-web.*ONNXRUNTIME_NODE_INSTALL=skip.*\n$/);
});

const { devDependencies } = JSON.parse(readFileSync(join(ROOT, "examples", "vite", "package.json"), "utf8"));
for (const backend of ["onnx", "tfjs"]) {
  const specs = [...withNeeds(example("vite").needs.map(swapTo(backend))), `vite@${devDependencies.vite}`];
  await asUser(`a browser app on ${backend} under Vite, in development and built`, specs, async (folder) => {
    for (const file of ["index.html", "vite.config.ts", "src"])
      cpSync(join(ROOT, "examples", "vite", file), join(folder, file), { recursive: true });
    const worker = join(folder, "src", "worker.ts");
    writeFileSync(worker, swapTo(backend)(readFileSync(worker, "utf8")));
    for (const text of await textUnderVite(folder)) assert.match(text, REPORT);
  });
}

const repository = join(SCRATCH, "repository");
const git = (cwd: string, ...args: string[]): string => spawnSync("git", args, { cwd, encoding: "utf8" }).stdout;
for (const file of git(ROOT, "ls-files", "-z").split("\0").filter(Boolean))
  cpSync(join(ROOT, file), join(repository, file));
for (const args of [
  ["init"],
  ["add", "."],
  ["-c", "user.name=check", "-c", "user.email=check@example.invalid", "commit", "-m", "check"],
])
  git(repository, ...args);
await asUser("the command, from git", [`git+${pathToFileURL(repository)}`], (folder) => {
  assert.match(medpunct(folder, [], DICTATION).stdout, REPORT);
  const megabytes = sizeOf(join(folder, "node_modules"), (file) => !file.startsWith("onnxruntime-node")) / 1e6;
  console.log(`Installed from git, without onnxruntime-node: ${megabytes.toFixed(0)} MB`);
  assert.ok(megabytes < 130);
  assert.match(medpunct(folder, ["--backend", "tfjs"], DICTATION).stdout, REPORT);
  assert.match(medpunct(folder, ["--lang", "ja"], "ありがとうございます").stdout, /。/);
});
rmSync(SCRATCH, { recursive: true });
