import { type Draft, type Redrafted, redraft, restore } from "@medpunct/revision";
import type { History } from "./history.js";
import { isDrafted, type Note, type Settings, shownNote, withNote } from "./work.js";

export interface DraftingParts {
  draft(note: Note, settings: Settings): Promise<Draft>;
  /** Resolves once the report may be changed, which is not in the middle of a keyboard's composing a word. */
  whenIdle(): Promise<void>;
  /** Shows a redraft, before the history hears of it. */
  show(redrafted: Redrafted): void;
}

function redrafted({ revision, untouched, saved }: Note, draft: Draft): Redrafted {
  if (saved) return { revision: restore(draft, saved.text, saved), follow: (): number => 0 };
  const replaced = untouched && { from: untouched.head, to: revision.draft.input.length - untouched.tail };
  return redraft(revision, draft, replaced);
}

/** Makes a function that brings the shown note's draft up to date with its dictation and the settings. */
export function createDrafting(history: History, { draft, whenIdle, show }: DraftingParts): () => Promise<void> {
  let running: Promise<void> | undefined;
  const isDue = (): boolean => !isDrafted(shownNote(history.now()), history.now().settings);

  async function draftOnce(): Promise<void> {
    const [asked, { settings }] = [shownNote(history.now()), history.now()];
    const made = await draft(asked, settings);
    await whenIdle();
    // The report may have been typed in meanwhile, and that typing goes on top of the new draft.
    const [work, note] = [history.now(), shownNote(history.now())];
    if (note.id !== asked.id || note.phrases !== asked.phrases || work.settings !== settings || !isDue()) return;
    const result = redrafted(note, made);
    show(result);
    const drafted = { phrases: note.phrases, settings };
    history.amend(
      withNote(work, { ...note, revision: result.revision, drafted, untouched: undefined, saved: undefined }),
    );
  }

  return async (): Promise<void> => {
    while (isDue()) {
      running ??= draftOnce().finally((): void => {
        running = undefined;
      });
      await running;
    }
  };
}
