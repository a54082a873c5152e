// The objects in use around an episode, for its dialog and for a question about it.

import { css, html, nothing } from "lit";
import { ticks } from "./axis";
import { type Clock, DAY, MINUTE } from "./clock";
import { clamp, place } from "./parts";
import { axis, laneName, usesOf, useTrack } from "./tracks";
import type { ObjectLane, Span, Timeline } from "./types";

const MARGIN = 15 * MINUTE;
// What the names and the margins take of a phone's width, and the most that a chart gets.
const BESIDE_PIXELS = 190;
const WIDEST_PIXELS = 340;

/** A span with some of what came before and after it, up to now. */
export function surroundings({ start, end }: Span): Span {
  const margin = Math.min(Math.max(MARGIN, (end - start) / 2), DAY);
  const latest = Math.max(end, Date.now() / 1000 - MINUTE);
  return {
    start: Math.floor((start - margin) / MINUTE) * MINUTE,
    end: Math.ceil(Math.min(end + margin, latest) / MINUTE) * MINUTE,
  };
}

export function chartAxis(clock: Clock, view: Span) {
  const pixels = clamp(innerWidth - BESIDE_PIXELS, WIDEST_PIXELS / 3, WIDEST_PIXELS);
  return axis(ticks(clock, view, pixels), view);
}

/** An object's use within `view`, with `marked` shaded. */
export function markedTrack(object: ObjectLane, origin: number, view: Span, marked?: Span) {
  return html`<div class="track">
    ${marked ? html`<i style=${place(marked, view)}></i>` : nothing}${useTrack(object, origin, view)}
  </div>`;
}

/** Rows for the activity's own objects and conditions, and then for whatever else was in use. */
export function objectRows(
  timeline: Timeline | undefined,
  episode: Span & { activity: string },
  view: Span,
  most: number,
) {
  const { start: origin = 0, objects = [] } = timeline ?? {};
  const usedIn = (object: ObjectLane, span: Span) =>
    usesOf(object, origin).some(({ start, end }) => start <= span.end && end >= span.start);
  const own = ({ activities }: ObjectLane) => activities.includes(episode.activity);
  const rank = (object: ObjectLane) => 2 * Number(own(object)) + Number(usedIn(object, episode));
  return objects
    .filter((object) => (own(object) || !object.circumstance) && usedIn(object, view))
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, most)
    .map(
      (object) =>
        html`<span class="clip ${own(object) ? "" : "secondary"}" title=${laneName(object)}
            >${laneName(object)}</span
          >
          ${markedTrack(object, origin, view, episode)}`,
    );
}

export const chartStyles = css`
  .chart {
    display: grid;
    grid-template-columns: minmax(120px, 30%) minmax(0, 1fr);
    column-gap: 12px;
    align-items: center;
    direction: ltr;
  }
  .track {
    position: relative;
    display: flex;
    align-items: center;
    height: 28px;
  }
  .track i {
    position: absolute;
    top: 0;
    bottom: 0;
    border-inline: 1px solid var(--colour);
    background: color-mix(in srgb, var(--colour) 22%, transparent);
  }
  .uses {
    position: relative;
  }
`;
