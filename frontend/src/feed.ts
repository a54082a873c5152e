import type { ReactiveController, ReactiveControllerHost } from "lit";
import { messageOf } from "./words";

// Waiting this many times as long as a read took keeps a slow machine mostly idle.
const REST = 20;
const SHORTEST_WAIT_MS = 500;

const onPage = new Set<Feed<unknown>>();

/** Reads everything on the page again, after a change. */
export function refreshFeeds() {
  return Promise.all([...onPage].map((feed) => feed.refresh()));
}

/** Keeps the answer to a read fresh: at once for a new question, and gently for news. */
export class Feed<T> implements ReactiveController {
  value?: T;
  error?: string;
  private question?: string;
  private answered?: string;
  private news?: unknown;
  private read?: () => Promise<T>;
  private timer?: number;
  private latest = 0;
  private busy = false;
  private stale = false;
  private restUntil = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly everyMs: number,
    private readonly shortestWaitMs = SHORTEST_WAIT_MS,
  ) {
    host.addController(this);
  }

  /** Whether `value` answers the latest question, and not an earlier one. */
  get current(): boolean {
    return this.answered === this.question;
  }

  hostConnected() {
    onPage.add(this);
    void this.refresh();
  }

  hostDisconnected() {
    onPage.delete(this);
    clearTimeout(this.timer);
    this.latest++;
  }

  /** Call on every update. A change of `news` says that the answer may have changed. */
  ask(question: unknown, news: unknown, read: () => Promise<T>) {
    const [text, hasNews] = [JSON.stringify(question), news !== this.news];
    [this.news, this.read] = [news, read];
    if (text !== this.question) {
      this.question = text;
      // Stepping quickly through days or uses must not pile reads up on the server.
      if (!this.busy) void this.refresh();
    } else if (hasNews) {
      this.stale = true;
      if (!this.busy) this.schedule();
    }
  }

  async refresh(): Promise<void> {
    if (!this.read || !onPage.has(this)) return;
    clearTimeout(this.timer);
    const [ticket, began, asked] = [++this.latest, performance.now(), this.question];
    [this.busy, this.stale] = [true, false];
    const outcome = await this.read().then(
      (value) => ({ value, answered: asked, error: undefined }),
      async (error) => ({ error: await messageOf(error) }),
    );
    if (ticket !== this.latest) return;
    if (asked !== this.question) return this.refresh();
    Object.assign(this, outcome);
    this.busy = false;
    this.restUntil = began + Math.max(this.shortestWaitMs, REST * (performance.now() - began));
    this.host.requestUpdate();
    this.schedule();
  }

  private schedule() {
    clearTimeout(this.timer);
    const rest = Math.min(this.restUntil - performance.now(), this.everyMs);
    this.later(this.stale ? rest : this.everyMs);
  }

  private later(ms: number) {
    const wake = () => (document.hidden ? this.later(SHORTEST_WAIT_MS) : this.refresh());
    this.timer = setTimeout(wake, ms);
  }
}
