import { toJsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
import { AUDIO_LIMITS } from "./options.js";
import { CONTENT_TYPES } from "./punctuate-route.js";
import { OPTIONS, SCHEMAS } from "./schemas.js";

const STRING = { type: "string" };
const INTEGER = { type: "integer" };
const LIVE_ONLY = ["lookAhead", "idleFlush"];
const NOT_LIVE = ["from", "to", "review", "title", "subject", "author", "date", "noteType"];

const ref = (name: string): { $ref: string } => ({ $ref: `#/components/schemas/${name}` });
const json = (description: string, schema: object, others: object = {}): object => ({
  description,
  content: { ...others, "application/json": { schema } },
});
const failure = (description: string): object => json(description, ref("Error"));

function parametersBut(left: readonly string[]): object[] {
  return Object.entries(OPTIONS).flatMap(([name, option]): object[] => {
    const { $schema: _, description, ...schema } = toJsonSchema(option);
    return left.includes(name) || name === "fields" ? [] : [{ name, in: "query", description, schema }];
  });
}

const refusals = {
  401: failure("The token is missing or wrong"),
  403: failure("The Host or Origin is not allowed"),
  503: { ...failure("The queue is full"), headers: { "Retry-After": { schema: INTEGER } } },
};

const RECORDING = { "audio/*": { schema: { description: "WAV, MP3, M4A, Ogg, WebM or FLAC" } } };
const TOO_MUCH_AUDIO = `a recording is over ${AUDIO_LIMITS.bytes / 1e6} MB or ${AUDIO_LIMITS.seconds / 60} minutes`;
const recognizer = { 200: json("The recogniser, and where audio goes", ref("Recognizer")), ...refusals };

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
        summary: "Punctuate a text, a transcript or a recording",
        parameters: parametersBut(LIVE_ONLY),
        requestBody: {
          required: true,
          content: {
            "application/json": { schema: { anyOf: [ref("Request"), { description: "A recogniser's JSON" }] } },
            "text/plain": { schema: { ...STRING, description: "Plain text, RTF, SRT, WebVTT, CTM or JSONL" } },
            [CONTENT_TYPES.docx]: {},
            ...RECORDING,
          },
        },
        responses: {
          200: json(
            "The report, in the format that `to` names",
            ref("Report"),
            Object.fromEntries(Object.values(CONTENT_TYPES).map((type) => [type, {}])),
          ),
          408: failure("The body stalled"),
          400: failure("The body or an option is malformed"),
          413: failure(`A text is over 10 MB, or ${TOO_MUCH_AUDIO}`),
          ...refusals,
        },
      },
    },
    "/v1/transcribe": {
      post: {
        operationId: "transcribe",
        summary: "Recognise a recording, and no more",
        parameters: [{ name: "language", in: "query", description: "Default: the model's.", schema: STRING }],
        requestBody: { required: true, content: RECORDING },
        responses: {
          200: {
            description: "A line of JSON for each passage as it is heard. A late failure is a last line, an Error",
            content: { "application/x-ndjson": { schema: ref("Heard") } },
          },
          400: failure("The recording is damaged or empty, or the server takes no audio"),
          408: failure("The body stalled"),
          413: failure(`Refused since ${TOO_MUCH_AUDIO}`),
          ...refusals,
        },
      },
    },
    "/v1/recognizer": {
      get: { operationId: "recognizer", summary: "Describe the recogniser", responses: recognizer },
      post: { operationId: "prepareRecognizer", summary: "Download and load the recogniser", responses: recognizer },
    },
    "/v1/stream": {
      get: {
        operationId: "stream",
        summary: "Punctuate live, over a WebSocket",
        description:
          'Send {"text": …} for final words, {"partial": …} for a hypothesis, a recogniser\'s own messages, or {"flush": true} to end a text. Each gets one Update or one Error.',
        parameters: parametersBut(NOT_LIVE),
        responses: { 101: json("The WebSocket is open", ref("Update")), ...refusals },
      },
    },
    "/healthz": {
      get: {
        operationId: "health",
        summary: "Health",
        security: [],
        responses: {
          200: json("A worker is ready", { type: "object", properties: { status: STRING, workers: INTEGER } }),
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
    schemas: toJsonSchemaDefs(SCHEMAS, {
      target: "draft-2020-12",
      overrideRef: ({ referenceId }) => ref(referenceId).$ref,
    }),
  },
};
