/** Words `[from, to)` go into one run, which settles words `[start, end)`. */
export interface Window {
  from: number;
  start: number;
  end: number;
  to: number;
}

/** The share of a window, at each end, that is only context. */
const MARGIN = 1 / 8;

/** Covers words of these sizes with overlapping windows of at most `room` subwords each. */
export function planWindows(sizes: readonly number[], room: number): Window[] {
  const margin = Math.floor(room * MARGIN);
  /** How far one can step from `edge` within `budget` subwords. */
  const back = (edge: number, budget: number): number => {
    let at = edge;
    for (let left = budget; at > 0 && sizes[at - 1] <= left; at--) left -= sizes[at - 1];
    return at;
  };
  const windows: Window[] = [];
  for (let start = 0; start < sizes.length; start = windows[windows.length - 1].end) {
    const from = back(start, margin);
    let to = from;
    for (let left = room; to < sizes.length && sizes[to] <= left; to++) left -= sizes[to];
    windows.push({ from, start, end: to === sizes.length ? to : Math.max(start + 1, back(to, margin)), to });
  }
  return windows;
}
