import { existsSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import { createPunctuator, type Model, type Punctuator } from "@medpunct/pipeline";
import { loadModel } from "@medpunct/pipeline/node";
import { type Backend, MedpunctError, type Network, type Session } from "@medpunct/tagger";
import { usageError, type Values } from "./command.js";
import { sayOnce } from "./terminal.js";

export const MODEL_FLAGS = {
  model: { value: "NAME|DIR", help: "clinical (default), paper, japanese, or a model folder" },
  backend: {
    choices: ["auto", "onnx", "tfjs"],
    help: "what runs a network; auto is the fastest ONNX Runtime that loads",
  },
  threads: { value: "N", help: "threads for ONNX Runtime (default: the cores, up to 4)" },
  lang: { choices: ["en", "ja"], help: "the text's language (default: the model's)" },
} as const;

export type ModelChoice = Values<typeof MODEL_FLAGS>;

function optional<T>(loading: Promise<T>): Promise<T> {
  return loading.catch((error: NodeJS.ErrnoException): never => {
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new MedpunctError(
      "NO_RUNTIME",
      "Japanese is an optional install. Run `npm install @medpunct/japanese @medpunct/model-japanese`.",
    );
  });
}

export const importJapanese = (): Promise<typeof import("@medpunct/japanese")> =>
  optional(import("@medpunct/japanese"));

const BUNDLED: Readonly<Record<string, () => Promise<{ modelUrl: URL }>>> = {
  clinical: () => import("@medpunct/model-clinical"),
  paper: () => import("@medpunct/model-paper"),
  japanese: () => optional(import("@medpunct/model-japanese")),
};

export async function findModel({ model, lang }: ModelChoice): Promise<Model> {
  const name = model ?? (lang === "ja" ? "japanese" : "clinical");
  if (Object.hasOwn(BUNDLED, name)) return loadModel((await BUNDLED[name]()).modelUrl);
  if (existsSync(name)) return loadModel(name);
  throw usageError(`There is no model "${name}". Give ${Object.keys(BUNDLED).join(", ")}, or a model folder.`);
}

const REMEDIES = {
  onnx: "For the fast runtime, set ONNXRUNTIME_NODE_INSTALL=skip and install medpunct again.",
  tfjs: "For the native runtime, run `medpunct setup-tensorflow`.",
};

/** A backend that is imported only if the model holds a network. `report` learns the runtime, and why if it is a fallback. */
export function chooseBackend(
  { backend, threads }: ModelChoice,
  report: (runtime: string, why?: string) => void = announce,
): Backend {
  return {
    async load(network: Network): Promise<Session> {
      const kind = backend === "tfjs" ? "tfjs" : "onnx";
      let why: string | undefined;
      const onFallback = (reason: string): void => {
        why = `${reason}. ${REMEDIES[kind]}`;
      };
      if (kind === "tfjs" && isMainThread) await (await import("./relaunch.js")).relaunchForTensorFlow();
      const { createBackend } = await (kind === "tfjs"
        ? import("@medpunct/backend-tfjs")
        : import("@medpunct/backend-onnx"));
      const session = await createBackend({ threads, onFallback }).load(network);
      report(session.runtime, why);
      return session;
    },
  };
}

function announce(runtime: string, why?: string): void {
  if (isMainThread && runtime !== "onnxruntime-node")
    sayOnce(why ? `Running on ${runtime}, because ${why}` : `Running on ${runtime}.`);
}

/** The server's workers call this too. */
export async function loadPunctuator(choice: ModelChoice, found?: Model): Promise<Punctuator> {
  const model = found ?? (await findModel(choice));
  const { language: code } = model.manifest;
  if (choice.lang && choice.lang !== code)
    throw usageError(`This model is for --lang ${code}. Choose another model, or leave out --lang.`);
  const japanese = code === "ja" ? await importJapanese() : undefined;
  return createPunctuator({
    model,
    backend: chooseBackend(choice),
    language: japanese?.createJapanese(japanese.loadParser(model.files)),
  });
}
