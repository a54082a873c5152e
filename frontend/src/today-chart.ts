// Strips from midnight to midnight: what was seen on a day, over the hours that are usual for it.

import { css, html, nothing } from "lit";
import { type Clock, DAY, HOUR, parseDate } from "./clock";
import { clamp, place, position } from "./parts";
import { type Account, momentOf, type Stretch } from "./today-types";
import type { Span } from "./types";
import { list, say } from "./words";

const WHOLE_DAY: Span = { start: 0, end: DAY };
const LABELLED_HOURS = [0, 6, 12, 18];
// An hour is read out as usual if it was in use on this share of the usual days.
const USUAL_SHARE = 0.5;
const OF_THE_WHOLE_HOME = ["not_begun", "stopped", "forgotten"];

export interface Strip {
  name: string;
  /** Strips that follow one another with the same group share its heading. */
  group?: string | null;
  seen: Stretch[];
  /** Its stretches are a sensor's pulses, of which only the last one's end means much. */
  isMovement?: boolean;
  usual_hours: number[];
  faults: Stretch[];
  /** The account's sentence about it, for a screen reader. */
  text?: string;
}

export class DayChart {
  private readonly midnight: number;
  private readonly isToday: boolean;
  private readonly gaps: Stretch[];

  constructor(
    private readonly account: Account,
    private readonly clock: Clock,
  ) {
    this.midnight = parseDate(account.date)! * DAY;
    this.isToday = account.date === account.today;
    this.gaps = account.unseen.filter(({ cause }) => OF_THE_WHOLE_HOME.includes(cause));
  }

  draw(strips: Strip[]) {
    if (!strips.length) return nothing;
    return html`<div class="chart">
      ${strips.map((strip, index) => html`${strip.group && strip.group !== strips[index - 1]?.group ? html`<h3>${strip.group}</h3>` : nothing}${this.strip(strip)}`)}
      <div class="hours secondary" aria-hidden="true">
        ${LABELLED_HOURS.map((hour) => html`<span>${this.clock.tick(hour * HOUR)}</span>`)}
      </div>
      ${this.key(strips)}
    </div>`;
  }

  private strip(strip: Strip) {
    const mark = (look: string) => (stretch: Stretch) =>
      html`<i class=${look} style=${place(this.span(stretch), WHOLE_DAY)}></i>`;
    const now = position(this.onTheClock(this.account.now), WHOLE_DAY);
    return html`<div>
      <div class="row caption">
        <span class="grow">${strip.name}</span>
        <span class="secondary">${this.latest(strip)}</span>
      </div>
      <div class="strip" role="img" aria-label=${this.spoken(strip)}>
        ${strip.usual_hours.map((share) => html`<i class="usual" style="opacity: ${share}"></i>`)}
        ${[...this.gaps, ...strip.faults].map(mark("unseen"))} ${strip.seen.map(mark("seen"))}
        ${this.isToday ? html`<i class="now" style="left: ${now}%"></i>` : nothing}
      </div>
    </div>`;
  }

  private key(strips: Strip[]) {
    const shown = {
      seen: true,
      usual: strips.some(({ usual_hours }) => usual_hours.some(Boolean)),
      unseen: this.gaps.length > 0 || strips.some(({ faults }) => faults.length),
      now: this.isToday,
    };
    const looks = (Object.keys(shown) as (keyof typeof shown)[]).filter((look) => shown[look]);
    return html`<ul class="row wrap key secondary" aria-hidden="true">
      ${looks.map((look) => html`<li class="row"><i class=${look}></i>${say(`today.key.${look}`)}</li>`)}
    </ul>`;
  }

  /** The usual hours are those of the wall clock, so the marks are too, also when it changes. */
  private onTheClock(moment: number): number {
    return clamp(this.clock.wall(moment) - this.midnight, 0, DAY);
  }

  private span({ start, end }: Stretch): Span {
    const from = this.onTheClock(momentOf(start));
    const until = this.onTheClock(end ? momentOf(end) : this.account.now);
    return { start: from, end: Math.max(from, until) };
  }

