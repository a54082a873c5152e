import type { ReactiveControllerHost } from "lit";
import { application } from "./application";
import { type DayNumber, isoDate } from "./clock";
import { refreshFeeds } from "./feed";
import type { Home } from "./home";
import { fire } from "./parts";
import type { NoticeAnswer } from "./today-types";
import type { Activity, DayMark, Episode, Named, Question, Routine, Span } from "./types";
import { messageOf, say, sayOr } from "./words";

const TOAST_MS = 8000;
// A change lasts at least this long, so the second click of a double click finds its button busy,
// and not the Undo of a new message or whatever lay beneath a dialog.
const DOUBLE_CLICK_MS = 600;

export const doubleClickOver = () => new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS));

type Labelled = Span & { activity: string };
type Change = () => Promise<Outcome>;

export interface Answer {
  answer: "yes" | "no" | "skip";
  /** With yes: what it was, and when. */
  activity?: string;
  span?: Span;
}

interface Response {
  correction_id: string;
  result?: string;
  /** The episode as it was saved, and those that became part of it. */
  start?: string;
  end?: string;
  joined?: unknown[];
}

interface Outcome {
  message: string;
  undo?: Change;
}

const iso = (moment: number) => new Date(Math.round(moment * 1000)).toISOString();
const times = ({ start, end }: Span) => ({ start: iso(start), end: iso(end) });
const isMoved = (old: Span, wanted: Span) => wanted.start !== old.start || wanted.end !== old.end;

export function toast(message: string, undo?: Change) {
  let pressed = false;
  const action = undo && {
    text: say("common.undo"),
    action() {
      if (!pressed) void attempt(undo, toast);
      pressed = true;
    },
  };
  // Not from the view, which may have left the page by the time that Undo is pressed.
  // One id, so that each message replaces the last and only one Undo is on offer.
  fire(application(), "hass-notification", { id: "habitus", message, action, duration: TOAST_MS });
}

/** Makes a change, shows its effect, and then says what happened. */
async function attempt(change: Change, refused: (message: string) => void): Promise<boolean> {
  const [outcome] = await Promise.allSettled([change().finally(refreshFeeds), doubleClickOver()]);
  if (outcome.status === "fulfilled") toast(outcome.value.message, outcome.value.undo);
  else refused(await messageOf(outcome.reason));
  return outcome.status === "fulfilled";
}

/** A view's changes, one at a time, through the actions. Each returns whether it was made. */
export class Actions {
  busy = false;

  constructor(
    private readonly host: ReactiveControllerHost & { home: Home },
    /** A dialog shows a refusal itself, for as long as it is open. */
    private readonly dialog?: { isOpen(): boolean; refuse(message: string): void },
  ) {}

  answerNotice(id: string, answer: NoticeAnswer) {
    return this.make(async () => {
      const fields = { notice_id: id, answer };
      const { stood } = await this.host.home.read<{ stood: boolean }>("answer", fields);
      return { message: say(stood ? `today.answered.${answer}` : "today.notice_over") };
    });
  }

  confirm(episode: Episode) {
    return this.correct(say("done.confirmed"), "confirm_episode", this.identify(episode));
  }

  delete(episode: Episode) {
    return this.correct(say("done.deleted"), "delete_episode", this.identify(episode));
  }

  add(episode: Labelled) {
    const data = { activity: this.sensor(episode), ...times(episode) };
    return this.correct(say("done.added"), "add_episode", data);
  }

  change(old: Episode, wanted: Labelled) {
    const data = { ...this.identify(old), ...(isMoved(old, wanted) && times(wanted)) };
    if (wanted.activity === old.activity) {
      return this.correct(say("done.changed"), "trim_episode", data);
    }
    const relabelled = { ...data, new_activity: this.sensor(wanted) };
    return this.correct(say("done.changed"), "relabel_episode", relabelled);
  }

  confirmDay(day: DayNumber) {
    const over = day < this.host.home.clock.today();
    const message = over ? say("done.day_confirmed") : say("done.day_confirmed_so_far");
    return this.correct(message, "confirm_day", { date: isoDate(day) });
  }

  markDay(day: DayNumber, mark: DayMark) {
    return this.make(async () => {
      await this.call("mark_days", { start_date: isoDate(day), as: mark });
      return { message: say(`done.marked.${mark}`, { date: this.host.home.clock.date(day) }) };
    });
  }

  answer(question: Question, { answer, activity = question.activity, span = question }: Answer) {
    const data = {
      question_id: question.id,
      answer,
      ...(activity !== question.activity && { activity: this.sensor({ activity }) }),
      ...(isMoved(question, span) && times(span)),
    };
    return this.make(async () => {
      const { result, correction_id: id } = (await this.call("answer_question", data, true))
        .response;
      const message = sayOr(`done.answer.${result}`, "done.answered");
      return {
        message,
        undo: id && result !== "already_answered" ? () => this.takeBack(id) : undefined,
      };
    });
  }

  undo(id: string) {
    return this.make(() => this.takeBack(id));
  }

  end({ entity_id, name }: Activity) {
    return this.make(async () => {
      await this.call("end_activity", { activity: entity_id });
      return { message: say("done.ended", { activity: name }) };
    });
  }

  adopt(activity: Activity, object: Named) {
    return this.make(async () => {
      const data = { activity: activity.entity_id, object: object.entity_id, sustaining: true };
      await this.call("add_object", data);
      return {
        message: say("done.adopted", { object: object.name, activity: activity.name }),
        undo: () => this.disown(activity, object),
      };
    });
  }

  private async disown(activity: Activity, object: Named): Promise<Outcome> {
    // Either entity ID may have been changed since, with this view off the page.
    const routines = await this.host.home.read<Routine[]>("routines");
    const routine = routines.find((found) => found.activity === activity.id);
    const added = routine?.sustaining.find(({ id }) => id === object.id);
    await this.call("remove_object", {
      activity: (routine ?? activity).entity_id,
      object: (added ?? object).entity_id,
    });
    return { message: say("done.undone") };
  }

  private async takeBack(id: string): Promise<Outcome> {
    await this.call("undo_correction", { correction_id: id });
    return { message: say("done.undone") };
  }

  private sensor({ activity }: { activity: string }) {
    return this.host.home.activity(activity)?.entity_id;
  }

  private identify(episode: Episode) {
    return { activity: this.sensor(episode), at: iso(episode.start) };
  }

  private correct(message: string, action: string, data: object) {
    return this.make(async () => {
      const { response } = await this.call(action, data, true);
      return {
        message: response.joined?.length ? this.joined(response) : message,
        undo: () => this.takeBack(response.correction_id),
      };
    });
  }

  private joined(saved: Response) {
    const [start, end] = [saved.start!, saved.end!].map((time) => Date.parse(time) / 1000);
    return say("done.joined", { times: this.host.home.clock.range({ start, end }) });
  }

  private async make(change: Change): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    this.host.requestUpdate();
    const made = await attempt(change, (message) =>
      this.dialog?.isOpen() ? this.dialog.refuse(message) : toast(message),
    );
    this.busy = false;
    this.host.requestUpdate();
    return made;
  }

  private call(service: string, service_data: object, return_response = false) {
    return this.host.home.connection.sendMessagePromise<{ response: Response }>({
      type: "call_service",
      domain: "habitus",
      service,
      service_data,
      return_response,
    });
  }
}
