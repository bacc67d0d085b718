import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { run as runIn, serve, start } from "./command.fixture.js";

const folder = mkdtempSync(join(tmpdir(), "medpunct-"));
afterAll(() => rmSync(folder, { recursive: true }));
const run = (line, input) => runIn(line.split(" ").filter(Boolean), input, folder);

const DICTATION = "chief complaint chest pain history of present illness the patient denies fever or chills";
const REPORT = "CHIEF COMPLAINT: Chest pain.\n\nHISTORY OF PRESENT ILLNESS: The patient denies fever or chills.\n";
const FILES = {
  "a.txt": "She walks, and she swims. He runs, and he rows.\n".repeat(20),
  "b.txt": "She walks and she swims. He runs, and he rows.\n".repeat(20),
  "binary.dat": "\0\x01\x02\x03",
  "in/one.txt": DICTATION,
  "in/two.json": '{"unknown": 1}',
  "damaged/manifest.json": "{",
  "newer/manifest.json": '{"format": "medpunct-model", "version": 99}',
};
for (const [name, content] of Object.entries(FILES)) {
  mkdirSync(join(folder, name, ".."), { recursive: true });
  writeFileSync(join(folder, name), content);
}

test.each([
  ["", DICTATION, REPORT],
  ["", "", ""],
  ["--backend tfjs", DICTATION, REPORT],
  ["--stream", DICTATION, REPORT],
  [
    "--model paper",
    DICTATION,
    "Chief complaint: chest pain. History of present illness: the patient denies fever or chills.\n",
  ],
  ["--to tsv", "no fever", "No\tNONE\t-\nfever\tPERIOD\t-\n"],
  ["--lines", "no fever\n\nno cough\n", "No fever.\n\nNo cough.\n"],
  [
    "--commands --numbers",
    "her last menstrual period was normal period she takes point five milligrams daily",
    "Her last menstrual period was normal. She takes 0.5 mg daily.\n",
  ],
  ["--to vtt", "1\n00:00:01,000 --> 00:00:02,000\nno fever\n", "WEBVTT\n\n00:00:01.000 --> 00:00:02.000\nNo fever.\n"],
  ["--lang ja", "ありがとうございます", "ありがとうございます。\n"],
  ["--lang ja", "血圧は１２０ ８０でした", "血圧は１２０ ８０でした。\n"],
  ["--lines --no-case", "[] smoker\n[1, 2] doses", "[] smoker.\n[1, 2] doses.\n"],
  ["--spoken --style uk", "seen by doctor patel", "Seen by Dr Patel.\n"],
  ["normalize", "BP 120/80, Crohn's", "bp DDD/DD crohn 's\n"],
  ["reduce", "Neurotic excoriations", "neurAA+ +AAtic AAAAions\n"],
])("medpunct %s on %j", (args, input, stdout) => {
  expect(run(args, input)).toMatchObject({ status: 0, stdout });
});

test.each([
  ["missing.txt", /No such file/],
  ["binary.dat", /binary/],
  ["--wrong", /no option --wrong/],
  ["--to pdf", /one of/],
  ["--model", /needs a value/],
  ["--model damaged", /damaged/],
  ["--model newer", /Upgrade/],
  ["--model nowhere", /no model/],
  ["train a.txt", /--out/],
  ["serve --host 0.0.0.0", /token/],
  ["--model clinical-large --backend tfjs", /--backend onnx/],
  ["a.txt b.txt --to html", /--out-dir/],
  ["--style a.txt", /a\.txt: Line 1/],
  ["--to srt", /need times/],
  ["", /--lang ja/, "患者は胸の痛みを訴えています"],
])("medpunct %s fails in one line", (args, message, input = "some words") => {
  const { status, stdout, stderr } = run(args, input);
  expect([status > 0, stdout]).toEqual([true, ""]);
  expect(stderr).toMatch(/^medpunct: [^\n]+\n$/);
  expect(stderr).toMatch(message);
});

test("punctuated input stays as it is, with a hint", () => {
  expect(run("", REPORT)).toMatchObject({ stdout: REPORT, stderr: expect.stringContaining("--replace") });
});

test("help has examples, and info names the runtime", () => {
  expect(run("adapt --help").stdout).toMatch(/Examples:\n {2}medpunct adapt/);
  expect(JSON.parse(run("info --to json").stdout)).toMatchObject({ model: "clinical", runtime: "onnxruntime-node" });
});

