// The top of Today: how things are now, and the notices with their buttons.

import { css, html, nothing } from "lit";
import {
  mdiAlert,
  mdiAlertCircleOutline,
  mdiBedOutline,
  mdiBellOutline,
  mdiCheckBold,
  mdiClockOutline,
  mdiCloudOffOutline,
  mdiHelp,
  mdiHomeOutline,
  mdiMapMarkerOutline,
  mdiSofaSingleOutline,
  mdiTimerSand,
  mdiWalk,
} from "@mdi/js";
import type { Actions } from "./actions";
import { changeButton } from "./change-button";
import type { Clock } from "./clock";
import { icon } from "./parts";
import { type Account, momentOf, type Notice, type NoticeAnswer } from "./today-types";
import { say } from "./words";

type Look = [tone: "good" | "calm" | "plain" | "doubt" | "alarm", icon: string];

const ALARM: Look = ["alarm", mdiAlert];
// Also for a state of a later release, which is never taken for a good one.
const DOUBT: Look = ["doubt", mdiHelp];
const LOOKS: Record<string, Look | undefined> = {
  well: ["good", mdiCheckBold],
  active: ["calm", mdiHomeOutline],
  in_bed: ["calm", mdiBedOutline],
  resting: ["calm", mdiSofaSingleOutline],
  out: ["calm", mdiWalk],
  quiet: ["plain", mdiClockOutline],
  inactivity: ALARM,
  not_back: ALARM,
  out_all_night: ALARM,
  called_for: ALARM,
};
// A full stop after a number ends a sentence only in a time: German writes "4. Januar".
const FIRST_SENTENCE = /^(.*?(?:\D|:\d\d)\.) (.+)$/;

export function stateCard(account: Account, clock: Clock, actions: Actions) {
  const { name, sentences, notices, status } = account;
  if (!status) return nothing;
  const ofLife = notices.find(({ activity }) => !activity);
  const hasFault = account.unseen.some(({ end }) => end === null);
  const details = html`${ofLife ? buttons(account, ofLife, actions) : nothing} ${people(account)}
    <div class="facts">
      ${fact(mdiMapMarkerOutline, sentences.last_seen, "last-seen")}
      ${ofLife ? fact(mdiBellOutline, raised(account, ofLife, clock)) : nothing}
      ${fact(mdiTimerSand, sentences.notice_due, "notice-due")}
      ${hasFault ? fact(mdiAlertCircleOutline, say("today.fault")) : nothing}
    </div>`;
  return html`${frame(LOOKS[status.state] ?? DOUBT, name, sentences.headline, details)}
  ${notices.map((notice) => (notice.activity ? activityNotice(account, notice, clock, actions) : nothing))}`;
}

/** What stands in the place of an account that may no longer be true. */
export function notCurrentCard(name: string | null, failed: boolean) {
  const look: Look = failed ? ["doubt", mdiCloudOffOutline] : ["plain", mdiTimerSand];
  const why = say(failed ? "today.not_current_text" : "today.waiting");
  return frame(look, name, say("today.not_current"), html`<p>${why}</p>`);
}

function frame([tone, path]: Look, name: string | null, headline: string, details: unknown) {
  const [, first = headline, further = ""] = FIRST_SENTENCE.exec(headline) ?? [];
  return html`<section class="state stack ${tone}" aria-label=${say("today.state")}>
    <div class="row">
      <span class="emblem">${icon(path)}</span>
      <div>
        ${name ? html`<h2>${name}</h2>` : nothing}
        <p data-part="headline" role="status"><span class="headline">${first}</span> ${further}</p>
      </div>
    </div>
    ${details}
  </section>`;
}

function fact(path: string, text: string, part?: string) {
  if (!text) return nothing;
  return html`<div class="fact">
    ${icon(path)}
    <p data-part=${part ?? nothing}>${text}</p>
  </div>`;
}

