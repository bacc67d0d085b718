/** A failure that is answered with this status. */
export class HttpError extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 405 | 408 | 413 | 500 | 503,
    readonly code: string,
    message: string,
    readonly position?: number,
  ) {
    super(message);
  }
}

export interface Failure {
  code: string;
  message: string;
  position?: number;
}

export const busy = (): HttpError =>
  new HttpError(503, "BUSY", "The server is full or stopping. Try again in a moment.");

const INTERNAL: Failure = { code: "INTERNAL", message: "The server failed on this request. Try again." };

/** Only our own errors are passed on, since another library's message might quote the text. */
export function toFailure(error: unknown): Failure {
  const { name, code, message, position } = error as Failure & Error;
  return error instanceof HttpError || name === "MedpunctError" ? { code, message, position } : INTERNAL;
}

export function fromFailure({ code, message, position }: Failure = INTERNAL): HttpError {
  return new HttpError(
    code === "TOO_LARGE" ? 413 : code === "BAD_INPUT" || code === "BAD_OPTION" || code === "CLOSED" ? 400 : 500,
    code,
    message,
    position,
  );
}
