// The days that the timeline shows. They live in the address, so Back and a reload keep them.

import { type DayNumber, isoDate, parseDate } from "./clock";

export interface Period {
  /** The last day shown. With none it is today, also after midnight has passed. */
  last?: DayNumber;
  length: 1 | 7;
}

export function periodOf(search: string): Period {
  const query = new URLSearchParams(search);
  return { last: parseDate(query.get("date") ?? ""), length: query.get("days") === "7" ? 7 : 1 };
}

export function searchOf({ last, length }: Period): string {
  const query = new URLSearchParams();
  if (last !== undefined) query.set("date", isoDate(last));
  if (length !== 1) query.set("days", String(length));
  return String(query) && `?${query}`;
}
