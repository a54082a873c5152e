import { css, html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Actions } from "./actions";
import { changeButton } from "./change-button";
import { DAY, MINUTE } from "./clock";
import { dialog, dialogStyles } from "./dialog";
import { Feed } from "./feed";
import type { Home } from "./home";
import { nameOf, problem } from "./parts";
import { MOST_DAYS } from "./span-fields";
import { shared } from "./styles";
import { trackStyles } from "./tracks";
import type { Episode, Question, Span, Timeline } from "./types";
import { chartAxis, chartStyles, objectRows, surroundings } from "./use-chart";
import { why, whyStyles } from "./why";
import { length, list, say } from "./words";

const MOST_OBJECTS = 10;

/** What the dialog opens on: an episode, or a proposal for a new one. */
export interface Draft extends Span {
  activity: string;
  episode?: Episode;
  /** Saving answers this question. */
  question?: Question;
  /** What the sliders cover at first, if not just its surroundings. */
  view?: Span;
}

/** Says why an episode was recognised, and lets an administrator correct it or add one. */
@customElement("habitus-episode-dialog")
export class EpisodeDialog extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) draft!: Draft;
  @state() private edited!: Draft;
  /** The stretch that the sliders cover. It closes in on the episode after each move. */
  @state() private view!: Span;
  /** Whether the typed times make no episode, which leaves `edited` at the last that did. */
  @state() private mistyped = false;
  /** The times last set by typing or a slider. A change of activity leaves the fields alone. */
  @state() private span!: Span;
  @state() private refusal?: string;
  @query("dialog") private dialog!: HTMLDialogElement;
  private readonly around = new Feed<Timeline>(this, 60_000);
  private readonly actions = new Actions(this, {
    isOpen: () => this.isConnected && this.dialog.open,
    refuse: (message) => (this.refusal = message),
  });

  protected override willUpdate(changed: PropertyValues) {
    if (changed.has("draft")) {
      this.edited = this.span = this.draft;
      if (this.draft.view) this.view = this.draft.view;
      else this.frame();
    }
    const start = Math.floor(this.view.start / DAY) * DAY;
    const end = Math.min(Math.ceil(this.view.end / DAY) * DAY, start + MOST_DAYS * DAY);
    const period = { start, end };
    this.around.ask(period, this.home, () => this.home.read("timeline", period));
  }

  protected override firstUpdated() {
    this.dialog.showModal();
  }

  private get editable(): boolean {
    return this.home.admin && !this.draft.episode?.in_progress;
  }

  private setTimes(span: Span) {
    [this.span, this.edited, this.mistyped] = [span, { ...this.edited, ...span }, false];
  }

  private frame() {
    this.view = surroundings(this.edited);
  }

  protected override render() {
    const { edited, home, draft, view } = this;
    const person = draft.episode && nameOf(draft.episode);
    const heading = {
      title:
        draft.episode || draft.question
          ? home.activity(draft.activity)?.name
          : say("episode.add_title"),
      subtitle: `${home.clock.datedRange(edited)} · ${length(edited)}`,
      style: home.tint(edited.activity),
      unsaved: this.mistyped || edited !== draft,
    };
    return dialog(
      this,
      heading,
      html`${person ? html`<p>${say("episode.who", { person })}</p>` : nothing}
        ${this.explanation()}
        ${this.editable ? [this.activityChoice(), this.timeFields()] : nothing}
        <div class="chart">
          <span></span>${chartAxis(home.clock, view)}
          ${objectRows(this.around.value, edited, view, MOST_OBJECTS)}
          ${this.editable ? [this.slider("start"), this.slider("end")] : nothing}
        </div>
        <div class="stack foot">
          ${this.overlap()} ${problem(this.refusal ?? this.around.error)}
          ${home.admin ? this.buttons() : nothing}
        </div>`,
    );
  }

  private explanation() {
    const { episode, question } = this.draft;
    if (episode) return why(episode);
    return html`<p>${say(question ? "review.adjust_text" : "episode.will_learn")}</p>`;
  }

  private activityChoice() {
    const choose = (event: Event) =>
      (this.edited = { ...this.edited, activity: (event.target as HTMLSelectElement).value });
    return html`<div class="row">
      <label class="secondary" for="activity">${say("episode.activity")}</label>
      <select id="activity" class="grow" @change=${choose}>
        ${this.home.overview.activities.map(({ id, name }) => html`<option value=${id} ?selected=${id === this.edited.activity}>${name}</option>`)}
      </select>
    </div>`;
  }

  private timeFields() {
    const typed = ({ detail }: CustomEvent<Span | null>) => {
      this.mistyped = !detail;
      if (!detail) return;
      this.setTimes(detail);
      this.frame();
    };
    return html`<habitus-span-fields
      .clock=${this.home.clock}
      .span=${this.span}
      .original=${this.draft}
      .now=${this.around.value?.now ?? 0}
      @typed=${typed}
    ></habitus-span-fields>`;
  }

  /** Says beforehand that the episode will become part of a longer one, and what that will be. */
  private overlap() {
    const { activity, start, end } = this.edited;
    const { episode, question } = this.draft;
    const own = question?.logged ? question : episode;
    if (!this.editable || this.actions.busy) return nothing;
    // Confirming an episode as it stands joins nothing.
    if (episode && this.edited === this.draft) return nothing;
    const met = (this.around.value?.episodes ?? []).filter(
      (found) =>
        found.activity === activity &&
        found.start <= end &&
        found.end >= start &&
        !found.in_progress &&
        !(found.activity === own?.activity && found.start === own.start),
    );
    if (!met.length) return nothing;
    const { clock } = this.home;
    const whole = {
      start: Math.min(start, ...met.map((found) => found.start)),
      end: Math.max(end, ...met.map((found) => found.end)),
    };
    const times = list(met.map((found) => clock.range(found)));
    return html`<p class="caution" role="status">
      ${say("episode.joined", { times, whole: clock.range(whole) })}
    </p>`;
  }

  private slider(edge: "start" | "end") {
    const label = say(`episode.${edge}`);
    const { edited, view } = this;
    const time = this.home.clock.time(edited[edge]);
    const move = (event: Event) => {
      const wanted = view.start + (event.target as HTMLInputElement).valueAsNumber * MINUTE;
      const latest = (this.around.value?.now ?? view.end) - (edge === "start" ? MINUTE : 0);
      const [moment, { start, end }] = [Math.min(wanted, latest), this.edited];
      // An edge that reaches the other pushes it along.
      const span =
        edge === "start"
          ? { start: moment, end: Math.max(end, moment + MINUTE) }
          : { start: Math.min(start, moment - MINUTE), end: moment };
      this.setTimes(span);
    };
    return html`<span class="row"><span class="grow secondary">${label}</span>${time}</span>
      <input
        type="range"
        aria-label=${label}
        aria-valuetext=${time}
        .max=${String((view.end - view.start) / MINUTE)}
        .value=${live(String(Math.floor((edited[edge] - view.start) / MINUTE)))}
        @input=${move}
        @change=${this.frame}
      />`;
  }

  private buttons() {
    const { edited, actions } = this;
    const { episode, question } = this.draft;
    const button = (label: string, look: string, act: () => Promise<boolean>) =>
      changeButton(actions, label, () => this.submit(act), {
        look,
        disabled: this.mistyped && look === "filled",
      });
    if (question) {
      const answer = () =>
        actions.answer(question, { answer: "yes", activity: edited.activity, span: edited });
      return html`<footer>${button(say("episode.save"), "filled", answer)}</footer>`;
    }
    if (!episode)
      return html`<footer>
        ${button(say("episode.add"), "filled", () => actions.add(edited))}
      </footer>`;
    if (episode.in_progress) {
      return html`<footer>
        ${button(say("episode.end_now"), "filled", () => actions.end(this.home.activity(episode.activity)!))}
      </footer>`;
    }
    const changed =
      this.mistyped ||
      (["activity", "start", "end"] as const).some((key) => edited[key] !== episode[key]);
    return html`<footer>
      ${button(say("episode.delete"), "danger", () => actions.delete(episode))}
      ${changed ? button(say("episode.save"), "filled", () => actions.change(episode, edited)) : episode.confirmed ? nothing : button(say("episode.confirm"), "filled", () => actions.confirm(episode))}
    </footer>`;
  }

  private async submit(act: () => Promise<boolean>) {
    this.refusal = undefined;
    if (await act()) this.dialog.close();
  }

  static override styles = [
    shared,
    trackStyles,
    chartStyles,
    dialogStyles,
    whyStyles,
    css`
      /* Wider by a thumb, so that the thumb's middle lines up with the tracks. */
      input {
        width: calc(100% + 16px);
        height: 36px;
        margin: 0 -8px;
        appearance: none;
        background: linear-gradient(var(--divider-color) 0 0) center / calc(100% - 16px) 4px
          no-repeat;
        cursor: pointer;
      }
      input::-webkit-slider-thumb {
        width: 16px;
        height: 24px;
        appearance: none;
        border-radius: 6px;
        background: var(--colour);
      }
      input::-moz-range-thumb {
        width: 16px;
        height: 24px;
        border: 0;
        border-radius: 6px;
        background: var(--colour);
      }
      /* On a short screen the dialog scrolls, and its buttons and refusals must stay in sight. */
      .foot {
        position: sticky;
        bottom: 0;
        margin: -8px -24px -16px;
        padding: 8px 24px 16px;
        background: var(--ha-dialog-surface-background, var(--surface));
      }
      dialog {
        scroll-padding-bottom: 72px;
      }
      footer {
        display: flex;
        justify-content: flex-end;
      }
      .danger {
        margin-inline: -14px auto;
      }
    `,
  ];
}
