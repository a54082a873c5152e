import { css, html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import {
  mdiCheckAll,
  mdiChevronLeft,
  mdiChevronRight,
  mdiMagnifyMinusOutline,
  mdiMagnifyPlusOutline,
  mdiPlus,
  mdiUndo,
} from "@mdi/js";
import { Actions } from "./actions";
import { changeButton } from "./change-button";
import { DAY, type DayNumber, HOUR, MINUTE } from "./clock";
import "./date-field";
import { Feed } from "./feed";
import type { Home } from "./home";
import "./lanes";
import type { Lanes } from "./lanes";
import "./mark-day";
import { fire, icon, iconButton, problem } from "./parts";
import type { Period } from "./period";
import { shared } from "./styles";
import type { Correction, Timeline } from "./types";
import { say, sayOr } from "./words";

const CLOSEST_ZOOM = 16;
// Confirming today again within this many seconds would only repeat the last confirmation.
const JUST_CONFIRMED = 5;

/** The moment up to which the period is confirmed from its start. */
function confirmedUntil({ corrections, start }: Timeline): number {
  const reviews = corrections.filter((made) => made.kind === "review" && made.start <= start);
  return Math.max(...reviews.map(({ end }) => end));
}

/** A day or a week of the timeline, with the controls to move through it and correct it. */
@customElement("habitus-timeline-view")
export class TimelineView extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) period!: Period;
  @state() private zoom = 1;
  @query("habitus-lanes") private lanes!: Lanes;
  /** Whether the lanes have caught up with the chosen period. */
  private current = false;
  private readonly feed = new Feed<Timeline>(this, 30_000);
  private readonly actions = new Actions(this);

  private get today(): DayNumber {
    return this.home.clock.today();
  }

  private get last(): DayNumber {
    return Math.min(this.period.last ?? this.today, this.today);
  }

  private get length(): 1 | 7 {
    return this.period.length;
  }

  protected override willUpdate() {
    const period = this.home.clock.days(this.last - this.length + 1, this.last);
    const shown = this.feed.value;
    this.current = shown?.start === period.start && shown.end === period.end;
    this.feed.ask(period, this.home, () => this.home.read("timeline", period));
  }

  protected override render() {
    const { home, zoom, feed } = this;
    const timeline = feed.value;
    return html`<div class="stack" aria-busy=${!this.current}>
      <div class="row wrap toolbar">
        ${this.navigation()}${timeline && this.current ? this.partlyConfirmed(timeline) : nothing}${this.scale()}
      </div>
      ${problem(feed.error)}
      ${
        timeline
          ? html`<habitus-lanes
                .home=${home}
                .timeline=${timeline}
                .activities=${home.overview.activities}
                .zoom=${zoom}
                .drawable=${home.admin}
              ></habitus-lanes>
              <div class="row wrap toolbar footer">
                <p class="secondary small">${this.hint(timeline)}</p>
                ${home.admin ? this.corrections(timeline) : nothing}
              </div>`
          : nothing
      }
    </div>`;
  }

  private go(day: DayNumber, length = this.length) {
    if (length !== this.length) this.zoom = 1;
    const period: Period = { last: day < this.today ? day : undefined, length };
    fire(this, "period-chosen", period);
  }

  private navigation() {
    const [{ last, length }, { clock }] = [this, this.home];
    const unit = length === 1 ? "day" : "week";
    return html`<div class="row navigation">
      ${iconButton(mdiChevronLeft, say(`timeline.previous.${unit}`), () => this.go(last - length))}
      <habitus-date-field
        .heading=${length === 1 ? clock.date(last) : clock.dateRange(last - length + 1, last)}
        .day=${last}
        .latest=${this.today}
        @picked=${({ detail }: CustomEvent<DayNumber>) => this.go(detail)}
      ></habitus-date-field>
      ${iconButton(mdiChevronRight, say(`timeline.next.${unit}`), () => this.go(last + length), last >= this.today)}
      <button ?disabled=${last >= this.today} @click=${() => this.go(this.today)}>
        ${say("timeline.today")}
      </button>
    </div>`;
  }

  private scale() {
    const choice = (length: 1 | 7, label: string) =>
      html`<button
        class=${this.length === length ? "tonal" : ""}
        aria-pressed=${this.length === length}
        @click=${() => this.go(this.last, length)}
      >
        ${label}
      </button>`;
    return html`<div class="row scale">
      ${choice(1, say("timeline.day"))}${choice(7, say("timeline.week"))}<span class="grow"></span>
      ${iconButton(mdiMagnifyMinusOutline, say("timeline.zoom_out"), () => (this.zoom /= 2), this.zoom === 1)}
      ${iconButton(mdiMagnifyPlusOutline, say("timeline.zoom_in"), () => (this.zoom *= 2), this.zoom === CLOSEST_ZOOM)}
    </div>`;
  }

  private hint({ episodes, objects }: Timeline): string {
    if (!episodes.length && objects.every(({ uses, circumstance }) => circumstance || !uses.length))
      return say("timeline.no_use");
    const found = say(episodes.length ? "timeline.hint_select" : "timeline.no_episodes");
    return this.home.admin ? `${found} ${say("timeline.hint_drag")}` : found;
  }

  private corrections(timeline: Timeline) {
    const { corrections, start, end, now } = timeline;
    const latest = corrections.at(-1);
    const add = () => {
      const until = Math.floor((now < end ? now : end - DAY / 2) / MINUTE) * MINUTE;
      this.lanes.open({
        activity: this.home.overview.activities[0].id,
        start: until - HOUR,
        end: until,
        view: { start: Math.min(start, until - HOUR), end: now < end ? until : end },
      });
    };
    return html`<div class="row edits">
      <div class="row">
        ${latest ? this.undoButton(latest) : nothing}
        <button @click=${add}>${icon(mdiPlus)}${say("timeline.add")}</button>
      </div>
      ${this.length === 1 ? this.dayControls(timeline) : nothing}
    </div>`;
  }

  private undoButton({ id, kind, start }: Correction) {
    const title = sayOr(`undo.${kind}`, "undo.other", { time: this.home.clock.recent(start) });
    const options = { title, disabled: !this.current };
    return changeButton(
      this.actions,
      [icon(mdiUndo), say("common.undo")],
      () => this.actions.undo(id),
      options,
    );
  }

  private dayControls(timeline: Timeline) {
    const until = confirmedUntil(timeline);
    const whole = until >= timeline.end;
    const confirm = changeButton(
      this.actions,
      [icon(mdiCheckAll), whole ? say("done.day_confirmed") : say("timeline.confirm_day")],
      () => this.actions.confirmDay(this.last),
      {
        look: "tonal",
        title: say("timeline.confirm_day_means"),
        disabled: whole || !this.current || timeline.now - until < JUST_CONFIRMED,
      },
    );
    return html`<div class="row">
      <habitus-mark-day .home=${this.home} .day=${this.last}></habitus-mark-day>${confirm}
    </div>`;
  }

  private partlyConfirmed(timeline: Timeline) {
    const until = confirmedUntil(timeline);
    if (this.length > 1 || until <= timeline.start || until >= timeline.end) return nothing;
    return html`<span class="badge good"
      >${say("timeline.confirmed_until", { time: this.home.clock.time(until) })}</span
    >`;
  }

  static override styles = [
    shared,
    css`
      [aria-busy="true"] habitus-lanes {
        opacity: 0.5;
        transition: opacity 0.2s 0.2s;
      }
      .toolbar {
        justify-content: space-between;
        gap: 4px 16px;
      }
      .navigation,
      .scale,
      .edits,
      .edits .row {
        gap: 2px;
      }
      .navigation {
        flex: 1000 1 auto;
        margin-inline-start: -10px;
      }
      .scale {
        flex: 1 1 auto;
      }
      .footer {
        position: sticky;
        bottom: 0;
        margin-bottom: -8px;
        padding: 8px 0;
        border-top: 1px solid var(--divider-color);
        background: var(--surface);
      }
      .edits,
      .edits .row {
        flex-wrap: wrap;
        justify-content: flex-end;
      }
      .edits {
        margin-inline-start: auto;
      }
      @media (max-width: 600px) {
        .footer {
          display: contents;
        }
        .edits {
          position: sticky;
          bottom: 0;
          width: 100%;
          padding: 4px 0;
          border-top: 1px solid var(--divider-color);
          background: var(--surface);
        }
        .edits button {
          padding: 0 10px;
        }
      }
    `,
  ];
}
