import type { Conventions, DotRule } from "./conventions.js";
import type { CaseRule } from "./steps/case.js";
import { caseProbability, draftAt } from "./steps/view.js";
import { phrasesOf } from "./word-list.js";

function dotRuleFor(form: string): DotRule {
  return (text, { trail }, { titleDot = form.endsWith(".") }) => {
    const isTitle = text === form.replace(/\.$/, "") && !trail;
    // A single letter is no title without its dot.
    return isTitle && (titleDot || text.length === 1) ? `${text}.` : text;
  };
}

/** Such a word is a title only before a name. Otherwise the model has its case: "3 m", "PR". */
const beforeName =
  (form: string): CaseRule =>
  ({ view, afterNumber, isLast }) => {
    const [own, next] = [draftAt(view, 0), draftAt(view, 1)];
    const nameFollows = /^\p{Lu}\p{Ll}/u.test(next?.text ?? "") || caseProbability(next, "CAPITAL") > 0.5;
    const isTitle = nameFollows && !afterNumber && (!isLast || own?.text.endsWith("."));
    return isTitle ? { form } : undefined;
  };

/**
 * The rules that write titles as they are listed, such as "Dra., Mme". The style's `titleDot` adds or
 * drops their dots. `ambiguous` ones are other words too.
 */
export function titleRules(always: string, ambiguous: string): Pick<Conventions, "caseRuleOf" | "dotRuleOf"> {
  const keyOf = (form: string): string => form.toLowerCase().replace(/\.$/, "");
  const cases = new Map<string, CaseRule>([
    ...phrasesOf(always).map((form: string) => [keyOf(form), () => ({ form })] as const),
    ...phrasesOf(ambiguous).map((form: string) => [keyOf(form), beforeName(form)] as const),
  ]);
  const dots = new Map(phrasesOf(`${always}, ${ambiguous}`).map((form: string) => [keyOf(form), dotRuleFor(form)]));
  return { caseRuleOf: (word) => cases.get(word), dotRuleOf: (word) => dots.get(word) };
}
