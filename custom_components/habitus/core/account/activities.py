"""Compare each activity's day with its deadline and with the usual days."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..activity import Activity
from ..localtime import opening_and_length
from ..model import DAY, NEVER, VISITOR, Episode, Life, Span
from ..routine.habits import LONG_SILENCE
from ..routine.rests import past_rests
from ..routine.schedule import next_due, opening
from ..routine.windows import SMALL_HOURS
from ..spans import NO_SPANS, Spans, joined, lengths, shared, spans_of, widened
from .day import Day
from .facts import ActivityDay, Moment, Night, Verdict
from .landmarks import LASTING, SLIGHT, is_told_otherwise, with_landmarks
from .usual import AS_USUAL, FEWEST_DAYS, Amount, Amounts, hourly_shares, typical_count


def activity_days(day: Day, nights: Sequence[Night]) -> tuple[ActivityDay, ...]:
    """Return every activity's day, and mark those that the summary tells of."""
    episodes: dict[str, list[Episode]] = defaultdict(list)
    for episode in (*day.history.log.between(*day.past), *day.live.in_progress):
        if episode.person != VISITOR and episode.start < day.span.end:
            episodes[episode.activity].append(episode)
    sleeps = {night.activity for night in nights}
    apart = {a.id for a in day.activities if a.id in sleeps or is_told_otherwise(day, a)}
    # That nobody is up or moving is told alone, and not each habit that it holds back.
    is_asleep = bool(nights) and all(night.is_awaited for night in nights)
    is_about = not (is_asleep or (day.is_today and day.live.life is Life.STILL))
    found = {
        a: _activity_day(day, a, episodes[a.id], by_habit=is_about and a.id not in apart)
        for a in day.activities
    }
    return with_landmarks(day, found, apart)


def _activity_day(
    day: Day, activity: Activity, episodes: list[Episode], *, by_habit: bool
) -> ActivityDay:
    spans = spans_of((episode.start, episode.end) for episode in episodes)
    begun = spans[spans[:, 0] >= day.span.start]
    habitual, due = day.usual.activities[activity.id], _deadline(day, activity)
    unseen = _unseen(day, activity)
    verdict = _by_notice(day, activity) or _by_deadline(day, activity, due, spans, unseen)
    usual = habitual.amounts(but=_no_chance(day, activity, unseen))
    if by_habit and not verdict:
        amount = Amount(len(begun), float(lengths(begun.clip(max=day.now)).sum()))
        verdict = _by_habit(day, activity, amount, unseen, has_deadline=due is not None)
    if not (verdict or episodes) and _may_hide(day, activity, unseen):
        verdict = Verdict.UNSEEN
    if verdict is Verdict.MORE:
        usual = habitual.amounts(but=NO_SPANS)
    first = day.compared(float(begun[0, 0]) if len(begun) else None, habitual.usual_starts)
    if not len(begun) or _is_excused(day, first, unseen):
        first = replace(first, timing=None)
    people = {episode.person for episode in episodes}
    return ActivityDay(
        activity.id,
        day.unless_hidden(activity.person or (people.pop() if len(people) == 1 else None)),
        verdict or (Verdict.DONE if episodes else Verdict.NONE),
        tuple(map(Span._make, spans.tolist())),
        sum(day.span.start <= min(episode.end, day.now) < day.span.end for episode in episodes),
        float(lengths(spans.clip(*day.past)).sum()),
        first,
        due,
        typical_count(usual.counts),
        hourly_shares(habitual.hours),
    )


def _is_excused(day: Day, first: Moment, unseen: Spans) -> bool:
    """Return whether an earlier episode may have been missed."""
    return bool(shared(unseen, spans_of([(day.span.start, first.time or 0)])).any())


def _by_notice(day: Day, activity: Activity) -> Verdict | None:
    standing = day.live.notices if day.is_today else ()
    return next((Verdict(n.kind.value) for n in standing if n.activity == activity.id), None)


