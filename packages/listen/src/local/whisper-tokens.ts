/** One pass of Whisper through the library's `generate`, which alone gives neither a prompt nor probabilities. */
import {
  type AutomaticSpeechRecognitionPipeline,
  LogitsProcessor,
  LogitsProcessorList,
  type Tensor,
  WhisperTimeStampLogitsProcessor,
} from "@huggingface/transformers";
import { MedpunctError } from "@medpunct/tagger";

/** The parts of `generation_config.json` that are used here. */
interface Config {
  decoder_start_token_id: number;
  eos_token_id: number;
  no_timestamps_token_id: number;
  prev_sot_token_id: number;
  suppress_tokens?: number[];
  is_multilingual?: boolean;
  lang_to_id?: Record<string, number>;
  task_to_id?: Record<string, number>;
}

export interface Token {
  id: number;
  probability: number;
  /** In seconds, if it is a timestamp. */
  time?: number;
}

export interface Pass {
  /** Text and timestamps, without the end token. */
  tokens: Token[];
  noSpeech: number;
  /** It began to repeat itself, or ran out of room, and was stopped. */
  isBroken: boolean;
}

/** Tokens that the decoder has room for, and the most of them that a prompt may take. */
const [ROOM, LONGEST_PROMPT] = [448, 223];
/** Seconds between timestamp tokens. */
const TICK = 0.02;
/** A passage opens with speech, so a first timestamp later than this many seconds would skip some. */
const LATEST_START = 1;
/** Text that ends in this many copies of itself, and as many tokens in all, is a loop. */
const LOOP = { copies: 4, tokens: 24 };

/** How many tokens at the end are further copies of a loop, or 0. */
export function loopLength(ids: readonly number[]): number {
  for (let period = 1; period * LOOP.copies <= ids.length; period++) {
    let copied = 0;
    while (copied + period < ids.length && ids.at(-1 - copied) === ids.at(-1 - copied - period)) copied++;
    if (copied + period >= Math.max(LOOP.tokens, period * LOOP.copies)) return copied;
  }
  return 0;
}

/** The likeliest token, and a function for any token's probability. */
function softmax(scores: Float32Array): { best: number; probabilityOf(id: number): number } {
  let [best, sum] = [0, 0];
  for (let id = 1; id < scores.length; id++) if (scores[id] > scores[best]) best = id;
  const top = scores[best];
  for (let id = 0; id < scores.length; id++) sum += Math.exp(scores[id] - top);
  return { best, probabilityOf: (id: number): number => Math.exp(scores[id] - top) / sum };
}

function taskTokens({ is_multilingual, lang_to_id, task_to_id }: Config, language: string): number[] {
  if (!is_multilingual && language === "en") return [];
  const ids = [lang_to_id?.[`<|${language}|>`], task_to_id?.transcribe];
  if (ids.every((id) => id !== undefined)) return ids;
  throw new MedpunctError("BAD_OPTION", `This recogniser does not know the language "${language}". Choose another.`);
}

/** Steers greedy decoding by Whisper's rules, and notes each choice. */
class Observer extends LogitsProcessor {
  readonly pass: Pass = { tokens: [], noSpeech: 0, isBroken: true };
  private readonly timestampRules: LogitsProcessor;
  private readonly firstTimestamp: number;

  /** `task` is forced step by step, not given with `opening`, since the step before it tells whether there is speech. */
  constructor(
    private readonly config: Config,
    private readonly opening: readonly number[],
    private readonly task: readonly number[],
  ) {
    super();
    this.firstTimestamp = config.no_timestamps_token_id + 1;
    this.timestampRules = new WhisperTimeStampLogitsProcessor(config as never, [...opening, ...task]);
  }

  override _call(ids: bigint[][], logits: Tensor): Tensor {
    const scores = logits.data as Float32Array;
    const step = ids[0].length - this.opening.length;
    if (step === 0) this.pass.noSpeech = softmax(scores).probabilityOf(this.config.prev_sot_token_id + 1);
    const chosen = this.task[step] ?? this.choose(ids, logits);
    scores[chosen] = Number.POSITIVE_INFINITY;
    return logits;
  }

  private choose(ids: bigint[][], logits: Tensor): number {
    const { config, firstTimestamp, pass } = this;
    const scores = logits.data as Float32Array;
    if (loopLength(pass.tokens.filter(({ time }) => time === undefined).map(({ id }) => id)) > 0)
      return config.eos_token_id;
    for (const id of config.suppress_tokens ?? []) scores[id] = Number.NEGATIVE_INFINITY;
    const latest = pass.tokens.findLast(({ time }: Token): boolean => time !== undefined);
    if (latest) scores.fill(Number.NEGATIVE_INFINITY, firstTimestamp, latest.id);
    else scores.fill(Number.NEGATIVE_INFINITY, firstTimestamp + LATEST_START / TICK + 1);
    this.timestampRules._call(ids, logits);
    const { best: id, probabilityOf } = softmax(scores);
    const time = id >= firstTimestamp ? (id - firstTimestamp) * TICK : undefined;
    if (id === config.eos_token_id) pass.isBroken = false;
    else pass.tokens.push({ id, probability: probabilityOf(id), time });
    return id;
  }
}

export async function runWhisper(
  { model, processor, tokenizer }: AutomaticSpeechRecognitionPipeline,
  samples: Float32Array,
  language: string,
  prompt?: string,
): Promise<Pass> {
  const config = model.generation_config as unknown as Config;
  const prompted = prompt ? tokenizer.encode(` ${prompt}`, { add_special_tokens: false }).slice(-LONGEST_PROMPT) : [];
  const opening = [...(prompt ? [config.prev_sot_token_id] : []), ...prompted, config.decoder_start_token_id];
  const observer = new Observer(config, opening, taskTokens(config, language));
  const processors = new LogitsProcessorList();
  processors.push(observer);
  await model.generate({
    inputs: (await processor(samples)).input_features,
    decoder_input_ids: opening,
    logits_processor: processors,
    max_new_tokens: ROOM - opening.length,
    // The observer applies these, after it has read the scores.
    suppress_tokens: null,
    begin_suppress_tokens: null,
    return_timestamps: false,
  } as never);
  return observer.pass;
}
