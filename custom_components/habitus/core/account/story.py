"""Put an account into sentences."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..model import MINUTE, NEVER, Span
from .facts import (
    Account,
    ActivityDay,
    BlindSpot,
    Cause,
    Moment,
    Night,
    Sighting,
    State,
    Status,
    Timing,
    Verdict,
    Whereabouts,
)
from .landmarks import LANDMARK_COUNT, occasions
from .phrases import Phrases

# More than this many outings, or names of sensors, are only counted.
MOST_LISTED = 3
# A shorter outing may be only to the bins or the garden.
TOLD_OUTING = 20 * MINUTE
_CALM = (State.WELL, State.ACTIVE, State.IN_BED, State.RESTING)
_OF_THE_HOME = (Cause.NOT_BEGUN, Cause.STOPPED, Cause.FORGOTTEN)


@dataclass(frozen=True, slots=True)
class Story:
    """An account in sentences. Those of the present are empty for a day that is over."""

    headline: str
    last_seen: str
    notice_due: str
    night: tuple[str, ...]
    day: tuple[str, ...]
    unseen: tuple[str, ...]
    # All of it but `notice_due`, as one text.
    summary: str


class Storyteller:
    """`names` has what users call the activities, the objects, the people and the areas."""

    def __init__(self, account: Account, names: Mapping[str, str], phrases: Phrases) -> None:
        self._account, self._names, self._phrases, self._say = account, names, phrases, phrases.say

    def story(self) -> Story:
        """Return the whole account."""
        account, status = self._account, self._account.status
        headline = self._headline(status) if status else ""
        last_seen = self._last_seen(status) if status else ""
        due = status and status.notice_due
        notice_due = self._say("notice_due", by=self._when(due, "by")) if due else ""
        night, day, unseen = tuple(self._night()), tuple(self._day()), tuple(self._unseen())
        if status is None or status.state in _CALM:
            told = [headline, *night, *day, last_seen, *unseen]
        else:
            # Whoever hears of a silence wants the last sign next.
            told = [headline, last_seen, *night, *day, *unseen]
        nothing = self._say("nothing_yet" if account.is_today else "nothing")
        summary = " ".join(filter(None, told)) or nothing
        return Story(headline, last_seen, notice_due, night, day, unseen, summary)

    def activity(self, one: ActivityDay) -> str:
        """Return the sentence about one activity, whether or not the summary has it."""
        say, name, verdict = self._say, self._names[one.activity], one.verdict
        so_far = "" if self._account.is_today else "_past"
        due = one.due and self._when(one.due, "by")
        if verdict is Verdict.RUNNING_LONG and one.episodes:
            return say("running_long", name=name, since=self._when(one.episodes[-1].start, "since"))
        if verdict is Verdict.OVERDUE:
            is_passed = one.due is not None and one.due <= self._account.now
            if one.episodes and not is_passed:
                return say("overdue_again", name=name, when=self._occasions(one))
            return say("overdue_deadline" if is_passed else "overdue", name=name, by=due)
        if verdict in (Verdict.DUE, Verdict.MISSED, Verdict.UNSEEN) and due:
            return say(f"{verdict}_deadline{so_far}", name=name, by=due)
        if verdict is Verdict.MISSED and one.first.usual:
            return say(f"missed_time{so_far}", name=name, usual=self._clock(one.first.usual))
        if not one.episodes:
            return say(f"{verdict}{so_far}", name=name)
        if verdict in (Verdict.FEWER, Verdict.MORE):
            times, usual = (self._times(count or 0) for count in (one.count, one.usual_count))
            return say(f"{verdict}{so_far}", name=name, times=times, usual=usual)
        if verdict is Verdict.AFTER_DEADLINE:
            return say("after_deadline", name=name, when=self._occasions(one), by=due)
        if verdict is Verdict.BRIEF:
            return say("brief", name=name, when=self._occasions(one))
        # After several times, it would not be clear which one was late.
        is_once = len(occasions(one, self._account.span.start)) == 1
        late = self._remark(one.first) if is_once and one.first.timing is Timing.LATE else ""
        return say("done", name=name, when=self._occasions(one), remark=late)

    def night(self, night: Night) -> list[str]:
        """Return the sentences about one sleeper's night and morning."""
        say, rising, told = self._say, night.rising, []
        if night.bedtime.time and (night.is_in_bed or _is_unusual(night.bedtime)):
            told.append(self._moment("bedtime", night.bedtime))
        if night.is_awaited:
            key = "not_up" if night.is_in_bed else "not_about"
            usual = rising.usual and say("usually", usual=self._clock(rising.usual))
            told.append(say(key, remark=self._remark(rising) or usual or ""))
        elif rising.time:
            told.append(self._moment("rising", rising))
        if night.trips:
            usual = self._times(night.usual_trips or 0)
            key = "many_trips" if night.has_many_trips else "trips"
            told.append(say(key, times=self._times(night.trips), usual=usual))
        return told

    def whereabouts(self, where: Whereabouts) -> str:
        """Return where a resident is, without their name."""
        key = "person_home" if where.is_home else "person_out"
        if where.since is None:
            return self._say(key)
        return self._say(f"{key}_since", since=self._when(where.since, "since"))

    def _headline(self, status: Status) -> str:
        state, account = status.state, self._account
        of_family = account.is_family and state in (State.ACTIVE, State.IN_BED, State.OUT)
        since = self._when(status.since or account.now, "since")
        key = f"state_{state}{'_family' * of_family}"
        if key == "state_out" and status.since and account.now - status.since < TOLD_OUTING:
            key = "state_out_just"
        told = [self._say(key, since=since)]
        if any(notice.answered and not notice.activity for notice in account.notices):
            told.append(self._say("answered"))
        if status.is_visited:
            told.append(self._say("visited"))
        return " ".join(told)

    def _last_seen(self, status: Status) -> str:
        if (sign := status.last_sign) is None:
            return self._say("never_seen")
        key = "last_movement" if self._account.is_family else "last_seen"
        return self._say(key, place=self._place(sign), ago=self._phrases.ago(sign.time))

    def _night(self) -> Iterator[str]:
        account = self._account
        told = [(night, self.night(night)) for night in account.nights if self._is_shared(night)]
        for night, sentences in told:
            if sentences and len(account.nights) > 1:
                yield self._about(night.activity, sentences)
            else:
                yield from sentences
        is_known = any(night.is_awaited or night.rising.time for night in account.nights)
        if (sign := account.first_sign) and not is_known:
            yield self._say("first_sign", place=self._place(sign), when=self._when(sign.time))

    def _day(self) -> Iterator[str]:
        """Yield the home's day in its order, and then each person's."""
        account = self._account
        timed: dict[str | None, list[tuple[float, str]]] = defaultdict(list)
        for where in account.people:
            timed[where.person].append((-NEVER, self.whereabouts(where)))
        for night in account.nights:
            person = None if self._is_shared(night) else night.person
            timed[person] += ((0, told) for told in self.night(night) if person)
            if (moment := night.next_bedtime).time:
                told = self._moment("next_bedtime", moment)
                is_plain = person or len(account.nights) == 1
                timed[person].append(
                    (NEVER, told if is_plain else self._about(night.activity, [told]))
                )
        for one in (one for one in account.activities if one.in_summary):
            time = one.first.time or one.due or one.first.usual or account.now
            timed[one.person if account.is_family else None].append((time, self.activity(one)))
        timed[None] += self._outings()
        timed[None] += (
            (s.start, self._say("stillness", **self._edges(s))) for s in account.stillnesses
        )
        for person in sorted(timed, key=lambda key: self._names[key] if key else ""):
            sentences = [told for _, told in sorted(timed[person], key=lambda pair: pair[0])]
            if person is None:
                yield from sentences
            elif sentences:
                yield self._about(person, sentences)

    def _outings(self) -> Iterator[tuple[float, str]]:
        account = self._account
        family = "_family" * account.is_family
        # The headline tells of the one that goes on.
        over = [span for span in account.outings if span.end < NEVER or not account.is_today]
        over = [span for span in over if span.end - span.start >= TOLD_OUTING]
        if len(over) > MOST_LISTED:
            day = account.span
            seconds = sum(min(end, day.end) - max(start, day.start) for start, end in over)
            times, length = self._times(len(over)), self._phrases.length(seconds)
            yield over[0].start, self._say(f"outings{family}", times=times, length=length)
            return
        for span in over:
            key = "outing" if span.end < NEVER else "outing_open"
            yield span.start, self._say(f"{key}{family}", **self._edges(span))

    def _unseen(self) -> Iterator[str]:
        """Yield what could not be seen. Sensors that failed together share a sentence."""
        alike: dict[str, list[BlindSpot]] = defaultdict(list)
        for spot in self._account.blind_spots:
            edges = self._edges(spot.span)
            if spot.cause in _OF_THE_HOME:
                whole = "_day" * (spot.span == self._account.span)
                yield self._say(f"blind_{spot.cause}{whole}", **edges)
            else:
                key = f"blind_{spot.cause}{'_open' * (spot.span.end == NEVER)}"
                alike[self._say(key, **edges)].append(spot)
        if len(alike) > MOST_LISTED:
            alike = {self._say("blind_several"): [s for spots in alike.values() for s in spots]}
        for what, spots in alike.items():
            yield self._say("blind", what=what, sensors=self._sensors(spots))

    def _sensors(self, spots: list[BlindSpot]) -> str:
        names = sorted({self._names[spot.sensor] for spot in spots if spot.sensor})
        unnamed = len(names[MOST_LISTED:]) + any(spot.sensor is None for spot in spots)
        others = [self._phrases.counted("other_sensors" if names else "sensors", unnamed)]
        return self._phrases.listed(names[:MOST_LISTED] + others * bool(unnamed))

    def _is_shared(self, night: Night) -> bool:
        """Return whether a night is told with the home's day, and not with a person's."""
        return not (self._account.is_family and night.person)

    def _about(self, key: str, sentences: list[str]) -> str:
        return self._say("about", name=self._names[key], sentences=" ".join(sentences))

    def _occasions(self, one: ActivityDay) -> str:
        """Return "at 08:10 and 20:05", "5 times, last at 20:05" or "since 12:15"."""
        account, last = self._account, one.episodes[-1]
        starts = occasions(one, account.span.start)
        is_running = last.end == NEVER and account.is_today
        if not starts:
            return self._when(last.start, "since") if is_running else self._when(last.end, "until")
        if len(starts) > LANDMARK_COUNT:
            key, preposition = ("often_running", "since") if is_running else ("often", "at")
            when = self._when(last.start, preposition)
            return self._say(key, times=self._times(one.count), when=when)
        told = [self._when(starts.pop(), "since")] if is_running else []
        if starts:
            told.insert(0, self._say("at", time=self._phrases.listed(map(self._clock, starts))))
        return self._say("and_again", before=told[0], since=told[1]) if told[1:] else told[0]

    def _moment(self, key: str, moment: Moment) -> str:
        return self._say(key, time=self._clock(moment.time or 0), remark=self._remark(moment))

    def _remark(self, moment: Moment) -> str:
        if moment.timing is None or moment.usual is None:
            return ""
        return self._say(f"timing_{moment.timing}", usual=self._clock(moment.usual))

    def _edges(self, span: Span) -> dict[str, str]:
        start, end = span.start, min(span.end, self._account.now)
        is_midnight = end == self._account.span.end
        return {
            "start": self._when(start, "from"),
            "since": self._when(start, "since"),
            "until": self._say("until", time="24:00") if is_midnight else self._when(end, "until"),
        }

    def _place(self, sign: Sighting) -> str:
        return f" {self._phrases.place(self._names[sign.place])}" if sign.place else ""

    def _when(self, moment: float, preposition: str = "at") -> str:
        return self._phrases.when(moment, self._account.date, preposition)

    def _clock(self, moment: float) -> str:
        return self._phrases.clock(moment)

    def _times(self, count: int) -> str:
        return self._say(
            {0: "times_none", 1: "times_one", 2: "times_two"}.get(count, "times"), count=count
        )


def _is_unusual(moment: Moment) -> bool:
    return moment.timing in (Timing.EARLY, Timing.LATE)
