import type { Written } from "./types.js";

const INVERSION =
  /\b(?:is|are|was|were|do|does|did|has|have|can|could|should|would|will|may)(?:n't)? (?:it|he|she|you|they|we|i|this|that|there)\b/;
const ASKING =
  /^(?:and |so )?(?:what|why|how|when|where|who|which|any|is|are|was|were|do|does|did|has|have|can|could|should|would|will)\b/;
/** Words that open a sentence, and never a finding. */
const OPENER = /^(?:i|we|he|she|it|they|you|the|this|that|there|if|please|thank|thanks|yes|no|his|her|my|our)$/;

/** Whether "question mark" ends a question. Otherwise it stands before a finding, and means "possible". */
export function endsQuestion(held: readonly Written[], next: string | undefined): boolean {
  const last = held.at(-1);
  if (!last || last.mark === "COLON") return false;
  if (last.trail.includes("?") || next === undefined || OPENER.test(next)) return true;
  const from = held.slice(0, -1).findLastIndex(({ mark }): boolean => mark === "PERIOD" || mark === "COLON") + 1;
  const clause = held
    .slice(Math.max(from, held.length - 14))
    .map(({ text }): string => text.toLowerCase())
    .join(" ");
  return INVERSION.test(clause) || ASKING.test(clause);
}
