import { existsSync } from "node:fs";
import { join } from "node:path";
import { isMainThread } from "node:worker_threads";
import { checkLanguageOptions, type PunctuateOptions, type Rewriting } from "@medpunct/language";
import { createPunctuator, type Model, type Pipeline } from "@medpunct/pipeline";
import { loadModel, loadStyle, STYLE_FILE } from "@medpunct/pipeline/node";
import type { Backend } from "@medpunct/tagger";
import { usageError, type Values } from "./command.js";
import { LANGUAGE_CODES, LANGUAGES, languageOf, MODELS } from "./languages.js";
import { sayOnce } from "./terminal.js";

export const MODEL_FLAGS = {
  model: {
    value: "NAME|DIR",
    help: "clinical (default), clinical-large, paper, spanish, french, japanese, or a model folder",
  },
  backend: {
    choices: ["auto", "onnx", "tfjs"],
    help: "what runs a network; auto is the fastest ONNX Runtime that loads",
  },
  threads: { value: "N", help: "threads for ONNX Runtime (default: the cores, up to 4)" },
  lang: { choices: LANGUAGE_CODES, help: "the text's language (default: the model's)" },
} as const;

export const STYLE_FLAG = { style: { value: "FILE", help: "a style file, or us or uk; see medpunct style" } } as const;

export type ModelChoice = Values<typeof MODEL_FLAGS & typeof STYLE_FLAG>;

export async function findModel({ model, lang = "en" }: ModelChoice): Promise<Model> {
  const name = model ?? LANGUAGES[lang].model;
  if (Object.hasOwn(MODELS, name)) return loadModel((await MODELS[name]()).modelUrl);
  if (!existsSync(name))
    throw usageError(`There is no model "${name}". Give ${Object.keys(MODELS).join(", ")}, or a model folder.`);
  const found = await loadModel(name);
  // What `adapt` found is there to be edited.
  if (!existsSync(join(name, STYLE_FILE))) return found;
  return {
    ...found,
    manifest: { ...found.manifest, style: { ...found.manifest.style, house: await loadStyle(join(name, STYLE_FILE)) } },
  };
}

const hasNativeOnnx = !(process.platform === "darwin" && process.arch === "x64");

const REMEDIES = {
  onnx: hasNativeOnnx
    ? "For the fast runtime, set ONNXRUNTIME_NODE_INSTALL=skip and install medpunct again."
    : "ONNX Runtime has no native build for Intel Macs, so this is as it should be.",
  tfjs: "For the native runtime, run `medpunct setup-tensorflow`.",
};

/** A backend that is imported only if the model holds a network. `report` learns the runtime, and why if it is a fallback. */
export function chooseBackend(
  { backend, threads }: ModelChoice,
  report: (runtime: string, why?: string) => void = announce,
): Backend {
  const kind = backend === "tfjs" ? "tfjs" : "onnx";

  async function open<Opened extends { runtime: string }>(
    start: (chosen: Required<Backend>) => Promise<Opened>,
  ): Promise<Opened> {
    let why: string | undefined;
    const onFallback = (reason: string): void => {
      why = `${reason}. ${REMEDIES[kind]}`;
    };
    if (kind === "tfjs" && isMainThread) await (await import("./relaunch.js")).relaunchForTensorFlow();
    const { createBackend } = await (kind === "tfjs"
      ? import("@medpunct/backend-tfjs")
      : import("@medpunct/backend-onnx"));
    const session = await start(createBackend({ threads, onFallback }) as Required<Backend>);
    report(session.runtime, why);
    return session;
  }

  return {
    load: (network) => open((chosen) => chosen.load(network)),
    ...(kind === "onnx" && { loadGraph: (onnx: Uint8Array) => open((chosen) => chosen.loadGraph(onnx)) }),
  };
}

function announce(runtime: string, why?: string): void {
  if (isMainThread && runtime !== "onnxruntime-node")
    sayOnce(why ? `Running on ${runtime}, because ${why}` : `Running on ${runtime}.`);
}

/** The server's workers call this too. */
export async function loadPunctuator(
  choice: ModelChoice & Pick<PunctuateOptions, Rewriting>,
  found?: Model,
): Promise<Pipeline> {
  const houseStyle = choice.style === undefined ? undefined : await loadStyle(choice.style);
  const model = found ?? (await findModel(choice));
  const { language: code } = model.manifest;
  if (choice.lang && choice.lang !== code)
    throw usageError(`This model is for --lang ${code}. Choose another model, or leave out --lang.`);
  const language = await languageOf(model);
  checkLanguageOptions(language, choice);
  return createPunctuator({ model, backend: chooseBackend(choice), language, houseStyle });
}
