import { css, html, LitElement } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { mdiCalendarEditOutline, mdiClose } from "@mdi/js";
import { Actions } from "./actions";
import { changeButton } from "./change-button";
import type { DayNumber } from "./clock";
import { dialogStyles } from "./dialog-styles";
import type { Home } from "./home";
import { icon, iconButton, problem } from "./parts";
import { shared } from "./styles";
import type { DayMark } from "./types";

const MARKS: [mark: DayMark, label: string, meaning: string][] = [
  ["away", "Away", "Nobody was at home."],
  ["unusual", "Unusual", "Illness or guests, for example."],
  ["usual", "Usual", "Remove the day's marks."],
];

/** A button and its dialog, to keep a day out of the routine. */
@customElement("habitus-mark-day")
export class MarkDay extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ type: Number }) day: DayNumber = 0;
  @state() private refusal?: string;
  @query("dialog") private dialog!: HTMLDialogElement;
  private readonly actions = new Actions(this, {
    isOpen: () => this.isConnected && this.dialog.open,
    refuse: (message) => (this.refusal = message),
  });

  protected override render() {
    return html`<button @click=${this.open}>${icon(mdiCalendarEditOutline)}Mark day</button>
      <dialog aria-labelledby="title">
        <div class="stack">
          <header class="row">
            ${iconButton(mdiClose, "Close", () => this.dialog.close())}
            <h2 id="title">Mark ${this.home.clock.date(this.day)}</h2>
          </header>
          <p>Habitus learns nothing of the routine from an away or unusual day.</p>
          ${MARKS.map(
            ([mark, label, meaning]) =>
              html`<div class="row">
                ${changeButton(this.actions, label, () => this.mark(mark), { look: "tonal" })}
                <span class="secondary">${meaning}</span>
              </div>`,
          )}
          ${problem(this.refusal)}
        </div>
      </dialog>`;
  }

  private open() {
    this.refusal = undefined;
    this.dialog.showModal();
  }

  private async mark(mark: DayMark) {
    if (await this.actions.markDay(this.day, mark)) this.dialog.close();
  }

  static override styles = [
    shared,
    dialogStyles,
    css`
      .tonal {
        width: 96px;
      }
    `,
  ];
}
