import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { mdiChevronLeft, mdiChevronRight, mdiPlus } from "@mdi/js";
import { DAY, MINUTE } from "./clock";
import { dialog, dialogStyles } from "./dialog";
import type { Draft } from "./episode-dialog";
import { Feed } from "./feed";
import type { Home } from "./home";
import { closest, fire, icon, iconButton, problem } from "./parts";
import { finding, readingChart, readingStyles } from "./reading";
import { shared } from "./styles";
import { trackStyles, usesOf } from "./tracks";
import type { Episode, Hold, ObjectLane, Reading, Span, Timeline } from "./types";
import { chartAxis, chartStyles, markedTrack, surroundings } from "./use-chart";
import { whyNot } from "./why-not";
import { length, say } from "./words";

const LONGEST_VIEW = 2 * DAY;

/** What the dialog opens on: the object's use that is nearest to a moment, on that day. */
export interface Pointed {
  object: ObjectLane;
  moment: number;
}

/** An object's uses, one at a time, with its reading and what came of each. It fires `drafted`. */
@customElement("habitus-object-dialog")
export class ObjectDialog extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) pointed!: Pointed;
  @state() private moment = 0;
  @state() private wholeDay = false;
  @query("dialog") private dialog!: HTMLDialogElement;
  private readonly around = new Feed<Timeline>(this, 30_000);
  private readonly reading = new Feed<Reading>(this, 60_000);
  private readonly holds = new Feed<Hold[]>(this, 60_000);
  private uses: Span[] = [];
  private use?: Span;
  private view!: Span;

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has("pointed")) this.moment = this.pointed.moment;
    const { home, moment, lane } = this;
    const number = home.clock.dayOf(moment);
    // The days on either side hold the neighbouring uses, and the rest of a night.
    const [day, period] = [
      home.clock.days(number, number),
      home.clock.days(number - 1, number + 1),
    ];
    this.around.ask(period, null, () => home.read("timeline", period));
    const timeline = this.around.value;
    this.uses = timeline && lane ? usesOf(lane, timeline.start) : [];
    this.use = closest(
      this.uses.filter(({ start, end }) => start < day.end && end >= day.start),
      ({ start, end }) => Math.max(start - moment, moment - end),
    );
    const near = this.use && !this.wholeDay && surroundings(this.use);
    this.view = near && near.end - near.start <= LONGEST_VIEW ? near : day;
    if (!timeline) return;
    const object = this.pointed.object.id;
    const reading = { object, ...this.view };
    if (this.pointed.object.numeric)
      this.reading.ask(reading, null, () => home.read("reading", reading));
    const use = { object, at: this.at };
    if (this.use) this.holds.ask(use, null, () => home.read("why_not", use));
  }

  protected override firstUpdated() {
    this.dialog.showModal();
  }

  /** The moment that is asked about: a long use may be an episode only in part. */
  private get at(): number {
    const { moment, use: { start, end } = { start: moment, end: moment } } = this;
    return start <= moment && moment < end ? moment : (start + end) / 2;
  }

  private get lane(): ObjectLane | undefined {
    return this.around.value?.objects.find(({ id }) => id === this.pointed.object.id);
  }

  protected override render() {
    const { home, use, view, lane } = this;
    const [timeline, reading] = [this.around.value, this.reading.value];
    const heading = {
      title: this.pointed.object.name,
      subtitle: use
        ? `${home.clock.datedRange(use)} · ${length(use)}`
        : home.clock.date(home.clock.dayOf(this.moment)),
    };
    const { numeric } = this.pointed.object;
    return dialog(
      this,
      heading,
      html`${reading ? html`<p>${finding(reading)}</p>` : nothing}
        <div class="plot ${numeric ? "numeric" : ""}" aria-busy=${numeric && !this.reading.current}>
          ${chartAxis(home.clock, view)}
          ${reading && this.reading.current ? readingChart(reading, view, timeline!.now, use) : numeric ? html`<div class="reading"></div>` : nothing}
          ${lane ? markedTrack(lane, timeline!.start, view, use) : nothing}
        </div>
        <div class="stack outcomes" aria-live="polite">
          ${use ? this.outcomes(use) : timeline ? html`<p>${say("use.none")}</p>` : nothing}
        </div>
        ${problem(this.around.error ?? this.reading.error ?? this.holds.error)} ${this.stepper()}`,
    );
  }

  /** The episodes that the use is part of, and what held back each activity that has none. */
  private outcomes(use: Span) {
    const { activities } = this.pointed.object;
    const holds = this.holds.current ? this.holds.value : undefined;
    const episodes = this.around.value!.episodes.filter(
      // A lane's edges are rounded to the second.
      ({ activity, start, end }) =>
        activities.includes(activity) && start <= use.end + 1 && end >= use.start - 1,
    );
    if (holds && !holds.length && !episodes.length) return html`<p>${say("use.unclaimed")}</p>`;
    const partly = (hold: Hold) => episodes.some(({ activity }) => activity === hold.activity);
    return [
      episodes.map((episode) => this.partOf(episode)),
      holds?.map((hold) => this.heldBack(hold, use, partly(hold))),
    ];
  }

  private partOf(episode: Episode) {
    const activity = this.home.activity(episode.activity)?.name ?? "";
    return html`<div class="row" style=${this.home.tint(episode.activity)}>
      <span class="dot"></span>
      <button class="text clip" @click=${() => this.draft({ ...episode, episode })}>
        ${say("use.part_of", { activity })}
        <span class="secondary">${this.home.clock.range(episode)}</span>
      </button>
    </div>`;
  }

  private heldBack(hold: Hold, use: Span, partly: boolean) {
    const { home } = this;
    const activity = home.activity(hold.activity)?.name;
    if (!activity) return nothing;
    if (hold.kind === "condition") return html`<p>${say("hold.condition", { activity })}</p>`;
    const pending = hold.kind === "undecided";
    const add = () =>
      this.draft({
        activity: hold.activity,
        start: Math.min(use.start, use.end - MINUTE),
        end: use.end,
      });
    return html`<div class="row hold" style=${home.tint(hold.activity)}>
      <span class="dot"></span>
      <div class="grow">
        <h3>
          ${say(partly ? "use.why_not_at" : "use.why_not", { activity, time: home.clock.time(this.at) })}
        </h3>
        <p>${whyNot(hold)}</p>
      </div>
      ${home.admin && !pending ? iconButton(mdiPlus, say("use.add", { activity }), add) : nothing}
    </div>`;
  }

  private stepper() {
    const { uses, use, moment } = this;
    const before = uses.findLast(({ start }) => start < (use?.start ?? moment));
    const after = uses.find(({ start }) => start > (use?.start ?? moment));
    // Not the `disabled` attribute, which would take the keyboard's focus out of the dialog.
    const step = (path: string, label: string, to?: Span) =>
      html`<button
        class="round"
        aria-label=${label}
        title=${label}
        aria-disabled=${!to}
        @click=${() => to && (this.moment = (to.start + to.end) / 2)}
      >
        ${icon(path)}
      </button>`;
    return html`<footer class="row">
      ${step(mdiChevronLeft, say("use.previous"), before)}
      ${use ? html`<button class=${this.wholeDay ? "tonal" : ""} aria-pressed=${this.wholeDay} @click=${() => (this.wholeDay = !this.wholeDay)}>${say("use.whole_day")}</button>` : nothing}
      ${step(mdiChevronRight, say("use.next"), after)}
    </footer>`;
  }

  /** Makes way for the dialog of an episode. */
  private draft(draft: Draft) {
    this.dialog.close();
    fire(this, "drafted", draft);
  }

  static override styles = [
    shared,
    trackStyles,
    chartStyles,
    readingStyles,
    dialogStyles,
    css`
      .plot {
        direction: ltr;
        --colour: var(--primary-color);
      }
      .numeric {
        margin-left: 52px;
      }
      .outcomes {
        min-height: 42px;
      }
      .hold {
        align-items: baseline;
        overflow-wrap: anywhere;
      }
      .hold h3 {
        color: inherit;
        font-size: inherit;
      }
      .hold button {
        align-self: center;
        color: var(--accent-text);
      }
      footer {
        justify-content: space-between;
        margin-inline: -10px;
      }
    `,
  ];
}
