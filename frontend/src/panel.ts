import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { mdiCogOutline, mdiMenu } from "@mdi/js";
import type { DayNumber } from "./clock";
import { type Home, SETTINGS } from "./home";
import { HomeElement } from "./home-element";
import "./now-next";
import { fire, icon, iconButton } from "./parts";
import { type Period, periodOf, searchOf } from "./period";
import "./review-view";
import "./routine-view";
import { shared } from "./styles";
import "./suggestions-view";
import "./tags-view";
import "./timeline-view";
import "./today";
import "./trends-view";
import { say } from "./words";

const PAGES = ["today", "timeline", "review", "routines", "trends", "suggestions", "tags"] as const;
// Only an administrator can answer a question or add an activity.
const ADMIN_PAGES: string[] = ["review", "suggestions"];
const NAVIGATIONS = ["popstate", "location-changed"];

/** The sidebar's page. */
@customElement("habitus-panel")
export class Panel extends HomeElement {
  @property({ type: Boolean, reflect: true }) narrow = false;
  @property({ attribute: false }) route = { path: "" };
  @state() private period = periodOf(location.search);

  override connectedCallback() {
    super.connectedCallback();
    for (const type of NAVIGATIONS) window.addEventListener(type, this.readAddress);
    this.readAddress();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    for (const type of NAVIGATIONS) window.removeEventListener(type, this.readAddress);
  }

  private readonly readAddress = () => (this.period = periodOf(location.search));

  // Replaced and not pushed, so that Back does not step through every day that was looked at.
  private choose(period: Period) {
    this.period = period;
    history.replaceState(history.state, "", location.pathname + searchOf(period));
  }

  private get pages() {
    return PAGES.filter((page) => !ADMIN_PAGES.includes(page) || this.hass?.user?.is_admin);
  }

  private get page() {
    return this.pages.find((page) => page === this.route.path.slice(1)) ?? "today";
  }

  private get tabs() {
    const hasTags = this.home?.overview.has_reader || this.page === "tags";
    return this.pages.filter((page) => page !== "tags" || hasTags);
  }

  /** The chosen day goes along to every page but Today, which would belie its name. */
  private address(page: string) {
    return `/habitus/${page}${page === "today" ? "" : searchOf(this.period)}`;
  }

  protected override render() {
    const sidebarHidden = this.narrow || this.hass?.dockedSidebar === "always_hidden";
    return html`<header class="row">
        ${sidebarHidden ? iconButton(mdiMenu, say("panel.sidebar"), () => fire(this, "hass-toggle-menu")) : nothing}
        <h1>Habitus</h1>
        <nav aria-label="Habitus">
          ${this.tabs.map((page) => html`<a href=${this.address(page)} aria-current=${page === this.page ? "page" : nothing}>${say(`page.${page}`)}${this.count(page)}</a>`)}
        </nav>
        ${this.home?.admin ? html`<a class="button round" href=${SETTINGS} aria-label=${say("panel.settings")} title=${say("panel.settings")}>${icon(mdiCogOutline)}</a>` : nothing}
      </header>
      ${keyed(this.page, html`<main><div class="stack">${this.obstacle() ?? this.content(this.home!)}</div></main>`)}`;
  }

  private count(page: string) {
    const { questions = [], suggestions = 0 } = this.home?.overview ?? {};
    const count = { review: questions.length, suggestions }[page];
    if (!count) return nothing;
    const label = say(page === "review" ? "review.count" : "suggestions.count", { count });
    return html`<span class="count" role="img" aria-label=${label}>${count}</span>`;
  }

  // On a phone the tabs scroll.
  protected override updated(changed: Map<string, unknown>) {
    if (changed.has("route"))
      this.renderRoot
        .querySelector("nav [aria-current]")
        ?.scrollIntoView({ inline: "center", block: "nearest" });
  }

  private today(home: Home) {
    return html`${this.progress(home)}
      <habitus-today
        .home=${home}
        .day=${this.period.last}
        @day-chosen=${({ detail }: CustomEvent<DayNumber | undefined>) => this.choose({ last: detail, length: 1 })}
      ></habitus-today>
      ${home.overview.activities.length ? nothing : this.noActivities(home)}`;
  }

  private content(home: Home) {
    if (this.page === "today") return this.today(home);
    if (this.page === "tags") return html`<habitus-tags-view .home=${home}></habitus-tags-view>`;
    if (this.page === "trends")
      return html`<habitus-trends-view .home=${home}></habitus-trends-view>`;
    if (this.page === "suggestions" && home.admin)
      return html`<habitus-suggestions-view .home=${home}></habitus-suggestions-view>`;
    if (!home.overview.activities.length) return this.noActivities(home);
    if (this.page === "review")
      return html`<habitus-review-view .home=${home}></habitus-review-view>`;
    if (this.page === "routines") {
      return html`${this.progress(home)}<habitus-routine-view
          .home=${home}
        ></habitus-routine-view>`;
    }
    return html`${this.progress(home)}
      <div class="card"><habitus-now-next .home=${home}></habitus-now-next></div>
      <div class="card">
        <habitus-timeline-view
          .home=${home}
          .period=${this.period}
          @period-chosen=${({ detail }: CustomEvent<Period>) => this.choose(detail)}
        ></habitus-timeline-view>
      </div>`;
  }

  static override styles = [
    shared,
    css`
      :host {
        display: flex;
        flex-direction: column;
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
      header {
        flex: none;
        height: var(--header-height, 56px);
        padding: 0 12px;
        border-bottom: var(--app-header-border-bottom, 1px solid var(--divider-color));
        background: var(--app-header-background-color);
        color: var(--app-header-text-color);
      }
      h1 {
        margin: 0 12px;
        font-size: var(--ha-font-size-xl);
        font-weight: 400;
      }
      :host([narrow]) h1 {
        position: absolute;
        clip-path: inset(50%);
      }
      nav {
        display: flex;
        flex: 1;
        height: 100%;
      }
      :host([narrow]) header {
        gap: 0;
        padding: 0 4px;
      }
      :host([narrow]) nav {
        justify-content: space-between;
        overflow-x: auto;
      }
      :host([narrow]) nav a {
        padding-inline: 8px;
      }
      .count {
        position: absolute;
        top: 4px;
        inset-inline-end: 0;
        width: 16px;
        border-radius: 8px;
        background: color-mix(in srgb, currentColor 15%, transparent);
        font-size: 11px;
        line-height: 16px;
        text-align: center;
      }
      nav a {
        position: relative;
        display: flex;
        align-items: center;
        padding: 2px 16px 0;
        border-bottom: 2px solid transparent;
        color: inherit;
        font-weight: 500;
        text-decoration: none;
        opacity: 0.75;
        outline-offset: -4px;
      }
      nav a[aria-current] {
        border-color: var(--app-header-selection-bar-color, currentColor);
        opacity: 1;
      }
      main {
        flex: 1;
        overflow-y: auto;
      }
      main > .stack {
        gap: 16px;
        max-width: 1440px;
        margin: auto;
        padding: 16px;
      }
      :host([narrow]) main > .stack {
        gap: 8px;
        padding: 8px;
      }
    `,
  ];
}
