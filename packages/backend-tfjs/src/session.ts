import type { NetworkShape, Session } from "@medpunct/tagger";
import * as tf from "@tensorflow/tfjs-core";
import { NATIVE_LAYERS } from "./fused.js";
import { createPortableSession } from "./portable-session.js";
import { layerByLayer, sessionOf, type Values } from "./runner.js";

/** A session on the current tfjs backend, with TensorFlow's own kernels if that is the native one. */
export function createSession(shape: NetworkShape, values: Values): Session {
  if (tf.getBackend() !== "tensorflow") return createPortableSession(shape, values);
  return sessionOf("tfjs-node", layerByLayer(shape, values, NATIVE_LAYERS));
}
