import { wordsOf } from "@medpunct/revision";
import { tokenNow } from "./clinic.js";
import { byId, counted, keepingFocus, on } from "./dom.js";
import type { History } from "./history.js";
import { LoadError } from "./models.js";
import { clearProblem, describe, showProblem, tell } from "./notices.js";
import { isDrafted, shownNote, type Work } from "./work.js";

/**
 * Keeps the report drafted, and says how that is going: getting ready, working, done, or stalled and why. Returns
 * the function that starts it all.
 */
export function connectReadiness(
  history: History,
  meetServer: () => Promise<void>,
  drafted: () => Promise<void>,
): () => Promise<void> {
  /** Drafting failed on this work. It is tried again when asked, or when what may have caused that has changed. */
  let stalled: { work: Work; error: unknown } | undefined;

  function stall(error: unknown): void {
    stalled = { work: history.now(), error };
    const needsToken = error instanceof LoadError && error.failure === "token";
    byId("sign-in").hidden = !needsToken;
    byId("progress").hidden = true;
    if (!needsToken) showProblem("start", describe(error), start);
    else if (tokenNow()) showProblem("start", describe(error));
    if (needsToken) byId("token").focus();
    tell(needsToken ? "Enter the access token to begin." : "Not ready.");
  }

  async function start(): Promise<void> {
    stalled = undefined;
    clearProblem("start");
    byId("progress").hidden = false;
    tell("Getting ready…");
    try {
      await meetServer();
      keepingFocus(
        () => byId("sign-in").toggleAttribute("hidden", true),
        () => byId("input"),
      );
      await drafted();
      byId("progress").hidden = true;
    } catch (error) {
      stall(error);
    }
  }

  function mayBeMended(work: Work, { work: failed, error }: NonNullable<typeof stalled>): boolean {
    if (error instanceof LoadError) return work.settings.language !== failed.settings.language;
    return work.settings !== failed.settings || shownNote(work).phrases !== shownNote(failed).phrases;
  }

  history.watch((work: Work): void => {
    if (isDrafted(shownNote(work), work.settings)) {
      const count = wordsOf(shownNote(work).revision).length;
      stalled = undefined;
      clearProblem("start");
      tell(count > 0 ? `${counted(count, "word")}.` : "Ready.", count > 0);
    } else if (!stalled) {
      if (byId("progress").hidden) tell("Working…", true);
      drafted().catch(stall);
    } else if (mayBeMended(work, stalled)) start();
  });
  on("sign-in", "submit", (event: Event): void => {
    event.preventDefault();
    start();
  });
  return start;
}
