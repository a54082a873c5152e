import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiEyeOffOutline,
  mdiFloorPlan,
  mdiWeatherNight,
  mdiWhiteBalanceSunny,
} from "@mdi/js";
import { Actions } from "./actions";
import { type DayNumber, parseDate } from "./clock";
import "./date-field";
import type { Home } from "./home";
import { fire, icon, iconButton, problem } from "./parts";
import { shared } from "./styles";
import { chartStyles, DayChart, type Strip } from "./today-chart";
import { AccountFeed } from "./today-feed";
import { notCurrentCard, stateCard, stateStyles } from "./today-state";
import type { Account, ActivityDay } from "./today-types";
import { say } from "./words";

// With no more activities than this, all are drawn. Otherwise those that the sentences tell of.
const FEW_ACTIVITIES = 5;
const ORDINARY = ["done", "none", "due"];

/** One day's account. It fires `day-chosen` with another day, or with none for today. */
@customElement("habitus-today")
export class Today extends LitElement {
  @property({ attribute: false }) home!: Home;
  /** With none it is today, also after midnight has passed. */
  @property({ attribute: false }) day?: DayNumber;
  /** Only the state and the notices. */
  @property({ type: Boolean }) brief = false;
  @state() private showsAll = false;
  private readonly feed = new AccountFeed(this);
  private readonly actions = new Actions(this);

  private get today(): DayNumber {
    return parseDate(this.feed.last?.today ?? "") ?? this.home.clock.today();
  }

  /** The day that is asked for, if it is over. */
  private get earlier(): DayNumber | undefined {
    return (this.day ?? Infinity) < this.today ? this.day : undefined;
  }

  protected override willUpdate() {
    this.feed.ask(this.earlier);
  }

  protected override render() {
    const { trusted, current, failed } = this.feed;
    return html`<div class="stack">
      ${this.brief ? nothing : this.navigation()}
      <div class="stack" aria-busy=${!current && !failed}>
        ${trusted ? this.account(trusted) : this.withoutAccount()}
      </div>
    </div>`;
  }

  private go(day: DayNumber) {
    fire(this, "day-chosen", day < this.today ? day : undefined);
  }

  private navigation() {
    const [{ today, earlier }, day] = [this, this.earlier ?? this.today];
    return html`<div class="row days">
      ${iconButton(mdiChevronLeft, say("timeline.previous.day"), () => this.go(day - 1))}
      <habitus-date-field
        .heading=${earlier ? this.home.clock.date(day) : say("page.today")}
        .day=${day}
        .latest=${today}
        @picked=${({ detail }: CustomEvent<DayNumber>) => this.go(detail)}
      ></habitus-date-field>
      ${iconButton(mdiChevronRight, say("timeline.next.day"), () => this.go(day + 1), !earlier)}
    </div>`;
  }

  private withoutAccount() {
    const { last, failed, error } = this.feed;
    if (this.earlier && error) return html`${problem(error)}${this.wayBack()}`;
    if (!last && !failed) return html`<p class="secondary">${say("today.waiting")}</p>`;
    return notCurrentCard(last?.name ?? null, failed);
  }

  private wayBack(account?: Account) {
    return html`<div class="row wrap ${account?.has_notice ? "problem" : "card"}">
      <p class="grow lead" role="status">
        ${account?.has_notice ? say("today.has_notice") : (account?.name ?? say("today.earlier"))}
      </p>
      <button class="tonal" @click=${() => this.go(this.today)}>${say("today.back")}</button>
    </div>`;
  }

  private account(account: Account) {
    const { clock } = this.home;
    const state = stateCard(account, clock, this.actions);
    if (this.brief) return state;
    const [{ night, unseen }, chart] = [account.sentences, new DayChart(account, clock)];
    const rooms = account.rooms.map((room) => ({ ...room, seen: room.movement, isMovement: true }));
    rooms.sort((a, b) => a.name.localeCompare(b.name));
    return html`${account.date === account.today ? state : this.wayBack(account)}
      <div class="columns">
        <div class="stack">
          ${night.length ? section(mdiWeatherNight, say("today.night"), sentences("night", night)) : nothing}
          ${this.theDay(account, chart)}
        </div>
        <div class="stack">
          ${rooms.length ? section(mdiFloorPlan, say("today.rooms"), html`<div data-part="rooms">${chart.draw(rooms)}</div>`) : nothing}
          ${unseen.length ? section(mdiEyeOffOutline, say("today.unseen"), sentences("unseen", unseen)) : nothing}
        </div>
      </div>`;
  }

