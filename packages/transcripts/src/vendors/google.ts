import { lettersIn, mergeByChannel, withText } from "../timing.js";
import type { Segment } from "../transcript.js";
import { inPhrase, type Json, listOf, partial, type Reading, rated, seconds, segment, type Vendor } from "./fields.js";
import { failed, isError } from "./messages.js";

/** The first of these fields, in camel case as the REST API has it or in snake case as Python's client does. */
const field = (object: Json, ...names: string[]): Json =>
  names
    .flatMap((name: string) => [
      object?.[name],
      object?.[name.replace(/[A-Z]/g, (letter: string) => `_${letter.toLowerCase()}`)],
    ])
    .find((value) => value !== undefined && value !== null);

const bestOf = (result: Json): Json => result?.alternatives?.[0];
const endOf = (result: Json): Json => field(result, "resultEndTime", "resultEndOffset");
const speakerOf = (word: Json): Json => field(word, "speakerLabel") || field(word, "speakerTag");
const isDiarised = (result: Json): boolean => listOf(bestOf(result)?.words).some(speakerOf);
const textOf = (results: Json[]): string => results.map((result: Json) => bestOf(result)?.transcript ?? "").join("");

/** Protocol buffers leave out every default, so a missing time is zero, and a confidence of zero is none. */
function wordOf(word: Json, channel: Json): Segment {
  const end = field(word, "endTime", "endOffset");
  const start = field(word, "startTime", "startOffset") ?? (end && 0);
  return rated(
    segment(word?.word, seconds(start), seconds(end), speakerOf(word) || channel),
    word.confidence || undefined,
  );
}

function readResult(result: Json, from: number): Segment[] {
  const best = bestOf(result);
  const [channel, to] = [field(result, "channelTag") || undefined, seconds(endOf(result))];
  const words = listOf(best?.words).map((word: Json) => wordOf(word, channel));
  const whole = segment(best?.transcript ?? "", to === undefined ? to : Math.min(from, to), to, channel);
  return inPhrase(withText(whole, words), best?.confidence || undefined).filter(({ text }) => text.trim());
}

/** Final results, the first of which starts at `from`. */
function readResults(results: Json[], from: number = 0): Segment[] {
  const parts = results.map((result: Json, i: number) => {
    const words = readResult(result, i === 0 ? from : (seconds(endOf(results[i - 1])) ?? 0));
    return [field(result, "channelTag") || 1, words] as const;
  });
  // With diarisation, version 1 repeats every word in a last result, this time with its speaker.
  const last: Segment[] = parts.at(-1)?.[1] ?? [];
  const earlier: Segment[] = parts.slice(0, -1).flatMap(([, segments]) => segments);
  const startsOver = (last[0]?.startTime ?? 0) <= (earlier[0]?.endTime ?? 0);
  const isRepeat = isDiarised(results.at(-1)) && startsOver && lettersIn(last).startsWith(lettersIn(earlier));
  return isRepeat ? last : mergeByChannel(parts);
}

/** One file of a version 2 batch. Each opens a paragraph. */
function readFile(file: Json, i: number): Segment[] {
  const transcript = field(file, "inlineResult")?.transcript ?? file?.transcript;
  const words = transcript && !isError(file.error) ? readResults(listOf(transcript.results)) : failed();
  return words.map(
    (own: Segment, k: number): Segment => (i > 0 && k === 0 ? { ...own, text: `\n\n${own.text}` } : own),
  );
}

const isResult = (result: Json): boolean => Array.isArray(result?.alternatives) || endOf(result) !== undefined;
const isFile = (file: Json): boolean =>
  field(file, "inlineResult", "transcript", "cloudStorageResult", "error") !== undefined;
const isStreamed = (result: Json): boolean => field(result, "isFinal") !== undefined || result.stability > 0;
const isBilled = (response: Json): boolean =>
  (field(response, "totalBilledTime", "totalBilledDuration") ?? field(response.metadata, "totalBilledDuration")) !==
  undefined;

/** Cloud Speech-to-Text, versions 1 and 2: responses, operations, batches and streams. */
export function createGoogleReader(): Vendor {
  let isStream = false;
  /** An interim result may say nothing of being one. Responses that could be either wait until something tells. */
  let undecided: Json[][] = [];
  /** When the last final result ended, and its first and last words. */
  let passed: { endTime?: number; first?: Segment; last?: Segment } = {};

  function readFinal(results: Json[]): Segment[] {
    const words = readResults(results, passed.endTime);
    const { first, last } = passed;
    // With diarisation, each final result of a stream has all the words from its start.
    const startsOver =
      isDiarised(results[0]) && first?.text === words[0]?.text && first?.startTime === words[0]?.startTime;
    passed = { endTime: seconds(endOf(results.at(-1))), first: first ?? words[0], last: words.at(-1) ?? last };
    return isStream && startsOver ? words.filter(({ endTime = 0 }) => endTime > (last?.endTime ?? 0)) : words;
  }

  function readResponse(response: Json): Reading {
    const { results } = response;
    const previous = textOf(undecided.at(-1) ?? []);
    isStream ||= results.some(isStreamed) || (previous !== "" && textOf(results).startsWith(previous));
    if (isStream) {
      undecided = [];
      const final = results.filter((result: Json): boolean => field(result, "isFinal"));
      return final.length > 0 ? readFinal(final) : partial(textOf(results));
    }
    undecided.push(results);
    // Only a final result has a confidence.
    const isWhole = isBilled(response) || results.some((result: Json): boolean => bestOf(result)?.confidence > 0);
    return isWhole ? undecided.splice(0).flatMap(readFinal) : partial(textOf(undecided.flat()));
  }

  return {
    read(value) {
      const response = value.response ?? value;
      const { results } = response;
      const isEvent = field(response, "speechEventType") !== undefined;
      if (Array.isArray(results)) {
        if (!results.every(isResult) || "message" in value) return undefined;
        isStream ||= isEvent;
        return results.length > 0 ? readResponse(response) : [];
      }
      const files: Json[] = Object.values(Object(results));
      if (files.length > 0 && files.every(isFile)) return files.flatMap(readFile);
      isStream ||= isEvent;
      return (isEvent || isBilled(response)) && !results ? [] : undefined;
    },
    finish: () => (isStream ? [] : undecided.splice(0).flatMap(readFinal)),
  };
}
