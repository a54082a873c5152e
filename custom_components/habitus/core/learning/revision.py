"""What hindsight may do to the log. Of a settled day it takes nothing that the user did not ask."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, zip_longest

import numpy as np

from ..history import Mode, Snapshot
from ..history.attribution import Attribution
from ..history.log import Log
from ..history.overlay import cut_out
from ..history.pages import whole_milliseconds
from ..model import DAY, HOUR, NEVER, Episode, Span
from ..recognition import RecognitionModel, recognise
from ..spans import Flags, joined, spans_of, touching

# How much of a past a new object or a new or changed activity gets.
BACKFILLED = 30 * DAY
# Each training goes over this much of what the last one revised, with a day's more hindsight.
REVISED_AGAIN = DAY
# A month of a busy home at once would take tens of megabytes.
RECOGNISED_AT_ONCE = 5 * DAY
# An episode goes on through a shorter time in which nothing was heard, like a night in bed.
LONGEST_BRIDGED = 12 * HOUR


@dataclass(frozen=True, slots=True)
class Request:
    """A part of one activity's past that hindsight is to go over. By default it only fills gaps."""

    activity: str
    span: Span
    # The user asked to redo the past.
    replace_all: bool = False
    # The user changed this object's rule, so the episodes that it carried are replaced.
    replace_object: str | None = None

    def replaces(self, episode: Episode) -> bool:
        """Return whether a logged episode gives way to what hindsight finds."""
        return self.replace_all or any(key == self.replace_object for key, _ in episode.evidence)


@dataclass(slots=True)
class Revisions:
    """How far the log is settled, and what has been asked beyond that."""

    # Hindsight has been over the log up to this time.
    until: float = 0.0
    # An episode that began before the latest edit is settled, however recent.
    edited_at: float = 0.0
    requests: list[Request] = field(default_factory=list)


def revise(log: Log, snapshot: Snapshot, model: RecognitionModel, revisions: Revisions) -> None:
    """Rewrite the latest days of a log with hindsight, and carry out the requests."""
    now, earliest = snapshot.now, max(snapshot.since, snapshot.now - BACKFILLED)
    recent = Span(max(earliest, revisions.until - REVISED_AGAIN), now)
    starts = [recent.start, *(request.span.start for request in revisions.requests)]
    # Hindsight may find the whole of a long episode's truth in its first hours.
    starts += (episode.start for episode in log.recognised(min(starts), now))
    first = max(earliest, min(starts))
    found = hindsight(snapshot, model, first)
    live = snapshot.history.live.open
    attribution = Attribution(snapshot.activities, snapshot.objects)

    def changes(
        key: str, request: Request | None, old: list[Episode]
    ) -> tuple[list[Episode], list[Episode]]:
        old += [Episode(key, live[key])] if key in live else []
        if request:
            return differences(old, found[key], request.span, request.replaces, asked=True)
        return differences(
            old, found[key], recent, lambda e: e.start >= revisions.edited_at, asked=False
        )

    turns = [
        [(a.id, None), *((a.id, r) for r in revisions.requests if r.activity == a.id)]
        for a in snapshot.activities
    ]
    # Each change repacks a whole day of the log, so all activities make theirs together.
    for turn in zip_longest(*turns):
        asked: dict[str, Request | None] = dict(filter(None, turn))
        logged = _by_activity(log.recognised(first, now, asked))
        made = [changes(key, request, logged[key]) for key, request in asked.items()]
        log.remove(episode for removed, _ in made for episode in removed)
        log.add(attribution.named(e, snapshot.history, now) for _, added in made for e in added)


def hindsight(
    snapshot: Snapshot, model: RecognitionModel, since: float
) -> dict[str, list[Episode]]:
    """Return each activity's episodes that end after `since`. None spans an erased or lost time."""
    found: list[Episode] = []
    holes = _holes(snapshot, since - BACKFILLED)
    for start in np.arange(since, snapshot.now, RECOGNISED_AT_ONCE).tolist():
        end = start + RECOGNISED_AT_ONCE
        seen = replace(snapshot, now=min(end + DAY, snapshot.now))
        episodes = [e for e in recognise(seen, model, start) if e.end < end or end >= snapshot.now]
        for hole in holes:
            episodes = [part for episode in episodes for part in cut_out(episode, hole)]
        found += episodes
    return _by_activity(found)


def differences(
    old: Sequence[Episode],
    new: Sequence[Episode],
    span: Span,
    goes: Callable[[Episode], bool],
    *,
    asked: bool,
) -> tuple[list[Episode], list[Episode]]:
    """Return which of one activity's old episodes to remove, and which of the new to add.

    A new one that is unfinished, or meets one that stays, is left out. Unless the user `asked`,
    the old ones that it meets then stay too, since nothing would take their place.
    """

    def ends_within(episodes: Iterable[Episode]) -> Flags:
        return np.array([span.start <= e.end <= span.end for e in episodes], bool)

    olds, news = (
        spans_of((e.start, e.end if e.end == NEVER else whole_milliseconds(e.end)) for e in group)
        for group in (old, new)
    )
    removed = ends_within(old) & np.array([goes(episode) for episode in old], bool)
    while True:
        left_out = (news[:, 1] == NEVER) | touching(joined(olds[~removed]), news)
        saved = removed & touching(joined(news[left_out]), olds)
        if asked or not saved.any():
            break
        removed &= ~saved
    added = ~left_out & (ends_within(new) | touching(joined(olds[removed]), news))
    return list(compress(old, removed)), list(compress(new, added))


def _by_activity(episodes: Iterable[Episode]) -> dict[str, list[Episode]]:
    found: dict[str, list[Episode]] = defaultdict(list)
    for episode in episodes:
        found[episode.activity].append(episode)
    return found


def _holes(snapshot: Snapshot, since: float) -> list[Span]:
    """Return the times that were forgotten, and the long ones of which nothing is known."""
    history = snapshot.history

    def is_void(start: float, end: float) -> bool:
        long = end - start > LONGEST_BRIDGED
        return long and not any(start < use.start < end for use in history.uses.between(start, end))

    return [
        Span(start, end)
        for mode, start, end in history.modes.between(since, snapshot.now)
        if mode == Mode.FORGOTTEN or (mode == Mode.BLIND and is_void(start, end))
    ]
