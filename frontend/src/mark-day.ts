import { css, html, LitElement } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { mdiCalendarEditOutline } from "@mdi/js";
import { Actions } from "./actions";
import { changeButton } from "./change-button";
import type { DayNumber } from "./clock";
import { dialog, dialogStyles } from "./dialog";
import type { Home } from "./home";
import { icon, problem } from "./parts";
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
    const title = say("mark.title", { date: this.home.clock.date(this.day) });
    const choice = (mark: DayMark) =>
      html`<div class="row">
        ${changeButton(this.actions, say(`mark.as.${mark}`), () => this.mark(mark), { look: "tonal" })}
        <span class="secondary">${say(`mark.means.${mark}`)}</span>
      </div>`;
    const content = html`<p>${say("mark.text")}</p>
      ${MARKS.map(choice)} ${problem(this.refusal)}`;
    return html`<button @click=${this.open}>
        ${icon(mdiCalendarEditOutline)}${say("mark.open")}
      </button>
      ${dialog(this, { title }, content)}`;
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