function people({ people }: Account) {
  if (!people.length) return nothing;
  return html`<ul class="row wrap people">
    ${people.map(
      ({ name, home }) =>
        html`<li class="row">
          ${icon(home ? mdiHomeOutline : mdiWalk)}
          <span><strong>${name}</strong> · ${say(home ? "today.person_home" : "today.out")}</span>
        </li>`,
    )}
  </ul>`;
}

function raised({ now }: Account, notice: Notice, clock: Clock): string {
  const moment = momentOf(notice.raised);
  if (clock.dayOf(moment) === clock.dayOf(now))
    return say("today.notice", { time: clock.time(moment) });
  return say("today.notice_dated", { time: clock.dated(moment) });
}

function activityNotice(account: Account, notice: Notice, clock: Clock, actions: Actions) {
  const text = account.activities.find(({ name }) => name === notice.activity)?.text;
  return html`<section class="state stack doubt" aria-label=${notice.activity!}>
    <div class="row">
      <span class="emblem">${icon(mdiBellOutline)}</span>
      <div role="status">
        <p class="lead">${text}</p>
        <p>${notice.answered ? say("today.seen_to") : raised(account, notice, clock)}</p>
      </div>
    </div>
    ${buttons(account, notice, actions)}
  </section>`;
}

/** The same as on a phone. An activity stays overdue whatever is said, so it has no false alarm. */
function buttons({ may_answer }: Account, notice: Notice, actions: Actions) {
  if (!may_answer) return nothing;
  const { id, answered, activity } = notice;
  const send = (answer: NoticeAnswer) => () => actions.answerNotice(id, answer);
  // Once pressed it keeps its place, so that a second tap cannot land on False alarm.
  const seen = say(answered ? "today.answer.given" : "today.answer.seen");
  return html`<div class="answers">
    ${changeButton(actions, seen, send("seen"), { look: answered ? "" : "first", disabled: answered })}
    ${activity ? nothing : changeButton(actions, say("today.answer.false_alarm"), send("false_alarm"))}
  </div>`;
}

export const stateStyles = css`
  .state {
    --tone: var(--secondary-text-color);
    gap: 14px;
    padding: 16px;
    border: 1px solid color-mix(in srgb, var(--tone) 40%, transparent);
    border-radius: var(--ha-card-border-radius, 12px);
    background: color-mix(in srgb, var(--tone) 10%, var(--surface));
  }
  .state.good {
    --tone: var(--success-color);
  }
  .state.calm {
    --tone: var(--primary-color);
  }
  .state.doubt {
    --tone: var(--warning-color);
  }
  .state.alarm {
    --tone: var(--error-color);
    border-color: var(--tone);
    box-shadow: inset 0 0 0 2px var(--tone);
  }
  .state > .row:first-child {
    gap: 14px;
  }
  .emblem {
    display: grid;
    flex: none;
    place-items: center;
    width: 48px;
    height: 48px;
    border-radius: 50%;
    background: var(--tone);
    color: var(--surface);
  }
  .doubt .emblem {
    color: black;
  }
  .emblem .icon {
    width: 28px;
    height: 28px;
  }
  .headline {
    display: block;
    font-size: var(--ha-font-size-2xl);
    font-weight: 500;
    line-height: 1.2;
  }
  .lead,
  strong {
    font-weight: 500;
  }
  .facts {
    display: grid;
    gap: 6px;
  }
  .fact {
    display: flex;
    gap: 10px;
  }
  .fact .icon,
  .people .icon {
    width: 20px;
    color: var(--secondary-text-color);
  }
  .people li {
    padding: 4px 12px 4px 8px;
    border-radius: 16px;
    background: var(--surface);
  }
  .answers {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
    max-width: 480px;
  }
  .answers button {
    height: auto;
    min-height: 48px;
    padding: 4px 8px;
    line-height: 1.2;
    white-space: normal;
    border: 1px solid var(--secondary-text-color);
    border-radius: 24px;
    background: var(--surface);
    color: var(--primary-text-color);
  }
  .answers button.first {
    border-color: transparent;
    background: var(--primary-text-color);
    color: var(--surface);
  }
  .answers button[aria-disabled="true"] {
    opacity: 0.6;
  }
`;
