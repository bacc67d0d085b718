import { expect, test, vi } from "vitest";
import { warnOfSlips } from "./warnings.js";

test("a misspelt name is warned of once, and a program's own fields not at all", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  for (const fields of [{ thread: 1 }, { thread: 2 }, { threads: 1, Threads: 2 }, { clinic: "north" }])
    warnOfSlips("createBackend", fields, ["threads"]);
  expect(warn.mock.calls).toEqual([["medpunct: createBackend: there is no thread, so it is ignored. Write threads."]]);
  warn.mockRestore();
});
