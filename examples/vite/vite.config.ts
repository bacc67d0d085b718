import { fileURLToPath } from "node:url";
import { modelUrl } from "@medpunct/model-clinical";
import { defineConfig } from "vite";

export default defineConfig({
  // Pre-bundling would move the backend away from its .wasm file.
  optimizeDeps: { exclude: ["@medpunct/backend-onnx"] },
  // The pipeline loads parts of itself on demand, which Vite's default format for workers cannot.
  worker: { format: "es" },
  // A model is a folder, which no bundler follows. This serves it, and copies it into the build.
  publicDir: fileURLToPath(modelUrl),
});
