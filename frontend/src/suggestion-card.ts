import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { doubleClickOver, toast } from "./actions";
import { changeButton, whileBusy } from "./change-button";
import { HOUR, MINUTE } from "./clock";
import { refreshFeeds } from "./feed";
import type { Home } from "./home";
import { place, problem } from "./parts";
import { shared } from "./styles";
import type { Span } from "./types";
import { duration, list, messageOf, number, percent, say, sayOr } from "./words";

const DAYS = 10;
const TICKS = [0, 6, 12, 18];

export interface Suggestion {
  id: string;
  name: string;
  reason: string;
  figures: { watts?: number; minutes?: number; a_day?: number; share?: number };
  /** From and to, in seconds after midnight. */
  hours: [number, number] | null;
  objects: { id: string; name: string }[];
  only_while: string[];
  not_while: string[];
}

// Previews take turns, so that a page of them does not occupy the server.
let turn: Promise<unknown> = Promise.resolve();

/** One suggestion with its last ten days, to rename, trim, add or decline. */
@customElement("habitus-suggestion-card")
export class SuggestionCard extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) suggestion!: Suggestion;
  @state() busy = false;
  @state() private unticked: string[] = [];
  @state() private episodes?: Span[];
  @state() error?: string;
  @state() private typed?: string;
  private drawn?: string;

  private get fields() {
    const { id, objects } = this.suggestion;
    const ticked = objects.map(({ id }) => id).filter((id) => !this.unticked.includes(id));
    return { suggestion: id, objects: ticked };
  }

  protected override willUpdate() {
    const { fields } = this;
    const asked = JSON.stringify([fields, this.suggestion.hours]);
    if (asked === this.drawn) return;
    [this.drawn, this.error] = [asked, undefined];
    this.episodes = fields.objects.length ? undefined : [];
    turn = turn.then(async () => {
      if (!this.isConnected || asked !== this.drawn || this.episodes) return;
      const outcome = await this.home.read<Span[]>("preview_suggestion", fields).then(
        (episodes) => ({ episodes }),
        async (error) => ({ error: await messageOf(error) }),
      );
      if (asked === this.drawn) Object.assign(this, outcome);
    });
  }

  protected override render() {
    const { name, reason, hours, only_while, not_while, objects } = this.suggestion;
    const [isNew, title] = [reason !== "hours", (this.typed ?? name).trim()];
    const [from, to] = (hours ?? []).map((seconds) => this.home.clock.timeOfDay(seconds));
    const conditions = [
      hours && say("suggestions.hours", { from, to }),
      only_while.length && say("suggestions.only_while", { names: list(only_while) }),
      not_while.length && say("suggestions.not_while", { names: list(not_while) }),
    ];
    const accept = () =>
      this.change(
        "accept_suggestion",
        { ...this.fields, name: title },
        say(isNew ? "suggestions.added" : "suggestions.changed", { name: title }),
      );
    const decline = () =>
      this.change(
        "decline_suggestion",
        { suggestion: this.suggestion.id },
        say("suggestions.declined", { name }),
      );
    const disabled = !title || !this.fields.objects.length;
    return html`<section class="stack" aria-label=${name}>
      ${isNew ? this.nameField() : html`<h2>${name}</h2>`}
      <p>${this.reason()}</p>
      ${this.days()}
      ${
        isNew
          ? html`<ul>
              ${objects.map((one) => this.tickBox(one))}
            </ul>`
          : nothing
      }
      ${conditions.map((line) => (line ? html`<p class="secondary small">${line}</p>` : nothing))}
      ${problem(this.error)}
      <div class="row wrap buttons">
        ${changeButton(this, say("suggestions.decline"), decline)}
        ${changeButton(this, say(isNew ? "suggestions.add" : "suggestions.change"), accept, { look: "filled", disabled })}
      </div>
    </section>`;
  }

  private nameField() {
    return html`<input
      class="name"
      maxlength="100"
      autocomplete="off"
      aria-label=${say("suggestions.name")}
      .value=${this.typed ?? this.suggestion.name}
      @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)}
    />`;
  }

  private reason() {
    const { watts = 0, minutes = 0, a_day = 0, share = 0 } = this.suggestion.figures;
    const rounded = { maximumSignificantDigits: 2 };
    return sayOr(`suggestions.reason.${this.suggestion.reason}`, "suggestions.reason.name", {
      power: watts < 1000 ? `${number(watts, rounded)} W` : `${number(watts / 1000, rounded)} kW`,
      length: duration(minutes * MINUTE),
      often:
        a_day < 1
          ? say("suggestions.a_week", { count: Math.round(7 * a_day) })
          : say("suggestions.a_day", { count: Math.round(a_day) }),
      share: percent(share),
    });
  }

  private tickBox({ id, name }: Suggestion["objects"][0]) {
    const others = this.unticked.filter((other) => other !== id);
    const isTicked = others.length === this.unticked.length;
    const toggle = () => (this.unticked = isTicked ? [...others, id] : others);
    return html`<li>
      <label class="row"
        ><input type="checkbox" .checked=${isTicked} @change=${toggle} />${name}</label
      >
    </li>`;
  }

  private days() {
    const { episodes, home } = this;
    const caption = episodes
      ? say("suggestions.found", { count: episodes.length })
      : say("suggestions.drawing");
    const row = (day: number) => {
      const whole = home.clock.days(day, day);
      const own = episodes?.filter(({ start, end }) => end >= whole.start && start < whole.end);
      return html`<span>${home.clock.dateAs(day, { weekday: "short" })}</span>
        <div class="track">${own?.map((one) => html`<i style=${place(one, whole)}></i>`)}</div>`;
    };
    const first = home.clock.today() - DAYS + 1;
    return html`<figure aria-busy=${!episodes}>
      <div class="days secondary" aria-hidden="true">
        ${Array.from({ length: DAYS }, (_, index) => row(first + index))}
        <div class="ticks">
          ${TICKS.map((hour) => html`<span>${home.clock.tick(hour * HOUR)}</span>`)}
        </div>
      </div>
      <figcaption class="secondary small">
        ${episodes || !this.error ? caption : nothing}
      </figcaption>
    </figure>`;
  }

  private change(command: string, fields: object, done: string) {
    return whileBusy(this, async () => {
      // The next card moves up into this one's place, and must not get a second click.
      await doubleClickOver();
      await this.home.read(command, fields);
      toast(done);
      await refreshFeeds();
    });
  }

  static override styles = [
    shared,
    css`
      section {
        height: 100%;
        overflow-wrap: anywhere;
      }
      input.name {
        flex: none;
        font-size: var(--ha-font-size-l);
        font-weight: 500;
      }
      label {
        min-height: 32px;
      }
      label input[type="checkbox"] {
        flex: none;
        width: 18px;
        height: 18px;
        margin: 0;
        accent-color: var(--primary-color);
      }
      figure {
        margin: 0;
      }
      .days {
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 2px 6px;
        margin-bottom: 4px;
        font-size: 10px;
        line-height: 12px;
      }
      .track {
        position: relative;
        overflow: hidden;
        border-radius: 2px;
        background: var(--wash);
      }
      .track i {
        position: absolute;
        min-width: 2px;
        height: 100%;
        background: var(--primary-color);
      }
      .ticks {
        display: grid;
        grid-area: auto / 2;
        grid-template-columns: repeat(4, 1fr);
      }
      .buttons {
        justify-content: end;
        margin-top: auto;
      }
    `,
  ];
}
