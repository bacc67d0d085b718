import { toJsonSchema, toJsonSchemaDefs } from "@valibot/to-json-schema";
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
        parameters: parametersBut(LIVE_ONLY),
        requestBody: {
          required: true,
          content: {
            "application/json": { schema: { anyOf: [ref("Request"), { description: "A recogniser's JSON" }] } },
            "text/plain": { schema: { ...STRING, description: "Plain text, RTF, SRT, WebVTT, CTM or JSONL" } },
            [CONTENT_TYPES.docx]: {},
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
