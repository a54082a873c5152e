import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { mdiAccessPoint, mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import { Feed } from "./feed";
import type { Home } from "./home";
import { emptyState, icon, iconButton, problem, settingsLink, showEntity } from "./parts";
import { shared } from "./styles";
import type { Signals, TagSignal } from "./types";
import { number, say, sayOr } from "./words";

const PAGE = 12;
const TRACE_SECONDS = 10;
// A little more than the quarter turn that a phase can lie from rest.
const TRACE_RADIANS = 1.7;
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** Each tag's live phase, state and read rate, for placing antennas. */
@customElement("habitus-tags-view")
export class TagsView extends LitElement {
  @property({ attribute: false }) home!: Home;
  @state() private search = "";
  @state() private offset = 0;
  private readonly feed = new Feed<Signals>(this, 400);

  protected override willUpdate() {
    const question = { search: this.search, offset: this.offset, limit: PAGE };
    this.feed.ask(question, null, () => this.home.read("signals", question));
  }

  protected override render() {
    const { value: signals, error } = this.feed;
    if (!signals) return problem(error);
    if (!signals.readers.length) {
      return emptyState(
        mdiAccessPoint,
        say("tags.no_reader"),
        say("tags.no_reader_text"),
        settingsLink(this.home, say("tags.add_reader")),
      );
    }
    return html`<div class="stack">
      ${problem(error)}
      <ul class="card stack">
        ${signals.readers.map((reader) => this.reader(reader))}
      </ul>
      ${signals.total > PAGE || this.search || this.offset ? this.finder(signals.total) : nothing}
      ${signals.total || this.search ? html`<p class="secondary">${say("tags.legend")}</p>` : emptyState(mdiAccessPoint, say("tags.no_objects"), say("tags.no_objects_text"), settingsLink(this.home, say("tags.add_object")))}
      <div class="cards">${signals.objects.map((object) => this.object(object))}</div>
    </div>`;
  }

  private reader({ name, connected, reports_phase, unplugged }: Signals["readers"][number]) {
    const warning = (text: string) => html`<span class="badge warning">${text}</span>`;
    return html`<li class="row wrap">
      ${icon(mdiAccessPoint)}<span class="clip grow">${name}</span>
      ${reports_phase === false ? warning(say("tags.no_phase")) : nothing}
      ${unplugged.map((antenna) => warning(say("tags.unplugged", { antenna })))}
      ${connected ? html`<span class="badge good">${say("tags.connected")}</span>` : warning(say("tags.disconnected"))}
    </li>`;
  }

  private finder(total: number) {
    const { offset } = this;
    const find = (event: Event) =>
      ([this.search, this.offset] = [(event.target as HTMLInputElement).value, 0]);
    return html`<div class="row">
      <input
        class="grow"
        type="search"
        maxlength="100"
        placeholder=${say("tags.find")}
        aria-label=${say("tags.find")}
        @input=${find}
      />
      <span class="secondary"
        >${say("tags.page", { first: Math.min(offset + 1, total), last: Math.min(offset + PAGE, total), total })}</span
      >
      ${iconButton(mdiChevronLeft, say("tags.previous"), () => (this.offset -= PAGE), !offset)}
      ${iconButton(mdiChevronRight, say("tags.next"), () => (this.offset += PAGE), offset + PAGE >= total)}
    </div>`;
  }

  private object({ name, entity_id, usage, tags }: Signals["objects"][number]) {
    return html`<section class="card stack" aria-label=${name}>
      <div class="row">
        <h2 class="row clip grow">
          <button class="text clip" @click=${showEntity(entity_id)}>${name}</button>
        </h2>
        <span class="badge ${usage === "in_use" ? "good" : ""}"
          >${sayOr(`usage.${usage}`, "usage.unknown")}</span
        >
      </div>
      ${tags.map((tag) => this.tag(tag))}
    </section>`;
  }

  private tag({ epc, state, read_rate, rssi, quality, trace }: TagSignal) {
    const dots = trace.map(([ago, phase]) => `M${-ago} ${-phase}h0`).join("");
    return html`<div>
      <svg
        class="trace"
        role="img"
        aria-label=${say("tags.trace", { seconds: TRACE_SECONDS })}
        preserveAspectRatio="none"
        viewBox="${-TRACE_SECONDS} ${-TRACE_RADIANS} ${TRACE_SECONDS} ${2 * TRACE_RADIANS}"
      >
        <path d=${dots || nothing} />
      </svg>
      <div class="row wrap small facts">
        <span class="grow">${sayOr(`tag.${state}`, "tag.unheard")}</span>
        <span class="secondary"
          >${say("tags.read_rate", { rate: number(read_rate, ONE_DECIMAL) })}</span
        >
        ${rssi === null ? nothing : html`<span class="secondary">${Math.round(rssi)} dBm</span>`}
        <meter
          aria-label=${say("tags.quality")}
          title=${say("tags.quality")}
          max="100"
          low="30"
          high="60"
          optimum="100"
          .value=${quality}
        ></meter>
        <span class="secondary" title=${epc}>…${epc.slice(-6)}</span>
      </div>
    </div>`;
  }

  static override styles = [
    shared,
    css`
      .trace {
        display: block;
        width: 100%;
        height: 72px;
        border-radius: 4px;
        background: var(--wash);
      }
      .trace path {
        fill: none;
        stroke: var(--primary-color);
        stroke-width: 3;
        stroke-linecap: round;
        vector-effect: non-scaling-stroke;
      }
      .facts {
        margin-top: 6px;
        font-variant-numeric: tabular-nums;
      }
      meter {
        width: 40px;
      }
    `,
  ];
}
