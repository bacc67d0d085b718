export type ReducerErrorCode = "BAD_INPUT" | "BAD_OPTION" | "BAD_REDUCER" | "NEWER_FORMAT";

export function reducerError(code: ReducerErrorCode, message: string): Error & { code: ReducerErrorCode } {
  return Object.assign(new Error(message), { code });
}
