import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createPunctuator } from "../index.js";
import { punctuateFiles } from "../node.js";
import { scriptedTagger } from "../taggers.fixture.js";

const punctuator = await createPunctuator({ tagger: scriptedTagger({}) });
const statuses = async (...args) => (await punctuateFiles(punctuator, ...args)).map(({ status }) => status);

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "medpunct-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "ward"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test("a bad file stops nothing and leaves nothing, and a rerun skips what is done", async () => {
  const folder = folderWith({
    "a.json": '{"text":"one"}',
    "a.txt": "two",
    "bad.txt": "\0\0\0\0",
    "ward/c.txt": "three",
  });
  const out = join(folder, "out");
  expect(await statuses([folder], out)).toEqual(["written", "written", "failed", "written"]);
  expect(readdirSync(out)).toEqual(["a.json.txt", "a.txt.txt", "ward"]);
  expect(readFileSync(join(out, "ward", "c.txt"), "utf8")).toBe("Three.\n");
  expect(await statuses([folder], out)).toEqual(["skipped", "skipped", "failed", "skipped"]);
});

test("an input is never replaced, even by force", async () => {
  const folder = folderWith({ "a.txt": "one" });
  expect(await statuses([folder, join(folder, "missing")], folder, { force: true })).toEqual(["failed", "failed"]);
  expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe("one");
});
