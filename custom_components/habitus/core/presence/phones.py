"""Follow the people whom Home Assistant tracks, and learn which of them live here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import tzinfo

from ..localtime import at_time_of_day, local_date
from ..model import DAY, HOUR

# Whoever is at home at this time of night sleeps there.
NIGHT_CHECK = 4 * HOUR
NIGHTS_KEPT = 14
# A resident is at home on at least this share of the nights on which the home is not away.
RESIDENT_SHARE = 0.25


@dataclass(slots=True)
class Phones:
    """What is remembered of the tracked people."""

    # Where each was last known to be: at home, elsewhere, or None if never known.
    at_home: dict[str, bool | None] = field(default_factory=dict)
    # The user has named the residents, so the nights do not decide.
    chosen: bool = False
    seen_at_home: set[str] = field(default_factory=set)
    # Whether each was at home on the latest nights. None until the home's first night.
    nights: dict[str, list[bool]] | None = None
    # When the last of them left, if the home has a resident.
    left_at: float | None = None

    @property
    def residents(self) -> set[str]:
        """Those who live here. Until the first night, that is anyone who has been here."""
        if self.chosen or self.nights is None:
            return self.seen_at_home
        slept = ((key, nights) for key, nights in self.nights.items() if key in self.at_home)
        return {key for key, nights in slept if sum(nights) >= RESIDENT_SHARE * len(nights)}

    def locate(self, now: float, people: Mapping[str, bool | None], *, chosen: bool) -> bool:
        """Take whether each is at home, or None if unknown. Return whether the last just left."""
        before, self.chosen = self.at_home, chosen
        self.at_home = {key: before.get(key) if at is None else at for key, at in people.items()}
        present = {key for key, at_home in self.at_home.items() if at_home}
        self.seen_at_home = (self.seen_at_home | present) & people.keys()
        if present or not people or None in self.at_home.values():
            self.left_at = None
        elif self.left_at is None and self.residents:
            self.left_at = now
            return True
        return False

    def note_night(self) -> None:
        """Note who is sleeping here."""
        before = self.nights or {}
        self.nights = {
            key: [*before.get(key, [])[1 - NIGHTS_KEPT :], bool(at_home)]
            for key, at_home in self.at_home.items()
        }


def next_night_check(now: float, zone: tzinfo) -> float:
    """Return when it is next noted who sleeps here."""
    times = (at_time_of_day(local_date(now, zone), NIGHT_CHECK + days, zone) for days in (0, DAY))
    return next(time for time in times if time > now)
