import { looksJapanese } from "@medpunct/pipeline/transcripts";
import type { Draft } from "@medpunct/revision";
import { byId } from "./dom.js";
import type { History } from "./history.js";
import { nameOf } from "./languages.js";
import { clearProblem, showProblem } from "./notices.js";
import { shownNote } from "./work.js";

const otherLanguageOf = ({ input, otherLanguage }: Draft): string | undefined =>
  looksJapanese(input.slice(0, 500)) ? "ja" : otherLanguage;

/** Says so, for as long as the dictation is plainly in another language than the one chosen. */
export function connectLanguageNotice(history: History): void {
  let told: string | undefined;
  history.watch((work): void => {
    const code = otherLanguageOf(shownNote(work).revision.draft);
    if (code === told) return;
    told = code;
    clearProblem("language");
    if (!code) return;
    const isOffered = [...byId<HTMLSelectElement>("language").options].some(({ value }): boolean => value === code);
    const advice = isOffered ? "Choose it under More options." : "This page is not set up for it.";
    showProblem("language", `This looks like ${nameOf(code)}, so the marks will be poor. ${advice}`);
  });
}
