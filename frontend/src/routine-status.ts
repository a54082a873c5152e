// How an activity's standing against its routine is shown.

import { html, nothing } from "lit";
import type { Activity } from "./types";
import { list, say, sayOr } from "./words";

const MOST_NAMES = 5;

/** A status that this bundle does not know is never taken for a good one. */
export function needsAttention({ routine }: Activity): boolean {
  return routine !== "on_track" && routine !== "learning";
}

export function isUnmonitored({ routine }: Activity): boolean {
  return routine === "unmonitored";
}

export function routineBadge(activity: Activity) {
  if (!needsAttention(activity)) return nothing;
  return html`<span class="badge warning"
    >${sayOr(`status.${activity.routine}`, "status.unknown")}</span
  >`;
}

export function unmonitoredWarning(activities: Activity[]) {
  const names = activities.filter(isUnmonitored).map(({ name }) => name);
  if (!names.length) return nothing;
  const rest = names.splice(MOST_NAMES);
  if (rest.length) names.push(say("common.more", { count: rest.length }));
  return html`<p class="caution" role="status">
    <strong>${say("unmonitored.names", { activities: list(names) })}</strong>
    ${say("unmonitored.text")}
  </p>`;
}
