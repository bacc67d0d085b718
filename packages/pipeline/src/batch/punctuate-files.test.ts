import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createPunctuator } from "../index.js";
import { checkBatch, punctuateFiles } from "../node.js";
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
  expect(readdirSync(out)).toEqual([".medpunct-batch.jsonl", "a.json.txt", "a.txt.txt", "ward"]);
  expect(readFileSync(join(out, "ward", "c.txt"), "utf8")).toBe("Three.\n");
  expect(await statuses([folder], out)).toEqual(["skipped", "skipped", "failed", "skipped"]);
});

test("an input is never replaced, even by force", async () => {
  const folder = folderWith({ "a.txt": "one" });
  expect(await statuses([folder, join(folder, "missing")], folder, { force: true })).toEqual(["failed", "failed"]);
  expect(readFileSync(join(folder, "a.txt"), "utf8")).toBe("one");
});

test("done means this content and these options, and no other report is replaced in silence", async () => {
  const folder = folderWith({ "1.txt": "monday", "ward/1.txt": "tuesday" });
  const [monday, tuesday, out] = ["1.txt", "ward", "out"].map((name) => join(folder, name));
  const run = async (input, options) => (await punctuateFiles(punctuator, [input], out, options))[0];
  await run(monday);
  expect((await run(tuesday)).error.message).toMatch(/another input.*--force/);
  expect(await run(monday, { case: false })).toMatchObject({ status: "written" });
  writeFileSync(monday, "later");
  expect(await run(monday)).toMatchObject({ status: "written", replaced: true });
  rmSync(join(out, ".medpunct-batch.jsonl"));
  expect([(await run(tuesday)).status, (await run(monday)).status]).toEqual(["failed", "skipped"]);
  writeFileSync(join(out, "1.txt"), "Later, as she corrected it.");
  expect((await run(monday)).error.message).toMatch(/edited/);
  expect((await run(tuesday, { force: true })).status).toBe("written");
});

test("outputs are as private as their inputs, links are followed or named, and a killed run's file goes", async () => {
  const [folder, other] = [folderWith({ "a.txt": "history of all" }), folderWith({ "ward/b.txt": "two" })];
  const [out, page] = [join(other, "out"), join(other, "review.html")];
  chmodSync(folder, 0o755);
  chmodSync(join(folder, "a.txt"), 0o600);
  for (const [name, target] of Object.entries({ linked: join(other, "ward"), loop: folder, broken: "nowhere" }))
    symlinkSync(target, join(folder, name));
  mkdirSync(out);
  writeFileSync(join(out, ".medpunct-99999999-1.tmp"), "half");
  expect(await statuses([folder], out, { reviewPage: page })).toEqual(["written", "failed", "written"]);
  expect([join(out, "a.txt"), page].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
  expect([readFileSync(join(out, "a.txt"), "utf8"), existsSync(join(out, ".medpunct-99999999-1.tmp"))]).toEqual([
    "History of all.\n",
    false,
  ]);
  expect(readFileSync(page, "utf8")).toMatch(/a\.txt, line 1.*ALL/);
});

test("no output may land on another, on an input or on a file that the run reads", async () => {
  const folder = folderWith({ "a.txt": "one", "ward/a.txt": "two", "ward/style.yaml": "", "ward/b.docx": "" });
  const at = (name) => join(folder, name);
  symlinkSync(at("out"), at("link"));
  mkdirSync(at("out"));
  const sources = [
    { path: at("ward/style.yaml"), name: "the style" },
    { path: at("ward/b.docx"), name: "the template" },
  ];
  const check = (paths, out, options) => checkBatch(paths.map(at), at(out), options, sources);
  for (const [page, other] of [
    ["out/a.txt", /review page and the report of/],
    ["link/A.txt", /review page and the report of/],
    ["out/.medpunct-batch.jsonl", /ledger/],
    ["ward/../a.txt", /an input/],
    ["ward/style.yaml", /the style/],
    ["out", /is a folder/],
  ])
    await expect(check(["a.txt"], "out", { reviewPage: at(page) })).rejects.toThrow(other);
  await expect(check(["a.txt"], "new", { reviewPage: `${at("new")}/../a.txt` })).rejects.toThrow(/an input/);
  await expect(check(["a.txt"], "new", { reviewPage: at("new") })).rejects.toThrow(/the folder of/);
  await expect(check(["b.txt"], "ward", { to: "docx", force: true })).rejects.toThrow(/the template/);
  await expect(check(["a.txt", "ward/a.txt"], "out")).rejects.toThrow(/report of .* and the report of/);
  await check(["a.txt"], "out", { reviewPage: at("out/review.html") });
  await expect(statuses([at("a.txt")], at("out"), { reviewPage: at("out/a.txt") })).rejects.toThrow(/review page/);
  expect(readdirSync(at("out"))).toEqual([]);
});

test("an input that is opened another way is done again when what opens it changes", async () => {
  const folder = folderWith({ "a.wav": "RIFF" });
  const open = (identity) => async () => ({
    identity,
    options: { case: false },
    input: {
      segments: (async function* () {
        yield [{ text: "no pain" }];
      })(),
    },
  });
  const run = (identity) => statuses([join(folder, "a.wav")], join(folder, "ward"), { open: open(identity) });
  expect([await run("tiny"), await run("tiny"), await run("base")].flat()).toEqual(["written", "skipped", "written"]);
  expect(readFileSync(join(folder, "ward", "a.txt"), "utf8")).toBe("no pain.\n");
});
