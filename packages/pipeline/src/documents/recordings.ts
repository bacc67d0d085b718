import type { Language, PunctuateOptions, Rewriting } from "@medpunct/language";

/** The options that suit a recording: tidying, or in a language without that, its spoken commands if it has those. */
export function recordingOptions(language?: Language): Pick<PunctuateOptions, "tidy" | "commands"> {
  const has = (option: Rewriting): boolean => !language?.lacks?.includes(option);
  if (has("tidy")) return { tidy: true };
  return has("commands") ? { commands: true } : {};
}
