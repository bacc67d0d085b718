/** One pass of Whisper through the library's `generate`, which alone gives neither a prompt nor probabilities. */
import {
  type AutomaticSpeechRecognitionPipeline,
  LogitsProcessor,
  LogitsProcessorList,
  type Tensor,
} from "@huggingface/transformers";
import { MedpunctError } from "@medpunct/tagger";
import { chooseToken, summarize, type Token } from "./whisper-choice.js";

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

export interface Pass {
  /** Text and timestamps, without the end token. */
  tokens: Token[];
  noSpeech: number;
  /** It began to repeat itself, or ran out of room, and was stopped. */
  isBroken: boolean;
}

/** Tokens that the decoder has room for, and the most of them that a prompt may take. */
const [ROOM, LONGEST_PROMPT] = [448, 223];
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

function taskTokens({ is_multilingual, lang_to_id, task_to_id }: Config, language: string): number[] {
  if (!is_multilingual && language === "en") return [];
  const ids = [lang_to_id?.[`<|${language}|>`], task_to_id?.transcribe];
  if (ids.every((id) => id !== undefined)) return ids;
  throw new MedpunctError("BAD_OPTION", `This recogniser does not know the language "${language}". Choose another.`);
}

/** Steers greedy decoding by Whisper's rules, and notes each choice. */
class Observer extends LogitsProcessor {
  readonly pass: Pass = { tokens: [], noSpeech: 0, isBroken: true };

  /** `task` is forced step by step, not given with `opening`, since the step before it tells whether there is speech. */
  constructor(
    private readonly config: Config,
    private readonly opening: readonly number[],
    private readonly task: readonly number[],
  ) {
    super();
  }

  override _call(ids: bigint[][], logits: Tensor): Tensor {
    const scores = logits.data as Float32Array;
    const step = ids[0].length - this.opening.length;
    if (step === 0)
      this.pass.noSpeech = Math.exp(
        scores[this.config.prev_sot_token_id + 1] - summarize(scores, 0, scores.length).total,
      );
    const chosen = this.task[step] ?? this.choose(scores);
    scores[chosen] = Number.POSITIVE_INFINITY;
    return logits;
  }

  private choose(scores: Float32Array): number {
    const { config, pass } = this;
    if (loopLength(pass.tokens.filter(({ time }) => time === undefined).map(({ id }) => id)) > 0)
      return config.eos_token_id;
    for (const id of config.suppress_tokens ?? []) scores[id] = Number.NEGATIVE_INFINITY;
    const token = chooseToken(scores, pass.tokens, {
      end: config.eos_token_id,
      firstTimestamp: config.no_timestamps_token_id + 1,
    });
    if (token.id === config.eos_token_id) pass.isBroken = false;
    else pass.tokens.push(token);
    return token.id;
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
