import { css, html, LitElement, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { mdiCheck, mdiCheckCircleOutline, mdiClose } from "@mdi/js";
import { Actions, type Answer } from "./actions";
import { changeButton } from "./change-button";
import "./episode-dialog";
import type { Draft } from "./episode-dialog";
import { Feed } from "./feed";
import type { Home } from "./home";
import { emptyState, icon, problem } from "./parts";
import { shared } from "./styles";
import { trackStyles } from "./tracks";
import type { Question, Timeline } from "./types";
import { chartAxis, chartStyles, objectRows, surroundings } from "./use-chart";
import { length, list, say } from "./words";

const MOST_OBJECTS = 5;

/** The objects in use around the time that a question asks about. */
@customElement("habitus-question-chart")
export class QuestionChart extends LitElement {
  @property({ attribute: false }) home!: Home;
  @property({ attribute: false }) question!: Question;
  private readonly around = new Feed<Timeline>(this, 60_000);

  protected override willUpdate() {
    const view = surroundings(this.question);
    this.around.ask(view, null, () => this.home.read("timeline", view));
  }

  protected override render() {
    const { value: timeline, error } = this.around;
    const view = surroundings(this.question);
    return html`<div class="chart">
        <span></span>${chartAxis(this.home.clock, view)}
        ${objectRows(timeline, this.question, view, MOST_OBJECTS)}
      </div>
      ${problem(error)}`;
  }

  static override styles = [shared, trackStyles, chartStyles];
}

/** Today's questions, each settled by a tap. */
@customElement("habitus-review-view")
export class ReviewView extends LitElement {
  @property({ attribute: false }) home!: Home;
  @state() private draft?: Draft;
  @query(".page") private page!: HTMLElement;
  private readonly actions = new Actions(this);

  protected override render() {
    const { questions } = this.home.overview;
    return html`<div class="page stack" tabindex="-1">
        ${questions.length ? html`<p class="secondary">${say("review.legend")}</p>` : emptyState(mdiCheckCircleOutline, say("review.none"), say("review.legend"))}
        ${repeat(
          questions,
          ({ id }) => id,
          (question) => this.card(question),
        )}
      </div>
      ${this.draft ? html`<habitus-episode-dialog .home=${this.home} .draft=${this.draft} @closed=${this.closed}></habitus-episode-dialog>` : nothing}`;
  }

  private card(question: Question) {
    const { home } = this;
    const title = say("review.question", { activity: home.activity(question.activity)!.name });
    const button = (content: unknown, answer: Answer, look = "", label?: string) =>
      changeButton(this.actions, content, () => this.answer(question, answer), { look, label });
    const choices = (heading: string, answers: [text: string, answer: Answer][]) =>
      answers.length
        ? html`<div class="row wrap choices">
            <span class="secondary">${heading}</span>
            ${answers.map(([text, answer]) => button(html`<span class="clip">${text}</span>`, answer, "", `${heading} ${text}`))}
          </div>`
        : nothing;
    const { activity, start, end } = question;
    const loggedAs = question.logged_as.map((other) => home.activity(other)!.name);
    return html`<section class="card stack" aria-label=${title} style=${home.tint(activity)}>
      <div>
        <h2 class="row"><span class="dot"></span>${title}</h2>
        <p class="secondary">${home.clock.datedRange(question)} · ${length(question)}</p>
        ${question.logged ? nothing : html`<p class="secondary">${say("review.unlogged")}</p>`}
        ${loggedAs.length ? html`<p class="secondary">${say("review.logged_as", { activities: list(loggedAs) })}</p>` : nothing}
      </div>
      <habitus-question-chart .home=${home} .question=${question}></habitus-question-chart>
      <div class="row wrap">
        <div class="row grow answers">
          ${button([icon(mdiCheck), say("review.yes")], { answer: "yes" }, "tonal")}
          ${button([icon(mdiClose), say("review.no")], { answer: "no" }, "tonal")}
        </div>
        <div class="row">
          <button @click=${() => (this.draft = { activity, start, end, question })}>
            ${say("review.adjust")}
          </button>
          ${button(say("review.skip"), { answer: "skip" })}
        </div>
      </div>
      ${choices(
        say("review.instead"),
        question.instead.map((other) => [
          home.activity(other)!.name,
          { answer: "yes", activity: other },
        ]),
      )}
      ${choices(
        say("review.times"),
        question.times.map((span) => [home.clock.range(span), { answer: "yes", span }]),
      )}
    </section>`;
  }

  private async answer(question: Question, answer: Answer) {
    await this.actions.answer(question, answer);
    this.keepFocus();
  }

  private closed() {
    this.draft = undefined;
    this.keepFocus();
  }

  /** An answered question takes its buttons with it. Tab then goes on to the next one. */
  private keepFocus() {
    if (document.activeElement === document.body) this.page.focus({ preventScroll: true });
  }

  static override styles = [
    shared,
    css`
      .page {
        max-width: 680px;
        margin: auto;
        outline: none;
      }
      h2 {
        overflow-wrap: anywhere;
      }
      .answers button {
        flex: 1;
        min-width: 96px;
      }
      .choices {
        gap: 4px;
      }
      .choices > span {
        width: 100%;
      }
      .choices button {
        max-width: 100%;
        padding: 0 8px;
        border: 1px solid var(--divider-color);
      }
    `,
  ];
}
