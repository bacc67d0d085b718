import type { OfficePackage } from "./package.js";
import { attribute, child, children, isOn } from "./xml.js";

/** Formatting as it takes effect. Each list runs from the element's own setting to the document's default. */
export interface Styles {
  /** The settings of a property, such as `spacing`, that bear on a paragraph. */
  ofParagraph(paragraph: Element, name: string): Element[];
  /** The same for a run in a paragraph. */
  ofRun(run: Element, paragraph: Element, name: string): Element[];
  /** Whether a switch such as `strike` is on for a run. A character style's reverses its paragraph style's. */
  isToggled(run: Element, paragraph: Element, name: string): boolean;
  /** A paragraph's style, and those that it is based on. */
  chainOf(paragraph: Element): Element[];
  byId(id: string | undefined): Element | undefined;
}

export function stylesOf(file: OfficePackage): Styles {
  const root = file.related("styles");
  const all = children(root, "style");
  const styles = new Map(all.map((style: Element) => [attribute(style, "styleId"), style]));
  const normal = all.find(
    (style) => attribute(style, "type") === "paragraph" && /^(?:1|true|on)$/.test(attribute(style, "default") ?? ""),
  );
  const defaults = { pPr: child(root, "docDefaults", "pPrDefault"), rPr: child(root, "docDefaults", "rPrDefault") };
  const byId = (id: string | undefined): Element | undefined => (id === undefined ? undefined : styles.get(id));

  function ancestry(style: Element | undefined): Element[] {
    const chain: Element[] = [];
    for (let at = style; at && !chain.includes(at); at = byId(attribute(child(at, "basedOn")))) chain.push(at);
    return chain;
  }

  const chainOf = (paragraph: Element): Element[] =>
    ancestry(byId(attribute(child(paragraph, "pPr", "pStyle"))) ?? normal);
  const runChainOf = (run: Element): Element[] => ancestry(byId(attribute(child(run, "rPr", "rStyle"))));
  const settings = (holders: (Element | undefined)[], kind: "pPr" | "rPr", name: string): Element[] =>
    holders.flatMap((holder) => child(holder, kind, name) ?? []);

  return {
    ...{ byId, chainOf },
    ofParagraph: (paragraph, name) => settings([paragraph, ...chainOf(paragraph), defaults.pPr], "pPr", name),
    ofRun: (run, paragraph, name) =>
      settings([run, ...runChainOf(run), ...chainOf(paragraph), defaults.rPr], "rPr", name),
    isToggled(run, paragraph, name) {
      const own = child(run, "rPr", name);
      if (own) return isOn(own);
      const isOnIn = (chain: (Element | undefined)[]): boolean => isOn(settings(chain, "rPr", name)[0]);
      return isOnIn([defaults.rPr]) || isOnIn(runChainOf(run)) !== isOnIn(chainOf(paragraph));
    },
  };
}
