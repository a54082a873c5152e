import { css, html, LitElement, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { type Clock, DAY, FIRST_DATE, isoDate } from "./clock";
import { closest, fire, problem } from "./parts";
import { shared } from "./styles";
import type { Span } from "./types";
import { say } from "./words";

/** The longest episode that the actions take, and the longest timeline that can be read. */
export const MOST_DAYS = 62;

type Edge = keyof Span;

/** A start and an end to type, in the home's time. It fires `typed` with a span, or with null. */
@customElement("habitus-span-fields")
export class SpanFields extends LitElement {
  @property({ attribute: false }) clock!: Clock;
  @property({ attribute: false }) span!: Span;
  /** The span before any edit. An edge that is typed back to its minute keeps its seconds. */
  @property({ attribute: false }) original!: Span;
  /** The home's latest reading of the time, in case the browser's clock is behind. */
  @property({ type: Number }) now = 0;
  @state() private texts!: Record<Edge, string>;
  @state() private mistake?: string;

  protected override willUpdate(changed: PropertyValues) {
    if (!changed.has("span")) return;
    const { clock, span } = this;
    this.texts = { start: clock.fieldText(span.start), end: clock.fieldText(span.end) };
    this.mistake = undefined;
  }

  protected override render() {
    return html`<div class="fields">${this.field("start")}${this.field("end")}</div>
      ${problem(this.mistake)}`;
  }

  private field(edge: Edge) {
    const type = (event: Event) => {
      this.texts = { ...this.texts, [edge]: (event.target as HTMLInputElement).value };
      const found = this.read();
      this.mistake = typeof found === "string" ? found : undefined;
      fire(this, "typed", this.mistake ? null : found);
    };
    return html`<label>
      <span class="secondary small">${say(`times.${edge}`)}</span>
      <input
        type="datetime-local"
        min="${FIRST_DATE}T00:00"
        max="${isoDate(this.clock.today())}T23:59"
        .value=${live(this.texts[edge])}
        @input=${type}
      />
    </label>`;
  }

  /** The span that is typed, or what is wrong with it. */
  private read(): Span | string {
    const [starts, ends] = [this.moments("start"), this.moments("end")];
    if (!starts || !ends) return say("times.incomplete");
    if (!starts.length || !ends.length) return say("times.skipped");
    const spans = starts
      .flatMap((start) => ends.map((end) => ({ start, end })))
      .filter(({ start, end }) => end > start);
    const span = closest(
      spans,
      ({ start, end }) => Math.abs(start - this.span.start) + Math.abs(end - this.span.end),
    );
    if (!span) return say("times.backwards");
    if (span.end > Math.max(this.now, Date.now() / 1000)) return say("times.future");
    if (span.end - span.start > MOST_DAYS * DAY) {
      return say("times.too_long", { days: MOST_DAYS });
    }
    return span;
  }

  private moments(edge: Edge): number[] | undefined {
    const { clock, texts } = this;
    const same = [this.original[edge], this.span[edge]].find(
      (moment) => clock.fieldText(moment) === texts[edge],
    );
    return same === undefined ? clock.momentsOf(texts[edge]) : [same];
  }

  static override styles = [
    shared,
    css`
      :host,
      .fields {
        display: grid;
        gap: 8px 12px;
      }
      .fields {
        grid-template-columns: repeat(auto-fit, minmax(min(210px, 100%), 1fr));
      }
      label {
        display: grid;
        gap: 2px;
      }
    `,
  ];
}
