import { removeItems } from "@medpunct/revision";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";

const DICTATION =
  "medications metformin five hundred milligrams twice daily um and one eighty one milligram aspirin new paragraph " +
  "plan number one rest for two weeks next number see doctor patel period there is no fever";
/** What is typed holds Greek letters, so that it can be told from all that is drafted. */
const OWN = /[^α-ω]/g;

const stretch = { at: fc.nat(), length: fc.constantFrom(0, 0, 0, 1, 3, 25) };
export const STEP = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ ...stretch, keys: fc.constantFrom("α", " βγ ", "2δ", ". Aε,", "  ", "0.", ":") }),
  },
  { weight: 3, arbitrary: fc.record({ ...stretch, press: fc.constantFrom("Backspace", "Delete", "Shift+Enter") }) },
  fc.record({ ...stretch, paste: fc.constantFrom("ζ\nη", "\n\nθ: <ι> & κ\n", "λ\n3. μ") }),
  { weight: 2, arbitrary: fc.record({ option: fc.constantFrom("#marks", "#spoken") }) },
  fc.record({ at: fc.nat(), dictate: fc.constantFrom(" left ", "s", " ten ") }),
  fc.record({ undo: fc.integer({ min: 1, max: 3 }) }),
);

/** What a step makes of plain text. */
function expectedAfter(text, from, to, { keys, paste, press }) {
  const start = press === "Backspace" && from === to ? Math.max(0, from - 1) : from;
  const end = press === "Delete" && from === to ? to + 1 : to;
  return text.slice(0, start) + (keys ?? paste ?? (press === "Shift+Enter" ? "\n" : "")) + text.slice(end);
}

/** Beside a list's number, Backspace and Delete take the whole number away, as plain text would not. */
const isBesideNumber = (text, at) =>
  /(?:^|\n)(?:\d+[.)]|-) $/.test(text.slice(0, at)) || /^\n?(?:\d+[.)]|-) /.test(text.slice(at));

/** The words of each line, less a list's numbers, which rich text does not hold as text. */
const wordsIn = (text) =>
  text
    .replace(/^\s*(?:[1-9]\d{0,2}[.)]|-)(?=\s|$)/gm, "")
    .split(/\s+/)
    .filter(Boolean);

const textOfMarkup = (markup, breaks) =>
  markup
    .replace(breaks, "\n")
    .replace(/<.*?>/gs, "")
    .replace(/&(lt|gt|amp|apos|quot);/g, (_, name) => ({ lt: "<", gt: ">", amp: "&", apos: "'", quot: '"' })[name]);

async function expectExportsToBe(page, she, screen) {
  const copied = await she.copied();
  const { draft, text } = JSON.parse(await she.saved("#download-corrections"));
  expect([copied.text, `${await she.saved("#download")}`, text, draft]).toEqual([
    screen,
    `${screen}\n`,
    screen,
    await page.inputValue("#input"),
  ]);
  const html = /<main>(.*)<\/main>/s.exec(await she.saved("#download-html"))[1];
  const word = strFromU8(unzipSync(await she.saved("#download-word", () => page.click("#fill")))["word/document.xml"]);
  const rich = [
    ...[copied.html, html].map((markup) => textOfMarkup(markup, /<(?:br|p|li|h\d)\b.*?>/g)),
    textOfMarkup(word, /<w:(?:br|p)\b.*?>/g).replace("Ward 9, about", ""),
  ];
  for (const one of rich) expect(one.split(/\s+/).filter(Boolean)).toEqual(wordsIn(screen));
}

/** Takes the steps in the page, and holds the screen to a model that is only a string, and the strings before it. */
export async function randomSession(page, she, steps) {
  const first = await she.begin(DICTATION, "#spoken");
  let model = first;
  const earlier = new Set([model]);

  async function undoAndRedo(count) {
    let undone = 0;
    for (; undone < count && (await she.report()) !== first; undone++) {
      await page.keyboard.press("Control+z");
      expect([...earlier]).toContain(await she.report());
    }
    for (let i = 0; i < undone; i++) await page.keyboard.press("Control+y");
    expect(await she.report()).toBe(model);
  }

  async function redraft({ option, dictate, at }) {
    if (option) await page.check(option);
    else {
      await page.focus("#input");
      await page.$eval("#input", (box, n) => box.setSelectionRange(n % box.value.length, n % box.value.length), at);
      await page.keyboard.insertText(dictate);
    }
    const screen = await she.report();
    expect(screen.replace(OWN, "")).toBe(model.replace(OWN, ""));
    model = screen;
  }

  async function type(step) {
    const from = step.at % (model.length + 1);
    const to = Math.min(model.length, from + step.length);
    if (/^[BD]/.test(step.press) && (from === to ? isBesideNumber(model, from) : removeItems(model, { from, to })))
      return;
    await she.select(from, to);
    if (step.paste) await she.paste(step.paste);
    else if (step.press) await page.keyboard.press(step.press);
    else await page.keyboard.type(step.keys);
    // A slow machine may end a step of Undo after any key.
    for (let i = 1; i < step.keys?.length; i++)
      earlier.add(expectedAfter(model, from, to, { keys: step.keys.slice(0, i) }));
    model = expectedAfter(model, from, to, step);
    await expect.poll(she.report, { timeout: 5000, message: JSON.stringify({ from, to, ...step }) }).toBe(model);
  }

  for (const step of steps) {
    await (step.undo ? undoAndRedo(step.undo) : step.option || step.dictate ? redraft(step) : type(step));
    earlier.add(model);
  }
  await expectExportsToBe(page, she, model);
}
