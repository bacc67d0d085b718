import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { CARRIED } from "./carry-tfjs.js";
import { PUBLISHED, ROOT, readPackageJson } from "./workspace.js";

const NEEDED_BY_EXAMPLES = join(ROOT, "examples", "readmes");

describe.each(PUBLISHED.map((folder) => [basename(folder), folder]))("%s", (_, folder) => {
  // Programs depend on these names. Add to the lists; never take from them.
  test("keeps its exports", async () => {
    const names = {};
    for (const [entry, target] of Object.entries(readPackageJson(folder).exports)) {
      if (target.default)
        names[entry] = Object.keys(await import(pathToFileURL(join(folder, target.default)).href))
          .sort()
          .join(" ");
    }
    expect(names).toMatchSnapshot();
  });

  test("has a README whose examples run, and print what their arrows say", () =>
    expectExamplesToRun(join(folder, "README.md")));
});

test("the root README's examples run too", () => expectExamplesToRun(join(ROOT, "README.md")));

function expectExamplesToRun(path) {
  const examples = [...readFileSync(path, "utf8").matchAll(/```ts\n(.*?)```/gs)].map(([, source]) => source);
  expect(examples).not.toEqual([]);
  for (const source of examples) {
    const input = transformSync(source, { loader: "ts" }).code;
    const { status, stdout, stderr } = spawnSync(process.execPath, ["-"], {
      cwd: NEEDED_BY_EXAMPLES,
      input,
      encoding: "utf8",
    });
    expect(status, stderr).toBe(0);
    expect(stdout.split("\n").filter(Boolean)).toEqual([...source.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line));
  }
}

test("the four core packages depend on nothing", () => {
  for (const name of ["normalize", "reduce", "tagger", "crf"])
    expect(readPackageJson(join(ROOT, "packages", name)).dependencies).toBeUndefined();
});

test("the root lists every outside dependency, for installs from git", () => {
  const needs = (folder) =>
    Object.entries({ ...readPackageJson(folder).dependencies, ...readPackageJson(folder).optionalDependencies });
  const bundled = PUBLISHED.filter((folder) => basename(folder) !== "listen");
  expect(Object.fromEntries(needs(ROOT))).toEqual(
    Object.fromEntries(
      bundled.flatMap(needs).filter(([name, range]) => !range.startsWith("workspace:") && !(name in CARRIED)),
    ),
  );
});
