import type { Input } from "@medpunct/language";
import type { ReportWord } from "@medpunct/report";
import { MedpunctError, type Segment, untilAborted } from "@medpunct/tagger";
import { type Cue, streamTranscript, type TranscriptEvent } from "@medpunct/transcripts/streams";
import type { LiveStream, Update } from "../live.js";
import type { Punctuator } from "../punctuator.js";
import { looksJapanese } from "./hints.js";
import type { RenderOptions } from "./options.js";

export type Chunks = AsyncIterable<string> | Iterable<string>;

/** A transcript's text in chunks, or segments that need no reading, as a recogniser gives them. */
export type TranscriptSource = Chunks | { segments: AsyncIterable<Segment[]> };

/** Characters at the start of a text that its language is told by, and segments that are punctuated at once. */
const SAMPLE = 500;

const inputOf = (event: TranscriptEvent): Input =>
  "text" in event ? event.text : "segments" in event ? event.segments : "";

/** Gives a live stream what a recogniser sent. */
export function applyEvent(live: LiveStream, event: TranscriptEvent): Promise<Update> {
  return "partial" in event
    ? live.revise(event.partial)
    : "text" in event
      ? live.write(event.text)
      : live.push(event.segments);
}

export const isRead = (source: TranscriptSource): source is Exclude<TranscriptSource, Chunks> =>
  typeof source === "object" && "segments" in source;

async function* eventsOf(
  source: TranscriptSource,
  { from, name, onNotice }: RenderOptions,
): AsyncGenerator<TranscriptEvent> {
  if (isRead(source)) for await (const segments of source.segments) yield { segments };
  else yield* streamTranscript(source, { format: from, name, onNotice });
}

async function* readEvents(
  source: TranscriptSource,
  options: RenderOptions,
  cues: Cue[],
): AsyncGenerator<TranscriptEvent> {
  let sample = "";
  for await (const event of untilAborted(eventsOf(source, options), options.signal)) {
    if ("segments" in event) for (const cue of event.cues ?? []) cues.push(cue);
    if (options.refuseJapanese && sample.length < SAMPLE) {
      const input = inputOf(event);
      sample +=
        typeof input === "string"
          ? input
          : input
              .slice(0, SAMPLE)
              .map(({ text }): string => text)
              .join("");
      if (looksJapanese(sample.slice(0, SAMPLE))) {
        throw new MedpunctError("BAD_INPUT", "This text looks Japanese. Add --lang ja, or --lang en if it is not.");
      }
    }
    const segments = "segments" in event ? event.segments : [];
    for (let from = 0; from === 0 || from < segments.length; from += SAMPLE) {
      options.signal?.throwIfAborted();
      yield "segments" in event ? { segments: segments.slice(from, from + SAMPLE) } : event;
    }
  }
}

/** Passes events on, and says `idle` once whenever none has come for this long. */
async function* withIdling(
  events: AsyncIterator<TranscriptEvent>,
  milliseconds: number | undefined,
): AsyncGenerator<TranscriptEvent | "idle"> {
  for (;;) {
    const next = events.next();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const idle = new Promise<"idle">((resolve): void => {
      if (milliseconds) timer = setTimeout(resolve, milliseconds, "idle");
    });
    if ((await Promise.race([next, idle]).finally(() => clearTimeout(timer))) === "idle") yield "idle";
    const { done, value } = await next;
    if (done) return;
    yield value;
  }
}

/** A transcript's words, as they become final. Its cues are added to `cues`. */
export async function* finalWords(
  punctuator: Punctuator,
  source: TranscriptSource,
  options: RenderOptions,
  cues: Cue[],
): AsyncGenerator<ReportWord[]> {
  const events = readEvents(source, options, cues);
  if (!options.onTail && !options.idleFlush) {
    const inputs = async function* (): AsyncGenerator<Input> {
      for await (const event of events) yield inputOf(event);
    };
    return yield* punctuator.stream(inputs(), options);
  }
  const live = punctuator.live(options);
  for await (const event of withIdling(events, options.idleFlush)) {
    const update = await (event === "idle" ? live.settle?.() : applyEvent(live, event));
    if (!update) continue;
    yield update.final;
    options.onTail?.(update.tail);
  }
  options.onTail?.([]);
  yield (await live.flush()).final;
}
