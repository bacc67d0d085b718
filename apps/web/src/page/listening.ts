import { MedpunctError } from "@medpunct/tagger";
import { ask, byId, on, setText } from "./dom.js";
import { findRecognizer, prepareRecognizer, type Recognizer, whereAudioGoes } from "./recognizer.js";
import type { Work } from "./work.js";

const NONE =
  "This copy of medpunct cannot listen. Whoever set it up can add that, with @medpunct/listen and “medpunct serve”.";
/** Milliseconds between looks at a download's progress. */
const POLL = 500;

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

/** What dictating and transcribing share: the recogniser, and what the page says about it. */
export interface Listening {
  /** The recogniser as last heard of. */
  known(): Recognizer | undefined;
  /** Asks the server, and says where audio would go. */
  refresh(): Promise<void>;
  /** The recogniser, after any download. If the person declines that, there is none. */
  ready(): Promise<Recognizer | undefined>;
  /** The work under the option that suits a recogniser's text, unless the person has chosen one. */
  suited(work: Work): Work;
}

async function download(): Promise<void> {
  const show = async (): Promise<void> => {
    const progress = (await findRecognizer())?.download;
    if (progress && timer) tellListening(`Downloading: ${megabytes(progress.done)} of ${megabytes(progress.bytes)}…`);
  };
  // A failure shows in the download itself.
  let timer: ReturnType<typeof setInterval> | undefined = setInterval(() => show().catch((): void => {}), POLL);
  try {
    await prepareRecognizer();
  } finally {
    clearInterval(timer);
    timer = undefined;
    tellListening("");
  }
}

export const tellListening = (message: string): void => setText(byId("listening-status"), message);

export function createListening(): Listening {
  let known: Recognizer | undefined;
  let hasChosen = false;
  on("modes", "change", (): void => {
    hasChosen = true;
  });

  async function refresh(): Promise<void> {
    known = await findRecognizer();
    setText(byId("audio-goes"), known ? whereAudioGoes(known) : "A recording is only played here. It is not sent.");
  }

  return {
    known: () => known,
    refresh,
    async ready(): Promise<Recognizer | undefined> {
      await refresh();
      if (!known) throw new MedpunctError("NO_RUNTIME", NONE);
      if (!known.download) return known;
      byId("model-size").textContent = megabytes(known.download.bytes);
      if (known.state === "absent" && !(await ask(byId("first-use")))) return undefined;
      await download();
      await refresh();
      return known;
    },
    suited(work: Work): Work {
      const { switches } = work.settings;
      if (hasChosen || switches.tidy || switches.spoken) return work;
      return { ...work, settings: { ...work.settings, switches: { ...switches, tidy: true } } };
    },
  };
}
