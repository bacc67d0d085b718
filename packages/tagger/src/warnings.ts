const given = new Set<string>();

/** Tells a programmer, once, of a mistake that must not stop a program. The message never quotes the text. */
export function warnOnce(message: string): void {
  if (given.has(message)) return;
  given.add(message);
  console.warn(`medpunct: ${message}`);
}

/** Whether two names differ only in case and separators, and by at most one letter added, dropped, changed or swapped. */
function isSlipFor(name: string, known: string): boolean {
  const [a, b] = [name, known].map((each: string): string => each.toLowerCase().replace(/[-_]/g, ""));
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const swapped = y.slice(1, 2) + y.slice(0, 1) + y.slice(2);
  return x === swapped || x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1);
}

/**
 * Warns of each field that is plainly meant as a known one. Programs pass objects that hold more than
 * options, so other fields pass in silence, as do those whose value `fits` says would not suit the known name.
 */
export function warnOfSlips(
  what: string,
  fields: object,
  names: readonly string[],
  fits: (name: string, value: unknown) => boolean = () => true,
): void {
  for (const [name, value] of Object.entries(fields)) {
    if (names.includes(name) || value === undefined || value === null) continue;
    const meant = names.find((known) => !(known in fields) && isSlipFor(name, known) && fits(known, value));
    if (meant) warnOnce(`${what}: there is no ${name}, so it is ignored. Write ${meant}.`);
  }
}
