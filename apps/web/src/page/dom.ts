export const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const percent = (probability?: number): string =>
  probability === undefined ? "" : `${Math.round(100 * probability)}%`;

export const on = (id: string, type: string, listener: (event: Event) => unknown): void =>
  byId(id).addEventListener(type, listener);

/** A button that cannot be used for now keeps the keyboard's focus, which a disabled one would lose. */
export function setUsable(button: HTMLElement, isUsable: boolean): void {
  button.ariaDisabled = `${!isUsable}`;
}

export function onPress(button: HTMLElement, action: (event: MouseEvent) => unknown): void {
  button.addEventListener("click", (event: MouseEvent) => button.ariaDisabled === "true" || action(event));
}

/** For a button that moves on to something else, where a double click's second half would act on that unseen. */
export const onSinglePress = (button: HTMLElement, action: () => unknown): void =>
  onPress(button, ({ detail }: MouseEvent) => detail > 1 || action());

export function button(attributes: Record<string, string>, ...children: (Node | string)[]): HTMLButtonElement {
  return element("button", { type: "button", ...attributes }, ...children);
}

/** Changes part of the page. If that takes away or hides what had the focus, the focus goes to `fallback`. */
export function keepingFocus(change: () => void, fallback: () => HTMLElement): void {
  const focused = document.activeElement;
  change();
  if (focused !== document.body && focused?.getClientRects().length === 0) fallback().focus({ preventScroll: true });
}

/** Leaves text that is already there alone, so that a screen reader does not announce it again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Shows a dialog, and resolves with the `value` of the button that closed it, or with "" for Escape. */
export function ask(dialog: HTMLDialogElement): Promise<string> {
  const answer = ({ target, detail }: MouseEvent): void => {
    if (target instanceof HTMLButtonElement && detail < 2) dialog.close(target.value);
  };
  dialog.returnValue = "";
  dialog.addEventListener("click", answer);
  dialog.showModal();
  return new Promise((resolve): void => {
    const done = (): void => {
      dialog.removeEventListener("click", answer);
      resolve(dialog.returnValue);
    };
    dialog.addEventListener("close", done, { once: true });
  });
}
