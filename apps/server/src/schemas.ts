import { HOUSE_STYLES } from "@medpunct/pipeline";
import { ALL_FORMATS, type RenderOptions } from "@medpunct/pipeline/transcripts";
import { NOTE_TYPES, REASONS } from "@medpunct/report";
import { BREAKS, MARKS, MedpunctError, STOPS } from "@medpunct/tagger";
import { FORMATS } from "@medpunct/transcripts/streams";
import * as v from "valibot";

const option = (schema: v.GenericSchema, description: string): v.GenericSchema =>
  v.optional(v.pipe(schema, v.description(description)));
const flag = (description: string): v.GenericSchema => option(v.boolean("must be true or false"), description);
const text = (description: string): v.GenericSchema => option(v.string("must be text"), description);
const choice = (names: readonly string[], description: string): v.GenericSchema =>
  option(v.picklist(names, `must be one of ${names.join(", ")}`), description);
const between = (least: number, most: number, description: string): v.GenericSchema => {
  const rule = `must be a whole number from ${least} to ${most}`;
  return option(v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule)), description);
};

/** The options that a client may set. These schemas check requests, and the OpenAPI document is made of them. */
export const OPTIONS: Readonly<Record<string, v.GenericSchema>> = {
  from: choice(FORMATS, "The body's format. Default: detected."),
  to: choice(ALL_FORMATS, "Default json."),
  replace: flag("Discard the marks and capitals that the input has."),
  case: flag("False leaves letter case alone."),
  layout: flag("False adds no line or paragraph breaks."),
  commands: flag("Obey spoken commands. This removes words."),
  numbers: flag("Write spoken numbers and units in their usual form. This rewrites words."),
  spoken: flag("Write what was said as a typist would. This rewrites and removes words."),
  tidy: flag("For Whisper's text: all of `spoken`, with misheard terms mended and the recogniser's marks doubted."),
  style: choice(Object.keys(HOUSE_STYLES), "A shipped style, on top of the server's own."),
  explain: flag("Give each word the probabilities of all marks."),
  review: flag("List what to check."),
  title: text("The document's title."),
  subject: text("The patient: a template's {{subject}}; in FHIR, a reference or a name."),
  author: text("The author: a template's {{author}}; in FHIR, a reference or a name."),
  date: text("A template's {{date}}, as written; in FHIR, as 2026-03-14."),
  fields: option(
    v.record(v.string(), v.string("must hold only text"), "must be an object of names and their text"),
    "The text for the template's other placeholders. In a query, give each as field.NAME.",
  ),
  noteType: choice(NOTE_TYPES, "FHIR: the kind of note. Default: told by its title."),
  lookAhead: between(1, 100, "Live: words until a word is final. Default 12."),
  idleFlush: between(
    100,
    600_000,
    "Live: milliseconds of silence after which the waiting words become final. Default: never.",
  ),
};

const BOOLEANS = new Map([
  ["", true],
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false],
]);

/** A query has no objects, so it gives `fields` one by one, as `field.ward=7B`. */
function withFields(given: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const isField = ([name]: [string, unknown]): boolean => name.startsWith("field.");
  const fields = Object.entries(given)
    .filter(isField)
    .map(([name, value]) => [name.slice("field.".length), value]);
  const others = Object.fromEntries(Object.entries(given).filter((entry) => !isField(entry)));
  return fields.length > 0
    ? { ...others, fields: { ...Object.fromEntries(fields), ...Object(others.fields) } }
    : others;
}

