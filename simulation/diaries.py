"""What people do, one thing after another. Nothing here knows of sensors, or of Habitus."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from random import Random

from .household import Stretch

MINUTE, HOUR = 60, 3600
DAY = 24 * HOUR

# For each doing: its weight, and its least and most minutes.
type Choices = Mapping[str, tuple[float, float, float]]


def merged(stretches: Iterable[Stretch], gap: float = 0, key: str = "") -> list[Stretch]:
    """Return the stretches in order, made one wherever they are no more than `gap` apart."""
    found: list[Stretch] = []
    for _, start, end in sorted(stretches, key=lambda stretch: stretch.start):
        if found and start - found[-1].end <= gap:
            found[-1] = found[-1]._replace(end=max(end, found[-1].end))
        else:
            found.append(Stretch(key, start, end))
    return found


@dataclass(frozen=True)
class Diaries:
    """Whole days of a home's life."""

    start: float
    end: float
    # What each person and pet did, without gaps.
    diaries: dict[str, list[Stretch]]
    # The work of the machines, and the evenings on which a phone was put on charge.
    runs: list[Stretch]

    @property
    def people(self) -> Iterable[str]:
        """Those who have a diary and are no pet."""
        return self.diaries

    def doing(self, *doings: str, who: Iterable[str] | None = None) -> list[Stretch]:
        """Return when any of these, or else any person, did any of these things, in order."""
        names = self.people if who is None else who
        found = (stay for name in names for stay in self.diaries[name] if stay.key in doings)
        return sorted(found, key=lambda stay: stay.start)

    def running(self, key: str) -> list[Stretch]:
        """Return the runs of one kind, in order."""
        return sorted(run for run in self.runs if run.key == key)


class Diary:
    """One person's doings, each begun as the last ends. `pottering` fills the time between."""

    def __init__(self, start: float, random: Random, pottering: Choices) -> None:
        self.now, self._random, self._pottering = start, random, pottering
        self.stays: list[Stretch] = []

    def until(self, moment: float, doing: str) -> None:
        """Do something until a moment, unless that has passed."""
        if moment > self.now:
            self.stays.append(Stretch(doing, self.now, moment))
            self.now = moment

    def do(self, doing: str, least: float, most: float, chance: float = 1) -> None:
        """Do something for some minutes."""
        if self._random.random() < chance:
            self.until(self.now + self._random.uniform(least, most) * MINUTE, doing)

    def do_any(self, choices: Choices, latest: float) -> None:
        """Do one of some things, and stop by a moment."""
        (doing,) = self._random.choices(list(choices), [c[0] for c in choices.values()])
        length = self._random.uniform(*choices[doing][1:]) * MINUTE
        self.until(min(latest, self.now + length), doing)

    def potter(self, moment: float) -> None:
        """Pass the time until a moment."""
        while self.now < moment:
            self.do_any(self._pottering, moment)

    def with_breaks(self, moment: float, doing: str, longest_break: float) -> None:
        """Do something until a moment, with breaks for tea or the bathroom."""
        while self.now < moment:
            self.until(min(moment, self.now + self._random.uniform(35, 110) * MINUTE), doing)
            if moment - self.now > 20 * MINUTE:
                self.do(self._random.choice(("making_tea", "in_bathroom")), 2, longest_break)

    def go_out(self, moment: float) -> None:
        """Leave, and come back at a moment."""
        self.do("at_front_door", 1, 3)
        self.until(moment, "away")
        self.do("at_front_door", 0.5, 2)


class Days(ABC):
    """Lives one day after another, with a diary for each name in `pottering`."""

    def __init__(
        self, first: date, zone: tzinfo, random: Random, pottering: Mapping[str, Choices]
    ) -> None:
        self._day, self._zone, self._random = first, zone, random
        self.start = self._at(0)
        self.diaries = {who: Diary(self.start, random, own) for who, own in pottering.items()}
        self.runs: list[Stretch] = []

    def live[T: Diaries](self, days: int, kind: type[T]) -> T:
        """Return some days. A longer life begins as a shorter one does."""
        # One more day is lived, to finish the last night.
        *_, end, _ = [self._live_until_midnight() for _ in range(days + 1)]

        def before_the_end(stretches: list[Stretch]) -> list[Stretch]:
            return [s._replace(end=min(s.end, end)) for s in stretches if s.start < end]

        diaries = {who: before_the_end(diary.stays) for who, diary in self.diaries.items()}
        return kind(self.start, end, diaries, before_the_end(self.runs))

    @abstractmethod
    def _live_a_day(self) -> None:
        """Live until bedtime."""

    def _live_until_midnight(self) -> float:
        self._live_a_day()
        self._day += timedelta(days=1)
        return self._at(0)

    def _at(self, hour: float, spread: float = 0) -> float:
        since_midnight = timedelta(hours=self._random.gauss(hour, spread))
        return (datetime.combine(self._day, time(), self._zone) + since_midnight).timestamp()

    def _chance(self, chance: float) -> bool:
        return self._random.random() < chance
