import type { ReactiveController, ReactiveControllerHost } from "lit";
import { type DayNumber, isoDate } from "./clock";
import { Feed } from "./feed";
import type { Home } from "./home";
import type { Account } from "./today-types";

// "9 minutes ago" ages, and midnight passes, with no news from the home.
const EVERY_MS = 30_000;
// An account takes a thread up to a tenth of a second, and a busy home has news every second.
const SHORTEST_WAIT_MS = 3000;
// A connection can die without closing, and a phone sleeps with the page open.
const TRUSTED_MS = 75_000;

/** Keeps a day's account fresh, and withholds one that may no longer be true. */
export class AccountFeed implements ReactiveController {
  /** The connection has closed since the last account came. */
  private lost = false;
  private trustedUntil = 0;
  private expiry?: number;
  private readonly feed: Feed<Account>;

  constructor(private readonly host: ReactiveControllerHost & { home: Home }) {
    this.feed = new Feed(host, EVERY_MS, SHORTEST_WAIT_MS);
    host.addController(this);
  }

  /** The latest account, however old. */
  get last(): Account | undefined {
    return this.feed.value;
  }

  get trusted(): Account | undefined {
    return this.failed || Date.now() >= this.trustedUntil ? undefined : this.last;
  }

  get error(): string | undefined {
    return this.feed.error;
  }

  get failed(): boolean {
    return this.lost || this.error !== undefined;
  }

  /** Whether the account is of the day that was last asked for. */
  get current(): boolean {
    return this.feed.current;
  }

  hostConnected() {
    this.host.home.connection.addEventListener("disconnected", this.lose);
    document.addEventListener("visibilitychange", this.redraw);
    this.watchExpiry();
  }

  hostDisconnected() {
    this.host.home.connection.removeEventListener("disconnected", this.lose);
    document.removeEventListener("visibilitychange", this.redraw);
    clearTimeout(this.expiry);
  }

  /** Call on every update. With no day it is the home's today. */
  ask(day?: DayNumber) {
    const { home } = this.host;
    const date = day === undefined ? undefined : isoDate(day);
    const question = { date, language: home.clock.locale.language };
    this.feed.ask(question, home, async () => {
      const account = await home.read<Account>("day", question);
      [this.lost, this.trustedUntil] = [false, Date.now() + TRUSTED_MS];
      this.watchExpiry();
      return account;
    });
  }

  private watchExpiry() {
    clearTimeout(this.expiry);
    this.expiry = setTimeout(() => {
      this.trustedUntil = 0;
      this.redraw();
    }, this.trustedUntil - Date.now());
  }

  private readonly redraw = () => this.host.requestUpdate();

  private readonly lose = () => {
    this.lost = true;
    this.redraw();
  };
}
