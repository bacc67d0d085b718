import { expect, test } from "vitest";

test("an error is known to every copy of this package, and to no subclass that it is not of", async () => {
  const [one, other] = [await import("./errors.js"), await import("./errors.js?copy")];
  class Narrower extends one.MedpunctError {}
  const error = new other.MedpunctError("FILE", "Check the path.");
  expect(one.MedpunctError).not.toBe(other.MedpunctError);
  expect([error, new Error(), null].map((each) => each instanceof one.MedpunctError)).toEqual([true, false, false]);
  expect(error instanceof Narrower).toBe(false);
});
