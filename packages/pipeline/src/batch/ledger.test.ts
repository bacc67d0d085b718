import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { openLedger, sumOf, sumOfFile } from "./ledger.js";

test("a version 1 ledger opens, and still knows its input and output", async () => {
  const folder = fileURLToPath(new URL("../../fixtures/batch-v1", import.meta.url));
  const output = join(folder, "a.txt");
  expect((await openLedger(folder)).find(output)).toMatchObject({
    content: await sumOf(["the chest is clear\n"]),
    result: await sumOfFile(output),
  });
});
