import { createBackend } from "@medpunct/backend-onnx";
import { loadTagger } from "@medpunct/model";
import { loadModel } from "@medpunct/model/node";
import { DEFAULT_ORTHOGRAPHY, readLabels } from "@medpunct/normalize";
import { createPunctuator } from "@medpunct/pipeline";
import { expect, test } from "vitest";
import { stackModel, toBlock, trainStack } from "./stack.js";

test("a clinic's own way with a list of drugs outranks the general model's", async () => {
  const [general, backend] = [
    await loadModel(new URL("../../../model-clinical/model/", import.meta.url)),
    createBackend(),
  ];
  const text = "MEDICATIONS: Ramipril 5 mg daily, digoxin 125 mcg daily.\n\nPLAN: Review in a month.";
  const reports = Array(20).fill({ text, words: readLabels(text) });
  const crfs = trainStack([await toBlock(await loadTagger(general, backend), reports, DEFAULT_ORTHOGRAPHY)]);
  async function written(model) {
    const { punctuate } = await createPunctuator({ model, backend });
    return (await punctuate("medications warfarin 3 mg daily atenolol 50 mg daily plan review in a week")).text;
  }
  expect(await written(general)).toContain("daily.\nAtenolol");
  const adapted = await stackModel(general, DEFAULT_ORTHOGRAPHY, crfs, 0.9, "own", general.manifest.style);
  expect(await written(adapted)).toContain("Warfarin 3 mg daily, atenolol 50 mg daily.");
});
