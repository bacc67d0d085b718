/** A page loads this folder with no other package, so these have a `MedpunctError`'s code and not its class. */
const refusal = (code: "BAD_OPTION" | "BAD_INPUT", message: string): Error =>
  Object.assign(new TypeError(message), { code });

export function checkAtLeast(name: string, value: number, least: number, unit: string): void {
  if (typeof value !== "number" || !(value >= least))
    throw refusal("BAD_OPTION", `${name} must be a number of ${unit}, and at least ${least}.`);
}

export const checkRate = (sampleRate: number): void => checkAtLeast("sampleRate", sampleRate, 1000, "samples a second");

/** This knows an array from another frame or worker too, which `instanceof` does not. */
export const isSamples = (value: unknown): value is Float32Array =>
  /Float\d+Array/.test(Object.prototype.toString.call(value));

/** Bytes or whole numbers would pass for loud noise, over which a recogniser makes words up. */
export function checkSamples(samples: Float32Array): void {
  if (isSamples(samples)) return;
  throw refusal(
    "BAD_INPUT",
    "Samples must be a Float32Array, from -1 to 1. Divide 16-bit ones by 32768, and open a file with openRecording.",
  );
}
