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
import { say } from "./words";

const MARKS: DayMark[] = ["away", "unusual", "usual"];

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
    return html`<button @click=${this.open}>
        ${icon(mdiCalendarEditOutline)}${say("mark.open")}
      </button>
      <dialog aria-labelledby="title">
        <div class="stack">
          <header class="row">
            ${iconButton(mdiClose, say("common.close"), () => this.dialog.close())}
            <h2 id="title">${say("mark.title", { date: this.home.clock.date(this.day) })}</h2>
          </header>
          <p>${say("mark.text")}</p>
          ${MARKS.map(
            (mark) =>
              html`<div class="row">
                ${changeButton(this.actions, say(`mark.as.${mark}`), () => this.mark(mark), { look: "tonal" })}
                <span class="secondary">${say(`mark.means.${mark}`)}</span>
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
        min-width: 132px;
      }
    `,
  ];
}
