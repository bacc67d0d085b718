import { ENGLISH } from "@medpunct/english";
import { HOUSE_STYLES } from "@medpunct/pipeline";
import type { Clinic } from "./clinic.js";
import { byId, element, on } from "./dom.js";
import type { History } from "./history.js";
import { lacks, loadLanguage, nameOf, switchesIn } from "./languages.js";
import { type NamedStyle, SWITCHES, switchesOf, type Work } from "./work.js";

const SHIPPED: Readonly<Record<string, NamedStyle>> = {
  us: { name: "US style", house: HOUSE_STYLES.us },
  uk: { name: "UK style", house: HOUSE_STYLES.uk },
};
/** What a typist does anyway. */
const IMPLIED: readonly string[] = ["commands", "numbers"];
const RARER = ["commands", "numbers", "replace"] as const;

const input = (id: string): HTMLInputElement => byId(id);
const select = (id: string): HTMLSelectElement => byId(id);

/** The options under the dictation. Returns a function that adds what the clinic's server offers. */
export function connectSettings(history: History): (clinic: Clinic) => void {
  let clinicStyle: string | undefined;

  let isOffered = false;
  let loaded = ENGLISH;

  /** Which options a language lacks is known once it has arrived. If it does not, drafting says so. */
  async function showOnceLoaded(code: string): Promise<void> {
    loaded = await loadLanguage(code).catch(() => ({ ...ENGLISH, code }));
    if (loaded.code === code) show(history.now());
  }

  function show({ settings: { switches: chosen, style, language }, ownStyle }: Work): void {
    if (loaded.code !== language) showOnceLoaded(language);
    const switches = switchesIn(loaded, chosen);
    const rewrites = switches.spoken || switches.tidy;
    const isImplied = (name: string): boolean => rewrites && IMPLIED.includes(name);
    input("marks").checked = !rewrites;
    for (const name of SWITCHES) {
      const disabled = isImplied(name) || lacks(loaded, name);
      Object.assign(input(name), { checked: switches[name] || isImplied(name), disabled });
    }
    byId("mode-note").textContent = document.querySelector<HTMLElement>(".modes :has(:checked)")?.title ?? "";
    Object.assign(byId("own-style"), { textContent: ownStyle?.name ?? "", hidden: !ownStyle, disabled: !ownStyle });
    select("style").value = style ? (Object.keys(SHIPPED).find((key) => SHIPPED[key] === style) ?? "own") : "";
    select("language").value = language;
    // Setting it, even to the same, would restyle every word of a long report.
    for (const pane of [byId("input"), byId("report")]) if (pane.lang !== language) pane.lang = language;
    const inUse = [
      language !== "en" && nameOf(language),
      clinicStyle,
      style?.name,
      ...RARER.map((name) => switches[name] && !isImplied(name) && input(name).labels?.[0].textContent?.trim()),
    ];
    byId("options-in-use").textContent = inUse.filter(Boolean).join(" · ");
  }

  on("options", "change", ({ target }: Event): void => {
    const work = history.now();
    // A language's lacks are only shown, so that going back to English finds the options as they were.
    const isSwitch = target instanceof HTMLInputElement;
    const isKept = (name: string): boolean => !isSwitch || (input(name).disabled && !lacks(loaded, name));
    const switches = switchesOf((name) => (isKept(name) ? work.settings.switches[name] : input(name).checked));
    const style = select("style").value === "own" ? work.ownStyle : SHIPPED[select("style").value];
    history.change({ ...work, settings: { switches, style, language: select("language").value } });
  });
  history.watch(show);

  return ({ style, languages = [], language }: Clinic): void => {
    clinicStyle = style && `The clinic's style (${style.name})`;
    byId("no-style").textContent = style ? "The clinic's alone" : "As dictated";
    const choices = ["en", ...languages].map((code: string) => element("option", { value: code }, nameOf(code)));
    select("language").replaceChildren(...choices);
    byId("language-choice").hidden = languages.length === 0;
    const work = history.now();
    const isFirst = !isOffered && language !== undefined;
    isOffered = true;
    history.amend(isFirst ? { ...work, settings: { ...work.settings, language } } : work);
  };
}
