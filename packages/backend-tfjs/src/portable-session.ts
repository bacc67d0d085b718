import type { NetworkShape, Session } from "@medpunct/tagger";
import * as tf from "@tensorflow/tfjs-core";
import { PLAIN_LAYERS } from "./layers.js";
import { layerByLayer, sessionOf, type Values } from "./runner.js";
import { steppedBilstm } from "./stepped-bilstm.js";

/** A session on the current tfjs backend, made of operations that every backend has. */
export function createPortableSession(shape: NetworkShape, values: Values): Session {
  const runner =
    shape.architecture === "bilstm" ? steppedBilstm(shape, values) : layerByLayer(shape, values, PLAIN_LAYERS);
  return sessionOf(`tfjs-${tf.getBackend()}`, runner);
}
