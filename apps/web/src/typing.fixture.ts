import { expect, test } from "vitest";

/** Ordinary typing, which every browser must leave as it was typed. `now` gives the page and its clinician. */
export function testTyping(now) {
  test("Backspace and a digit change that digit alone", async () => {
    const { page, she } = now();
    await she.begin("Take 1 500 mg tablet for two weeks.");
    await she.caretAfter("Take 1");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("2");
    await she.shows("Take 2 500 mg tablet for two weeks.");
  });

  test("a sentence typed at the end stays, when the word before it is edited in the dictation", async () => {
    const { page, she } = now();
    await she.begin("review in two weeks");
    await she.caretAfter("weeks.");
    await page.keyboard.type(" She may drive.");
    await she.shows("Review in two weeks. She may drive.");
    await page.focus("#input");
    await page.keyboard.press("End");
    for (const _ of "weeks") await page.keyboard.press("Backspace");
    await page.keyboard.type("months", { delay: 20 });
    await she.shows("Review in two months. She may drive.");
  });

  test("Enter after a list's item opens the next, and later ones count on", async () => {
    const { page, she } = now();
    await she.begin("PLAN:\n1. Rest.\n2. Fluids.");
    await she.caretAfter("Rest.");
    await page.keyboard.press("Enter");
    await page.keyboard.type("Ice the knee.");
    await she.shows("PLAN:\n1. Rest.\n2. Ice the knee.\n3. Fluids.");
  });

  test("deleting a list's item closes the gap in the count", async () => {
    const { page, she } = now();
    await she.begin("PLAN:\n1. Rest.\n2. Ice.\n3. Fluids.");
    await she.selectText("\n2. Ice.");
    await page.keyboard.press("Backspace");
    await she.shows("PLAN:\n1. Rest.\n2. Fluids.");
  });

  test("Enter before a dose in a list, and Backspace twice, leave the dose as it was", async () => {
    const { page, she } = now();
    const before = await she.begin("PLAN:\n1. Warfarin 5 mg.\n2. Fluids.");
    await she.caretAfter("Warfarin ");
    for (const key of ["Enter", "Backspace"]) await page.keyboard.press(key);
    await she.shows("PLAN:\n1. Warfarin \n5 mg.\n2. Fluids.");
    await page.keyboard.press("Backspace");
    await she.shows(before);
  });

  test("a dose that was typed over outlasts the options, and Undo takes back one thing at a time", async () => {
    const { page, she } = now();
    await she.begin("she takes metformin five hundred milligrams daily", "#spoken");
    await she.selectText("500");
    await page.keyboard.type("850");
    await page.check("#marks");
    await she.shows("She takes metformin 850 milligrams daily.");
    await page.click("#undo");
    await she.shows("She takes metformin 850 mg daily.");
    await page.keyboard.press("Control+z");
    await she.shows("She takes metformin 500 mg daily.");
    await page.keyboard.press("Control+Shift+z");
    await she.shows("She takes metformin 850 mg daily.");
  });

  test("an emptied report takes new text", async () => {
    const { page, she } = now();
    await she.begin("no fever or chills");
    await page.focus("#report");
    for (const key of ["Control+a", "Backspace"]) await page.keyboard.press(key);
    await page.keyboard.type("all  well\ntoday ");
    await page.check("#spoken");
    await she.shows("all  well\ntoday ");
  });

  test("the review is walked by keys to its end, and the focus is never lost", async () => {
    const { page, she } = now();
    await she.begin("levothyroxine one twenty five micrograms daily and digoxin one twenty five micrograms", "#spoken");
    await page.keyboard.press("F8");
    await she.says("#review-why", /High risk.*two ways/);
    await page.keyboard.press("t");
    await page.keyboard.type("150");
    await page.keyboard.press("Escape");
    expect(await she.focused()).toBe("next");
    for (let i = 0; i < 9 && (await she.focused()) !== "copy"; i++) await page.keyboard.press("a");
    await she.says("#review-count", /All checked/);
    await she.shows(/150 mcg.*125 mcg/);
    expect(await she.focused()).toBe("copy");
  });
}
