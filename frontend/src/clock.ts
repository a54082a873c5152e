import { remember } from "./remember";
import type { Locale, Span } from "./types";

export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86400;
// Clocks change, and days begin, only on a quarter of an hour.
const QUARTER = 15 * MINUTE;

/** A date on the home's calendar, in days since 1970. */
export type DayNumber = number;

/** No home has a history before this, so an earlier year is one that is still being typed. */
export const FIRST_DATE = "2000-01-01";

export function isoDate(day: DayNumber): string {
  return new Date(day * DAY * 1000).toISOString().slice(0, 10);
}

export function parseDate(text: string): DayNumber | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(text) || text < FIRST_DATE) return undefined;
  const day = Date.parse(text) / 1000 / DAY;
  // Browsers read 31 February as a day in March.
  return Number.isInteger(day) && isoDate(day) === text ? day : undefined;
}

type Options = Intl.DateTimeFormatOptions;

const DATE: Options = { day: "numeric", month: "short", year: "numeric" };

function isTwelveHour({ language, time_format }: Locale): boolean {
  if (time_format === "12" || time_format === "24") return time_format === "12";
  const locale = time_format === "system" ? undefined : language;
  return Boolean(new Intl.DateTimeFormat(locale, { hour: "numeric" }).resolvedOptions().hour12);
}

/** Reads and writes times in the home's zone, in the user's language and time format. */
export class Clock {
  private readonly formats = new Map<string, Intl.DateTimeFormat>();
  private readonly offsets = new Map<number, number>();
  private readonly times = new Map<number, string>();
  private readonly dates = new Map<DayNumber, string>();
  private readonly timeOptions: Options;
  private readonly hourOptions: Options;

  constructor(
    readonly locale: Locale,
    readonly zone: string,
  ) {
    const twelve = isTwelveHour(locale);
    this.timeOptions = { hour: "numeric", minute: "2-digit", hourCycle: twelve ? "h12" : "h23" };
    this.hourOptions = twelve ? { hour: "numeric", hourCycle: "h12" } : this.timeOptions;
  }

  /** The wall clock's reading, as seconds since its own 1970. */
  wall(moment: number): number {
    const block = Math.floor(moment / QUARTER) * QUARTER;
    return moment + remember(this.offsets, block, () => this.readWall(block) - block);
  }

  private readWall(moment: number): number {
    const options: Options = { dateStyle: "short", timeStyle: "medium" };
    // Swedish writes dates as ISO 8601 does.
    const text = this.format(moment, options, this.zone, "sv");
    return Date.parse(`${text.replace(" ", "T")}Z`) / 1000;
  }

  dayOf(moment: number): DayNumber {
    return Math.floor(this.wall(moment) / DAY);
  }

  today(): DayNumber {
    return this.dayOf(Date.now() / 1000);
  }

  /** A moment as a `datetime-local` field holds it. */
  fieldText(moment: number): string {
    return new Date(Math.floor(this.wall(moment)) * 1000).toISOString().slice(0, 16);
  }

  /** When the wall clock read `text`, which is never or twice where the clocks change. */
  momentsOf(text: string): number[] | undefined {
    if (parseDate(text.split("T")[0]) === undefined) return undefined;
    const wall = Date.parse(`${text}Z`) / 1000;
    const offsets = new Set([wall - DAY, wall + DAY].map((near) => this.wall(near) - near));
    return [...offsets].map((offset) => wall - offset).filter((at) => this.wall(at) === wall);
  }

  /** The first moment of a day. It is searched for, since some zones skip their midnight. */
  startOf(day: DayNumber): number {
    let [before, after] = [((day - 1) * DAY) / QUARTER, ((day + 1) * DAY) / QUARTER];
    while (after - before > 1) {
      const middle = Math.floor((before + after) / 2);
      if (this.dayOf(middle * QUARTER) < day) before = middle;
      else after = middle;
    }
    return after * QUARTER;
  }

  days(first: DayNumber, last: DayNumber): Span {
    return { start: this.startOf(first), end: this.startOf(last + 1) };
  }

  time(moment: number): string {
    return this.timeOfDay(this.wall(moment) % DAY);
  }

  /** The time, with its weekday unless that is today, and its date unless that is this week. */
  recent(moment: number): string {
    const [day, time] = [this.dayOf(moment), this.time(moment)];
    const apart = Math.abs(day - this.today());
    if (!apart) return time;
    return apart < 7 ? `${this.dateAs(day, { weekday: "short" })} ${time}` : this.dated(moment);
  }

  dated(moment: number): string {
    return `${this.date(this.dayOf(moment))}, ${this.time(moment)}`;
  }

  timeOfDay(seconds: number): string {
    const minute = Math.floor(seconds / MINUTE) * MINUTE;
    return remember(this.times, minute, () => this.format(minute, this.timeOptions, "UTC"));
  }

  /** The shortest label for a time of day on an axis. */
  tick(seconds: number): string {
    return this.format(seconds, seconds % HOUR ? this.timeOptions : this.hourOptions, "UTC");
  }

  date(day: DayNumber): string {
    return remember(this.dates, day, () => this.dateAs(day, { weekday: "short", ...DATE }));
  }

  dateRange(first: DayNumber, last: DayNumber): string {
    return this.formatter(DATE, "UTC").formatRange(first * DAY * 1000, last * DAY * 1000);
  }

  dateAs(day: DayNumber, options: Options): string {
    return this.format(day * DAY, options, "UTC");
  }

  range({ start, end }: Span): string {
    return `${this.time(start)} – ${this.time(end)}`;
  }

  /** A range with its date, or with both if they differ. */
  datedRange({ start, end }: Span): string {
    const sameDay = this.dayOf(start) === this.dayOf(end);
    return `${this.dated(start)} – ${sameDay ? this.time(end) : this.dated(end)}`;
  }

  private format(moment: number, options: Options, timeZone: string, language?: string) {
    return this.formatter(options, timeZone, language).format(moment * 1000);
  }

  private formatter(options: Options, timeZone: string, language = this.locale.language) {
    const key = JSON.stringify([options, timeZone, language]);
    const make = () => new Intl.DateTimeFormat(language, { ...options, timeZone });
    return remember(this.formats, key, make);
  }
}
