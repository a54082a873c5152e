import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Actions } from "./actions";
import { changeButton } from "./change-button";
import type { Home } from "./home";
import { nameOf, showEntity } from "./parts";
import { isUnmonitored, needsAttention, routineBadge, unmonitoredWarning } from "./routine-status";
import { shared } from "./styles";
import type { Activity } from "./types";
import { percent, say } from "./words";

const RUNNERS_UP = 2;
const SMALLEST_CHANCE = 0.01;

/** What is in progress, what is overdue and what is likely to come next. */
@customElement("habitus-now-next")
export class NowNext extends LitElement {
  @property({ attribute: false }) home!: Home;
  private readonly actions = new Actions(this);

  protected override render() {
    const { activities, paused } = this.home.overview;
    const current = activities.filter(({ since }) => since !== null);
    const noticed = activities.filter(
      (activity) => activity.since === null && needsAttention(activity) && !isUnmonitored(activity),
    );
    const quiet = activities.some(isUnmonitored) ? say("now.nothing_seen") : say("now.nothing");
    current.sort((a, b) => b.since! - a.since!);
    return html`
      ${unmonitoredWarning(activities)}
      <div class="columns">
        <section aria-label=${say("now.title")}>
          <h3>${say("now.title")}</h3>
          ${current.length ? current.map((activity) => this.inProgress(activity)) : html`<p class="lead secondary">${quiet}</p>`}
          ${noticed.map((activity) => html`<div class="row">${this.name(activity)}${routineBadge(activity)}</div>`)}
          ${paused ? html`<p class="secondary">${say("now.paused")}</p>` : nothing}
        </section>
        <section aria-label=${say("next.title")}>
          <h3>${say("next.title")}</h3>
          ${this.next()}
        </section>
      </div>
    `;
  }

  private name({ id, name, entity_id }: Activity) {
    return html`<span class="dot" style=${this.home.tint(id)}></span>
      <button class="text clip" @click=${showEntity(entity_id)}>${name}</button>`;
  }

  private inProgress(activity: Activity) {
    const person = nameOf(activity);
    const end = () => this.actions.end(activity);
    return html`<div>
      <div class="row lead">${this.name(activity)}</div>
      <div class="row wrap detail secondary">
        ${person ? html`<span class="badge clip">${person}</span>` : nothing}
        ${say("now.since", { time: this.home.clock.recent(activity.since!) })}
        ${routineBadge(activity)}
        ${this.home.admin ? changeButton(this.actions, say("now.end"), end, { label: say("now.end_activity", { activity: activity.name }) }) : nothing}
      </div>
    </div>`;
  }

  private next() {
    const { clock, overview } = this.home;
    const [likeliest, ...others] = (overview.prediction?.ranking ?? []).flatMap(([id, share]) => {
      const activity = this.home.activity(id);
      return activity && share >= SMALLEST_CHANCE ? [{ activity, chance: percent(share) }] : [];
    });
    if (!likeliest) {
      return html`<p class="lead secondary">${say("next.unknown")}</p>
        <p class="secondary">${say("next.unknown_text")}</p>`;
    }
    // It is the start of whichever activity comes next, which need not be the likeliest.
    const expected = overview.prediction?.expected_start;
    return html`<div>
        <div class="row lead">${this.name(likeliest.activity)}</div>
        <p class="row wrap detail secondary">
          ${say("next.likely", { chance: likeliest.chance })}
          ${isUnmonitored(likeliest.activity) ? routineBadge(likeliest.activity) : nothing}
        </p>
      </div>
      <ul class="row wrap">
        ${others.slice(0, RUNNERS_UP).map(({ activity, chance }) => html`<li class="badge clip">${activity.name} · ${chance}</li>`)}
      </ul>
      ${expected ? html`<p class="secondary small">${say("next.expected", { time: clock.recent(expected) })}</p>` : nothing}`;
  }

  static override styles = [
    shared,
    css`
      .caution {
        margin-bottom: 12px;
      }
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
        gap: 16px;
      }
      section {
        display: flex;
        flex-direction: column;
        gap: 4px;
        min-width: 0;
      }
      .lead {
        font-size: var(--ha-font-size-xl);
        line-height: 28px;
      }
      p.lead {
        font-size: var(--ha-font-size-l);
      }
      .detail {
        min-height: 28px;
        gap: 0 8px;
      }
      .detail button {
        height: 28px;
        padding: 0 8px;
      }
      ul.row {
        gap: 4px;
      }
    `,
  ];
}
