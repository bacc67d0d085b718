export { type Activations, forward, type Weights, weightShapes } from "./architectures.js";
export { blockLstm, blockLstmInputs, gateBlock, kernel, LSTM_GATES } from "./fused.js";
export { dense, type Layers, PLAIN_LAYERS, type Recurrent, type RecurrentWeights } from "./layers.js";
export { int64Scalar, loadNativeTensorFlow } from "./native.js";
export { readWeights } from "./read-weights.js";
export { toTensors } from "./runner.js";
export { createSession } from "./session.js";