def _deadline(day: Day, activity: Activity) -> float | None:
    """Return the day's deadline. One in the small hours belongs to the evening before."""
    due = next_due(activity, day.at(SMALL_HOURS), day.zone)
    return due if due <= day.at(DAY + SMALL_HOURS) else None


def _by_deadline(
    day: Day, activity: Activity, due: float | None, spans: Spans, unseen: Spans
) -> Verdict | None:
    """Return how it stands against its deadline, unless it has none or has kept it."""
    if due is None:
        return None
    opens = opening(activity, due, day.zone)
    # The deadline of an evening may be kept after midnight.
    starts = np.concatenate((spans, day.survey.episodes(activity)))[:, 0]
    was_running = ((spans[:, 0] <= due) & (due < np.minimum(spans[:, 1], day.now))).any()
    if was_running or ((opens <= starts) & (starts <= due)).any():
        return None
    is_late = bool((spans[:, 0] > due).any())
    if shared(unseen, spans_of([(opens, due)])).any():
        return None if is_late else Verdict.UNSEEN
    if is_late:
        return Verdict.AFTER_DEADLINE
    return Verdict.DUE if day.now < due else Verdict.MISSED


def _by_habit(
    day: Day, activity: Activity, amount: Amount, unseen: Spans, *, has_deadline: bool
) -> Verdict | None:
    """Return how it differs from the usual days, if it does."""
    habitual = day.usual.activities[activity.id]
    # One that has hours, as a meal does, happens or does not, in however many parts.
    is_counted = not activity.hours
    if is_counted and amount.is_far_above(_alike(day, activity)):
        return Verdict.MORE
    if not is_counted and amount.times and _is_brief(day, activity, amount):
        return Verdict.BRIEF
    if activity.never_overdue or (has_deadline and not amount.times):
        return None
    # Nobody is late at once.
    excused = joined(widened(_no_chance(day, activity, unseen), AS_USUAL, 0))
    if not amount.is_far_below(habitual.amounts(but=excused)):
        return None
    if not amount.times:
        return Verdict.MISSED
    return Verdict.FEWER if is_counted else None


def _alike(day: Day, activity: Activity) -> Amounts:
    """Return the usual amounts: live ones for today, whose episodes hindsight has yet to join."""
    habitual = day.usual.activities[activity.id]
    return habitual.live if day.is_today else habitual.amounts()


def _is_brief(day: Day, activity: Activity, amount: Amount) -> bool:
    """Return whether it is over, and was slight beside the usual days on which it happened."""
    seconds = _alike(day, activity).seconds
    done = seconds[seconds > 0]
    usual = np.median(done) if len(done) >= FEWEST_DAYS else 0
    is_running = day.is_today and any(e.activity == activity.id for e in day.live.in_progress)
    return bool(usual >= LASTING and amount.seconds < SLIGHT * usual and not is_running)


def _unseen(day: Day, activity: Activity) -> Spans:
    """Return when it could have happened unseen."""
    needed = activity.objects + activity.only_with
    if day.is_today and any(day.is_silent(key) or key in day.live.distrusted for key in needed):
        return spans_of([day.past])
    unseen = joined(np.concatenate((day.survey.holes, day.survey.dead(needed))))
    return day.within(unseen, LONG_SILENCE).clip(*day.past)


def _no_chance(day: Day, activity: Activity, unseen: Spans) -> Spans:
    """Return the times of day in which it was unseen or not expected, or that are still to come."""
    rests = past_rests(activity, day.survey.snapshot, day.past)
    spans = day.within(np.concatenate((unseen, day.survey.out, rests))).clip(*day.past)
    to_come = spans_of([(day.clock_now, NEVER)] if day.is_today else [])
    return joined(np.concatenate((day.on_the_clock(spans), to_come)))


def _may_hide(day: Day, activity: Activity, unseen: Spans) -> bool:
    """Return whether some of the time in which it may start was unseen."""
    opens, length = opening_and_length(activity.hours)
    hours = spans_of((day.at(start), day.at(start + length)) for start in (opens - DAY, opens))
    return bool(shared(unseen, hours).any())
