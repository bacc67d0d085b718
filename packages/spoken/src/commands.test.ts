import { expect, test } from "vitest";
import { COMMAND_PHRASES, rewrite } from "./index.js";

/** These are obeyed only with more evidence than a sentence's end. */
const NEEDS_MORE = /^(?:bullet|dash|question mark|.* that)$/;

test.each([...COMMAND_PHRASES.keys()].filter((phrase) => !NEEDS_MORE.test(phrase)))(
  '"%s" is obeyed',
  async (phrase) => {
    const { text } = await rewrite(`the wound has healed well ${phrase} she may go back to work`, { commands: true });
    expect(text).not.toContain(phrase);
  },
);

test("a dose after a bullet point keeps its digits", async () => {
  const { text } = await rewrite("plan colon bullet point five milligrams at night", { commands: true, numbers: true });
  expect(text).toMatch(/- 5 mg at night$/);
});
