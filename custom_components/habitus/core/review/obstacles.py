"""Why a use led to no episode: the step of recognition at which each activity lost it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from ..activity import Activity
from ..conditions import is_day_off
from ..history import Snapshot
from ..model import DAY, MINUTE, NEVER, Episode, Interval
from ..recognition import RecognitionModel, recognise
from ..recognition.answers import relabelled
from ..recognition.gated import gated
from ..recognition.kinds import kind_of, profile_of
from ..recognition.labels import corrected
from ..recognition.pseudo_labels import PseudoLabeller
from ..recognition.rivals import rivals
from ..recognition.settings import DEFAULTS
from ..recognition.use_table import UseTable
from ..spans import Spans, following, joined, lengths, spans_of, touching

# Of a longer use, only this much on either side of the moment is asked about.
AROUND = MINUTE


class Hold(StrEnum):
    """What held an activity back. The panel translates these."""

    AUTOMATED = "automated"
    CORRECTED = "corrected"
    IN_PROGRESS = "in_progress"
    UNDECIDED = "undecided"
    # Today's model and definition find it, but the log of that time was made by earlier ones.
    SETTLED = "settled"
    ONLY_WHILE = "only_while"
    NOT_WHILE = "not_while"
    PERSON = "person"
    AT_LEAST = "at_least"
    DOUBTED = "doubted"
    ANSWERS = "answers"
    RIVAL = "rival"
    MINOR = "minor"
    TOO_BRIEF = "too_brief"
    CAME_BACK = "came_back"
    SUSTAINING = "sustaining"
    LEFT_ON = "left_on"
    DAYS = "days"
    HOURS = "hours"


@dataclass(frozen=True, slots=True)
class Obstacle:
    """What held one activity back, with the ids and the seconds that its wording needs."""

    activity: str
    key: Hold
    activities: tuple[str, ...] = ()
    objects: tuple[str, ...] = ()
    seconds: float | None = None


def why_not(
    snapshot: Snapshot, model: RecognitionModel, object_id: str, moment: float
) -> list[Obstacle]:
    """Return an obstacle for each activity that has the object, and no episode at its use."""
    history = snapshot.history
    having = [activity for activity in snapshot.activities if object_id in activity.all_objects]
    # Times are shown to the second.
    around = moment - 1, moment + 1, object_id
    if uses := history.uses.between(*around):
        use = min(uses, key=lambda near: max(near.start - moment, moment - near.end))
        inquiry = _Inquiry(snapshot, model, use, min(max(moment, use.start), use.end))
        return [found for activity in having if (found := inquiry.obstacle(activity))]
    if history.automated.between(*around):
        return [Obstacle(activity.id, Hold.AUTOMATED) for activity in having]
    return []


class _Inquiry:
    """Goes back through the steps of hindsight, to the last one that still had the use."""

    def __init__(
        self, snapshot: Snapshot, model: RecognitionModel, use: Interval, moment: float
    ) -> None:
        self._use, self._moment, self._model, self._now = use, moment, model, snapshot.now
        # The nightly revision saw about this far.
        self._snapshot = replace(snapshot, now=min(snapshot.now, moment + 2 * DAY))
        self._since = moment - DAY
        self._profiles = {a.id: profile_of(model, a) for a in snapshot.activities}

    def obstacle(self, activity: Activity) -> Obstacle | None:
        """Return what held the activity back, or None if it is in the log."""
        key, history, place = activity.id, self._snapshot.history, self._place(activity)
        if history.log.between(place[0, 0], place[0, 1], {key}):
            return None
        if history.live.open.get(key, NEVER) <= place[0, 1]:
            return Obstacle(key, Hold.IN_PROGRESS)
        if _holds(corrected(key, history.log.corrections)[0], place):
            return Obstacle(key, Hold.CORRECTED)
        if _holds(found := self._found[key], place):
            finished = found[touching(place, found), 1].max() < self._now
            return Obstacle(key, Hold.SETTLED if finished else Hold.UNDECIDED)
        if activity.is_gated and _holds(self._ungated[key], place):
            obstacle = self._condition(activity, place)
        else:
            obstacle = self._learned(activity, place) or self._unlabelled(activity, place)
        may_grow = obstacle.key in (Hold.TOO_BRIEF, Hold.MINOR, Hold.AT_LEAST)
        if may_grow and self._now < self._use.end + self._profiles[key].rules.delay:
            return Obstacle(key, Hold.UNDECIDED)
        return obstacle

    def _place(self, activity: Activity) -> Spans:
        """Return where an episode would be. For a still activity, that is after the use."""
        _, start, end = self._use
        if kind_of(activity).still and end < self._moment + AROUND:
            return spans_of([(end + 0.001, end + 0.001)])
        end = min(end, self._moment + AROUND, self._now)
        return spans_of([(max(start, self._moment - AROUND), end)])

    def _condition(self, activity: Activity, place: Spans) -> Obstacle:
        """Return the conditions that would each have held it back alone."""
        free = Activity(activity.id, activity.objects, activity.sustaining, activity.hours)
        free = replace(free, until_next=activity.until_next, end_delay=activity.end_delay)

        def bars(alone: Activity) -> bool:
            defined = tuple(alone if a == activity else a for a in self._snapshot.activities)
            snapshot = replace(self._snapshot, activities=defined)
            passed = gated(snapshot, self._table, self._profiles, self._ungated)
            return not _holds(passed[activity.id], place)

        if activity.person and bars(replace(free, person=activity.person)):
            return Obstacle(activity.id, Hold.PERSON, objects=(activity.person,))
        needed = tuple(k for k in activity.only_while if bars(replace(free, only_while=(k,))))
        unused = tuple(k for k in activity.only_with if bars(replace(free, only_with=(k,))))
        if needed or unused:
            return Obstacle(activity.id, Hold.ONLY_WHILE, needed, unused)
        going_on = tuple(k for k in activity.not_while if bars(replace(free, not_while=(k,))))
        used = tuple(k for k in activity.not_with if bars(replace(free, not_with=(k,))))
        if going_on or used:
            return Obstacle(activity.id, Hold.NOT_WHILE, going_on, used)
        if activity.at_least and not bars(replace(activity, at_least=0)):
            return Obstacle(activity.id, Hold.AT_LEAST, seconds=activity.at_least)
        # Each held at some time, but never all at once.
        if activity.only_while or activity.only_with:
            return Obstacle(activity.id, Hold.ONLY_WHILE, activity.only_while, activity.only_with)
        return Obstacle(activity.id, Hold.NOT_WHILE, activity.not_while, activity.not_with)

    def _learned(self, activity: Activity, place: Spans) -> Obstacle | None:
        """Return the step that overruled the activity's own pseudo-label, if one did."""
        table, profile = self._table, self._profiles[activity.id]
        answered = relabelled(table, self._pseudo, {activity.id: profile.lesson}, DEFAULTS)
        if _holds(answered[activity], place):
            return Obstacle(activity.id, Hold.DOUBTED)
        if _holds(self._pseudo[activity], place):
            return Obstacle(activity.id, Hold.ANSWERS)
        contested = bool(rivals(activity, self._snapshot.activities))
        if not _holds(kind_of(activity).pseudo_labels(table, DEFAULTS, contested=contested), place):
            return None

        def explains(rival: Activity) -> bool:
            pair = PseudoLabeller(table, [activity, rival], DEFAULTS)
            return not _holds(pair.episodes(activity, profile.yields_to), place)

        others = rivals(activity, self._snapshot.activities, profile.yields_to)
        return Obstacle(activity.id, Hold.RIVAL, tuple(o.id for o in others if explains(o)))

    def _unlabelled(self, activity: Activity, place: Spans) -> Obstacle:
        """Return why the use made no pseudo-label."""
        key, kind, table, use = activity.id, kind_of(activity), self._table, self._use
        if _holds(kind.pseudo_labels(table, DEFAULTS, contested=False), place):
            return Obstacle(key, Hold.MINOR)
        bouts = kind.pseudo_labels(
            table, replace(DEFAULTS, drop_minor_bouts=False), contested=False
        )
        if _holds(bouts, place):
            held = joined(table.of(activity.all_objects)).clip(*bouts[touching(place, bouts)][0])
            return Obstacle(key, Hold.TOO_BRIEF, seconds=float(lengths(held).sum()))
        if use.key in activity.sustaining:
            return Obstacle(key, Hold.SUSTAINING)
        ends = self._found[key][:, 1]
        if kind.still and ((use.start - kind.return_window <= ends) & (ends <= use.end)).any():
            return Obstacle(key, Hold.CAME_BACK)
        # A use counts from its start, however it flickers.
        uses = table.of([use.key])
        began = uses[uses[:, 0] <= self._moment, 0].max(initial=-NEVER)
        limit = kind.limits(table, DEFAULTS)[use.key]
        if not kind.still and began + limit < place[0, 0]:
            return Obstacle(key, Hold.LEFT_ON, seconds=limit)
        asked = min(use.end, self._moment + AROUND) if kind.still else self._moment
        if _holds(table.barred(activity), spans_of([(asked, asked)])):
            day_off = is_day_off(activity, asked, self._snapshot.zone)
            return Obstacle(key, Hold.DAYS if day_off else Hold.HOURS)
        # What is left is a silence too short to count, or a sensor's hold after someone had left.
        onsets = table.onsets([*table.others(()), use.key])
        silence = following(onsets, place[:, 1]).item() - use.end
        if kind.still and silence == NEVER:
            return Obstacle(key, Hold.UNDECIDED)
        return Obstacle(key, Hold.TOO_BRIEF, seconds=silence if kind.still else use.end - use.start)

    @cached_property
    def _table(self) -> UseTable:
        return UseTable.for_hindsight(self._snapshot, self._since)

    @cached_property
    def _pseudo(self) -> Mapping[Activity, Spans]:
        activities, profiles = self._snapshot.activities, self._profiles
        labeller = PseudoLabeller(self._table, activities, DEFAULTS)
        return {a: labeller.episodes(a, profiles[a.id].yields_to) for a in activities}

    @cached_property
    def _found(self) -> Mapping[str, Spans]:
        return self._recognised(with_gates=True)

    @cached_property
    def _ungated(self) -> Mapping[str, Spans]:
        return self._recognised(with_gates=False)

    def _recognised(self, *, with_gates: bool) -> dict[str, Spans]:
        episodes = recognise(self._snapshot, self._model, self._since, with_gates=with_gates)
        return {
            key: _spans(e for e in episodes if e.activity == key).clip(max=self._snapshot.now)
            for key in self._profiles
        }


def _spans(episodes: Iterable[Episode]) -> Spans:
    return spans_of((episode.start, episode.end) for episode in episodes)


def _holds(spans: Spans, place: Spans) -> bool:
    return bool(touching(spans, place).item())
