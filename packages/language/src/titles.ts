import type { Conventions, DotRule } from "./conventions.js";
import type { CaseRule } from "./steps/case.js";
import { caseProbability, draftAt } from "./steps/view.js";
import { isOn, phrasesOf } from "./word-list.js";

function dotRuleFor(form: string): DotRule {
  return (text, { trail }, { titleDot = form.endsWith(".") }) => {
    const isTitle = text === form.replace(/\.$/, "") && !trail;
    // A single letter is no title without its dot.
    return isTitle && (titleDot || text.length === 1) ? `${text}.` : text;
  };
}

/** The belief in the next word's capital that makes it a name: as a rule, and after an article, as in "el sr". */
const [NAME, NAME_AFTER_ARTICLE] = [0.5, 0.03];

/** Such a word is a title only before a name. Otherwise the model has its case: "3 m", "PR". */
const beforeName =
  (form: string, isArticle: (word: string) => boolean): CaseRule =>
  ({ view, before, afterNumber, isLast }) => {
    const [own, next] = [draftAt(view, 0), draftAt(view, 1)];
    const least = isArticle(before.at(-1) ?? "") ? NAME_AFTER_ARTICLE : NAME;
    const nameFollows =
      /^\p{Lu}\p{Ll}/u.test(next?.text ?? "") || view.next.is.compoundName || caseProbability(next, "CAPITAL") > least;
    const isTitle = nameFollows && !afterNumber && (!isLast || own?.text.endsWith("."));
    return isTitle ? { form } : undefined;
  };

/**
 * The rules that write titles as they are listed, such as "Dra., Mme". The style's `titleDot` adds or
 * drops their dots. `ambiguous` ones are other words too, though seldom after one of `articles`.
 */
export function titleRules(
  always: string,
  ambiguous: string,
  articles?: string,
): Pick<Conventions, "caseRuleOf" | "dotRuleOf"> {
  const keyOf = (form: string): string => form.toLowerCase().replace(/\.$/, "");
  const cases = new Map<string, CaseRule>([
    ...phrasesOf(always).map((form: string) => [keyOf(form), () => ({ form })] as const),
    ...phrasesOf(ambiguous).map((form: string) => [keyOf(form), beforeName(form, isOn(articles))] as const),
  ]);
  const dots = new Map(phrasesOf(`${always}, ${ambiguous}`).map((form: string) => [keyOf(form), dotRuleFor(form)]));
  return { caseRuleOf: (word) => cases.get(word), dotRuleOf: (word) => dots.get(word) };
}
