/** ONNX Runtime's WebAssembly build for Node or for browsers, as `imports` in package.json chooses. */
declare module "#runtime" {
  export const env: { wasm: { numThreads: number; wasmPaths?: string } };
}
