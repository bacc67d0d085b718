export type ErrorCode =
  | "BAD_INPUT"
  | "BAD_OPTION"
  | "BAD_MODEL"
  | "BAD_TAGGER"
  | "NEWER_FORMAT"
  | "TOO_LARGE"
  | "FILE"
  | "NO_RUNTIME"
  | "CLOSED";

const BRAND = Symbol.for("medpunct.error");

/** An error that the caller can put right. Its message names the cause and the remedy, and never quotes the text. */
export class MedpunctError extends Error {
  override readonly name: string = "MedpunctError";
  readonly code: ErrorCode;
  /** Where the fault lies, in the unit that the message names: a line, a word or a byte. */
  readonly position: number | undefined;

  /** A process may hold several copies of this package, and each knows the others' errors. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass inherits this method, and must not take its parent's errors
    return this === MedpunctError ? BRAND in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  }

  constructor(code: ErrorCode, message: string, position?: number) {
    super(message);
    Object.defineProperty(this, BRAND, { value: true });
    this.code = code;
    this.position = position;
  }
}

/** Returns `value` if it is a whole number of at least `least`, and throws otherwise. */
export function wholeNumber(name: string, value: number, least: number): number {
  if (Number.isInteger(value) && value >= least) return value;
  throw new MedpunctError("BAD_OPTION", `${name} must be a whole number of at least ${least}.`);
}
