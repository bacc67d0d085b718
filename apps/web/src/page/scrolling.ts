import { byId } from "./dom.js";

/** Pixels kept clear around a line. */
const MARGIN = 12;

/** The band of the window where the report shows, between the bars that stay in place and above any keyboard. */
function clearBand(scrollsPane: boolean): { top: number; bottom: number } {
  if (scrollsPane) return byId("report-view").getBoundingClientRect();
  const { offsetTop = 0, height = innerHeight } = visualViewport ?? {};
  const bars = byId("problem").offsetHeight + byId("report-bar").offsetHeight;
  return {
    top: Math.max(offsetTop, bars),
    bottom: Math.min(offsetTop + height, innerHeight - byId("dock").offsetHeight),
  };
}

/** Scrolls a line of the report into view, unless it is there: the pane on a wide screen, and the page on a phone. */
export function bringIntoView(line: { top: number; bottom: number }, where: "nearest" | "center"): void {
  const pane = byId("report-view");
  const scrollsPane = getComputedStyle(pane).overflowY === "auto";
  const band = clearBand(scrollsPane);
  const [above, below] = [line.top - band.top - MARGIN, line.bottom - band.bottom + MARGIN];
  if (above >= 0 && below <= 0) return;
  const nearest = above < 0 ? above : below;
  (scrollsPane ? pane : window).scrollBy(0, where === "center" ? (above + below) / 2 : nearest);
}

/** Tells the style sheet how tall the messages are, so that on a phone the report's bar stays in place below them. */
export function makeRoomForNotices(): void {
  const area = byId("problem");
  new ResizeObserver(() => byId("report-bar").style.setProperty("--notices", `${area.offsetHeight}px`)).observe(area);
}
