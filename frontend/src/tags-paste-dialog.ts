import { css, html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { dialog, dialogStyles } from "./dialog";
import { refreshFeeds } from "./feed";
import type { Home } from "./home";
import { problem } from "./parts";
import { shared } from "./styles";
import { kindSelect } from "./tags-parts";
import type { Added, Kind } from "./tags-types";
import { messageOf, say } from "./words";

const LONGEST_LIST = 200_000;

/** Makes objects of a pasted list of EPCs and names. */
@customElement("habitus-tags-paste-dialog")
export class PasteDialog extends LitElement {
  @property({ attribute: false }) home!: Home;
  @state() private kind: Kind = "handheld";
  @state() private busy = false;
  @state() private error?: string;
  @state() private added?: Added;
  @query("textarea") private box!: HTMLTextAreaElement;

  protected override firstUpdated() {
    this.renderRoot.querySelector("dialog")!.showModal();
    this.box.focus();
  }

  protected override render() {
    return dialog(
      this,
      { title: say("tags.paste") },
      html`<p class="secondary">${say("tags.paste.help")}</p>
        <textarea
          rows="9"
          wrap="off"
          spellcheck="false"
          maxlength=${LONGEST_LIST}
          aria-label=${say("tags.paste.list")}
          placeholder=${say("tags.paste.example")}
          ?readonly=${this.busy}
        ></textarea>
        ${problem(this.error)} ${this.added ? this.outcome(this.added) : nothing}
        <div class="row">
          ${kindSelect(this.kind, (kind) => (this.kind = kind))}
          <span class="grow"></span>
          <button class="filled" aria-disabled=${this.busy} @click=${this.add}>
            ${say("tags.add")}
          </button>
        </div>`,
    );
  }

  private outcome({ objects, known }: Added) {
    return html`<p role="status">
      ${say("tags.paste.added", { count: objects })}
      ${known ? say("tags.paste.known", { count: known }) : nothing}
    </p>`;
  }

  private async add(event: MouseEvent) {
    if (this.busy || event.detail > 1) return;
    [this.busy, this.error, this.added] = [true, undefined, undefined];
    try {
      const fields = { text: this.box.value, kind: this.kind };
      this.added = await this.home.read<Added>("add_tags", fields);
      this.box.value = "";
      void refreshFeeds();
    } catch (error) {
      this.error = `${await messageOf(error)} ${say("tags.paste.none")}`;
      this.selectLine(error);
    }
    this.busy = false;
  }

  /** Shows the line that a refusal names, since the box has no line numbers. */
  private selectLine(error: unknown) {
    type Refusal = { translation_placeholders?: { line?: string } } | undefined;
    const named = (error as Refusal)?.translation_placeholders;
    if (!named?.line) return;
    const [lines, index] = [this.box.value.split("\n"), Number(named.line) - 1];
    const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
    this.box.focus();
    this.box.setSelectionRange(start, start + lines[index].length);
    this.box.scrollTop = (this.box.scrollHeight * index) / lines.length - this.box.clientHeight / 2;
  }

  static override styles = [
    shared,
    dialogStyles,
    css`
      textarea {
        padding: 8px 12px;
        border: 1px solid var(--divider-color);
        border-radius: 8px;
        background: var(--surface);
        color: inherit;
        font-family: var(--ha-font-family-code, monospace);
        resize: vertical;
      }
    `,
  ];
}
