// The trends as one piece of markup, which the page shows and the printer gets.

import { css, html, nothing, svg } from "lit";
import { DAY, type DayNumber, HOUR, MINUTE } from "./clock";
import type { Home } from "./home";
import { duration, number, say } from "./words";

type Measure = "count" | "duration" | "start" | "rising" | "bedtime" | "night_trips" | "time_out";
type DayKind = "counted" | "blind" | "paused" | "away";

/** Each figure is a day's mean: a count, seconds, or seconds after midnight. */
interface Trend {
  activities: string[];
  measure: Measure;
  weeks: (number | null)[];
  before: number | null;
  compared: boolean;
  shift: { days: number; before: number; after: number } | null;
}

export interface Trends {
  first_day: DayNumber;
  days: DayKind[];
  trends: Trend[];
}

const KINDS: DayKind[] = ["counted", "away", "paused", "blind"];
const TIMES: Measure[] = ["start", "rising", "bedtime"];
const DURATIONS: Measure[] = ["duration", "time_out"];
// A time of day is drawn on at least this range, so that a few minutes do not look like a change.
const NARROWEST = 3 * HOUR;
const [WIDTH, HEIGHT, EDGE] = [120, 32, 4];

export function report(home: Home, { first_day, days, trends }: Trends) {
  const known = trends.filter(
    ({ activities, weeks }) =>
      activities.every((id) => home.activity(id)) && weeks.some((week) => week !== null),
  );
  const subjects = [...new Set(known.map(({ activities }) => activities.join()))].map((key) =>
    known.filter(({ activities }) => activities.join() === key),
  );
  const changes = known.filter(({ shift }) => shift);
  const verdict = known.some(({ compared }) => compared) ? "trends.steady" : "trends.too_early";
  return html`<section class="card stack" aria-label=${say("trends.changes")}>
      <h2>${say("trends.changes")}</h2>
      ${
        changes.length
          ? html`<ul class="changes">
              ${changes.map((trend) => html`<li>${change(home, trend)}</li>`)}
            </ul>`
          : html`<p>${say(verdict)}</p>`
      }
      ${calendar(home, first_day, days)}
    </section>
    <p class="secondary small">${say("trends.legend")}</p>
    <div class="cards">${subjects.map((rows) => subject(home, rows))}</div>
    <p class="secondary small">${say("trends.disclaimer")}</p>`;
}

function title(home: Home, activities: string[]): string {
  return activities.map((id) => home.activity(id)!.name).join(" + ") || say("trends.home");
}

