import { html, nothing } from "lit";
import { messageOf } from "./words";

interface Options {
  look?: string;
  /** For screen readers, where the content is not enough. */
  label?: string;
  title?: string;
  disabled?: boolean;
}

/** A button that changes something, once for a double click or a held key. */
export function changeButton(
  actions: { busy: boolean },
  content: unknown,
  change: () => unknown,
  { look = "", label, title, disabled = false }: Options = {},
) {
  // Not the `disabled` attribute, which would take the keyboard's focus away.
  const inactive = disabled || actions.busy;
  return html`<button
    class=${look}
    aria-label=${label ?? nothing}
    title=${title ?? nothing}
    aria-disabled=${inactive}
    @keydown=${(event: KeyboardEvent) => event.repeat && event.key === "Enter" && event.preventDefault()}
    @click=${(event: MouseEvent) => !inactive && event.detail < 2 && change()}
  >
    ${content}
  </button>`;
}

/** Runs a change with its host marked busy, and leaves there the words of a refusal. */
export async function whileBusy(
  host: { busy: boolean; error?: string },
  change: () => Promise<unknown>,
) {
  [host.busy, host.error] = [true, undefined];
  try {
    await change();
  } catch (error) {
    host.error = await messageOf(error);
  }
  host.busy = false;
}
