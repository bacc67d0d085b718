import { toFhir, toHtml } from "@medpunct/report";
import { toDocx } from "@medpunct/report/docx";
import { decodeStream } from "@medpunct/transcripts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createPunctuator } from "../index.js";
import { erraticTagger } from "../taggers.fixture.js";

const punctuator = await createPunctuator({ tagger: erraticTagger });
const SAID = [
  ..."no pain plan impression allergies stop warfarin mg 1 2 3 one two um period colon".split(" "),
  ...["physical examination", "dear dr lee", "yours sincerely", "new line", "next item", "scratch that"],
  ...["Plan:", "?sepsis:", "(left)", "well.", "1.", "2)", "(3)", ">1.", "?2.", "-", "[PLAN]", "?effusion"],
];
const texts = fc
  .array(fc.tuple(fc.constantFrom(...SAID), fc.constantFrom(" ", " ", " ", "\n", "\n\n")), {
    maxLength: 30,
    size: "max",
  })
  .map((pairs) => pairs.flat().join(""));
const edits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.constantFrom(
      { mark: "NONE" },
      { break: "NONE" },
      { mark: "NONE", break: "NONE" },
      { mark: "COMMA" },
      { text: "not" },
    ),
  ),
  { maxLength: 8 },
);

/** Words with the signs that change their meaning. A list's dash or a heading's colon may be drawn another way. */
const saidIn = (text) => text.match(/[?>]?[\p{L}\p{N}]+/gu) ?? [];

function shown(markup) {
  let number = Number.NaN;
  const numbered = markup.replace(/<(ol|ul|li)(?: start="(\d+)")?>/g, (_, tag, start) => {
    if (tag !== "li") number = tag === "ol" ? Number(start ?? 1) : Number.NaN;
    return tag === "li" && !Number.isNaN(number) ? ` ${number++} ` : " ";
  });
  return numbered.replace(/<[^>]*>/g, " ").replaceAll("&gt;", ">");
}

const sectionText = ({ title = "", text, section = [] }) =>
  [title, text && text.status !== "empty" ? shown(text.div) : "", ...section.map(sectionText)].join(" ");

async function wordText(report) {
  let text = "";
  for await (const piece of decodeStream([await toDocx(report, { review: true })])) text += piece;
  return text;
}

const holds = (numRuns, check) =>
  fc.assert(
    fc.asyncProperty(texts, fc.boolean(), edits, async (text, spoken, changes) => {
      const analysis = await punctuator.analyze(text, { spoken });
      const { words } = analysis.report();
      const placed = words.length > 0 ? changes.map(([at, edit]) => [words[at % words.length].start, edit]) : [];
      await check(analysis.report({ edits: new Map(placed) }));
    }),
    { seed: 1, numRuns },
  );

test("HTML keeps every word", () =>
  holds(400, (report) => expect(saidIn(shown(toHtml(report).split("<main>")[1]))).toEqual(saidIn(report.text))));

test("FHIR keeps every word", () =>
  holds(400, (report) =>
    expect(saidIn(sectionText({ section: toFhir(report).section }))).toEqual(saidIn(report.text)),
  ));

/** Word shows the number of an empty item, but it is not read back. */
const lessLabels = (text) => saidIn(text).filter((word) => !/^\d+$/.test(word));

test("Word keeps every word", () =>
  holds(40, async (report) => expect(lessLabels(await wordText(report))).toEqual(lessLabels(report.text))));

test("HTML marks every word that is listed for review", () =>
  holds(400, (report) =>
    expect(toHtml(report, { review: true }).split("<mark").length - 1).toBe(
      report.words.filter(({ review }) => review).length,
    ),
  ));
