import { css, html, nothing } from "lit";
import { mdiClose } from "@mdi/js";
import { iconButton } from "./parts";
import { say } from "./words";

interface Heading {
  title?: string;
  subtitle?: string;
  style?: string;
  /** It holds work of the user's, which a stray click outside must not throw away. */
  unsaved?: boolean;
}

/** A dialog with its heading, for `host` to show. The host fires `closed` when it closes. */
export function dialog(host: Element, heading: Heading, content: unknown) {
  const { title, subtitle, style, unsaved } = heading;
  const close = () => host.shadowRoot!.querySelector("dialog")!.close();
  // The second click of the double click that opened the dialog must not close it.
  const outside = ({ target, currentTarget, detail }: MouseEvent) =>
    target === currentTarget && detail < 2 && !unsaved && close();
  return html`<dialog
    aria-labelledby="title"
    style=${style ?? nothing}
    @close=${() => host.dispatchEvent(new Event("closed"))}
    @mousedown=${outside}
  >
    <div class="stack">
      <header class="row">
        ${iconButton(mdiClose, say("common.close"), close)}
        <div class="heading">
          <h2 id="title">${title}</h2>
          ${subtitle ? html`<p class="secondary">${subtitle}</p>` : nothing}
        </div>
      </header>
      ${content}
    </div>
  </dialog>`;
}

/** A dialog, which is a sheet along the bottom of a phone. */
export const dialogStyles = css`
  dialog {
    width: 580px;
    max-width: calc(100vw - 32px);
    padding: 0;
    border: 0;
    border-radius: 24px;
    background: var(--ha-dialog-surface-background, var(--surface));
    color: inherit;
    box-shadow: var(--ha-box-shadow-l);
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }
  dialog > .stack {
    gap: 16px;
    padding: 16px 24px;
  }
  dialog header {
    margin-inline-start: -10px;
  }
  .heading {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  dialog h2 {
    font-size: var(--ha-font-size-xl);
  }
  @media (max-width: 500px) {
    dialog {
      width: 100%;
      max-width: none;
      margin-bottom: 0;
      border-radius: 24px 24px 0 0;
      padding-bottom: env(safe-area-inset-bottom);
    }
  }
`;
