/** The model folder, for `loadModel` or `fetchModel`. */
export const modelUrl: URL = new URL("../model/", import.meta.url);