/** Reads options from a query string or a JSON body. A switch or a number may come as text. */
export function readOptions(given: Readonly<Record<string, unknown>>): RenderOptions {
  const entries = Object.entries(withFields(given)).map(([name, value]): [string, unknown] => {
    if (!Object.hasOwn(OPTIONS, name))
      throw new MedpunctError("BAD_OPTION", `An option is unknown. Use ${Object.keys(OPTIONS).join(", ")}.`);
    const readings = typeof value === "string" ? [value, BOOLEANS.get(value) ?? value, Number(value)] : [value];
    const results = readings.map((reading: unknown) => v.safeParse(OPTIONS[name], reading));
    const result = results.find(({ success }): boolean => success) ?? results[0];
    if (!result.success) throw new MedpunctError("BAD_OPTION", `${name} ${result.issues[0].message}.`);
    return name === "style" ? ["houseStyle", HOUSE_STYLES[result.output as "us" | "uk"]] : [name, result.output];
  });
  return Object.fromEntries(entries);
}

const integer = v.pipe(v.number(), v.integer());
const SPAN = { start: integer, end: integer, textStart: integer, textEnd: integer };

const Word = v.object({
  ...{ text: v.string(), written: v.string(), after: v.string(), start: integer, end: integer },
  ...{ mark: v.picklist(MARKS), break: v.picklist(BREAKS), probability: v.number() },
  ...v.partial(
    v.object({
      ...v.entriesFromList(["given", "continues", "heading", "subheading", "inserted"], v.boolean()),
      stop: v.picklist(STOPS.slice(1)),
      role: v.picklist(["item", "greeting", "close"]),
      review: v.picklist(Object.keys(REASONS)),
      severity: v.picklist(["high", "low"]),
      alternative: v.object({ text: v.string(), edits: v.array(v.tuple([integer, v.looseObject({})])) }),
      candidates: v.array(v.string()),
      spoken: v.string(),
      removed: v.array(
        v.object({
          text: v.string(),
          start: integer,
          end: integer,
          reason: v.picklist(["filler", "command", "scratched", "repeat", "noise", "invented"]),
        }),
      ),
      ...{ startTime: v.number(), endTime: v.number(), speaker: v.string(), cue: integer },
      ...v.entriesFromList(["confidence", "phraseConfidence", "noSpeech"], v.number()),
      probabilities: v.record(v.string(), v.number()),
    }),
  ).entries,
});
const Node: v.GenericSchema = v.looseObject({
  type: v.picklist(["report", "section", "paragraph", "list", "item", "sentence"]),
  ...SPAN,
  children: v.optional(v.array(v.lazy(() => Node))),
});
const [Sentence, Section] = [v.object(SPAN), v.object({ heading: v.string(), ...SPAN })];
const ReviewItem = v.object({ word: Word, line: integer, before: v.string(), after: v.string() });

/** What clients send and get, by name. */
export const SCHEMAS: Record<string, v.GenericSchema> = {
  ...{ Word, Node, Sentence, Section, ReviewItem },
  Request: v.looseObject({ text: v.string(), ...OPTIONS }),
  Report: v.object({
    text: v.string(),
    words: v.array(Word),
    sentences: v.array(Sentence),
    sections: v.array(Section),
    tree: Node,
    review: v.optional(v.array(ReviewItem)),
  }),
  Update: v.object({
    final: v.string(),
    tail: v.string(),
    words: v.array(Word),
    tailWords: v.array(Word),
    done: v.boolean(),
    notice: v.optional(v.string()),
  }),
  Heard: v.object({
    segments: v.array(v.looseObject({ text: v.string(), startTime: v.number(), endTime: v.number() })),
    done: v.number(),
    duration: v.number(),
    notices: v.optional(v.array(v.string())),
  }),
  Recognizer: v.union([
    v.object({ available: v.literal(false), reason: v.string() }),
    v.object({
      available: v.literal(true),
      name: v.string(),
      forwardsTo: v.optional(v.string()),
      state: v.picklist(["absent", "loading", "ready"]),
      download: v.optional(v.object({ bytes: integer, done: integer })),
      limits: v.object({ bytes: integer, seconds: integer }),
    }),
  ]),
  Error: v.object({ error: v.object({ code: v.string(), message: v.string(), position: v.optional(integer) }) }),
};
