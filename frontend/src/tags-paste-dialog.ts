import { css, html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { doubleClickOver } from "./actions";
import { changeButton } from "./change-button";
import { dialog, dialogStyles } from "./dialog";
import { refreshFeeds } from "./feed";
import type { Home } from "./home";
import { problem } from "./parts";
import { shared } from "./styles";
import { kindSelect, shortEpc } from "./tags-parts";
import type { Added, Addition, Kind, Preview } from "./tags-types";
import { messageOf, say } from "./words";

const LONGEST_LIST = 200_000;

/** Shows what a pasted list of EPCs and names would add, and then adds it. */
@customElement("habitus-tags-paste-dialog")
export class PasteDialog extends LitElement {
  @property({ attribute: false }) home!: Home;
  @state() private kind: Kind = "handheld";
  @state() busy = false;
  @state() private error?: string;
  @state() private text = "";
  @state() private preview?: Preview;
  @state() private added?: Added;
  @query("textarea") private box!: HTMLTextAreaElement;

  protected override firstUpdated() {
    this.renderRoot.querySelector("dialog")!.showModal();
    this.box.focus();
  }

  protected override render() {
    return dialog(
      this,
      { title: say("tags.paste"), unsaved: this.text !== "" },
      html`<p class="secondary">${say("tags.paste.help")}</p>
        <textarea
          rows=${this.preview ? 3 : 9}
          wrap="off"
          spellcheck="false"
          maxlength=${LONGEST_LIST}
          aria-label=${say("tags.paste.list")}
          placeholder=${say("tags.paste.example")}
          ?readonly=${this.busy}
          @input=${() => ([this.text, this.preview] = [this.box.value, undefined])}
        ></textarea>
        ${this.preview ? this.additions(this.preview) : nothing} ${problem(this.error)}
        ${this.added ? this.outcome(this.added) : nothing}
        <div class="row">
          ${kindSelect(this.kind, (kind) => ([this.kind, this.preview] = [kind, undefined]))}
          <span class="grow"></span>
          ${changeButton(this, say(this.preview?.additions.length ? "tags.add" : "tags.paste.preview"), () => this.send(), { look: "filled" })}
        </div>`,
    );
  }

  private additions({ additions, known }: Preview) {
    const row = ({ name, kind, epcs, exists }: Addition) =>
      html`<tr>
        <td>
          ${name}
          ${exists ? html`<p class="secondary small">${say("tags.paste.exists")}</p>` : nothing}
        </td>
        <td>${say(`tags.kind.${kind}`)}</td>
        <td>${epcs.map((epc) => html`<div title=${epc}>${shortEpc(epc)}</div>`)}</td>
      </tr>`;
    const count = additions.reduce((sum, { epcs }) => sum + epcs.length, 0);
    return html`<p role="status">
        ${say("tags.paste.will_add", { count })}
        ${known ? say("tags.paste.known", { count: known }) : nothing}
      </p>
      <div class="additions" tabindex="0" ?hidden=${!count}>
        <table>
          <tr>
            <th>${say("tags.name")}</th>
            <th>${say("tags.kind")}</th>
            <th>${say("page.tags")}</th>
          </tr>
          ${additions.map(row)}
        </table>
      </div>`;
  }

  private outcome({ objects, tags }: Added) {
    return html`<p role="status">
      ${objects ? say("tags.paste.added", { count: objects }) : nothing}
      ${tags > objects || !objects ? say("tags.paste.named", { count: tags }) : nothing}
    </p>`;
  }

  /** Asks for the preview, or adds what it shows. */
  private async send() {
    const fields = { text: this.text, kind: this.kind };
    [this.busy, this.error, this.added] = [true, undefined, undefined];
    try {
      if (this.preview?.additions.length) {
        [this.added] = await Promise.all([
          this.home.read<Added>("add_tags", fields),
          doubleClickOver(),
        ]);
        [this.box.value, this.text, this.preview] = ["", "", undefined];
        void refreshFeeds();
      } else {
        const [preview] = await Promise.all([
          this.home.read<Preview>("add_tags", { ...fields, preview: true }),
          doubleClickOver(),
        ]);
        if (fields.kind === this.kind) this.preview = preview;
      }
    } catch (error) {
      this.preview = undefined;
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
      .additions {
        max-height: 35vh;
        overflow-y: auto;
      }
      table {
        width: 100%;
        border-collapse: collapse;
      }
      th,
      td {
        padding: 6px 8px 6px 0;
        border-bottom: 1px solid var(--divider-color);
        text-align: start;
        vertical-align: top;
        overflow-wrap: anywhere;
      }
      th {
        color: var(--secondary-text-color);
        font-weight: 400;
      }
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
