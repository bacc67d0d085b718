import { MedpunctError } from "@medpunct/tagger";
import { damaged, FORMAT, type Manifest, NORMALIZER, parseManifest, VERSION } from "./manifest.js";
import { withDefaults } from "./migrations.js";
import { packLists } from "./packed-lists.js";

export const MANIFEST_FILE: string = "manifest.json";
const CARD_FILE = "CARD.md";

/** A model folder in memory. */
export interface Model {
  manifest: Manifest;
  files: ReadonlyMap<string, Uint8Array>;
  /** Markdown: its sources and their licences, scores, training command and limits. */
  card: string;
}

async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>));
  return Array.from(digest, (byte: number): string => byte.toString(16).padStart(2, "0")).join("");
}

export async function createModel(
  { name, language, recipe, tagger, style }: Pick<Manifest, "name" | "language" | "recipe" | "tagger" | "style">,
  files: ReadonlyMap<string, Uint8Array>,
  card: string,
): Promise<Model> {
  const sums: Record<string, string> = {};
  for (const [file, bytes] of files) sums[file] = await sha256(bytes);
  return {
    manifest: {
      format: FORMAT,
      version: VERSION,
      name,
      language,
      normalizer: NORMALIZER,
      files: sums,
      ...(recipe && { recipe }),
      tagger: withDefaults(tagger),
      style,
    },
    files,
    card,
  };
}

/** Every file of a model's folder, the manifest last. */
export function modelFiles({ manifest, files, card }: Model): Map<string, Uint8Array> {
  const lines = Object.entries(packLists(manifest)).map(
    ([key, value]): string => `  "${key}": ${JSON.stringify(value)}`,
  );
  const encoder = new TextEncoder();
  return new Map([
    ...files,
    [CARD_FILE, encoder.encode(card)],
    [MANIFEST_FILE, encoder.encode(`{\n${lines.join(",\n")}\n}\n`)],
  ]);
}

/** Opens a model from any store, and checks it. `read` gives a file's bytes, or undefined if there is no such file. */
export async function openModel(read: (file: string) => Promise<Uint8Array | undefined>): Promise<Model> {
  const text = async (file: string): Promise<string> => new TextDecoder().decode(await read(file));
  const manifest = parseManifest(await text(MANIFEST_FILE));
  const files = new Map<string, Uint8Array>();
  for (const [file, sum] of Object.entries(manifest.files)) {
    const bytes = await read(file);
    if (!bytes) throw damaged(`${file} is missing`);
    if ((await sha256(bytes)) !== sum) throw damaged(`${file} does not match its checksum`);
    files.set(file, bytes);
  }
  return { manifest, files, card: await text(CARD_FILE) };
}

/**
 * Opens a model folder over HTTP, as a browser must. `init` may hold a `signal`, and `onBytes` is told
 * how many bytes each piece of the model has.
 */
export function fetchModel(url: URL | string, init?: RequestInit, onBytes?: (count: number) => void): Promise<Model> {
  const folder = String(url).replace(/\/?$/, "/");
  const throwIfAborted = (): undefined => void init?.signal?.throwIfAborted();
  const unreachable = (why: string): MedpunctError =>
    new MedpunctError(
      "FILE",
      `The model could not be downloaded from ${folder}: ${why}. Check the connection, and that the model's folder is served there. Under Vite, see examples/vite.`,
    );
  return openModel(async (file: string): Promise<Uint8Array | undefined> => {
    const response = await fetch(folder + file, init).catch(throwIfAborted);
    // Development servers answer any unknown path with the app's own page.
    const isThere = response?.ok && !response.headers.get("Content-Type")?.startsWith("text/html");
    if (!isThere && file === CARD_FILE) return undefined;
    if (!response?.body || !isThere)
      throw unreachable(response ? `${file} is not there (status ${response.status})` : "there was no answer");
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller): void {
        onBytes?.(chunk.length);
        controller.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body.pipeThrough(counted)).arrayBuffer().catch(throwIfAborted);
    if (!bytes) throw unreachable(`${file} was cut short`);
    return new Uint8Array(bytes);
  });
}
