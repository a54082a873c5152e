"""Decide when the home is away. In doubt it is not, since away silences every notice."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import tzinfo

from ..localtime import at_time_of_day, local_date
from ..model import DAY, HOUR, MINUTE

# Whoever is at home at this time of night sleeps there.
ROLL_CALL = 4 * HOUR
NIGHTS_KEPT = 14
# A resident is at home on at least this share of the nights on which the home is not away.
RESIDENT_SHARE = 0.25
# It takes this long to leave. What is used after that is used by someone who has not.
DEPARTURE = 15 * MINUTE


@dataclass(slots=True)
class PresenceState:
    """What is remembered of the people."""

    # Where each was last known to be: at home, elsewhere, or None if never known.
    at_home: dict[str, bool | None] = field(default_factory=dict)
    # The user has named the residents, so the nights do not decide.
    chosen: bool = False
    seen_at_home: set[str] = field(default_factory=set)
    # Whether each was at home on the latest nights. None until the home's first night.
    nights: dict[str, list[bool]] | None = None
    # When the last of them left.
    left_at: float | None = None
    # Someone whom no tracker shows has proved to be at home since a resident last was.
    untracked: bool = False


class Presence:
    """Follows the people whom Home Assistant tracks, and the signs of those whom it does not."""

    def __init__(self, state: PresenceState, now: float, zone: tzinfo) -> None:
        self._state = state
        self._doubted = False
        self.schedule(now, zone)

    @property
    def next_deadline(self) -> float:
        """The next roll call, or when a bed has outlasted the departure."""
        state = self._state
        if self._doubted and state.left_at is not None:
            return min(self._roll_call, state.left_at + DEPARTURE)
        return self._roll_call

    @property
    def all_gone(self) -> bool:
        """Whether everyone who is tracked has left, and nobody else is known to be there."""
        return self._state.left_at is not None and not self._state.untracked

    @property
    def residents(self) -> set[str]:
        """Those who live here. Until the first night, that is anyone who has been here."""
        state = self._state
        if state.chosen or state.nights is None:
            return state.seen_at_home
        slept = ((key, nights) for key, nights in state.nights.items() if key in state.at_home)
        return {key for key, nights in slept if sum(nights) >= RESIDENT_SHARE * len(nights)}

    def schedule(self, now: float, zone: tzinfo) -> None:
        """Set the next roll call."""
        times = (at_time_of_day(local_date(now, zone), ROLL_CALL + days, zone) for days in (0, DAY))
        self._roll_call = next(time for time in times if time > now)

    def locate(self, now: float, people: Mapping[str, bool | None], *, chosen: bool) -> None:
        """Take whether each person is at home. One who cannot be located is where they were."""
        state = self._state
        before, state.chosen = state.at_home, chosen
        state.at_home = {key: before.get(key) if at is None else at for key, at in people.items()}
        present = {key for key, at_home in state.at_home.items() if at_home}
        state.seen_at_home = (state.seen_at_home | present) & people.keys()
        if present & self.residents:
            state.untracked = False
        if present or not people or None in state.at_home.values():
            state.left_at = None
        elif state.left_at is None:
            state.left_at = now

    def advance(self, now: float, zone: tzinfo, *, counts: bool) -> None:
        """Note who sleeps here, if it is time and the night `counts`."""
        if self._roll_call <= now:
            state = self._state
            if counts:
                before = state.nights or {}
                state.nights = {
                    key: [*before.get(key, [])[1 - NIGHTS_KEPT :], bool(at_home)]
                    for key, at_home in state.at_home.items()
                }
            self.schedule(now, zone)

    def sign_of_life(self, now: float) -> None:
        """Take something that only a person does."""
        if (left_at := self._state.left_at) is not None and now >= left_at + DEPARTURE:
            self._state.untracked = True

    def is_away(self, now: float, *, was_away: bool, occupied: bool) -> bool:
        """Return whether the home is away, given whether a bed or a chair is `occupied`."""
        if occupied and not was_away:
            self.sign_of_life(now)
        gone = self.all_gone and (was_away or bool(self.residents))
        self._doubted = gone and occupied and not was_away
        return gone and not self._doubted