  private theDay(account: Account, chart: DayChart) {
    const { activities, nights, usual_days } = account;
    const isToday = account.date === account.today;
    const isTold = ({ name, in_summary }: ActivityDay) =>
      in_summary || nights.some(({ activity }) => activity === name);
    const main = activities.length > FEW_ACTIVITIES ? activities.filter(isTold) : activities;
    const unusual = activities.filter(({ status }) => !ORDINARY.includes(status));
    const strips = dayStrips(account, this.showsAll ? activities : main);
    if (!strips.length && !activities.length && !account.sentences.day.length) return nothing;
    return section(
      mdiWhiteBalanceSunny,
      say(isToday ? "today.day_so_far" : "today.day"),
      html`${sentences("day", account.sentences.day, unusual)} ${chart.draw(strips)}
      ${this.showMore(activities.length - main.length)}
      ${isToday && !usual_days ? html`<p class="secondary note">${say("today.learning")}</p>` : nothing}`,
    );
  }

  private showMore(count: number) {
    if (!count) return nothing;
    return html`<button
      class="more"
      aria-expanded=${this.showsAll}
      @click=${() => (this.showsAll = !this.showsAll)}
    >
      ${this.showsAll ? say("today.show_fewer") : say("today.show_more", { count })}
    </button>`;
  }

  static override styles = [
    shared,
    stateStyles,
    chartStyles,
    css`
      :host {
        width: 100%;
        max-width: 1040px;
        margin-inline: auto;
        font-size: var(--ha-font-size-l);
        line-height: 1.5;
        overflow-wrap: anywhere;
      }
      [aria-busy="true"] {
        opacity: 0.5;
      }
      .days {
        justify-content: center;
        margin-bottom: -6px;
      }
      .days button {
        width: 48px;
      }
      .days button:disabled {
        visibility: hidden;
      }
      .days habitus-date-field {
        flex: 0 1 200px;
      }
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr));
        gap: 12px;
        align-items: start;
      }
      .columns > :not(:has(section)) {
        display: none;
      }
      :host([embedded]) .card {
        padding: 12px 0 0;
        border-width: 1px 0 0;
        border-radius: 0;
        background: none;
        box-shadow: none;
      }
      h2 .icon {
        color: var(--secondary-text-color);
      }
      .sentences {
        display: grid;
        gap: 6px;
      }
      .unusual {
        padding-inline-start: 10px;
        border-inline-start: 4px solid var(--warning-color);
        font-weight: 500;
      }
      .note {
        font-size: var(--ha-font-size-m);
      }
      .more {
        align-self: center;
      }
    `,
  ];
}

function section(path: string, title: string, content: unknown) {
  return html`<section class="card stack" aria-label=${title}>
    <h2 class="row">${icon(path)}${title}</h2>
    ${content}
  </section>`;
}

/** Those that tell of an `unusual` activity are marked. */
function sentences(part: string, told: string[], unusual: ActivityDay[] = []) {
  if (!told.length) return nothing;
  const look = (sentence: string) =>
    unusual.some(({ text }) => sentence.includes(text)) ? "unusual" : nothing;
  return html`<ul class="sentences" data-part=${part}>
    ${told.map((sentence) => html`<li class=${look(sentence)}>${sentence}</li> `)}
  </ul>`;
}

/** The home's strips, and then in a family each person's. */
function dayStrips({ family, outings }: Account, activities: ActivityDay[]): Strip[] {
  const strips: Strip[] = activities.map((one) => ({
    ...one,
    seen: one.episodes,
    group: family ? one.person : null,
  }));
  if (outings.length) {
    const name = say(family ? "today.out_family" : "today.out");
    strips.push({ name, seen: outings, usual_hours: [], faults: [] });
  }
  return strips.sort((a, b) => (a.group ?? "").localeCompare(b.group ?? ""));
}
