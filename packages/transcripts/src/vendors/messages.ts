import { MedpunctError } from "@medpunct/tagger";
import type { Json } from "./fields.js";

/** The fields in which vendors name a message's kind. */
const kindsOf = (value: Json): string[] =>
  [value.type, value.message_type, value.messageType, value.message].filter((kind) => typeof kind === "string");

/** `Error`, `auth_error`, `conversation.item.input_audio_transcription.failed`. */
const FAILED_KIND = /^(?:\S*[._])?(?:error|failed|exception)$/i;
const FAILED_STATUS = /^(?:error|fail(?:ed|ure)?|queued|processing|in_progress)$/i;
/** A clinic's own records have these too, so they count only where there is no text. */
const OTHER_STATUS = /^(?:rejected|cancell?ed|expired|waiting|pending|running|not_?started)$/i;
const TEXT_FIELD = /text|transcript|content|word|delta|alternative|result|segment/i;

/** For a job or a message that says that the recogniser failed. Its own words might quote the text. */
export function failed(): never {
  throw new MedpunctError(
    "BAD_INPUT",
    "The recogniser's result reports an error, or is not finished. Fetch it when it is, or transcribe the recording again.",
  );
}

/** Successful results have an `error` too: null, empty, or with the code 0. */
export const isError = (error: Json): boolean =>
  error && typeof error === "object" ? error.code !== 0 && Object.keys(error).length > 0 : Boolean(error);

/** Whether a value reports a failure, or a job that is still under way, in any of the ways that vendors have. */
export function reportsFailure(value: Json): boolean {
  const statuses = [value.status, value.job?.status, value.TranscriptionJob?.TranscriptionJobStatus];
  const hasStatus = (pattern: RegExp): boolean => statuses.some((status: unknown) => pattern.test(String(status)));
  return (
    [value.error, value.err_code].some(isError) ||
    value.success === false ||
    (typeof value.text !== "string" && (value.done === false || hasStatus(OTHER_STATUS))) ||
    kindsOf(value).some((kind: string): boolean => FAILED_KIND.test(kind)) ||
    hasStatus(FAILED_STATUS) ||
    Object.keys(value).some((key: string): boolean => /^[A-Z]\w+Exception$/.test(key) && isError(value[key]))
  );
}

function mayHoldSpeech(value: Json): boolean {
  if (typeof value === "string") return /\s/.test(value);
  if (!value || typeof value !== "object") return false;
  return Object.entries(value).some(([key, inner]): boolean => TEXT_FIELD.test(key) || mayHoldSpeech(inner));
}

/** Vendors keep adding kinds of message. One that has a kind and nothing that could be speech can be skipped. */
export const isHousekeeping = (value: Json): boolean => kindsOf(value).length > 0 && !mayHoldSpeech(value);