  private latest({ seen, faults, isMovement }: Strip): string {
    const last = seen.at(-1);
    if (!last && faults.some(({ end }) => !end)) return say("today.not_working");
    if (!last) return say("today.not_seen");
    if (isMovement) return this.lastMovement(last);
    const start = momentOf(last.start);
    if (!last.end) return say("today.since", { time: this.clock.time(start) });
    const times = this.clock.range({ start, end: momentOf(last.end) });
    return seen.length > 1 ? say("today.last_stretch", { times }) : times;
  }

  private lastMovement(last: Stretch): string {
    const { end } = this.span(last);
    if (end === DAY) return say("today.until_midnight");
    // Its times are cut to the second.
    if (this.onTheClock(this.account.now) - end < 1) return say("today.ongoing");
    return say("today.last", { time: this.clock.timeOfDay(end) });
  }

  private spoken({ name, text, seen, usual_hours }: Strip): string {
    const usual = usual_hours.flatMap((share, hour) => (share >= USUAL_SHARE ? [hour] : []));
    const told =
      text ?? `${name}: ${this.hourRanges(this.hoursOf(seen)) || say("today.not_seen")}.`;
    if (!usual.length) return told;
    return `${told} ${say("today.usual_hours", { hours: this.hourRanges(usual) })}`;
  }

  private hoursOf(stretches: Stretch[]): number[] {
    const spans = stretches.map((stretch) => this.span(stretch));
    return [...Array(DAY / HOUR).keys()].filter((hour) =>
      spans.some(({ start, end }) => start < (hour + 1) * HOUR && end >= hour * HOUR),
    );
  }

  /** "7:00 – 9:00 and 12:00 – 13:00", for the hours 7, 8 and 12. */
  private hourRanges(hours: number[]): string {
    const firsts = hours.filter((hour) => !hours.includes(hour - 1));
    const lasts = hours.filter((hour) => !hours.includes(hour + 1));
    const label = (hour: number) => this.clock.tick(hour * HOUR);
    return list(firsts.map((first, run) => `${label(first)} – ${label(lasts[run] + 1)}`));
  }
}

export const chartStyles = css`
  .chart {
    display: grid;
    gap: 8px;
    font-size: var(--ha-font-size-m);
  }
  .chart h3 {
    margin-top: 6px;
    color: inherit;
    font-size: var(--ha-font-size-l);
  }
  .caption {
    align-items: baseline;
  }
  .caption .secondary {
    flex: none;
  }
  .strip {
    position: relative;
    display: flex;
    height: 20px;
    /* A line at each labelled hour. */
    background: linear-gradient(to right, var(--divider-color) 1px, transparent 0) 0 0 / 25% 100%;
    box-shadow: inset 0 0 0 1px var(--divider-color);
    direction: ltr;
  }
  i {
    forced-color-adjust: none;
  }
  .strip .usual {
    flex: 1;
  }
  .strip :not(.usual) {
    position: absolute;
    inset-block: 0;
  }
  .strip .seen {
    inset-block: 4px;
    min-width: 3px;
  }
  .strip .now {
    inset-block: -2px;
  }
  .usual {
    background: color-mix(in srgb, var(--primary-text-color) 18%, transparent);
  }
  .seen {
    border-radius: 2px;
    background: var(--accent-text);
  }
  .unseen {
    background: repeating-linear-gradient(135deg, var(--warning-color) 0 2px, transparent 0 6px);
  }
  .now {
    width: 2px;
    background: var(--primary-text-color);
  }
  .hours {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    margin-top: -6px;
    font-size: var(--ha-font-size-s);
    direction: ltr;
  }
  .hours span {
    justify-self: start;
  }
  .hours span + span {
    translate: -50%;
  }
  .key {
    gap: 2px 14px;
    font-size: var(--ha-font-size-s);
  }
  .key li {
    gap: 6px;
  }
  .key i {
    height: 14px;
  }
  .key i:not(.now) {
    width: 14px;
  }
  .key .seen {
    height: 8px;
  }
`;
