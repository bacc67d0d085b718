import { OUTPUT_FORMATS } from "@medpunct/pipeline/transcripts";
import { BREAKS, MARKS } from "@medpunct/tagger";
import { FORMATS } from "@medpunct/transcripts";
import { LONGEST_LOOK_AHEAD, SWITCHES } from "./request-options.js";

const STRING = { type: "string" };
const INTEGER = { type: "integer" };
const NUMBER = { type: "number" };
const BOOLEAN = { type: "boolean" };

const ref = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
const listOf = (name: string): object => ({ type: "array", items: ref(name) });
const record = (always: object, sometimes: object = {}): object => ({
  type: "object",
  required: Object.keys(always),
  properties: { ...always, ...sometimes },
});
const json = (description: string, schema: object): object => ({
  description,
  content: { "application/json": { schema } },
});
const failure = (description: string): object => json(description, ref("Error"));
const inQuery = (name: string, description: string, schema: object): object => ({
  name,
  in: "query",
  description,
  schema,
});

const switches = Object.entries(SWITCHES).map(([name, description]) => inQuery(name, description, BOOLEAN));
const span = { start: INTEGER, end: INTEGER, textStart: INTEGER, textEnd: INTEGER };
const refusals = {
  401: failure("The token is missing or wrong"),
  403: failure("The Host or Origin is not allowed"),
  503: { ...failure("The queue is full"), headers: { "Retry-After": { schema: INTEGER } } },
};

export const OPENAPI: object = {
  openapi: "3.1.0",
  info: {
    title: "medpunct",
    version: "1",
    description: "Punctuation for medical dictation. The result is a draft for a clinician to review.",
  },
  security: [{}, { bearer: [] }],
  paths: {
    "/v1/punctuate": {
      post: {
        operationId: "punctuate",
        summary: "Punctuate a text or a transcript",
        parameters: [
          inQuery("from", "The body's format. Default: detected.", { enum: FORMATS }),
          inQuery("to", "Default json.", { enum: OUTPUT_FORMATS }),
          ...switches,
        ],
        requestBody: {
          required: true,
          content: {
            "application/json": {
              schema: {
                anyOf: [
                  record({ text: STRING }, Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, BOOLEAN]))),
                  { description: "A recogniser's JSON" },
                ],
              },
            },
            "text/plain": { schema: { ...STRING, description: "Plain text, SRT, WebVTT, CTM or JSONL" } },
          },
        },
        responses: {
          200: json("The report", ref("Report")),
          400: failure("The body or an option is malformed"),
          413: failure("The body is over 10 MB"),
          ...refusals,
        },
      },
    },
    "/v1/stream": {
      get: {
        operationId: "stream",
        summary: "Punctuate live, over a WebSocket",
        description:
          'Send {"text": …} for final words, {"partial": …} for a hypothesis, a recogniser\'s own messages, or {"flush": true} to end a text. Each gets one Update or one Error.',
        parameters: [
          inQuery("lookAhead", "Words until a word is final. Default 12.", {
            ...INTEGER,
            minimum: 1,
            maximum: LONGEST_LOOK_AHEAD,
          }),
          ...switches,
        ],
        responses: { 101: json("The WebSocket is open", ref("Update")), ...refusals },
      },
    },
    "/healthz": {
      get: {
        operationId: "health",
        summary: "Health",
        security: [],
        responses: {
          200: json("A worker is ready", record({ status: STRING, workers: INTEGER })),
          503: failure("None is"),
        },
      },
    },
    "/metrics": {
      get: {
        operationId: "metrics",
        summary: "Prometheus metrics",
        responses: { 200: { description: "The text exposition format" }, 401: refusals[401] },
      },
    },
  },
  components: {
    securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
    schemas: {
      Word: record(
        {
          text: STRING,
          written: STRING,
          after: STRING,
          start: INTEGER,
          end: INTEGER,
          mark: { enum: MARKS },
          break: { enum: BREAKS },
          probability: NUMBER,
        },
        {
          given: BOOLEAN,
          heading: BOOLEAN,
          review: { enum: ["doubt", "negation"] },
          spoken: STRING,
          startTime: NUMBER,
          endTime: NUMBER,
          speaker: STRING,
          cue: INTEGER,
          probabilities: { type: "object", additionalProperties: NUMBER },
        },
      ),
      Sentence: record(span),
      Section: record({ heading: STRING, ...span }),
      ReviewItem: record({ word: ref("Word"), line: INTEGER, before: STRING, after: STRING }),
      Report: record(
        { text: STRING, words: listOf("Word"), sentences: listOf("Sentence"), sections: listOf("Section") },
        { review: listOf("ReviewItem") },
      ),
      Update: record({ final: STRING, tail: STRING, words: listOf("Word"), done: BOOLEAN }),
      Error: record({ error: record({ code: STRING, message: STRING }, { position: INTEGER }) }),
    },
  },
};
