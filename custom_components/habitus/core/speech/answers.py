"""Answer a question from the day's account."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import tzinfo

from ..account import Account, Phrases, Storyteller
from ..account.facts import ActivityDay, BlindSpot, Verdict
from ..activity import Activity
from ..localtime import at_time_of_day, local_date, opening_and_length
from ..model import DAY, NEVER, Span
from .grammar import Question, Topic


class Answerer:
    """Says the part of an account that was asked for, and what could not be seen of it."""

    def __init__(
        self, account: Account, names: Mapping[str, str], phrases: Phrases, zone: tzinfo
    ) -> None:
        self._account, self._names, self._phrases, self._zone = account, names, phrases, zone
        self._say, self._teller = phrases.say, Storyteller(account, names, phrases)

    def about_people(self, question: Question) -> str:
        """Say how somebody's day is, or whether they are up or at home."""
        account, topic, asked = self._account, question.topic, question.people
        if asked:
            account = replace(
                account,
                people=tuple(where for where in account.people if where.person in asked),
                nights=tuple(night for night in account.nights if night.person in asked),
                activities=tuple(one for one in account.activities if one.person in asked),
                first_sign=None,
                outings=(),
            )
        story = Storyteller(account, self._names, self._phrases).story()
        if topic is Topic.DAY:
            is_known = account.people or account.nights or account.activities
            return " ".join([*self._not_by_person(() if is_known else asked), story.summary])
        if topic is Topic.UP:
            own = [*story.night, *self._rest_of_nights(account)]
        else:
            own = [self._about(w.person, self._teller.whereabouts(w)) for w in account.people]
        if asked and own and topic is Topic.AT_HOME:
            return " ".join(own)
        told = [*(own or self._not_by_person(asked)), story.headline, story.last_seen]
        return " ".join(filter(None, [*told, *story.unseen])) or self._say("nothing")

    def about_activities(
        self,
        question: Question,
        activities: Sequence[Activity],
        latest: Mapping[str, Span],
        unwatched: Collection[str],
    ) -> str:
        """Say whether, when, how long or how often each was done.

        `latest` has each one's last finished episode. No sensor can show the `unwatched` now.
        """
        account = self._account
        days = {one.activity: one for one in account.activities}
        asked = [(activity, days[activity.id]) for activity in activities if activity.id in days]
        is_by_person = bool(asked) and all(one.person for _, one in asked)
        told = [] if is_by_person else self._not_by_person(question.people)
        missed: list[BlindSpot] = []
        for activity, one in asked:
            spots = list(self._blind_spots(activity))
            if question.topic is Topic.WHEN and question.days_ago is None:
                last = latest.get(activity.id)
                sentence = self._last_time(one, last)
                spots = [spot for spot in spots if last is None or spot.span.end > last.end]
            elif one.episodes and question.topic in (Topic.HOW_LONG, Topic.HOW_OFTEN):
                sentence = self._amount(one, question.topic)
            else:
                is_blind = bool(spots) or (account.is_today and activity.id in unwatched)
                sentence = self._whether(one, is_blind=is_blind)
                spots = [] if one.verdict is Verdict.DONE else spots
            person = one.person if account.is_family or question.people else None
            told.append(self._about(person, sentence) if person else sentence)
            missed += spots
        blind = replace(account, blind_spots=tuple(dict.fromkeys(missed)))
        unseen = Storyteller(blind, self._names, self._phrases).story().unseen
        return " ".join([*told, *unseen]) or self._say("nothing")

    def _whether(self, one: ActivityDay, *, is_blind: bool) -> str:
        # The account calls unseen only what it would have missed.
        is_unseen = is_blind and one.verdict is Verdict.NONE
        return self._teller.activity(replace(one, verdict=Verdict.UNSEEN) if is_unseen else one)

    def _last_time(self, one: ActivityDay, last: Span | None) -> str:
        name, when, today = self._names[one.activity], self._phrases.when, self._account.date
        if self._is_running(one):
            since = when(one.episodes[-1].start, today, "since")
            return self._say("asked_running", name=name, since=since)
        if last is None:
            return self._say("asked_never", name=name)
        return self._say("asked_last", name=name, when=self._period(last))

    def _amount(self, one: ActivityDay, topic: Topic) -> str:
        account, name = self._account, self._names[one.activity]
        night = next((night for night in account.nights if night.activity == one.activity), None)
        if topic is Topic.HOW_OFTEN:
            key = {0: "times_none", 1: "times_one", 2: "times_two"}.get(one.count, "times")
            amount = self._say(key, count=one.count)
        elif night and night.bedtime.time and night.rising.time:
            # Whoever asks about sleep means the night, and not its part after midnight.
            slept = Span(night.bedtime.time, night.rising.time)
            length = self._phrases.length(slept.end - slept.start)
            return self._say("asked_night", name=name, length=length, when=self._period(slept))
        else:
            amount = self._phrases.length(one.seconds)
        day = "so_far" if self._is_running(one) else "today" if account.is_today else "yesterday"
        return self._say(f"asked_{day}", name=name, amount=amount)

    def _period(self, span: Span) -> str:
        """Return "from 12:15 until 12:40 yesterday", or "at 12:15" within one minute."""
        phrases, zone = self._phrases, self._zone
        today, last_day = local_date(self._account.now, zone), local_date(span.end, zone)
        is_one_day = local_date(span.start, zone) == last_day
        if is_one_day and phrases.clock(span.start) == phrases.clock(span.end):
            return phrases.when(span.start, today)
        start = phrases.when(span.start, last_day if is_one_day else today, "from")
        return f"{start} {phrases.when(span.end, today, 'until')}"

    def _blind_spots(self, activity: Activity) -> Iterator[BlindSpot]:
        """Yield those that may hide an activity. A sensor that is hidden may be its own."""
        opens, length = opening_and_length(activity.hours)
        hours = [
            Span(*(at_time_of_day(self._account.date, t, self._zone) for t in (at, at + length)))
            for at in (opens - DAY, opens)
        ]
        for spot in self._account.blind_spots:
            start, end = max(spot.span.start, self._account.span.start), spot.span.end
            end = min(end, self._account.now, self._account.span.end)
            is_relied_on = spot.sensor in (None, *activity.objects, *activity.only_with)
            if is_relied_on and any(start < span.end and span.start < end for span in hours):
                yield spot

    def _rest_of_nights(self, account: Account) -> Iterator[str]:
        """Yield what a story tells with the day: a family's own nights, and going to bed again."""
        for night in account.nights:
            person = night.person if account.is_family else None
            told = self._teller.night(night) if person else []
            if time := night.next_bedtime.time:
                told.append(self._say("next_bedtime", time=self._phrases.clock(time), remark=""))
            if told and (person or len(account.nights) > 1):
                yield self._about(person or night.activity, " ".join(told))
            else:
                yield from told

    def _is_running(self, one: ActivityDay) -> bool:
        return self._account.is_today and bool(one.episodes) and one.episodes[-1].end == NEVER

    def _about(self, key: str, sentences: str) -> str:
        return self._say("about", name=self._names[key], sentences=sentences)

    def _not_by_person(self, people: Collection[str]) -> list[str]:
        return [self._say("asked_anyone", name=self._names[person]) for person in people]
