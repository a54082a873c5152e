"""The log: recognised episodes, with the user's corrections laid over them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable
from collections.abc import Set as AbstractSet
from dataclasses import replace
from itertools import pairwise
from operator import attrgetter
from typing import Any

from ..model import DAY, NEVER, VISITOR, Correction, CorrectionKind, Episode, Reason, Span
from ..spans import spans_of, touching
from .log_page import Page
from .overlay import Corrections, Overlay, cut_out
from .pages import Pages, day_number, whole_milliseconds
from .track import outside

_EMPTY = Page()


class Log:
    """Recognition may be revised at any time. Corrections are kept apart, so they outlast it."""

    def __init__(self, changed_days: set[int]) -> None:
        self._corrections = Corrections()
        self._pages = Pages[Page](changed_days)

    def copy(self, changed_days: set[int]) -> Log:
        """Return an independent log."""
        twin = Log(changed_days)
        twin._corrections, twin._pages = self._corrections, self._pages.shared_with(changed_days)
        return twin

    @property
    def corrections(self) -> tuple[Correction, ...]:
        """The user's corrections, oldest first."""
        return self._corrections.made

    @corrections.setter
    def corrections(self, made: tuple[Correction, ...]) -> None:
        self._corrections = self._corrections.replaced_by(made)

    def corrections_touching(self, start: float, end: float) -> list[Correction]:
        """Return the corrections that touch a period, oldest first."""
        return self._corrections.touching(start, end)

    @property
    def days(self) -> Iterable[int]:
        """The days on which a recognised episode ended."""
        return self._pages.keys()

    def earliest(self, day: int) -> float:
        """Return the earliest start of the recognised episodes that ended on a day."""
        return self._pages.earliest(day)

    def page(self, day: int) -> Page:
        """Return the recognised episodes that ended on a day, packed and uncorrected."""
        return self._pages.get(day, _EMPTY)

    def add(self, episodes: Iterable[Episode]) -> None:
        """Record finished episodes that were recognised."""
        by_day = defaultdict(list)
        for episode in episodes:
            by_day[day_number(whole_milliseconds(episode.end))].append(episode)
        for day, added in by_day.items():
            self._write(day, self.page(day).plus(added))

    def remove(self, episodes: Iterable[Episode]) -> None:
        """Erase episodes that `recognised` returned, with the parts that each was joined from."""
        doomed: dict[tuple[int, str], list[Span]] = defaultdict(list)
        for episode in episodes:
            for day in range(day_number(episode.start), day_number(episode.end) + 1):
                doomed[day, episode.activity].append(Span(episode.start, episode.end))
        for (day, activity), wholes in doomed.items():
            self._narrow(day, self.page(day).without(activity, spans_of(wholes)))

    def take_revised(self, revised: Log, meanwhile: Iterable[Episode]) -> None:
        """Take the days that have changed in a copy, keeping the episodes that were added since."""
        for day in revised._pages.changed:
            self._write(day, revised.page(day))
        self.add(e for e in meanwhile if day_number(e.end) in revised._pages.changed)

    def recognised(
        self, start: float, end: float, only: AbstractSet[str] | None = None
    ) -> list[Episode]:
        """Return the episodes that touch the period as they were recognised, by start."""
        return _touching(_joined(self._parts(start, end, only)), start, end)

    def between(
        self, start: float, end: float, only: AbstractSet[str] | None = None
    ) -> list[Episode]:
        """Return the whole finished episodes that touch the period, as corrected, by start."""
        episodes = self._parts(start, end, only)
        first = min([start, *(episode.start for episode in episodes)])
        last = max([end, *(episode.end for episode in episodes)])
        overlays: dict[str, Overlay] = defaultdict(Overlay)
        for episode in episodes:
            overlays[episode.activity].add([episode])
        midnights: set[float] = set()
        for correction in self._corrections.bearing_on(first, last):
            for key in correction.activities:
                if key in overlays:
                    overlays[key].clear_for(correction)
            for episode in correction.episodes:
                if only is None or episode.activity in only:
                    overlays[episode.activity].add([episode])
            if correction.kind is CorrectionKind.CONFIRM_DAY:
                midnights.update(correction.span)
        corrected = _joined((e for found in overlays.values() for e in found.episodes), midnights)
        return _touching(corrected, start, end)

    def last_end(self, activity: str, now: float) -> float | None:
        """Return when the activity's latest episode ended, but for visitors'."""
        # Most are found in the first period, so the whole log is seldom read.
        for end, start in pairwise(now - days * DAY for days in (0, 1, 4, 16, 128, NEVER)):
            if found := [e for e in self.between(start, end, {activity}) if e.person != VISITOR]:
                return max(episode.end for episode in found)
        return None

    def forget(self, span: Span) -> None:
        """Erase everything within the span, the user's corrections too."""
        cut: list[Episode] = []
        for day in self._pages.touching(*span):
            if self._pages.lies_within(day, *span):
                self.drop_day(day)
            else:
                page = self._pages[day]
                starts, ends = page.spans.T
                cut += page.where((starts < span.start) | (ends > span.end)).episodes(*span)
                self._narrow(day, page.where(~touching(spans_of([span]), page.spans)))
        self.add(part for episode in cut for part in cut_out(episode, span))
        self.forget_corrections(span)

    def forget_corrections(self, span: Span) -> None:
        """Erase what the user said of the time within the span."""
        left = {
            id(made): [
                replace(made, span=part, episodes=tuple(within(made.episodes, part)))
                if part != made.span
                else made
                for part in outside(*made.span, span)
            ]
            for made in self.corrections_touching(*span)
        }
        if left:
            self.corrections = tuple(
                part for made in self.corrections for part in left.get(id(made), (made,))
            )

    def forget_activities_but(self, defined: Collection[str]) -> None:
        """Erase the episodes of the other activities, and what the user said of them."""
        for day in list(self._pages):
            self.narrow_day(day, defined)
        if any(key not in defined for made in self.corrections for key in made.activities):
            self.corrections = tuple(
                made
                if activities == made.activities
                else replace(
                    made,
                    activities=activities,
                    episodes=tuple(e for e in made.episodes if e.activity in defined),
                )
                for made in self.corrections
                if (activities := tuple(key for key in made.activities if key in defined))
            )

    def narrow_day(self, day: int, activities: Container[str]) -> None:
        """Erase a day's recognised episodes of all other activities."""
        self._narrow(day, self.page(day).of(activities))

    def retime(self, since: float, corrected: Callable[[float], float]) -> None:
        """Correct the times of everything that ended after `since`."""

        def moved(episodes: Iterable[Episode]) -> tuple[Episode, ...]:
            return tuple(
                replace(e, start=corrected(e.start), end=corrected(e.end)) for e in episodes
            )

        days = [day for day in self._pages if day >= day_number(since)]
        episodes = moved(episode for day in days for episode in self._pages[day].episodes())
        for day in days:
            self.drop_day(day)
        self.add(episodes)
        self.corrections = tuple(
            replace(made, span=Span(*map(corrected, made.span)), episodes=moved(made.episodes))
            for made in self.corrections
        )

    def drop_day(self, day: int) -> None:
        """Erase the recognised episodes that ended on a day."""
        self._pages.drop(day)

    def dump_day(self, day: int) -> list[Any]:
        """Return the recognised episodes that ended on a day, as plain values."""
        return [_as_row(episode) for episode in self.page(day).episodes()]

    def load_day(self, day: int, stored: list[Any]) -> None:
        """Take what `dump_day` returned, as all of that day."""
        if stored:
            self._pages[day] = Page().plus(_from_row(*row) for row in stored)

    def merge(self, loaded: Log) -> None:
        """Add the days of another log. They do not count as changed."""
        for day, page in loaded._pages.items():
            self._pages[day] = (
                page.plus(self._pages[day].episodes()) if day in self._pages else page
            )

    def unload_day(self, day: int) -> None:
        """Let go of a day that is kept elsewhere."""
        self._pages.pop(day, None)

    def _parts(self, start: float, end: float, only: AbstractSet[str] | None) -> list[Episode]:
        """Return what is stored of the period, with whatever continues it on either side."""

        def stored(first: float, last: float, keys: AbstractSet[str] | None) -> list[Episode]:
            pages = (self._pages[day] for day in self._pages.touching(first, last))
            return [episode for page in pages for episode in page.episodes(first, last, keys)]

        parts = stored(start, end, only)
        overhanging = [part for part in parts if part.start < start or part.end > end]
        seen = set(overhanging)
        while overhanging:
            part = overhanging.pop()
            for other in stored(part.start, part.end, {part.activity}):
                if other not in seen and (other.end < start or other.start > end):
                    seen.add(other)
                    overhanging.append(other)
                    parts.append(other)
        return parts

    def _narrow(self, day: int, kept: Page) -> None:
        if len(kept.rows) < len(self.page(day).rows):
            self._write(day, kept)

    def _write(self, day: int, page: Page) -> None:
        self._pages.drop(day)
        if len(page.rows):
            self._pages[day] = page


