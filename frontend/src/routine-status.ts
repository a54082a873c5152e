// How an activity's standing against its routine is shown.

import { html, nothing } from "lit";
import type { Activity } from "./types";

const MOST_NAMES = 5;
const NOTICES: Record<string, string> = {
  overdue: "Overdue",
  running_long: "Running long",
  unmonitored: "Not monitored",
};

/** A status that this bundle does not know is never taken for a good one. */
export function needsAttention({ routine }: Activity): boolean {
  return routine !== "on_track" && routine !== "learning";
}

export function isUnmonitored({ routine }: Activity): boolean {
  return routine === "unmonitored";
}

export function routineBadge(activity: Activity) {
  if (!needsAttention(activity)) return nothing;
  return html`<span class="badge warning">${NOTICES[activity.routine] ?? "Status unknown"}</span>`;
}

export function unmonitoredWarning(activities: Activity[]) {
  const names = activities.filter(isUnmonitored).map(({ name }) => name);
  if (!names.length) return nothing;
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
  return html`<p class="caution" role="status">
    <strong>Not monitored: ${names.slice(0, MOST_NAMES).join(", ")}${more}.</strong>
    Sensors are unavailable or Habitus has a fault, so it cannot tell whether all is well.
  </p>`;
}