test("a batch goes on past a bad file, and its exit code tells", () => {
  expect(run("in --out-dir out")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/two\.json.*\n.*1 written, 0 skipped.*1 failed/s),
  });
  expect(readFileSync(join(folder, "out", "one.txt"), "utf8")).toBe(REPORT);
});

test("annotators' CRFs train, combine, export, score and run", () => {
  for (const label of ["a", "b"]) expect(run(`train a.txt b.txt --label ${label} --out crf-${label}`).status).toBe(0);
  expect(run("combine crf-a crf-b --vote consensus --out both").status).toBe(0);
  expect(run("export both --out copy").status).toBe(0);
  expect(run("--model copy", "she walks and she swims he runs and he rows").stdout).toBe(
    "She walks and she swims. He runs, and he rows.\n",
  );
  expect(JSON.parse(run("evaluate a.txt --model both --to json").stdout).comma).toMatchObject({
    precision: 100,
    recall: 50,
  });
  expect(JSON.parse(run("agreement a.txt b.txt --to json").stdout).annotators[0].loneCommas).toBe(20);
  expect(run("export paper --out copy").stderr).toMatch(/already holds a model/);
});

test("adapt does not write its model among its reports", () => {
  expect(run("adapt . --out .")).toMatchObject({ status: 2, stderr: expect.stringContaining("and an input") });
});

test("adapt prints its scores and warns about the folder", () => {
  expect(run("adapt a.txt --out mine")).toMatchObject({
    stdout: expect.stringMatching(/before, .* after/),
    stderr: expect.stringContaining("holds words"),
  });
  expect(run("--model mine --no-layout", "she walks and she swims he runs and he rows").stdout).toBe(
    "She walks, and she swims. He runs, and he rows.\n",
  );
});

test("evaluate counts a typist's edits for pairs", () => {
  writeFileSync(
    join(folder, "pairs.jsonl"),
    JSON.stringify({ spoken: "she takes five milligrams daily", written: "She takes 5 mg nightly." }),
  );
  expect(JSON.parse(run("evaluate pairs.jsonl --to json").stdout)).toEqual({
    total: 20,
    words: 20,
    marks: 0,
    case: 0,
    breaks: 0,
  });
});

test("--idle-flush writes the waiting words while its input is still open", async () => {
  const child = start(["--idle-flush", "50"]);
  child.stdin.write("she denies fever ");
  expect(String(await once(child.stdout, "data"))).toBe("She denies fever. ");
  child.stdin.end();
});

test("a signal leaves no temporary file", async () => {
  writeFileSync(join(folder, "long.txt"), `${DICTATION} `.repeat(100_000));
  const out = mkdtempSync(join(folder, "signal-"));
  const child = start([join(folder, "long.txt"), "--out-dir", out]);
  await vi.waitUntil(() => readdirSync(out).length > 0, { timeout: 60_000 });
  child.kill("SIGTERM");
  expect([await once(child, "exit"), readdirSync(out)]).toEqual([[null, "SIGTERM"], []]);
});

test("--stream writes before its input ends, and a closed pipe ends it quietly", async () => {
  const child = start(["--stream"]);
  const errors = child.stderr.toArray();
  child.stdin.write(`${DICTATION} ${DICTATION} `);
  expect(String(await once(child.stdout, "data"))).toMatch(/^CHIEF COMPLAINT: /);
  child.stdout.destroy();
  child.stdin.end(DICTATION);
  expect([(await once(child, "exit"))[0], await errors]).toEqual([0, []]);
});

test("serve answers, and ends cleanly on SIGTERM", async () => {
  const { child, url } = await serve();
  expect(
    (await (await fetch(`${url}/v1/punctuate`, { method: "POST", body: JSON.stringify({ text: DICTATION }) })).json())
      .text,
  ).toBe(REPORT.trim());
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("the runtime's telemetry is off, so it leaves no device id or queue of events", async () => {
  const home = mkdtempSync(join(folder, "home-"));
  // The runtime also keeps quiet wherever it finds a CI system's variables.
  const cleared = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]));
  expect(await once(start(["info"], { ...cleared, HOME: home }), "exit")).toEqual([0, null]);
  expect(readdirSync(home)).toEqual([]);
});
