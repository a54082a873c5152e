"""Fit an object's recorded past into the history."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, starmap

import numpy as np

from ..model import NEVER, Span, Usage, UsageEvent
from ..spans import Spans, between, joined, touching
from . import History, Mode, Snapshot
from .dropouts import Dropouts, DropoutState
from .pages import whole_milliseconds
from .pieces import pieces
from .track import outside


@dataclass(frozen=True, slots=True)
class Wanted:
    """A part of an object's past that the history lacks, or has by a rule that was wrong."""

    object: str
    span: Span
    # The object, this one or its predecessor, whose record gives way where there is a new one.
    replaces: str | None = None


@dataclass(frozen=True, slots=True)
class RecordedPast:
    """What was found of a wanted past."""

    wanted: Wanted
    # The part of it that the source could tell of.
    told: Span
    # The object's use is on record from this time, by the source or in the history.
    since: float
    # Its uses and outages, packed, so that adding a chattering object's takes no time.
    found: History
    last_use: Span | None
    # Its uses began as it came back from being unknown.
    vanishes: bool

    @property
    def replaces(self) -> str | None:
        """The object whose record gives way, if there is anything to take its place."""
        return self.wanted.replaces if self.told.start < self.told.end else None

    def add_to(self, history: History) -> None:
        """Write it into a history."""
        if self.replaces:
            history.uses.forget(self.told, {self.replaces})
            history.outages.forget(self.told, {self.replaces})
        history.merge(self.found)


def recorded_past(snapshot: Snapshot, wanted: Wanted, events: Iterable[UsageEvent]) -> RecordedPast:
    """Return the part of the events' story that is neither known already nor forgotten."""
    key, (first, last), history, told = wanted.object, wanted.span, snapshot.history, History()
    dropouts, first_heard = Dropouts(DropoutState(), told), last
    for time, _, usage in events:
        if (moment := whole_milliseconds(max(time, first))) <= last:
            dropouts.give_up(moment)
            if dropouts.is_news(key, usage):
                dropouts.record(moment, key, usage)
            if usage is not Usage.UNKNOWN:
                first_heard = min(first_heard, moment)
    found = [track.spans(-NEVER, last, key) for track in (told.uses, told.outages)]
    since, known, heard = first_heard, list[Span](), joined(np.concatenate(found))
    # A chattering object has hundreds of thousands of uses in a month.
    for _, _, starts, ends in pieces(history.uses, first, last, [key]):
        since, spans = float(starts.min(initial=since)), between(starts, ends)
        known += starmap(Span, spans[touching(heard, spans)].tolist())
    known += starmap(Span, history.outages.spans(first, last, key).tolist())
    if wanted.replaces == key:
        known = [Span(-NEVER, first_heard - 0.001)]
    known += starmap(Span, history.modes.spans(first, last, Mode.FORGOTTEN).tolist())
    known.append(Span(last, NEVER))
    uses, outages = (_without(spans, known) for spans in found)
    new, last_use = History(), uses[-1] if uses else None
    for track, kept in ((new.uses, uses), (new.outages, outages)):
        for span in kept:
            track.add(key, *span)
    return RecordedPast(
        wanted, Span(first_heard, last), since, new, last_use, dropouts.vanishes(key)
    )


def _without(intervals: Spans, holes: list[Span]) -> list[Span]:
    spans = sorted(holes)
    reach = list(accumulate((span.end for span in spans), max))
    kept = []
    for start, end in intervals.tolist():
        parts, index = [Span(start, end)], bisect_left(reach, start)
        while index < len(spans) and spans[index].start <= end:
            parts = [piece for part in parts for piece in outside(*part, spans[index])]
            index += 1
        kept += parts
    return kept
