// What Home Assistant and the websocket commands give. Times are seconds since the Unix epoch.

export interface Connection {
  sendMessagePromise<T>(message: object): Promise<T>;
  subscribeMessage<T>(
    listener: (event: T) => void,
    message: object,
    options: { resubscribe: boolean },
  ): Promise<() => Promise<void>>;
  addEventListener(type: "ready" | "disconnected", listener: () => void): void;
  removeEventListener(type: "ready" | "disconnected", listener: () => void): void;
}

export interface Locale {
  language: string;
  time_format: "12" | "24" | "language" | "system";
  number_format: string;
}

export interface Hass {
  connection: Connection;
  config: { time_zone: string };
  locale: Locale;
  entities: Record<string, { platform?: string } | undefined>;
  user?: { is_admin: boolean };
  dockedSidebar: string;
  loadBackendTranslation(
    category: string,
    integration: string,
  ): Promise<(key: string, values?: object) => string>;
}

export interface Span {
  start: number;
  end: number;
}

export interface Named {
  id: string;
  name: string;
  entity_id: string | null;
}

/** Who an episode is, where that is certain. */
export interface Who {
  person: string | null;
  visitor: boolean;
}

export interface Activity extends Named, Who {
  /** The start of the episode in progress. */
  since: number | null;
  routine: "learning" | "on_track" | "overdue" | "running_long" | "unmonitored";
}

export type Weighted = [id: string, weight: number];

export interface Overview {
  status: "absent" | "starting" | "ready" | "forbidden";
  /** From 0 to 1 while back-filling. */
  progress: number | null;
  paused: boolean;
  has_reader: boolean;
  activities: Activity[];
  prediction: { ranking: Weighted[]; expected_start: number | null } | null;
  /** Only an administrator is asked any. */
  questions: Question[];
  /** How many are open. Only an administrator is offered any. */
  suggestions: number;
}

/** Was this the activity? */
export interface Question extends Span {
  id: string;
  activity: string;
  /** Whether it is an episode of the log, or use that was left out of it. */
  logged: boolean;
  /** The other activities that the log has for that time. */
  logged_as: string[];
  /** Other likely activities, and other likely times. */
  instead: string[];
  times: Span[];
}

/** Its weight is a share of the decision, and negative if it spoke against the episode. */
export type Reason = [kind: string, object: string | null, weight: number];

export interface Episode extends Span, Who {
  activity: string;
  confidence: number | null;
  /** Strongest first. */
  reasons: Reason[];
  confirmed: boolean;
  in_progress: boolean;
}

export interface ObjectLane extends Named {
  /** The activities whose definitions hold it. */
  activities: string[];
  /** It is a person, a schedule or the like, which only conditions read. */
  circumstance: boolean;
  /** It is read as a number. */
  numeric: boolean;
  /** Starts and ends in turn, in seconds after the start of the timeline. */
  uses: number[];
  /** Use that an automation or a robot set off, which is not among `uses`. */
  automated: number[];
  outages: number[];
}

/** Every number is in `unit`. */
export interface Reading {
  unit: string | null;
  /** Each value holds until the next, and null is unknown. */
  points: [moment: number, value: number | null][];
  above: number | null;
  below: number | null;
  /** The limits are the user's own. */
  typed: boolean;
  found: { standby: number | null; rise: number | null; uses: number; days: number } | null;
}

/** What kept a use from becoming an episode of an activity. */
export interface Hold {
  activity: string;
  kind: string | null;
  /** The activities and objects that did so. */
  causes: Omit<Named, "id">[];
  seconds: number | null;
}

export type Mode = "paused" | "away" | "unusual" | "blind" | "forgotten" | "incident";

export type DayMark = "away" | "unusual" | "usual";

export interface Correction extends Span {
  id: string;
  kind: "confirm" | "relabel" | "trim" | "delete" | "add" | "manual" | "review";
}

export interface Timeline extends Span {
  now: number;
  episodes: Episode[];
  objects: ObjectLane[];
  modes: (Span & { mode: Mode })[];
  /** Oldest first. */
  corrections: Correction[];
}

/** In seconds after local midnight, which may run into the day before or after. */
export interface UsualTime {
  earliest: number;
  usual: number;
  latest: number;
  duration: number;
  /** It was kept on this many of the `days` on which it could have been seen. */
  kept: number;
  days: number;
}

export interface Strip {
  /** When it started lately, in seconds after local midnight. */
  starts: number[];
  duration: number | null;
  usual_times: UsualTime[];
}

/** An object or an activity. */
type Condition = Omit<Named, "id">;

export interface Routine {
  activity: string;
  entity_id: string | null;
  weekdays: Strip;
  weekend: Strip;
  objects: Named[];
  sustaining: Named[];
  learned: Named[];
  only_while: Condition[];
  not_while: Condition[];
  person: string | null;
}
