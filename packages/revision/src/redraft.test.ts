import { createPunctuator } from "@medpunct/pipeline";
import { blocksMarkup } from "@medpunct/report";
import fc from "fast-check";
import { expect, test } from "vitest";
import { erraticTagger } from "../../pipeline/src/taggers.fixture.js";
import { again, drafted, opened, typed } from "./drafts.fixture.js";
import { checksOf, createRevision, draftOf, readingsOf, redraft, revise, toReport, useReading } from "./index.js";

const NUMBERS = { numbers: true };
const adrift = (revision) =>
  checksOf(revision)
    .filter(({ word }) => !word)
    .map(({ from, to }) => revision.text.slice(from, to));

test.each([
  ["take five hundred milligrams", NUMBERS, "[500>850]", "Take 850 milligrams."],
  ["take five hundred milligrams", NUMBERS, "[5>8]00", "Take 800 milligrams."],
  ["take five hundred milligrams", NUMBERS, "500[>0]", "Take 5000 milligrams."],
  ["take two milligrams", NUMBERS, "2[>.5]", "Take 2.5 milligrams."],
  ["take two milligrams", NUMBERS, "[>0.]2", "Take 0.2 milligrams."],
  ["take two milligrams", NUMBERS, "mg[>,]", "Take two milligrams,."],
  ["take five hundred milligrams", {}, "[five>eight]", "Take eight hundred mg."],
  ["take five hundred milligrams", {}, "five[>,] ", "Take five, hundred mg."],
  ["take five milligrams", {}, "[>twenty ]five", "Take twenty five mg."],
  ["take five hundred milligrams", {}, "hundred[> and fifty]", "Take five hundred and fifty mg."],
  ["take five hundred milligrams daily", {}, "[five hundred >]", "Take mg daily."],
])("a correction outlasts a switch of options: %s, %j, %s", async (input, options, pattern, expected) => {
  const switched = await again(typed(await opened(input, options), pattern), input, { numbers: !options.numbers });
  expect([switched.text, adrift(switched)]).toEqual([expected, []]);
});

test.each([
  ["in two weeks", "weeks.[> She may drive.]", "in two months", "In two months. She may drive.", []],
  ["in two weeks", "weeks.[> She may drive.]", "in two", "In two. She may drive.", []],
  ["in two", "two.[> She may drive.]", "in two whole days", "In two whole days. She may drive.", []],
  ["in two weeks", "weeks.[> She may drive.]", "in two weeks call us", "In two weeks. She may drive. Call us.", []],
  ["has penicilin allergy", "penicilin[>?]", "has penicillin allergy", "Has penicillin? allergy.", []],
  ["has chest pain", "has[> mild]", "has left chest pain", "Has mild left chest pain.", ["mild"]],
  ["take 500 mg", "[500>850]", "take 600 mg", "Take 850 mg.", ["850"]],
  ["take 500 mg", "[500>850]", "take mg", "Take [850] mg.", ["[850]"]],
  ["take 500 mg", "[500>850]", "", "[850]", ["[850]"]],
  ["take metformin 500 mg", "[500>850]", "take naproxen 500 mg", "Take naproxen 850 mg.", ["850"]],
  ["for weeks take 500 mg", "[500>850]", "for months take 500 mg", "For months. Take 850 mg.", []],
  ["take aspirin now", "[a>A]spirin", "take now", "Take now.", []],
  ["take 500 mg daily", "[ daily>]", "take 500 mg", "Take 500 mg.", []],
  ["", "[>Seen today.]", "all is well", "Seen today. All is well.", []],
])("a correction outlasts a change of the dictation: %s, %s, %s", async (input, pattern, next, expected, listed) => {
  const changed = await again(typed(await opened(input), pattern.replace("has[", "Has[")), next);
  expect([changed.text, adrift(changed)]).toEqual([expected, listed]);
});

test("text that is adrift can give way to the dictation's", async () => {
  const changed = await again(typed(await opened("take 500 mg"), "[500>850]"), "take 600 mg");
  const [check] = checksOf(changed);
  const [reading] = readingsOf(changed, check);
  const settled = useReading(changed, check, reading);
  expect([reading.text, settled.text, checksOf(settled)]).toEqual(["600", "Take 600 mg.", []]);
});

test("a correction under a pasted dictation is listed, even if the words are the same", async () => {
  const input = "take 500 mg";
  const pasted = await again(typed(await opened(input), "[500>850]"), input, {}, { from: 0, to: input.length });
  expect(adrift(pasted)).toEqual(["850"]);
});

test("a dose is set apart from another patient's dictation that is pasted over it", async () => {
  const input = "she takes metformin 500 mg twice a day";
  const corrected = typed(await opened(input), "[500>850]");
  const pasted = await again(corrected, "he takes naproxen 500 mg twice a day", {}, { from: 0, to: input.length });
  expect([pasted.text, adrift(pasted)]).toEqual(["He takes naproxen [850] 500 mg twice a day.", ["[850]"]]);
});

test("a deleted report does not hide the next dictation", async () => {
  const first = await opened("the wound is clean and dry");
  const next = "the patient walked in and has a cough that is dry";
  const changed = await again(revise(first, { from: 0, to: first.text.length, text: "Mine." }), next);
  expect(changed.text).toBe(`Mine. ${(await drafted(next)).text}`);
});

