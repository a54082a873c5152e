// One measure of the trends: its figures, and its twelve weeks drawn to a scale.

import { css, html, nothing, svg } from "lit";
import { DAY, HOUR, MINUTE } from "./clock";
import type { Home } from "./home";
import { duration, number } from "./words";

type Measure = "count" | "duration" | "start" | "rising" | "bedtime" | "night_trips" | "time_out";

/** The last `days` beside the four weeks before them. */
interface Comparison {
  days: number;
  before: number | null;
  after: number | null;
}

/** Each figure is a day's mean: a count, seconds, or seconds after midnight. */
export interface Trend {
  activities: string[];
  measure: Measure;
  weeks: (number | null)[];
  before: number | null;
  compared: boolean;
  shift: Comparison | null;
}

const [WEEK, WEEKS_BEFORE] = [7, 4];
const TIMES: Measure[] = ["start", "rising", "bedtime"];
const DURATIONS: Measure[] = ["duration", "time_out"];
// A time of day is drawn on at least this range, so that a few minutes do not look like a change.
const NARROWEST = 3 * HOUR;
const [WIDTH, HEIGHT, EDGE] = [110, 40, 5];

/** A change may be of two or three weeks, and then every figure that is shown is of those. */
export function comparison({ shift, before, weeks }: Trend): Comparison {
  return shift ?? { days: WEEK, before, after: weeks.at(-1)! };
}

export function figure(home: Home, measure: Measure, value: number | null): string {
  if (value === null) return "–";
  if (TIMES.includes(measure)) return home.clock.timeOfDay((value + DAY + MINUTE / 2) % DAY);
  if (DURATIONS.includes(measure)) return value < 1 ? "0" : duration(value);
  return number(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** Round figures for the bottom and the top of a chart. */
function scaleOf(measure: Measure, values: number[]): [low: number, high: number] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const above = (value: number, step: number) => Math.ceil(value / step) * step;
  if (TIMES.includes(measure)) {
    const margin = Math.max(0, NARROWEST - (most - least)) / 2;
    return [Math.floor((least - margin) / HOUR) * HOUR, above(most + margin, HOUR)];
  }
  const step = DURATIONS.includes(measure) ? (most > HOUR ? HOUR : 5 * MINUTE) : 1;
  return [0, above(most, step) || step];
}

/** A dot for each week, larger for those compared, and a dashed line over the four before them. */
export function weeksDrawn(home: Home, trend: Trend, dates: string[]) {
  const [{ measure, weeks }, { days, before }] = [trend, comparison(trend)];
  const [low, high] = scaleOf(
    measure,
    weeks.filter((week) => week !== null),
  );
  const firstCompared = weeks.length - days / WEEK;
  const x = (week: number) => EDGE + (week * (WIDTH - 2 * EDGE)) / (weeks.length - 1);
  const y = (value: number) => HEIGHT - EDGE - ((value - low) * (HEIGHT - 2 * EDGE)) / (high - low);
  const path = weeks.map((value, week) =>
    value === null ? "" : `${(weeks[week - 1] ?? null) === null ? "M" : "L"}${x(week)} ${y(value)}`,
  );
  const said = weeks.map((value) => figure(home, measure, value));
  const isCount = !TIMES.includes(measure) && !DURATIONS.includes(measure);
  const label = (value: number) => (isCount ? number(value) : figure(home, measure, value));
  return html`<div class="weeks secondary">
    <div class="scale" aria-hidden="true">
      <span>${label(high)}</span> <span>${label(low)}</span>
    </div>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${said.join("; ")}>
      <path class="rule" d="M0 ${y(high)}H${WIDTH}M0 ${y(low)}H${WIDTH}" />
      ${before === null ? nothing : svg`<path class="before" d="M${x(firstCompared - WEEKS_BEFORE)} ${y(before)}H${WIDTH}" />`}
      <path class="line" d=${path.join("")} />
      ${weeks.map((value, week) => (value === null ? nothing : svg`<circle cx=${x(week)} cy=${y(value)} r=${week >= firstCompared ? 3.2 : 1.8}><title>${said[week]}</title></circle>`))}
    </svg>
    <div class="dates" aria-hidden="true">${dates.map((date) => html`<span>${date}</span> `)}</div>
  </div>`;
}

export const weeksStyles = css`
  .weeks {
    --plot-width: ${WIDTH}px;
    display: grid;
    flex: none;
    grid-template-columns: auto var(--plot-width);
    column-gap: 4px;
    font-size: 10px;
    line-height: 1;
    white-space: nowrap;
  }
  .weeks svg {
    width: 100%;
    fill: none;
  }
  .scale,
  .dates {
    display: flex;
    justify-content: space-between;
  }
  .scale {
    flex-direction: column;
    text-align: end;
  }
  .dates {
    grid-column: 2;
  }
  .rule {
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
