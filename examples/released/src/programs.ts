import assert from "node:assert/strict";
import { createBackend } from "@medpunct/backend-onnx";
import { scoreReport } from "@medpunct/evaluate";
import { modelUrl } from "@medpunct/model-paper";
import { createWordReader, readLabels } from "@medpunct/normalize";
import {
  createPunctuator,
  joinWords,
  type Language,
  type Punctuator,
  type Report,
  type ReportWord,
} from "@medpunct/pipeline";
import { BREAK_TEXT, type Draft, decideMark, toDraft, toReportWord } from "@medpunct/pipeline/language";
import { loadModel } from "@medpunct/pipeline/node";
import { OUTPUT_FORMATS, type OutputFormat, punctuateTranscript } from "@medpunct/pipeline/transcripts";
import { type Backend, type Mark, OUTPUTS, type Session, type Tagger } from "@medpunct/tagger";

/** It declares every usual output, and fills in the four that there were. */
const tagger: Tagger = {
  outputs: OUTPUTS,
  context: 1,
  tag: async (sequences) =>
    sequences.map((tokens) => ({
      marks: Float32Array.from(tokens.flatMap(({ text }) => (text === "fever" ? [0, 0, 1, 0] : [1, 0, 0, 0]))),
      case: Float32Array.from(tokens.flatMap(() => [1, 0, 0, 0])),
      breaks: Float32Array.from(tokens.flatMap(() => [1, 0, 0])),
      commands: Float32Array.from(tokens.flatMap(() => [1, 0])),
    })),
};
const punctuator: Punctuator = await createPunctuator({ tagger });

async function ownTagger(): Promise<void> {
  const { text, words } = await punctuator.punctuate("fever chills");
  assert.equal(text, "Fever, chills.");
  assert.equal(scoreReport(readLabels(text), words).overall.f1, 100);
}

async function corrections(): Promise<void> {
  const chosen = new Map<number, Mark>([[0, "PERIOD"]]);
  assert.equal((await punctuator.punctuate("fever chills", { corrections: chosen })).text, "Fever. Chills.");
}

async function live(): Promise<void> {
  const stream = punctuator.live({ lookAhead: 2 });
  const { final, tail } = await stream.push("fever chills and");
  assert.deepEqual([joinWords(final), joinWords(tail)], ["Fever, ", "chills and"]);
  assert.equal(joinWords((await stream.revise("a cough")).tail), "chills and a cough");
  assert.equal(joinWords((await stream.flush()).final), "chills and.");
}

async function ownLanguage(): Promise<void> {
  const language: Language = {
    code: "shout",
    separator: () => " ",
    createReader() {
      const reader = createWordReader();
      return (chunk, atEnd) =>
        [...reader.push(chunk), ...(atEnd ? reader.flush() : [])].map((word) => toDraft(word, { text: word.text }));
    },
    // A stage of that release could change its words in place.
    createStages: () => ({
      stages: [(drafts: Draft[]) => drafts.map((draft) => Object.assign(draft, { text: draft.text.toUpperCase() }))],
    }),
    useStyle: (style) => (options) => (drafts, i, limit) => {
      const decision = decideMark(drafts, i, limit, style);
      const word: ReportWord = toReportWord(
        drafts[i],
        decision,
        drafts[i].text,
        drafts[i].text + (decision.mark === "NONE" ? "" : "!"),
        options.explain,
      );
      word.after = i + 1 < limit ? BREAK_TEXT.LINE : "";
      return word;
    },
  };
  assert.equal(
    (await (await createPunctuator({ tagger, language })).punctuate("high fever today")).text,
    "HIGH\nFEVER!\nTODAY!",
  );
}

async function ownBackend(): Promise<void> {
  let runs = 0;
  const backend: Backend = {
    async load(network): Promise<Session> {
      const inner = await createBackend().load(network);
      const run: Session["run"] = (inputs) => {
        const ids: Int32Array = inputs.tokens.data;
        runs += Math.sign(ids.length);
        return inner.run(inputs);
      };
      return { runtime: "counting", run, dispose: () => inner.dispose() };
    },
  };
  const own = await createPunctuator({ model: await loadModel(modelUrl), backend });
  assert.equal(
    (await own.punctuate("the patient is alert she denies fever")).text,
    "The patient is alert. She denies fever.",
  );
  assert.equal(runs, 1);
}

async function ownPunctuator(): Promise<void> {
  const { stream, transformStream, live: open, dispose } = punctuator;
  const empty: Report = { text: "", words: [], sentences: [], sections: [] };
  const wrapped: Punctuator = { tagger, stream, transformStream, live: open, dispose, punctuate: async () => empty };
  const marks: Record<OutputFormat, string> = {
    text: "Fever,",
    json: '"COMMA"',
    tsv: "\tCOMMA",
    srt: "-->",
    vtt: "WEBVTT",
  };
  for (const to of OUTPUT_FORMATS) {
    let output = "";
    for await (const piece of punctuateTranscript(wrapped, ['{"text":"fever chills","start":0,"end":1}'], { to }))
      output += piece.toString();
    assert.ok(output.includes(marks[to]), to);
  }
}

export const PROGRAMS: Record<string, () => Promise<void>> = {
  ownTagger,
  corrections,
  live,
  ownLanguage,
  ownBackend,
  ownPunctuator,
};
