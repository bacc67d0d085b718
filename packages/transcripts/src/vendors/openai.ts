import { lettersOf, withTimes } from "../timing.js";
import type { Segment } from "../transcript.js";
import { fromLog, type Json, listOf, partial, type Reading, rated, seconds, segment, type Vendor } from "./fields.js";

/** `transcript.text.done` when a file is streamed, `conversation.item.input_audio_transcription.delta` in Realtime. */
const TRANSCRIPTION =
  /^(?:transcript\.text|conversation\.item\.input_audio_transcription)\.(delta|segment|done|completed)$/;
/** The rest of Realtime's events. A `response` is what the model says back, which nobody dictated. */
const OTHER_EVENT =
  /^(?:(?:transcription_)?session\.[a-z]+$|conversation\.|response\.|(?:in|out)put_audio_buffer\.|rate_limits\.|mcp_list_tools\.)/;

/** One stretch of speech. A streamed file is a single one. */
interface Item {
  draft: string;
  /** Its final words that have not been passed on, and how many letters all its final words have. */
  ready: Segment[];
  letters: number;
  isDone?: boolean;
  startTime?: number;
  endTime?: number;
}

/** A text's words, with the confidence that its tokens' `logprobs` give. */
export function withLogProbs(whole: Segment, tokens: Json): Segment[] {
  const pieces = listOf(tokens).map((one: Json) => rated({ ...whole, text: one?.token ?? "" }, fromLog(one?.logprob)));
  return pieces
    .map(({ text }) => text)
    .join("")
    .trim() === whole.text.trim()
    ? withTimes(whole, pieces)
    : [whole];
}

/** What is left of a text after the words that have its first so many letters. */
function after(text: string, letters: number): string {
  let seen = 0;
  const words = text.split(/(?<=\s)/).filter((word: string): boolean => {
    const own = lettersOf(word).length;
    seen += own;
    return seen > letters;
  });
  return letters === 0 ? text : words.join("");
}

function update(item: Item, event: string, value: Json): void {
  if (event === "delta") {
    item.draft += value.delta ?? "";
    return;
  }
  item.draft = "";
  if (event === "segment") {
    item.ready.push(segment(value.text, seconds(value.start), seconds(value.end), value.speaker));
    item.letters += lettersOf(value.text).length;
    return;
  }
  // The last event has the whole text again.
  const whole = segment(value.text ?? value.transcript, item.startTime, item.endTime);
  item.ready.push(...withLogProbs({ ...whole, text: after(whole.text, item.letters) }, value.logprobs));
  item.isDone = true;
}

/** OpenAI's streamed transcriptions, and the Realtime API's events. */
export function createOpenAiReader(): Vendor {
  /** In the order in which they were spoken, which Realtime's transcripts need not come in. */
  const items = new Map<unknown, Item>();

  function itemOf(id: unknown): Item {
    if (!items.has(id)) items.set(id, { draft: "", ready: [], letters: 0 });
    return items.get(id) as Item;
  }

  function takeReady(): Reading {
    const words: Segment[] = [];
    for (const [id, item] of items) {
      for (const word of item.ready.splice(0)) words.push(word);
      if (!item.isDone) break;
      items.delete(id);
    }
    const waiting = [...items.values()].flatMap(({ ready, draft }) => [...ready.map(({ text }) => text), draft]);
    return words.length > 0 ? words : partial(waiting.join(" ").trim());
  }

  return {
    read(value) {
      const event = TRANSCRIPTION.exec(value.type)?.[1];
      if (event) {
        update(itemOf(value.item_id), event, value);
        return takeReady();
      }
      if (value.type === "input_audio_buffer.committed") itemOf(value.item_id);
      if (value.type === "input_audio_buffer.speech_started")
        itemOf(value.item_id).startTime = seconds(value.audio_start_ms, 1000);
      if (value.type === "input_audio_buffer.speech_stopped")
        itemOf(value.item_id).endTime = seconds(value.audio_end_ms, 1000);
      return OTHER_EVENT.test(value.type) ? [] : undefined;
    },
    finish: () => [...items.values()].flatMap(({ ready }) => ready),
    isWaiting: () => [...items.values()].some(({ draft }) => draft.trim() !== ""),
  };
}
