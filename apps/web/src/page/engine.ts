import { layerStyles } from "@medpunct/model";
import type { HouseStyle, PunctuateOptions } from "@medpunct/pipeline";
import { type Draft, draftOf, textOf } from "@medpunct/revision";
import { type Clinic, fetchClinic, tokenNow } from "./clinic.js";
import { switchesIn } from "./languages.js";
import type { ModelName } from "./messages.js";
import { loadPageModel, type PageModel } from "./models.js";
import { tell } from "./notices.js";
import type { Note, Settings, Switches } from "./work.js";

/** Loads what drafting needs, each part once, and again after a failure. */
export interface Engine {
  clinic(): Promise<Clinic>;
  model(name: ModelName): Promise<PageModel>;
  /** The clinic's style, with the one chosen in the page on top. */
  styleOf(settings: Settings): Promise<HouseStyle | undefined>;
  draft(name: ModelName, note: Note, switches: Switches, options?: PunctuateOptions): Promise<Draft>;
}

/** The model that writes the report in a language. */
export const modelFor = ({ language }: Settings): ModelName => (language === "en" ? "model" : `model/${language}`);

function remembered<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const known = new Map<Key, Promise<Value>>();
  return (key: Key): Promise<Value> => {
    const value = known.get(key) ?? load(key);
    known.set(key, value);
    value.catch(() => known.delete(key));
    return value;
  };
}

export function createEngine(): Engine {
  const onBytes = (bytes: number): void => tell(`Getting ready: ${(bytes / 1e6).toFixed(1)} MB downloaded…`);
  const clinic = remembered<void, Clinic>(fetchClinic);
  const model = remembered((name: ModelName) => loadPageModel(name, tokenNow(), onBytes));
  // The pipeline prepares a style once for each object that it is given.
  const layered = remembered(async (chosen: HouseStyle | undefined): Promise<HouseStyle | undefined> => {
    const base = (await clinic()).style?.house;
    return base && chosen ? layerStyles(base, chosen) : (chosen ?? base);
  });
  return {
    clinic,
    model,
    styleOf: ({ style }) => layered(style?.house),
    async draft(name, { phrases }, switches, options): Promise<Draft> {
      const { punctuator } = await model(name);
      const all = { ...switchesIn(punctuator.language, switches), ...options };
      return draftOf(textOf(phrases), await punctuator.analyze(phrases, all));
    },
  };
}
