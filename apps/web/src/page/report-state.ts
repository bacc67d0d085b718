import { accept, type Check, checksOf, createRevision, type Range, type Revision, revise } from "@medpunct/revision";
import { type EditorState, Plugin, PluginKey, type Transaction } from "prosemirror-state";
import { DecorationSet } from "prosemirror-view";
import { changesOf, offsetAt } from "./report-document.js";
import { looksOf, ringOf } from "./report-looks.js";

/** What is known about the document's text. The revision's text is always the document's. */
export interface ReportState {
  readonly revision: Revision;
  readonly checks: readonly Check[];
  readonly looks: DecorationSet;
}

/** A transaction with this meta brings its revision along. Any other that changes the text is the person's typing. */
export const REPORT: PluginKey<ReportState> = new PluginKey("report");
/** A transaction with this meta moves the ring, to a range or with null to nowhere. */
export const RING: PluginKey<DecorationSet> = new PluginKey("ring");

export const reportOf = (state: EditorState): ReportState => REPORT.getState(state) as ReportState;

export const selectedIn = ({ doc, selection }: EditorState): Range => ({
  from: offsetAt(doc, selection.from),
  to: offsetAt(doc, selection.to),
});

function afterTyping({ revision, checks }: ReportState, transaction: Transaction, selected: Range): Revision {
  // Typing over a doubtful word settles it, even if the same is typed again.
  const typedOver = checks.filter(({ from, to }) => from < to && from === selected.from && to === selected.to);
  return changesOf(transaction).reduce((soFar, change) => revise(soFar, change), accept(revision, ...typedOver));
}

const reportPlugin = new Plugin<ReportState>({
  key: REPORT,
  state: {
    init: (): ReportState => ({ revision: createRevision(), checks: [], looks: DecorationSet.empty }),
    apply(transaction, known, before): ReportState {
      const given: Revision | undefined = transaction.getMeta(REPORT);
      if (!given && !transaction.docChanged) return known;
      const revision = given ?? afterTyping(known, transaction, selectedIn(before));
      const checks = checksOf(revision);
      const kept = known.looks.map(transaction.mapping, transaction.doc);
      return { revision, checks, looks: looksOf(transaction.doc, revision, checks, kept) };
    },
  },
  props: { decorations: (state): DecorationSet => reportOf(state).looks },
});

const ringPlugin = new Plugin<DecorationSet>({
  key: RING,
  state: {
    init: (): DecorationSet => DecorationSet.empty,
    apply(transaction, ring, before): DecorationSet {
      const range: Range | null | undefined = transaction.getMeta(RING);
      if (range === undefined) return ring.map(transaction.mapping, transaction.doc);
      return ringOf(transaction.doc, reportOf(before).revision, range ?? undefined);
    },
  },
  props: { decorations: (state) => RING.getState(state) },
});

export const REPORT_PLUGINS: readonly Plugin[] = [reportPlugin, ringPlugin];
