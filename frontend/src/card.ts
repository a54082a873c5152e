import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { type DayNumber, HOUR } from "./clock";
import { Feed } from "./feed";
import type { Home } from "./home";
import { HomeElement } from "./home-element";
import "./lanes";
import "./now-next";
import { problem } from "./parts";
import { unmonitoredWarning } from "./routine-status";
import { shared } from "./styles";
import "./today";
import type { Activity, Hass, Timeline } from "./types";
import { say } from "./words";

const MOST_HOURS = 168;
const DEFAULTS = {
  hours_to_show: 12,
  show_today: false,
  show_now_next: true,
  show_timeline: true,
  show_objects: false,
};
// What the card picker offers. The defaults keep a card that has no `show_today` at its size.
const TODAY = { show_today: true, show_now_next: false, show_timeline: false };

type Config = typeof DEFAULTS & { title?: string; entities?: string[] };

function validate({ hours_to_show: hours = 1, entities = [] }: Partial<Config>) {
  if (!(hours >= 1 && hours <= MOST_HOURS)) {
    throw new Error(say("card.wrong_hours", { most: MOST_HOURS }));
  }
  if (!Array.isArray(entities) || entities.some((entity) => typeof entity !== "string")) {
    throw new Error(say("card.wrong_entities"));
  }
}

/** Today, now and next, and the last hours, for a dashboard. */
@customElement("habitus-card")
export class Card extends HomeElement {
  @state() private config: Config = DEFAULTS;
  @state() private day?: DayNumber;
  private readonly feed = new Feed<Timeline>(this, 30_000);

  static getStubConfig() {
    return TODAY;
  }

  /** Home Assistant builds the visual editor from this. */
  static getConfigForm() {
    const switches = ["show_today", "show_now_next", "show_timeline", "show_objects"] as const;
    const filter = { integration: "habitus", domain: "binary_sensor", device_class: "running" };
    return {
      schema: [
        { name: "title", selector: { text: {} } },
        {
          name: "hours_to_show",
          default: DEFAULTS.hours_to_show,
          selector: { number: { min: 1, max: MOST_HOURS, mode: "box" } },
        },
        ...switches.map((name) => ({ name, default: DEFAULTS[name], selector: { boolean: {} } })),
        { name: "entities", selector: { entity: { multiple: true, filter } } },
      ],
      computeLabel: ({ name }: { name: keyof Config }) => say(`card.option.${name}`),
      computeHelper: ({ name }: { name: string }) =>
        name === "entities" ? say("card.entities_help") : undefined,
    };
  }

  setConfig(config: Partial<Config>) {
    validate(config);
    this.config = { ...DEFAULTS, ...config };
  }

  getCardSize() {
    const { show_today, show_now_next, show_timeline } = this.config;
    return 14 * Number(show_today) + 4 * Number(show_now_next) + 4 * Number(show_timeline);
  }

  getGridOptions() {
    return { columns: 12, min_columns: 6 };
  }

  protected override willUpdate() {
    super.willUpdate();
    const { home, config } = this;
    if (home?.overview.status !== "ready" || !config.show_timeline) return;
    this.feed.ask(config, home, () => {
      const [now, length] = [Math.round(Date.now() / 1000), config.hours_to_show * HOUR];
      // A little of the future keeps what has just begun in sight.
      return home.read("timeline", {
        start: now - length,
        end: now + length / 30,
        objects: config.show_objects,
      });
    });
  }

  protected override render() {
    return html`<ha-card .header=${this.config.title}>
      <div class="card-content stack">${this.obstacle() ?? this.content(this.home!)}</div>
    </ha-card>`;
  }

  private content(home: Home) {
    return html`${this.progress(home)}${this.today(home)}${this.activities(home)}`;
  }

  /** Now and Next come with the state, since alone they read the same under a notice. */
  private today(home: Home) {
    const { show_today, show_now_next } = this.config;
    if (!show_today && !show_now_next) return nothing;
    return html`<habitus-today
      embedded
      .home=${home}
      .brief=${!show_today}
      .day=${show_today ? this.day : undefined}
      @day-chosen=${({ detail }: CustomEvent<DayNumber | undefined>) => (this.day = detail)}
    ></habitus-today>`;
  }

  private activities(home: Home) {
    const { show_today, show_now_next, show_timeline, entities = [] } = this.config;
    const { activities } = home.overview;
    if (show_today && !show_now_next && !show_timeline) return nothing;
    if (!activities.length) return this.noActivities(home);
    const chosen = activities.filter(({ entity_id }) => entities.includes(entity_id!));
    const missing = entities.filter((id) => !chosen.some(({ entity_id }) => entity_id === id));
    const candidates = entities.length ? chosen : activities;
    return html`${missing.map((id) => problem(say("card.missing", { entity: id })))}
    ${show_now_next ? html`<habitus-now-next .home=${home}></habitus-now-next>` : unmonitoredWarning(candidates)}
    ${show_timeline && candidates.length ? this.timeline(home, candidates) : nothing}`;
  }

  private timeline(home: Home, candidates: Activity[]) {
    const [{ value: timeline, error }, { entities = [] }] = [this.feed, this.config];
    if (!timeline || error) return problem(error);
    const happened = new Set(timeline.episodes.map(({ activity }) => activity));
    const activities = candidates.filter(({ id }) => entities.length || happened.has(id));
    if (!activities.length) return html`<p class="secondary">${say("card.no_episodes")}</p>`;
    return html`<habitus-lanes
      .home=${home}
      .timeline=${timeline}
      .activities=${activities}
    ></habitus-lanes>`;
  }

  static override styles = [
    shared,
    css`
      :host,
      ha-card {
        height: 100%;
      }
      ha-card {
        display: flex;
        flex-direction: column;
        overflow: hidden;
      }
      /* A dashboard may give the card less height than it needs. */
      .card-content {
        overflow-y: auto;
      }
      .card-content > * {
        flex: none;
      }
    `,
  ];
}

const page = window as { customCards?: object[] };
(page.customCards ??= []).push({
  type: "habitus-card",
  name: "Habitus",
  get description() {
    return say("card.description");
  },
  preview: true,
  getEntitySuggestion(hass: Hass, entityId: string) {
    if (hass.entities[entityId]?.platform !== "habitus") return null;
    return { label: say("page.today"), config: { type: "custom:habitus-card", ...TODAY } };
  },
});
