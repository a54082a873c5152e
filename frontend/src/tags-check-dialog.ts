import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { dialog, dialogStyles } from "./dialog";
import type { Home } from "./home";
import { problem } from "./parts";
import { shared } from "./styles";
import { reception, shortEpc } from "./tags-parts";
import type { CheckNews, CheckResult, Prompt, TaggedObject } from "./tags-types";
import { duration, messageOf, number, say, sayOr } from "./words";

const TICK_MS = 250;
const BUZZ_MS = 150;

/** Leads the user through the check of one object. Home Assistant keeps the time. */
@customElement("habitus-tags-check-dialog")
export class CheckDialog extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) object!: TaggedObject;
  @state() private news?: CheckNews;
  @state() private error?: string;
  @state() private links?: Record<string, string>;
  @state() private busy = false;
  @state() private elapsed = 0;
  private promptedAt = 0;
  /** Ends the check under way, and all that it listens to. */
  private run?: AbortController;

  protected override firstUpdated() {
    this.renderRoot.querySelector("dialog")!.showModal();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.run?.abort();
  }

  protected override render() {
    const { prompt, result } = this.news ?? {};
    const title = say("tags.check.title", { name: this.object.name });
    const heading = { title, unsaved: Boolean(this.news) };
    if (prompt) return dialog(this, heading, this.prompt(prompt));
    return dialog(
      this,
      heading,
      html`${result ? this.result(result) : html`<p>${say("tags.check.intro")}</p>`}
        ${problem(this.error)}
        <div class="row wrap buttons">
          ${result && !this.links ? this.button(say("tags.check.save"), this.save) : nothing}
          ${this.button(say(result ? "tags.check.again" : "tags.check.start"), this.start, "filled")}
        </div>`,
    );
  }

  private button(label: string, act: () => Promise<void>, look = "") {
    const press = async (event: MouseEvent) => {
      if (this.busy || event.detail > 1) return;
      [this.busy, this.error] = [true, undefined];
      await act.call(this).catch(async (error) => (this.error = await messageOf(error)));
      this.busy = false;
    };
    return html`<button class=${look} aria-disabled=${this.busy} @click=${press}>${label}</button>`;
  }

  private prompt({ step, seconds, use, uses, total, remaining }: Prompt) {
    const { kind } = this.object;
    const elapsed = Math.min(this.elapsed, seconds);
    const text =
      step === "leave" || step === "walk_past"
        ? say(`tags.check.${step}`)
        : say(`tags.check.${step ?? "rest"}.${kind}`);
    return html`<div class="prompt ${step === "use" || step === "walk_past" ? "act" : ""}">
        <p role="alert">${text}</p>
        <p class="figure" role="timer">${duration(Math.ceil(seconds - elapsed))}</p>
      </div>
      <label class="progress">
        ${use ? say("tags.check.use_of", { use, uses }) : say("tags.check.stay")}
        <progress max=${total} .value=${total - remaining + elapsed}></progress>
      </label>`;
  }

  private result(result: CheckResult) {
    const { score, reason, outcomes, sensitivity, changed } = result;
    const level = say(`tags.sensitivity.${sensitivity}`);
    return html`<div role="status">
        <p class="figure">${say("tags.check.score", { score })}</p>
        <p>${sayOr(`tags.reason.${reason}`, "tags.reason.missed")}</p>
        <p class="secondary">
          ${this.object.tags.length > 1 ? say("tags.check.weakest", { epc: shortEpc(result.weakest_tag) }) : nothing}
          ${reception(result)}
        </p>
      </div>
      <table>
        <tr>
          <th>${say("tags.sensitivity")}</th>
          <th>${say("tags.check.found")}</th>
          <th>${say("tags.check.false")}</th>
        </tr>
        ${outcomes.map(
          (outcome) =>
            html`<tr class=${outcome.sensitivity === sensitivity ? "chosen" : ""}>
              <td>${say(`tags.sensitivity.${outcome.sensitivity}`)}</td>
              <td>${number(outcome.found)} / ${number(outcome.asked)}</td>
              <td>${number(outcome.false)}</td>
            </tr>`,
        )}
      </table>
      <p>${say(changed ? "tags.check.changed" : "tags.check.kept", { level })}</p>
      ${this.links ? this.saved(this.links) : nothing}`;
  }

  private saved(links: Record<string, string>) {
    // The links bear the outside address, which this browser may not be able to reach.
    const local = (link: string) => link.replace(/^https?:\/\/[^/]+/, "");
    return html`<div class="row wrap">
      <p class="secondary">${say("tags.check.saved")}</p>
      ${Object.entries(links).map(([name, link]) => html`<a class="button" download href=${local(link)}>${name}</a>`)}
    </div>`;
  }

  private async start() {
    this.run?.abort();
    const { signal } = (this.run = new AbortController());
    const untilEnd = (undo: () => unknown) =>
      signal.aborted ? undo() : signal.addEventListener("abort", undo);
    const { connection } = this.home;
    [this.news, this.links] = [undefined, undefined];

    const unsubscribe = await connection.subscribeMessage<CheckNews>(
      (news) => signal.aborted || this.hear(news),
      { type: "habitus/check", object: this.object.id },
      { resubscribe: false },
    );
    // A new connection knows nothing of the check, and gives its number to something else.
    let reconnected = false;
    const lose = () => {
      reconnected = true;
      if (this.news?.prompt) this.fail("stopped");
    };
    connection.addEventListener("ready", lose);
    untilEnd(() => connection.removeEventListener("ready", lose));
    untilEnd(() => reconnected || unsubscribe().catch(() => undefined));

    const ticker = setInterval(() => this.tick(), TICK_MS);
    untilEnd(() => clearInterval(ticker));
    // Prompts that nobody sees would make a false result.
    const hide = () => document.hidden && this.news?.prompt && this.fail("hidden");
    document.addEventListener("visibilitychange", hide, { signal });
    const awake = await navigator.wakeLock?.request().catch(() => undefined);
    untilEnd(() => awake?.release());
  }

  private hear(news: CheckNews) {
    if (news.failure) return this.fail(news.failure);
    [this.news, this.promptedAt, this.elapsed] = [news, performance.now(), 0];
    navigator.vibrate?.(BUZZ_MS);
  }

  private tick() {
    if (this.news?.prompt) this.elapsed = (performance.now() - this.promptedAt) / 1000;
  }

  private fail(reason: string) {
    this.run?.abort();
    this.news = undefined;
    this.error = sayOr(`tags.failure.${reason}`, "tags.failure.stopped");
  }

  private async save() {
    const fields = { check: this.news!.check };
    this.links = (
      await this.home.read<{ links: Record<string, string> }>("save_check", fields)
    ).links;
  }

  static override styles = [
    shared,
    dialogStyles,
    css`
      .buttons {
        justify-content: end;
      }
      .prompt {
        display: grid;
        align-content: center;
        gap: 8px;
        min-height: 200px;
        padding: 16px;
        border-radius: 12px;
        background: var(--wash);
        font-size: var(--ha-font-size-xl);
        text-align: center;
      }
      .prompt.act {
        background: var(--ha-color-fill-primary-loud-resting, var(--primary-color));
        color: var(--text-primary-color);
      }
      .figure {
        font-size: var(--ha-font-size-3xl, 28px);
        font-variant-numeric: tabular-nums;
      }
      table {
        border-collapse: collapse;
      }
      th,
      td {
        padding: 6px 8px;
        text-align: start;
      }
      th {
        color: var(--secondary-text-color);
        font-weight: 400;
      }
      .chosen {
        background: var(--accent-wash);
      }
    `,
  ];
}
