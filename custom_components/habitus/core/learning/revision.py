"""What hindsight may do to the log. Of a settled day it takes nothing that the user did not ask."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, groupby
from operator import attrgetter

import numpy as np

from ..history import Mode, Snapshot
from ..history.attribution import Attribution
from ..history.log import Log
from ..history.log_page import Page
from ..history.overlay import cut_out
from ..history.pieces import pieces
from ..model import DAY, HOUR, NEVER, Correction, Episode, Span
from ..recognition import RecognitionModel, recognise
from ..spans import Flags, Spans, joined, spans_of, touching

# How much of a past a new object or a new or changed activity gets.
BACKFILLED = 30 * DAY
# Each training goes over this much of what the last one revised, with a day's more hindsight.
REVISED_AGAIN = DAY
# A month of a busy home at once would take tens of megabytes.
RECOGNISED_AT_ONCE = 5 * DAY
# An episode goes on through a shorter time in which nothing was heard, like a night in bed.
LONGEST_BRIDGED = 12 * HOUR

_ACTIVITY = attrgetter("activity")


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
    # By id: how far hindsight had been when a correction was made. What it teaches lies after.
    corrected: dict[str, float] = field(default_factory=dict)
    # The user has made or undone a correction since hindsight last went over the log.
    postponed: bool = False

    def is_due(self, today: Span) -> bool:
        """Return False while a correction of today can be undone with nothing else to put back."""
        return bool(self.requests) or self.until < today.start or not self.postponed

    def undo(self, correction: Correction, now: float, redefined: Mapping[str, float]) -> None:
        """Ask for the part of the log again that a correction has taught, if it has."""
        if (made := self.corrected.pop(correction.id, NEVER)) < self.until:
            for key in correction.activities:
                start = max(made - REVISED_AGAIN, redefined.get(key, 0))
                self.requests.append(Request(key, Span(start, now), replace_all=True))

    def take_revised(self, until: float, requests: int) -> None:
        """Take note that hindsight has been over the log, and carried out the first requests."""
        self.until, self.requests, self.postponed = until, self.requests[requests:], False
        oldest = until - BACKFILLED
        self.corrected = {key: made for key, made in self.corrected.items() if made > oldest}


def revise(log: Log, snapshot: Snapshot, model: RecognitionModel, revisions: Revisions) -> None:
    """Rewrite the latest days of a log with hindsight, and carry out the requests."""
    now, earliest = snapshot.now, max(snapshot.since, snapshot.now - BACKFILLED)
    recent = Span(max(earliest, revisions.until - REVISED_AGAIN), now)
    starts = [recent.start, *(request.span.start for request in revisions.requests)]
    # Hindsight may find the whole of a long episode's truth in its first hours.
    starts += (episode.start for episode in log.recognised(min(starts), min(starts)))
    first = max(earliest, min(starts))
    found = hindsight(snapshot, model, first)
    live = snapshot.history.live.open
    attribution = Attribution(snapshot.activities, snapshot.objects)

    def is_unsettled(episode: Episode) -> bool:
        return episode.start >= revisions.edited_at

    for key in (activity.id for activity in snapshot.activities):
        for request in (None, *(r for r in revisions.requests if r.activity == key)):
            old = log.recognised(first, now, {key})
            old += [Episode(key, live[key])] if key in live else []
            span, goes = (request.span, request.replaces) if request else (recent, is_unsettled)
            removed, added = differences(old, found[key], span, goes, asked=bool(request))
            log.remove(removed)
            log.add(attribution.named(episode, snapshot.history, now) for episode in added)


def hindsight(snapshot: Snapshot, model: RecognitionModel, since: float) -> dict[str, Page]:
    """Return each activity's episodes that end after `since`. None spans an erased or lost time."""
    # Packed, since a month of a busy home's would take tens of megabytes as objects.
    found: dict[str, Page] = defaultdict(Page)
    holes = _holes(snapshot, since - BACKFILLED)
    for start in np.arange(since, snapshot.now, RECOGNISED_AT_ONCE).tolist():
        end = start + RECOGNISED_AT_ONCE
        seen = replace(snapshot, now=min(end + DAY, snapshot.now))
        episodes = [e for e in recognise(seen, model, start) if e.end < end or end >= snapshot.now]
        for hole in holes:
            episodes = [part for episode in episodes for part in cut_out(episode, hole)]
        for key, own in groupby(sorted(episodes, key=_ACTIVITY), _ACTIVITY):
            found[key] = found[key].plus(own)
    return found


def differences(
    old: Sequence[Episode],
    new: Page,
    span: Span,
    goes: Callable[[Episode], bool],
    *,
    asked: bool,
) -> tuple[list[Episode], list[Episode]]:
    """Return which of one activity's old episodes to remove, and which of the new to add.

    A new one that is unfinished, or meets one that stays, is left out. Unless the user `asked`,
    the old ones that it meets then stay too, since nothing would take their place.
    """

    def ends_within(spans: Spans) -> Flags:
        return (span.start <= spans[:, 1]) & (spans[:, 1] <= span.end)

    olds, news = spans_of((episode.start, episode.end) for episode in old), new.spans
    removed = ends_within(olds) & np.array([goes(episode) for episode in old], bool)
    while True:
        left_out = (news[:, 1] == NEVER) | touching(joined(olds[~removed]), news)
        saved = removed & touching(joined(news[left_out]), olds)
        if asked or not saved.any():
            break
        removed &= ~saved
    added = ~left_out & (ends_within(news) | touching(joined(olds[removed]), news))
    return list(compress(old, removed)), new.where(added).episodes()


def _holes(snapshot: Snapshot, since: float) -> list[Span]:
    """Return the times that were forgotten, and the long ones of which nothing is known."""
    history = snapshot.history

    def is_void(start: float, end: float) -> bool:
        long = end - start > LONGEST_BRIDGED
        onsets = (piece.starts for piece in pieces(history.uses, start, min(end, snapshot.now)))
        return long and not any(((start < each) & (each < end)).any() for each in onsets)

    return [
        Span(start, end)
        for mode, start, end in history.modes.between(since, snapshot.now)
        if mode == Mode.FORGOTTEN or (mode == Mode.BLIND and is_void(start, end))
    ]
