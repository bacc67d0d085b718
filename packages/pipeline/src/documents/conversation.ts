import { joinWords, type ReportWord } from "@medpunct/report";
import { MedpunctError } from "@medpunct/tagger";
import { createMessageReader, streamTranscript } from "@medpunct/transcripts/streams";
import type { LiveOptions, LiveStream, Update } from "../live.js";
import { createLanguageWatch } from "../other-language.js";
import type { Punctuator } from "../punctuator.js";
import { applyEvent } from "./final-words.js";

/** What one message leads to. */
export interface Reply {
  final: string;
  tail: string;
  words: ReportWord[];
  tailWords: ReportWord[];
  /** The text has ended, and the next message starts another. */
  done: boolean;
  /** A warning that the text is in another language than the model's. A text gets at most one. */
  notice?: string;
}

function parse(message: string): unknown {
  try {
    return JSON.parse(message);
  } catch {
    throw new MedpunctError("BAD_INPUT", "This message is not valid JSON. Send one JSON value in each message.");
  }
}

/**
 * Makes a function that answers a live client's messages in turn: a recogniser's own, plain text,
 * `{"text": …}` or `{"partial": …}`. Any object may add `"flush": true` or `"settle": true`.
 */
export function createConversation(
  punctuator: Punctuator,
  options: LiveOptions = {},
): (message: string) => Promise<Reply> {
  let [live, read] = [punctuator.live(options), createMessageReader()];
  const watch = createLanguageWatch(punctuator.language?.code);

  async function* updatesOf(message: string, value: object | undefined, stream: LiveStream): AsyncGenerator<Update> {
    if (value === undefined) {
      for await (const event of streamTranscript([message]))
        yield "text" in event ? stream.push(event.text) : applyEvent(stream, event);
    } else if (Object.keys(value).join() === "text" && "text" in value && typeof value.text === "string")
      yield stream.push(value.text);
    else if (Object.keys(value).length > 0) yield applyEvent(stream, read(value));
  }

  return async (message: string): Promise<Reply> => {
    const isObject = /^\s*\{\s*["}]/.test(message);
    const { flush, settle, ...value } = (isObject ? parse(message) : {}) as Record<string, unknown>;
    if (![flush, settle].every((flag: unknown): boolean => flag === undefined || typeof flag === "boolean"))
      throw new MedpunctError("BAD_INPUT", "flush and settle must be true or false.");
    const updates: Update[] = [];
    for await (const update of updatesOf(message, isObject ? value : undefined, live)) updates.push(update);
    const last = flush ? read.finish().segments : [];
    if (last.length > 0) updates.push(await live.push(last));
    if (flush || settle || updates.length === 0)
      updates.push(await (flush ? live.flush() : ((settle ? live.settle?.() : undefined) ?? live.write(""))));
    if (flush) [live, read] = [punctuator.live(options), createMessageReader()];
    const [words, { tail }] = [updates.flatMap(({ final }) => final), updates[updates.length - 1]];
    const done = flush === true;
    const notice = watch(words, done);
    return { final: joinWords(words), tail: joinWords(tail), words, tailWords: tail, done, ...(notice && { notice }) };
  };
}
