"""Try a definition on the home's recent past before it is saved."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from statistics import median
from typing import NamedTuple

from ..activity import Activity
from ..conditions import no_signs_of_life
from ..history import Snapshot
from ..history.backfill import RecordedPast
from ..localtime import time_of_day
from ..model import DAY, HOUR, NEVER, Episode, ObjectDefinition, Span
from ..recognition import RecognitionModel, train_recognition
from ..spans import joined, spans_of, touching
from .revision import BACKFILLED, hindsight

PREVIEWED = 10 * DAY


class Drop(NamedTuple):
    """Why a definition finds fewer episodes than the one before it did."""

    before: int
    # So many have become part of a neighbour, and so many are not found at all.
    merged: int
    lost: int


@dataclass(frozen=True, slots=True)
class Preview:
    """What a definition would have found."""

    episodes: list[Episode]
    days: int
    # Its most common time of day, in seconds after midnight.
    usual: Span | None
    # How many of its logged episodes it does not find, which would go if the past were redone.
    not_found: int
    # How many episodes fewer each other activity would have had in those days.
    others_lose: dict[str, int]
    drop: Drop | None

    @property
    def count(self) -> int:
        """How many episodes it found."""
        return len(self.episodes)


def preview(
    snapshot: Snapshot,
    draft: Activity,
    objects: Mapping[str, ObjectDefinition],
    pasts: Iterable[RecordedPast],
    earlier: Preview | None = None,
) -> Preview:
    """Recognise the draft beside its rivals. This writes to the snapshot's history.

    It is compared with the `earlier` draft's preview, or else with its saved definition.
    """
    now, known_since = snapshot.now, snapshot.since
    for past in pasts:
        past.add_to(snapshot.history)
        known_since = min(known_since, past.since)
    redone, since = max(known_since, now - BACKFILLED), max(known_since, now - PREVIEWED)
    logged = [e for e in snapshot.history.log.between(redone, now, {draft.id}) if not e.confirmed]
    rivals = _bearing_on(draft, snapshot.activities)
    saved = [activity for activity in snapshot.activities if activity.id == draft.id]

    machines = no_signs_of_life([*snapshot.activities, draft], objects)
    home = replace(snapshot, since=known_since, objects=objects, machines=machines)

    def found_by(activities: Sequence[Activity], first: float) -> dict[str, list[Episode]]:
        trial = replace(home, activities=tuple(activities))
        found = hindsight(trial, train_recognition(trial, RecognitionModel()), first)
        return {activity.id: found[activity.id].episodes() for activity in activities}

    def previewed(episodes: Iterable[Episode]) -> list[Episode]:
        return [episode for episode in episodes if since <= episode.end < NEVER]

    after = found_by([*rivals, draft], redone if logged else since)
    before = found_by([*rivals, *saved], since) if rivals or saved else {}
    found = previewed(after[draft.id])
    times = [(time_of_day(episode.start, snapshot.zone), episode.duration) for episode in found]
    losses = {other.id: _missing(before[other.id], after[other.id]) for other in rivals}
    return Preview(
        found,
        max(1, ceil((now - since - HOUR) / DAY)),
        _most_common_time(times) if found else None,
        _missing(logged, after[draft.id]),
        {key: lost for key, lost in losses.items() if lost},
        _drop(previewed(earlier.episodes if earlier else before.get(draft.id, ())), found),
    )


def _drop(old: Sequence[Episode], new: Sequence[Episode]) -> Drop | None:
    if len(new) >= len(old):
        return None
    lost, kept = _missing(old, new), len(new) - _missing(new, old)
    return Drop(len(old), max(0, len(old) - lost - kept), lost)


def _bearing_on(draft: Activity, activities: Iterable[Activity]) -> list[Activity]:
    """Return those that share an object with it, and all that conditions tie to it or to those."""
    left = [other for other in activities if other.id != draft.id]
    found = [draft, *(o for o in left if not set(o.objects).isdisjoint(draft.objects))]
    for known in found:
        found += [
            other
            for other in left
            if other not in found
            and (
                other.id in known.only_while + known.not_while
                or known.id in other.only_while + other.not_while
            )
        ]
    return found[1:]


def _missing(old: Sequence[Episode], new: Sequence[Episode]) -> int:
    """Return how many of the old episodes have no counterpart among the new."""
    olds, news = (spans_of((e.start, e.end) for e in episodes) for episodes in (old, new))
    return int((~touching(joined(news), olds)).sum())


def _most_common_time(found: list[tuple[float, float]]) -> Span:
    """Return the median of the busiest two hours: a morning and an evening have no useful mean."""

    def within_two_hours_of(opening: float) -> list[tuple[float, float]]:
        later = ((opening + (start - opening) % DAY, duration) for start, duration in found)
        return [pair for pair in later if pair[0] - opening < 2 * HOUR]

    busiest = max(map(within_two_hours_of, range(0, DAY, HOUR // 2)), key=len)
    start = median(start for start, _ in busiest)
    return Span(start % DAY, (start + median(duration for _, duration in busiest)) % DAY)
