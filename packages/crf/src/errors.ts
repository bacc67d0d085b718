export type CrfErrorCode = "BAD_INPUT" | "BAD_OPTION" | "BAD_MODEL" | "NEWER_FORMAT";

export class CrfError extends Error {
  override readonly name: string = "CrfError";
  constructor(
    readonly code: CrfErrorCode,
    message: string,
  ) {
    super(message);
  }
}