function figure(home: Home, measure: Measure, value: number | null): string {
  if (value === null) return "–";
  if (TIMES.includes(measure)) return home.clock.timeOfDay((value + DAY + MINUTE / 2) % DAY);
  if (DURATIONS.includes(measure)) return value < 1 ? "0" : duration(value);
  return number(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

function change(home: Home, { activities, measure, shift }: Trend) {
  const { days, before, after } = shift!;
  const [was, is] = [before, after].map((value) => figure(home, measure, value));
  const what = say(`trends.${measure}`);
  return html`<strong>${activities.length ? `${title(home, activities)} · ${what}` : what}</strong>
    ${say("trends.shift", { days, after: is, before: was })}`;
}

function calendar(home: Home, first: DayNumber, days: DayKind[]) {
  const counts = KINDS.map((kind) => [kind, days.filter((day) => day === kind).length] as const);
  return html`<div>
    <h3>${home.clock.dateRange(first, first + days.length - 1)}</h3>
    <div class="days" aria-hidden="true">
      ${days.map((kind, index) => html`<i class=${kind} title="${home.clock.date(first + index)}: ${say(`trends.${kind}`)}"></i>`)}
    </div>
    <ul class="row wrap small secondary key">
      ${counts.map(([kind, count]) => (count ? html`<li><i class=${kind}></i>${say(`trends.${kind}`)} (${number(count)})</li>` : nothing))}
    </ul>
  </div>`;
}

function subject(home: Home, rows: Trend[]) {
  const { activities } = rows[0];
  const [name, tint] = [title(home, activities), activities.length ? home.tint(activities[0]) : ""];
  return html`<section class="card subject" aria-label=${name} style=${tint}>
    <h2>${name}</h2>
    ${rows.map((trend) => measure(home, trend))}
  </section>`;
}

function measure(home: Home, trend: Trend) {
  const [before, last] = [trend.before, trend.weeks.at(-1)!].map((value) =>
    figure(home, trend.measure, value),
  );
  return html`<div class="measure ${trend.shift ? "marked" : ""}">
    <div class="grow">
      <h3>
        ${say(`trends.${trend.measure}`)}
        ${trend.shift ? html`<span class="badge warning">${say("trends.marked")}</span>` : nothing}
      </h3>
      <p>
        <strong>${last}</strong>
        <span class="secondary small">${say("trends.before", { before })}</span>
      </p>
    </div>
    ${weeksDrawn(home, trend)}
  </div>`;
}

/** A dot for each week, and a dashed line at the level of the four before the last. */
function weeksDrawn(home: Home, { measure, weeks, before }: Trend) {
  const values = weeks.filter((week) => week !== null);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0, NARROWEST - (most - least)) / 2;
  const [low, high] = TIMES.includes(measure) ? [least - margin, most + margin] : [0, most || 1];
  const x = (week: number) => EDGE + (week * (WIDTH - 2 * EDGE)) / (weeks.length - 1);
  const y = (value: number) => HEIGHT - EDGE - ((value - low) * (HEIGHT - 2 * EDGE)) / (high - low);
  const path = weeks.map((value, week) =>
    value === null ? "" : `${(weeks[week - 1] ?? null) === null ? "M" : "L"}${x(week)} ${y(value)}`,
  );
  const said = weeks.map((value) => figure(home, measure, value));
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${said.join("; ")}>
    <path class="floor" d="M0 ${HEIGHT - 0.5}H${WIDTH}" />
    ${before === null ? nothing : svg`<path class="before" d="M${x(weeks.length - 5)} ${y(before)}H${WIDTH}" />`}
    <path class="line" d=${path.join("")} />
    ${weeks.map((value, week) => (value === null ? nothing : svg`<circle cx=${x(week)} cy=${y(value)} r=${week === weeks.length - 1 ? 3.5 : 2}><title>${said[week]}</title></circle>`))}
  </svg>`;
}

export const reportStyles = css`
  .changes li + li {
    margin-top: 6px;
  }
  .changes strong,
  .subject h2 {
    overflow-wrap: anywhere;
  }
  .changes strong {
    margin-inline-end: 6px;
  }
  .days {
    display: flex;
    gap: 1px;
    margin: 4px 0;
  }
  i {
    display: inline-block;
    flex: 1;
    height: 14px;
    background: var(--primary-color);
    print-color-adjust: exact;
  }
  .days i:nth-child(7n) {
    margin-inline-end: 2px;
  }
  i.blind {
    background: var(--divider-color);
  }
  i.paused {
    background: repeating-linear-gradient(var(--warning-color) 0 2px, transparent 0 4px);
  }
  i.away {
    background: linear-gradient(transparent 60%, var(--secondary-text-color) 0);
  }
  .key {
    gap: 2px 16px;
  }
  .key i {
    width: 8px;
    margin-inline-end: 6px;
    vertical-align: -2px;
  }
  .subject {
    --colour: var(--primary-color);
  }
  .measure {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-top: 10px;
  }
  .measure svg {
    flex: none;
    width: 120px;
    fill: none;
  }
  strong {
    font-weight: 500;
  }
  .badge {
    padding: 0 6px;
    color: var(--primary-text-color);
    print-color-adjust: exact;
  }
  .floor {
    stroke: var(--divider-color);
  }
  .before {
    stroke: var(--secondary-text-color);
    stroke-dasharray: 2 2;
  }
  .line {
    stroke: var(--colour);
    stroke-width: 1.5;
  }
  circle {
    fill: var(--colour);
  }
`;

/** Black on white whatever the theme, with a line for each activity. */
export const paperStyles = css`
  @page {
    margin: 12mm;
  }
  body {
    --primary-color: #444;
    --primary-text-color: #000;
    --secondary-text-color: #555;
    --divider-color: #ccc;
    --warning-color: #999;
    --ha-font-size-l: 11pt;
    --ha-font-size-s: 8pt;
    margin: 0;
    font: 10pt sans-serif;
  }
  h1 {
    margin: 0;
    font-size: 14pt;
  }
  body > p {
    margin: 6px 0;
  }
  .card {
    padding: 4px 0;
    border: 0;
    border-radius: 0;
  }
  .stack {
    gap: 6px;
  }
  .cards {
    display: block;
  }
  .subject {
    display: grid;
    grid-template-columns: 28mm repeat(3, 1fr);
    gap: 4px 12px;
    align-items: center;
    border-top: 1px solid var(--divider-color);
    break-inside: avoid;
  }
  .subject h2 {
    grid-row: span 2;
  }
  .measure {
    margin: 0;
    gap: 4px;
  }
  .measure svg {
    width: 20mm;
  }
  .measure p span {
    display: block;
  }
  .badge {
    line-height: inherit;
  }
`;
