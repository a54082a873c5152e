// What the commands of the Tags page answer.

export const KINDS = ["handheld", "covered", "switch"] as const;
export type Kind = (typeof KINDS)[number];
export type Sensitivity = "low" | "medium" | "high";

export interface AntennaSignal {
  /** Its place in the list of readers. */
  reader: number;
  port: number;
  read_rate: number;
  rssi: number | null;
}

export interface TagSignal {
  epc: string;
  state: string;
  read_rate: number;
  rssi: number | null;
  quality: number;
  trace: [secondsAgo: number, phase: number][];
  antennas: AntennaSignal[];
}

/** A tag that belongs to no object. Its kind is a guess from how it was handled. */
export interface NewTag {
  id: null;
  kind: Kind;
  /** Changes each time that it is picked up or covered. */
  handled: number | null;
  tags: TagSignal[];
}

export interface TaggedObject extends Omit<NewTag, "id"> {
  id: string;
  name: string;
  entity_id: string | null;
  usage: "in_use" | "idle" | "unknown";
}

export type Row = NewTag | TaggedObject;

export interface Reader {
  name: string;
  connected: boolean;
  /** Why it is not connected. While it first connects, there is none. */
  problem: string | null;
  reports_phase: boolean | null;
  unplugged: number[];
}

export interface Signals {
  readers: Reader[];
  /** How many rows match the search, on all pages. */
  total: number;
  /** There are more new tags than are followed. */
  crowded: boolean;
  objects: Row[];
}

export interface Added {
  objects: number;
  tags: number;
  /** The tags that had their names already. */
  known: number;
}

/** The new tags of one object. */
export interface Addition {
  name: string;
  kind: Kind;
  epcs: string[];
  exists: boolean;
}

export interface Preview {
  additions: Addition[];
  known: number;
}

export interface Prompt {
  /** With none, the user lets go. */
  step: "leave" | "use" | "walk_past" | null;
  seconds: number;
  use: number | null;
  uses: number;
  /** The seconds of the whole check, and those left as this prompt begins. */
  total: number;
  remaining: number;
}

export interface CheckResult {
  score: number;
  reason: string;
  /** The tag that the rate and the strength are of. */
  weakest_tag: string;
  read_rate: number;
  rssi: number | null;
  outcomes: { sensitivity: Sensitivity; found: number; asked: number; false: number }[];
  sensitivity: Sensitivity;
  changed: boolean;
}

export interface CheckNews {
  check: number;
  prompt?: Prompt;
  result?: CheckResult;
  failure?: string;
}