test("the caret keeps its place, in the person's text and in the draft's", async () => {
  const input = "take five hundred milligrams for two weeks";
  const revision = typed(await opened(input), "weeks.[> She may]");
  const { revision: next, follow } = redraft(revision, await drafted(input, NUMBERS));
  for (const part of ["She m", "She may", "wee", "for"])
    expect(follow(revision.text.indexOf(part) + part.length)).toBe(next.text.indexOf(part) + part.length);
});

const VOCABULARY = [
  ..."plan take one five hundred milligrams um period no fever doctor patel b.i.d 2.5 (left) 120/80 - weeks.".split(
    " ",
  ),
  ...["new paragraph", "number one", "next number", "scratch that", "c o p d", "\n\n"],
];
const phrase = fc.array(fc.constantFrom(...VOCABULARY), { maxLength: 6 }).map((words) => `${words.join(" ")} `);
const stretch = { at: fc.nat(400), length: fc.constantFrom(0, 0, 1, 2, 7, 30) };
const step = fc.oneof(
  fc.record({ ...stretch, typing: fc.constantFrom("", "§", " §", "§ ", ". § ", ",", "\n", "\n\n§: ", "\n2. §", " ") }),
  fc.record({ ...stretch, dictating: fc.oneof(phrase, fc.constantFrom("", "s")) }),
  fc.record({ options: fc.constantFrom({}, NUMBERS, { commands: true }, { spoken: true }, { replace: true }) }),
);
const rangeIn = (text, { at, length }) => {
  const from = at % (text.length + 1);
  return { from, to: Math.min(text.length, from + length) };
};
/** Each § is typed as a character of its own, which no dictation has. */
const ownCharacters = (text) => text.replace(/[^\u4e00-\u9fff]/g, "");
const unmarked = (html) =>
  html
    .replace(/<ol(?: start="(\d+)")?>(.*?)<\/ol>/gs, (_, start = 1, items) =>
      items.replace(/<li>/g, () => `${start++}.`),
    )
    .replace(/<li>/g, "-")
    .replaceAll("&apos;", "'")
    .replace(/<.*?>|\s/g, "");

test("whatever is typed and dictated, a person's text stays, in order, and renders as it reads", async () => {
  const punctuator = await createPunctuator({ tagger: erraticTagger });
  const draft = async (input, options) => draftOf(input, await punctuator.analyze(input, options));
  const property = fc.asyncProperty(
    fc.array(phrase, { maxLength: 5 }),
    fc.array(step, { minLength: 6, maxLength: 20 }),
    async (phrases, steps) => {
      let [input, options, count] = [phrases.join(""), {}, 0];
      let revision = createRevision(await draft(input, options));
      for (const one of steps) {
        const before = revision.text;
        if (one.typing !== undefined) {
          const { from, to } = rangeIn(before, one);
          const text = one.typing.replace("§", String.fromCharCode(0x4e00 + count++));
          revision = revise(revision, { from, to, text });
          expect(revision.text).toBe(before.slice(0, from) + text + before.slice(to));
          expect(redraft(revision, revision.draft).revision.text).toBe(revision.text);
        } else {
          const { from, to } = rangeIn(input, { at: 0, length: 0, ...one });
          [input, options] = [input.slice(0, from) + (one.dictating ?? "") + input.slice(to), one.options ?? options];
          revision = redraft(revision, await draft(input, options)).revision;
          expect(ownCharacters(revision.text)).toBe(ownCharacters(before));
        }
        const report = toReport(revision);
        expect(
          report.words
            .map(({ written, after }) => written + after)
            .join("")
            .trimStart(),
        ).toBe(revision.text.trimStart());
        const plain = (text) => text.replace(/\s|[.)]/g, "");
        expect(plain(unmarked(blocksMarkup(report, report.tree.children)))).toBe(plain(revision.text));
      }
    },
  );
  await fc.assert(property, { seed: 22, endOnFailure: true, numRuns: 150 });
});

test("a list counts on when she and the dictation have each added an item", async () => {
  const input = "plan: 1. walk. 2. swim.";
  const own = typed(typed(await opened(input), "[2>3]. Swim"), "Walk.[>\n2. Rest.]");
  const { revision, follow } = redraft(own, await drafted(`${input} 3. run. 4. row.`));
  expect(revision.text).toMatch(/1\. Walk\.\n2\. Rest\.\n3\. Swim\.\n4\. Run\.\n5\. Row\.$/);
  expect([adrift(revision), follow(own.text.indexOf("Swim"))]).toEqual([[], revision.text.indexOf("Swim")]);
  const skipping = typed(await opened(input), "[2>4]. Swim");
  expect((await again(skipping, `${input} 3. run.`)).text).toMatch(/4\. Swim\.\n3\. Run/);
});

test("a correction is not listed while the dictation says the same, and is once it differs again", async () => {
  const same = await again(typed(await opened("take 500 mg"), "[500>850]"), "take 850 mg");
  expect([same.text, adrift(same)]).toEqual(["Take 850 mg.", []]);
  expect(adrift(await again(same, "take 8500 mg"))).toEqual(["850"]);
});

test("a word that was added in both places is listed", async () => {
  const doubled = await again(typed(await opened("she denies pain"), "denies[> any]"), "she denies any pain");
  expect(adrift(doubled)).toEqual(["any"]);
});
