import { css, html, LitElement, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { type DayNumber, FIRST_DATE, isoDate, parseDate } from "./clock";
import { fire } from "./parts";
import { shared } from "./styles";
import { say } from "./words";

/** A heading that turns into a date field. It fires `picked` for a whole date up to `latest`. */
@customElement("habitus-date-field")
export class DateField extends LitElement {
  @property() heading = "";
  @property({ type: Number }) day: DayNumber = 0;
  @property({ type: Number }) latest: DayNumber = 0;
  /** Typing passes through unfinished dates and years such as 0002, which must be left alone. */
  @state() private typed?: string;

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has("day")) this.typed = undefined;
  }

  protected override render() {
    return html`<input
        type="date"
        aria-label=${say("timeline.date")}
        min=${FIRST_DATE}
        max=${isoDate(this.latest)}
        .value=${live(this.typed ?? isoDate(this.day))}
        @input=${this.pick}
        @blur=${() => (this.typed = undefined)}
        @click=${(event: Event) => (event.target as HTMLInputElement).showPicker()}
      />
      <h2 aria-live="polite">${this.heading}</h2>`;
  }

  private pick(event: Event) {
    this.typed = (event.target as HTMLInputElement).value;
    const day = parseDate(this.typed);
    if (day !== undefined && day <= this.latest) fire(this, "picked", day);
  }

  static override styles = [
    shared,
    css`
      :host {
        position: relative;
        min-width: 140px;
        padding: 8px 4px;
        border-radius: 8px;
        text-align: center;
      }
      :host(:hover) {
        background: var(--wash);
      }
      input[type="date"] {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        padding: 0 4px;
        opacity: 0;
        cursor: pointer;
      }
      @media (pointer: fine) {
        input[type="date"]:focus-within {
          opacity: 1;
        }
      }
    `,
  ];
}
