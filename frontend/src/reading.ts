// An object's reading, with the limits that make it a use.

import { css, html, nothing } from "lit";
import { place, position } from "./parts";
import type { Reading, Span } from "./types";
import { number, say } from "./words";

// A peak this many times the limit would flatten the limit and the standby into one line.
const TOWERING = 5;

function quantity(value: number, unit: string | null): string {
  const digits =
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return [number(value, digits), unit].filter(Boolean).join("\u00a0");
}

/** What makes it a use, in words: "Found: standby 13 W, in use above 60 W, 16 uses in 10 days." */
export function finding({ above, below, typed, found, unit }: Reading): string {
  const text = (value: number | null) => (value === null ? "" : quantity(value, unit));
  if ((above ?? below ?? found?.rise ?? null) === null) return say("reading.not_found");
  const limit = below === null ? "above" : above === null ? "below" : "between";
  const facts = [
    found?.standby != null && say("reading.standby", { value: text(found.standby) }),
    (above ?? below) !== null &&
      say(`reading.${limit}`, { above: text(above), below: text(below) }),
    found?.rise != null && say("reading.rise", { value: text(found.rise) }),
    found &&
      say("reading.uses", { count: found.uses, days: say("reading.days", { count: found.days }) }),
  ].filter(Boolean);
  return say(typed ? "reading.typed" : "reading.found", { facts: facts.join(", ") });
}

/** The reading within `view`, up to `now`, with `marked` shaded. */
export function readingChart(reading: Reading, view: Span, now: number, marked?: Span) {
  const { points, unit } = reading;
  const values = points.map(([, value]) => value).filter((value) => value !== null);
  if (!values.length) return html`<p class="reading secondary">${say("reading.none")}</p>`;
  const limits = [reading.above, reading.below].filter((limit) => limit !== null);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [bottom, top] = [Math.min(least, ...limits), Math.max(most, ...limits)];
  const power = limits.length && top - bottom > TOWERING * (limits[0] - bottom) ? 0.5 : 1;
  const depth = (value: number) => 100 - 100 * ((value - bottom) / (top - bottom) || 0) ** power;
  const steps = points.map(([moment, value], index) => {
    if (value === null) return "";
    const until = position(points[index + 1]?.[0] ?? now, view);
    const joined = index > 0 && points[index - 1][1] !== null;
    return `${joined ? "V" : `M${position(moment, view)} `}${depth(value)}H${until}`;
  });
  const [lowest, highest] = [quantity(least, unit), quantity(most, unit)];
  const label = (value: number) =>
    html`<span style="top: ${depth(value)}%">${quantity(value, unit)}</span>`;
  return html`<div
    class="reading small"
    role="img"
    aria-label=${say("reading.chart", { lowest, highest })}
  >
    ${marked ? html`<i style=${place(marked, view)}></i>` : nothing}
    <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d=${steps.join("")} /></svg>
    <div class="scale">${[...new Set([bottom, top])].map(label)}</div>
    ${limits.map((limit) => html`<div class="limit" style="top: ${depth(limit)}%"><span>${quantity(limit, unit)}</span></div>`)}
  </div>`;
}

export const readingStyles = css`
  .reading {
    position: relative;
    height: 130px;
    margin: 16px 0 10px;
  }
  p.reading {
    display: grid;
    place-items: center;
    text-align: center;
  }
  .reading svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .reading path {
    fill: none;
    stroke: var(--primary-text-color);
    stroke-width: 1.25;
    vector-effect: non-scaling-stroke;
  }
  .reading i {
    position: absolute;
    top: -16px;
    bottom: -10px;
    background: color-mix(in srgb, var(--colour) 22%, transparent);
  }
  .scale span {
    position: absolute;
    right: calc(100% + 6px);
    translate: 0 -50%;
    color: var(--secondary-text-color);
    white-space: nowrap;
  }
  .limit {
    position: absolute;
    inset-inline: 0;
    border-top: 1.5px dashed var(--accent-text);
  }
  .limit span {
    position: absolute;
    right: 0;
    bottom: 2px;
    padding: 0 4px;
    border-radius: 4px;
    background: var(--ha-dialog-surface-background, var(--surface));
    color: var(--accent-text);
    font-weight: 500;
  }
`;
