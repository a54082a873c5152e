// What `habitus/day` gives. Its times are ISO 8601, as those of the action `get_day` are.

/** It has no end while it lasts. */
export interface Stretch {
  start: string;
  end: string | null;
}

export type NoticeAnswer = "seen" | "false_alarm";

export interface Notice {
  id: string;
  /** With none, the notice is of the signs of life. */
  activity: string | null;
  raised: string;
  answered: boolean;
}

export interface BlindSpot extends Stretch {
  cause: string;
}

interface Row {
  name: string;
  /** For each hour on the clock, the share of usual days. Empty while those are too few. */
  usual_hours: number[];
  /** When one of its own sensors was not working. */
  faults: BlindSpot[];
}

export interface ActivityDay extends Row {
  person: string | null;
  status: string;
  episodes: Stretch[];
  in_summary: boolean;
  text: string;
}

export interface Room extends Row {
  movement: Stretch[];
}

export interface Account {
  /** Whoever is looked after, if the settings name them. */
  name: string | null;
  date: string;
  /** The present by the home's clock, which the browser's may differ from. */
  now: number;
  today: string;
  /** A notice stands now, whichever day this is. */
  has_notice: boolean;
  may_answer: boolean;
  family: boolean;
  usual_days: number;
  summary: string;
  sentences: {
    headline: string;
    last_seen: string;
    notice_due: string;
    night: string[];
    day: string[];
    unseen: string[];
  };
  /** Only today has one. */
  status: { state: string } | null;
  notices: Notice[];
  people: { name: string; home: boolean }[];
  nights: { activity: string }[];
  outings: Stretch[];
  activities: ActivityDay[];
  rooms: Room[];
  unseen: BlindSpot[];
}

export function momentOf(time: string): number {
  return Date.parse(time) / 1000;
}
