const TUMOUR_STAGE = /^(y?[pcr])?(t(?:[0-4x]|is)(?:mi|[a-d])?)?(n[0-3x](?:mi|[a-c])?)?(m[01x][a-c]?)?$/;

/** A TNM stage in its fixed case, such as pT3N1b, if the lower-case word is one. */
export function tumourStage(word: string): string | undefined {
  const [, prefix = "", ...parts] = TUMOUR_STAGE.exec(word) ?? [];
  if (!/\d/.test(word) || parts.length === 0 || (prefix && !parts[0] && prefix !== "p" && prefix !== "yp"))
    return undefined;
  return prefix + parts.map((part = "") => part.slice(0, 1).toUpperCase() + part.slice(1).replace("x", "X")).join("");
}
