import url from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm";

/** The build makes this a data URL. It is small enough to travel so, and then no bundler needs to be told of it. */
export const WASM_URL: string = url;
