import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { mdiPlus } from "@mdi/js";
import { Actions } from "./actions";
import { changeButton } from "./change-button";
import { DAY, HOUR } from "./clock";
import { Feed } from "./feed";
import type { Home } from "./home";
import { icon, place, position, problem, showEntity } from "./parts";
import { routineBadge, unmonitoredWarning } from "./routine-status";
import { shared } from "./styles";
import { axis, laneName, trackStyles } from "./tracks";
import type { Activity, Named, Routine, Strip } from "./types";
import { duration, say } from "./words";

const WHOLE_DAY = { start: 0, end: DAY };

/** Each activity's usual times, its objects and those that it has learned. */
@customElement("habitus-routine-view")
export class RoutineView extends LitElement {
  @property({ attribute: false }) home!: Home;
  private readonly feed = new Feed<Routine[]>(this, 60_000);
  private readonly actions = new Actions(this);

  protected override willUpdate() {
    this.feed.ask(null, this.home, () => this.home.read("routines"));
  }

  protected override render() {
    return html`<div class="stack">
      ${unmonitoredWarning(this.home.overview.activities)}
      <p class="secondary">${say("routine.legend")}</p>
      ${problem(this.feed.error)}
      <div class="cards">
        ${this.feed.value?.map((routine) => {
          const activity = this.home.activity(routine.activity);
          return activity ? this.card(activity, routine) : nothing;
        })}
      </div>
    </div>`;
  }

  private card(activity: Activity, routine: Routine) {
    const { weekdays, weekend, objects, sustaining, learned } = routine;
    const { clock } = this.home;
    const marks = [0, 6, 12, 18].map((hour) => ({
      moment: hour * HOUR,
      label: clock.tick(hour * HOUR),
      midnight: !hour,
    }));

    return html`<section
      class="card stack"
      aria-label=${activity.name}
      style=${this.home.tint(activity.id)}
    >
      <div class="row">
        <span class="dot"></span>
        <h2 class="row clip grow">
          <button class="text clip" @click=${showEntity(activity.entity_id)}>
            ${activity.name}
          </button>
        </h2>
        ${routineBadge(activity)}${activity.routine === "learning" ? html`<span class="badge">${say("status.learning")}</span>` : nothing}
      </div>
      <div>
        ${axis(marks, WHOLE_DAY)} ${this.strip(say("routine.weekdays"), weekdays)}
        ${this.strip(say("routine.weekend"), weekend)}
      </div>
      <ul class="row wrap" aria-label=${say("common.objects")}>
        ${objects.map(({ name }) => html`<li class="badge clip">${name}</li>`)}
        ${sustaining.map(({ name }) => html`<li class="badge clip">${name} <span class="secondary">· ${say("routine.sustains")}</span></li>`)}
      </ul>
      ${this.conditions(routine)}
      ${
        learned.length
          ? html`<div>
              <h3>${say("routine.learned")}</h3>
              ${this.home.admin ? html`<p class="secondary small">${say("routine.learned_text")}</p>` : nothing}
              ${learned.map((object) => this.offer(activity, object))}
            </div>`
          : nothing
      }
    </section>`;
  }

  private conditions({ person, only_while, not_while }: Routine) {
    const texts = [
      ...(person ? [say("episode.who", { person })] : []),
      ...only_while.map((found) => say("routine.only_while", { name: laneName(found) })),
      ...not_while.map((found) => say("routine.not_while", { name: laneName(found) })),
    ];
    if (!texts.length) return nothing;
    return html`<ul class="small secondary" aria-label=${say("lanes.conditions")}>
      ${texts.map((text) => html`<li>${text}</li>`)}
    </ul>`;
  }

  private strip(label: string, strip: Strip) {
    const { starts, usual_times } = strip;
    // A band that crosses midnight shows at both ends.
    const bands = usual_times
      .flatMap(({ earliest, latest }) =>
        [-DAY, 0, DAY].map((shift) => ({ start: earliest + shift, end: latest + shift })),
      )
      .filter(({ start, end }) => end > 0 && start < DAY);
    // One path for all the starts, since a large home has thousands.
    const dots = starts.map(
      (start, index) =>
        `M${position(start, WHOLE_DAY)} ${15 + (70 * (index + 0.5)) / starts.length}h0`,
    );
    return html`<div class="strip" aria-hidden="true">
        ${bands.map((band) => html`<i class="band" style=${place(band, WHOLE_DAY)}></i>`)}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d=${dots.join("") || nothing} />
        </svg>
      </div>
      <div class="small caption">
        <span class="secondary">${label}</span>
        <ul aria-label=${label}>
          ${this.describe(strip).map((line) => html`<li>${line}</li>`)}
        </ul>
      </div>`;
  }

  private describe({ starts, duration: typical, usual_times }: Strip): string[] {
    if (typical === null) return [say("routine.not_seen")];
    if (!usual_times.length) {
      const rarely = (["routine.seen_once", "routine.seen_twice"] as const)[starts.length - 1];
      return [say(rarely ?? "routine.any_time", { duration: duration(typical) })];
    }
    return usual_times.map(({ usual, duration: seconds, kept, days }) =>
      say(kept < days ? "routine.usual_on" : "routine.usual", {
        time: this.home.clock.timeOfDay(usual),
        duration: duration(seconds),
        kept,
        days,
      }),
    );
  }

  private offer(activity: Activity, object: Named) {
    const adopt = () => this.actions.adopt(activity, object);
    const label = say("routine.adopt_object", { object: object.name, activity: activity.name });
    return html`<div class="row">
      <span class="clip grow">${object.name}</span>
      ${this.home.admin ? changeButton(this.actions, [icon(mdiPlus), say("routine.adopt")], adopt, { label }) : nothing}
    </div>`;
  }

  static override styles = [
    shared,
    trackStyles,
    css`
      /* Only the cards in sight are laid out and painted. */
      .card {
        content-visibility: auto;
        contain-intrinsic-height: auto 300px;
      }
      .strip {
        position: relative;
        height: 32px;
        overflow: hidden;
        border-radius: 4px;
        background: linear-gradient(90deg, var(--divider-color) 1px, transparent 0) 0 / 25%
          var(--wash);
      }
      .axis {
        direction: ltr;
      }
      .caption {
        display: grid;
        grid-template-columns: 7em 1fr;
        margin: 2px 0 8px;
      }
      .caption:last-child {
        margin-bottom: 0;
      }
      i {
        position: absolute;
      }
      .band {
        top: 0;
        bottom: 0;
        min-width: 8px;
        background: color-mix(in srgb, var(--colour) 30%, transparent);
      }
      .strip svg {
        position: absolute;
        width: 100%;
        height: 100%;
      }
      .strip path {
        stroke: var(--colour);
        stroke-width: 4;
        stroke-linecap: round;
        vector-effect: non-scaling-stroke;
      }
      ul.row {
        gap: 4px;
      }
    `,
  ];
}
