import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { mdiChartTimeline, mdiLockOutline, mdiTimerSand } from "@mdi/js";
import { Clock } from "./clock";
import { Home } from "./home";
import { emptyState, settingsLink } from "./parts";
import type { Hass, Overview } from "./types";
import { percent, say } from "./words";

const RETRY_MS = 5000;
const BLANK: Overview = {
  status: "starting",
  progress: null,
  paused: false,
  has_reader: false,
  activities: [],
  prediction: null,
  questions: [],
  suggestions: 0,
};

/** The base of the panel and the card: it keeps `home` current while it is on the page. */
export class HomeElement extends LitElement {
  @property({ attribute: false }) hass?: Hass;
  @state() private overview?: Overview;
  protected home?: Home;
  private retry?: number;
  private subscription?: Promise<(() => Promise<void>) | void>;

  override connectedCallback() {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.hass?.connection.removeEventListener("ready", this.subscribe);
    clearTimeout(this.retry);
    // The connection may have closed, and the subscription with it.
    this.subscription?.then((unsubscribe) => unsubscribe?.()).catch(() => {});
    this.subscription = undefined;
  }

  protected override willUpdate() {
    const { hass, overview, home } = this;
    if (hass && this.isConnected && !this.subscription) {
      hass.connection.addEventListener("ready", this.subscribe);
      this.subscribe();
    }
    if (!hass || !overview) return;
    const zone = hass.config.time_zone;
    const same = home?.clock.locale === hass.locale && home.clock.zone === zone;
    // `hass` changes with every state in the house, which must not redraw a timeline.
    if (same && home.overview === overview) return;
    const clock = same ? home.clock : new Clock(hass.locale, zone);
    this.home = new Home(hass.connection, clock, Boolean(hass.user?.is_admin), overview);
  }

  /** Why there is nothing to show, or undefined if there is something. */
  protected obstacle() {
    switch (this.home?.overview.status) {
      case undefined:
        return nothing;
      case "forbidden":
        return emptyState(mdiLockOutline, say("home.forbidden"), say("home.forbidden_text"));
      case "absent":
        return emptyState(
          mdiChartTimeline,
          say("home.absent"),
          say("home.absent_text"),
          settingsLink(this.home, say("home.open_settings")),
        );
      case "starting":
        return emptyState(mdiTimerSand, say("home.starting"), say("home.starting_text"));
      case "ready":
        return undefined;
      default:
        return emptyState(mdiChartTimeline, say("home.unknown"), say("home.unknown_text"));
    }
  }

  protected noActivities(home: Home) {
    return emptyState(
      mdiChartTimeline,
      say("home.no_activities"),
      say("home.no_activities_text"),
      settingsLink(home, say("home.add_activities")),
    );
  }

  protected progress({ overview }: Home) {
    if (overview.progress === null) return nothing;
    return html`<label class="progress">
      <span>${say("home.progress", { share: percent(overview.progress) })}</span>
      <progress .value=${overview.progress}></progress>
    </label>`;
  }

  // The connection's own renewal gives up if a restart has not yet brought the command back.
  private readonly subscribe = () => {
    clearTimeout(this.retry);
    const show = (news: Partial<Overview>) => (this.overview = { ...BLANK, ...news });
    this.subscription = this.hass?.connection
      .subscribeMessage(show, { type: "habitus/subscribe" }, { resubscribe: false })
      .catch(() => {
        show(BLANK);
        if (this.isConnected) this.retry = setTimeout(this.subscribe, RETRY_MS);
      });
  };
}