def _as_row(episode: Episode) -> list[Any]:
    times, reasons = (episode.start, episode.end), list(map(list, episode.reasons))
    more = episode.person, episode.confidence, reasons
    return [episode.activity, *times, dict(episode.evidence), *more]


def _from_row(
    activity: str,
    start: float,
    end: float,
    evidence: dict[str, float],
    person: str | None = None,
    confidence: float | None = None,
    reasons: Iterable[Any] = (),
) -> Episode:
    """Read a stored row. Those of earlier releases are shorter."""
    why = tuple(Reason(*reason) for reason in reasons)
    return Episode(activity, start, end, tuple(evidence.items()), False, person, confidence, why)


def within(episodes: Iterable[Episode], span: Span) -> list[Episode]:
    """Return the parts of the episodes that lie within the span."""
    return [
        replace(episode, start=max(episode.start, span.start), end=min(episode.end, span.end))
        for episode in episodes
        if episode.start < span.end and (episode.end > span.start or episode.start == span.start)
    ]


def _touching(episodes: Iterable[Episode], start: float, end: float) -> list[Episode]:
    return [episode for episode in episodes if episode.start <= end and episode.end >= start]


def _joined(episodes: Iterable[Episode], seams: Container[float] = ()) -> list[Episode]:
    """Sort episodes, and join those of one activity that touch.

    A confirmed episode stays apart from a recognised one, except at a seam that cut one in two.
    """
    joined: list[Episode] = []
    latest: dict[str, int] = {}
    for episode in sorted(episodes, key=attrgetter("start", "activity", "end")):
        index = latest.get(episode.activity, -1)
        if (
            index >= 0
            and episode.start <= (before := joined[index]).end
            and (before.confirmed == episode.confirmed or episode.start in seams)
        ):
            end, confirmed = max(before.end, episode.end), before.confirmed or episode.confirmed
            joined[index] = replace(before, end=end, confirmed=confirmed)
        else:
            latest[episode.activity] = len(joined)
            joined.append(episode)
    return joined
