// The rows that the timeline and the episode's dialog share.

import { css, html, nothing } from "lit";
import type { Tick } from "./axis";
import { position } from "./parts";
import type { Named, ObjectLane, Span } from "./types";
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

/** A person's lane and conditions say when they were at home. */
export function laneName({ name, entity_id }: Omit<Named, "id">): string {
  return entity_id?.startsWith("person.") ? say("lanes.at_home", { person: name }) : name;
}

export function usesOf(object: ObjectLane, origin: number): Span[] {
  const uses = [...object.uses, ...object.automated];
  return Array.from({ length: uses.length / 2 }, (_, index) => ({
    start: origin + uses[2 * index],
    end: origin + uses[2 * index + 1],
  })).sort((a, b) => a.start - b.start);
}

/** An object's use within `span`. Its lane counts seconds from `origin`. */
export function useTrack(object: ObjectLane, origin: number, span: Span) {
  const { name, uses, automated, outages, circumstance } = object;
  return html`<svg
    class="uses ${circumstance ? "circumstance" : ""}"
    role="img"
    aria-label=${circumstance ? say("lanes.held", { condition: laneName(object) }) : say("lanes.use_of", { object: name })}
    preserveAspectRatio="none"
    viewBox="${span.start - origin} 0 ${span.end - span.start} 1"
  >
    <path class="outage" d=${outages.length ? outline(outages) : nothing}>
      <title>${say("lanes.unavailable")}</title>
    </path>
    <path class="use automated" d=${automated.length ? outline(automated) : nothing}>
      <title>${say("lanes.automated")}</title>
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
  .circumstance .use {
    fill-opacity: 0.15;
    stroke-width: 1;
  }
  .automated {
    opacity: 0.35;
  }
  .outage {
    fill: var(--warning-color);
    opacity: 0.3;
  }
`;
