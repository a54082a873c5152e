// The rows that the timeline and the episode's dialog share.

import { css, html, nothing } from "lit";
import type { Tick } from "./axis";
import { position } from "./parts";
import type { ObjectLane, Span } from "./types";
import { say } from "./words";

export function axis(ticks: Tick[], span: Span) {
  return html`<div class="axis" aria-hidden="true">
    ${ticks.map(({ moment, label }) => html`<span style="left: ${position(moment, span)}%">${label}</span>`)}
  </div>`;
}

/** One path for all the stretches, since a busy week has twenty thousand. */
function outline(edges: number[]): string {
  let path = "";
  for (let index = 0; index < edges.length; index += 2) {
    path += `M${edges[index]} 0H${edges[index + 1]}V1H${edges[index]}Z`;
  }
  return path;
}

/** An object's use within `span`. Its lane counts seconds from `origin`. */
export function useTrack({ name, uses, outages }: ObjectLane, origin: number, span: Span) {
  return html`<svg
    class="uses"
    role="img"
    aria-label=${say("lanes.use_of", { object: name })}
    preserveAspectRatio="none"
    viewBox="${span.start - origin} 0 ${span.end - span.start} 1"
  >
    <path class="outage" d=${outages.length ? outline(outages) : nothing}>
      <title>${say("lanes.unavailable")}</title>
    </path>
    <path class="use" d=${uses.length ? outline(uses) : nothing} />
  </svg>`;
}

export const trackStyles = css`
  .axis {
    position: relative;
    height: 24px;
    overflow: hidden;
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s);
  }
  .axis span {
    position: absolute;
    bottom: 0;
    padding: 0 4px 2px;
    border-left: 1px solid var(--divider-color);
    white-space: nowrap;
  }
  .uses {
    display: block;
    width: 100%;
    height: 8px;
  }
  .use {
    fill: var(--secondary-text-color);
    stroke: var(--secondary-text-color);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .outage {
    fill: var(--warning-color);
    opacity: 0.3;
  }
`;
