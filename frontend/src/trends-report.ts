// The trends as one piece of markup, which the page shows and the printer gets.

import { css, html, nothing } from "lit";
import type { DayNumber } from "./clock";
import type { Home } from "./home";
import { comparison, figure, type Trend, weeksDrawn, weeksStyles } from "./trends-chart";
import { number, say } from "./words";

type DayKind = "counted" | "blind" | "paused" | "away";

export interface Trends {
  /** Whoever is looked after, or else the home. */
  name: string;
  first_day: DayNumber;
  days: DayKind[];
  trends: Trend[];
}

const KINDS: DayKind[] = ["counted", "away", "paused", "blind"];

export function report(home: Home, { first_day, days, trends }: Trends) {
  const known = trends.filter(
    ({ activities, weeks }) =>
      activities.every((id) => home.activity(id)) && weeks.some((week) => week !== null),
  );
  const subjects = [...new Set(known.map(({ activities }) => activities.join()))].map((key) =>
    known.filter(({ activities }) => activities.join() === key),
  );
  const dates = [first_day, first_day + days.length - 1].map((day) =>
    home.clock.dateAs(day, { day: "numeric", month: "short" }),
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
    <div class="cards">${subjects.map((rows) => subject(home, rows, dates))}</div>
    <p class="secondary small">${say("trends.disclaimer")}</p>`;
}

function title(home: Home, activities: string[]): string {
  return activities.map((id) => home.activity(id)!.name).join(" + ") || say("trends.home");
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

function subject(home: Home, rows: Trend[], dates: string[]) {
  const { activities } = rows[0];
  const [name, tint] = [title(home, activities), activities.length ? home.tint(activities[0]) : ""];
  return html`<section class="card subject" aria-label=${name} style=${tint}>
    <h2>${name}</h2>
    ${rows.map((trend) => measure(home, trend, dates))}
  </section>`;
}

function measure(home: Home, trend: Trend, dates: string[]) {
  const { days, ...compared } = comparison(trend);
  const [before, after] = [compared.before, compared.after].map((value) =>
    figure(home, trend.measure, value).replaceAll(" ", "\u00a0"),
  );
  return html`<div class="measure">
    <div class="grow">
      <h3>
        ${say(`trends.${trend.measure}`)}
        ${trend.shift ? html`<span class="badge warning">${say("trends.marked")}</span>` : nothing}
      </h3>
      <p>
        <strong>${after}</strong>
        <span class="secondary small">${say("trends.last_days", { days })}</span>
      </p>
      <p class="secondary small">${say("trends.before", { before })}</p>
    </div>
    ${weeksDrawn(home, trend, dates)}
  </div>`;
}

export const reportStyles = css`
  ${weeksStyles}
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
  strong {
    font-weight: 500;
  }
  .badge {
    padding: 0 6px;
    color: var(--primary-text-color);
    print-color-adjust: exact;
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
    grid-template-columns: 26mm repeat(2, 1fr);
    gap: 6px 16px;
    align-items: center;
    border-top: 1px solid var(--divider-color);
    break-inside: avoid;
  }
  .subject h2 {
    grid-row: 1 / span 2;
    align-self: start;
  }
  .measure {
    margin: 0;
    gap: 4px;
  }
  .weeks {
    --plot-width: 28mm;
    font-size: 7pt;
  }
  .badge {
    line-height: inherit;
  }
`;
