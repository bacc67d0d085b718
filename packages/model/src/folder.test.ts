import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadModel, saveModel } from "./folder.js";

test("a save that is aborted leaves no model, and can be made again", async () => {
  const model = await loadModel(new URL("../../model-paper/model/", import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), "medpunct-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const reason = new Error("stop");
  await expect(saveModel(model, folder, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  expect(existsSync(join(folder, "manifest.json"))).toBe(false);
  await saveModel(model, folder, { signal: new AbortController().signal });
  expect((await loadModel(folder)).manifest.name).toBe("paper");
});
