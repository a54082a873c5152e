import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { mdiLightbulbOnOutline, mdiTimerSand } from "@mdi/js";
import { changeButton, whileBusy } from "./change-button";
import { HOUR } from "./clock";
import { Feed } from "./feed";
import type { Home } from "./home";
import { emptyState, problem } from "./parts";
import { shared } from "./styles";
import type { Suggestion } from "./suggestion-card";
import "./suggestion-card";
import { isKey, list, say } from "./words";

// Each card costs the server a preview.
const AT_A_TIME = 12;

interface Suggestions {
  suggestions: Suggestion[];
  missing: { sensor: string; activities: string[] }[];
  any_declined: boolean;
}

/** The activities that the home could add, and the sensors that would allow more. */
@customElement("habitus-suggestions-view")
export class SuggestionsView extends LitElement {
  @property({ attribute: false }) home!: Home;
  @state() busy = false;
  @state() private shown = AT_A_TIME;
  @state() error?: string;
  private readonly feed = new Feed<Suggestions>(this, 1000 * HOUR);

  protected override willUpdate() {
    const { activities, suggestions } = this.home.overview;
    const asked = [suggestions, activities.map(({ id }) => id)];
    this.feed.ask(asked, null, () => this.home.read("suggestions"));
  }

  protected override render() {
    const { value, error } = this.feed;
    if (!value) {
      const looking = [say("suggestions.looking"), say("suggestions.looking_text")] as const;
      return error ? problem(error) : emptyState(mdiTimerSand, ...looking);
    }
    const left = value.suggestions.length - this.shown;
    const none = [say("suggestions.none"), say("suggestions.none_text")] as const;
    const card = (one: Suggestion) =>
      html`<habitus-suggestion-card
        class="card"
        .home=${this.home}
        .suggestion=${one}
      ></habitus-suggestion-card>`;
    return html`<div class="stack" aria-busy=${this.busy}>
      ${problem(this.error ?? error)}
      ${value.suggestions.length ? nothing : emptyState(mdiLightbulbOnOutline, ...none)}
      <div class="cards">
        ${repeat(value.suggestions.slice(0, this.shown), ({ id }) => id, card)}
      </div>
      <div class="row wrap">
        ${left > 0 ? html`<button class="tonal" @click=${() => (this.shown += AT_A_TIME)}>${say("common.more", { count: left })}</button>` : nothing}
        ${changeButton(this, say("suggestions.afresh"), () => this.ask("suggestions", { afresh: true }))}
        ${value.any_declined ? changeButton(this, say("suggestions.restore"), () => this.ask("restore_suggestions")) : nothing}
      </div>
      ${this.missing(value)}
    </div>`;
  }

  private missing({ missing }: Suggestions) {
    if (!missing.length) return nothing;
    const line = ({ sensor, activities }: Suggestions["missing"][0]) => {
      const key = `suggestions.sensor.${sensor}`;
      return html`<li>
        <p>${isKey(key) ? say(key) : sensor}</p>
        <p class="secondary small">${list(activities)}</p>
      </li>`;
    };
    return html`<section class="card stack">
      <h2>${say("suggestions.missing")}</h2>
      <ul class="stack">
        ${missing.map(line)}
      </ul>
    </section>`;
  }

  private ask(command: string, fields?: object) {
    return whileBusy(this, () => this.home.read(command, fields).then(() => this.feed.refresh()));
  }

  static override styles = [
    shared,
    css`
      .cards:not(:has(*)) {
        display: none;
      }
    `,
  ];
}
