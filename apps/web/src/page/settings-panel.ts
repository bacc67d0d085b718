import { HOUSE_STYLES } from "@medpunct/pipeline";
import type { Clinic } from "./clinic.js";
import { byId, element, on } from "./dom.js";
import type { History } from "./history.js";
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

  function show({ settings: { switches, style, language }, ownStyle }: Work): void {
    const rewrites = switches.spoken || switches.tidy;
    const isImplied = (name: string): boolean => rewrites && IMPLIED.includes(name);
    input("marks").checked = !rewrites;
    for (const name of SWITCHES)
      Object.assign(input(name), { checked: switches[name] || isImplied(name), disabled: isImplied(name) });
    byId("mode-note").textContent = document.querySelector<HTMLElement>(".modes :has(:checked)")?.title ?? "";
    Object.assign(byId("own-style"), { textContent: ownStyle?.name ?? "", hidden: !ownStyle, disabled: !ownStyle });
    select("style").value = style ? (Object.keys(SHIPPED).find((key) => SHIPPED[key] === style) ?? "own") : "";
    select("language").value = language;
    const inUse = [
      language !== "en" && select("language").selectedOptions[0]?.text,
      clinicStyle,
      style?.name,
      ...RARER.map((name) => switches[name] && !isImplied(name) && input(name).labels?.[0].textContent?.trim()),
    ];
    byId("options-in-use").textContent = inUse.filter(Boolean).join(" · ");
  }

  on("options", "change", (): void => {
    const work = history.now();
    const switches = switchesOf((name) => (input(name).disabled ? work.settings.switches[name] : input(name).checked));
    const style = select("style").value === "own" ? work.ownStyle : SHIPPED[select("style").value];
    history.change({ ...work, settings: { switches, style, language: select("language").value } });
  });
  history.watch(show);

  return ({ style, languages = [] }: Clinic): void => {
    clinicStyle = style && `The clinic's style (${style.name})`;
    byId("no-style").textContent = style ? "The clinic's alone" : "As dictated";
    const names = new Intl.DisplayNames("en", { type: "language" });
    const choices = ["en", ...languages].map((code: string) =>
      element("option", { value: code }, names.of(code) ?? code),
    );
    select("language").replaceChildren(...choices);
    byId("language-choice").hidden = languages.length === 0;
    show(history.now());
  };
}
