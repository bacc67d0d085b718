// To run on TensorFlow.js, change "onnx" to "tfjs" in this one import.
import { createBackend } from "@medpunct/backend-onnx";
import { modelUrl } from "@medpunct/model-clinical";
import { createPunctuator } from "@medpunct/pipeline";
import { loadModel } from "@medpunct/pipeline/node";

const punctuator = await createPunctuator({ model: await loadModel(modelUrl), backend: createBackend() });
const report = await punctuator.punctuate(
  "chief complaint chest pain history of present illness the patient denies fever or chills",
);
console.log(report.text);
await punctuator.dispose();
