import { MedpunctError } from "@medpunct/tagger";
import { byId } from "./dom.js";
import { LoadError } from "./models.js";

export function tell(message: string): void {
  byId("status").textContent = message;
}

export function showProblem(message: string, canRetry: boolean = false): void {
  byId("problem-text").textContent = message;
  byId("problem").hidden = !message;
  byId("retry").hidden = !canRetry;
}

/** Says what went wrong in a clinician's words. Any other error is nearly always a part of the page that did not arrive. */
export function showError(error: unknown): void {
  const message =
    error instanceof MedpunctError
      ? `${error.message.replace(/, or name its encoding with --encoding/, "")} Your work is as it was.`
      : (error instanceof LoadError ? error : new LoadError("download")).message;
  showProblem(message, error instanceof LoadError && error.failure !== "token");
}
