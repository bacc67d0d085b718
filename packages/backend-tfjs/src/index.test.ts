import { expect, test } from "vitest";
import { createBackend } from "./index.js";

test.each([{ native: "false" }, { backend: 1 }, { wasmPaths: true }])("refuses %j at once", (options) => {
  expect(() => createBackend(options)).toThrow(expect.objectContaining({ code: "BAD_OPTION" }));
});
