import { createBackend } from "@medpunct/backend-onnx/web";
import { createPunctuator, fetchModel } from "@medpunct/pipeline";

const model = await fetchModel(new URL("/", location.href));
const punctuator = await createPunctuator({ model, backend: createBackend() });
const { text } = await punctuator.punctuate(
  "chief complaint chest pain history of present illness the patient denies fever or chills",
);
document.getElementById("report")?.replaceChildren(text);
