"""How long a silence may last: the limit that costs least in delay and in needless notices."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ..localtime import clock_difference, within_hours
from ..model import DAY, HOUR, NEVER
from ..presence import Posture
from ..spans import Flags, Floats
from .hazard import AGES, AROUND, NEAR, STEP, Onset, Silences, nearness, survival

# A delay costs the square root of its hours, since the first of them matter most. Against that,
# these are the costs of one needless notice a day, and of one needless check-in.
NOTICE_PRICE = 8.6
CHECK_IN_PRICE = 1.1
SHORTEST = HOUR / 2
# Until a home has shown its own: the minutes a day with a sign, and the silences that follow them.
USUAL_SIGNS, USUAL_SILENCES = 200, 10
# A collapse at a door is rare, so an outing is priced as this many silences would be.
OUTING_WEIGHT = 10
USUAL_OUTINGS = 3

# Where beds and chairs explain all but this share of the long silences, no rest is likely to be
# hidden among the others. No limit is then more than a margin above the longest silence like it.
UNEXPLAINED = 0.25
FEWEST_DAYS = 3
MARGIN_SHARE, MARGIN = 0.5, HOUR
# A sensor can miss someone on their way to rest, so any place gets this share of the stillest's.
MISSED_SHARE = 0.5

# Anyone may be asleep in these hours, and in those in which the home is this often silent for long.
SLEEP_HOURS = (22 * HOUR, 8 * HOUR)
ASLEEP_SHARE = 1 / 3
DEAD_OF_NIGHT = 3 * HOUR

_DELAY_COSTS = np.sqrt(AGES / HOUR)
_HOURS = (np.arange(24) + 0.5) * HOUR


class Limit(NamedTuple):
    """The seconds of a silence after which to ask the resident, and to tell others."""

    check_in: float
    notice: float


@dataclass(frozen=True, slots=True, eq=False)
class Limits:
    """What a home has shown of its silences."""

    silences: Silences = field(default_factory=Silences)
    # Flags those that raised a notice which nobody answered.
    noticed: Flags = field(default_factory=lambda: np.zeros(0, bool))
    # For each sensor and hour of the day, the minutes in which it came on.
    signs: dict[str, Floats] = field(default_factory=dict)

    def liveliness(self, signs: int) -> float:
        """Return how a day's minutes with a sign compare with the usual."""
        days, total = self.silences.days, sum(own.sum() for own in self.signs.values())
        return float((signs + 1) / (total / days + 1)) if days >= 1 else 1.0

    def of(self, onset: Onset, caution: float) -> Limit:
        """Return the limits of a silence. `caution` scales the prices."""
        clock, posture, place, _ = onset
        needless = survival(self.silences, onset) * self._rate(clock, posture, place)
        # By then a notice comes whatever it costs.
        needless[-1] = 0
        check_in, notice = (
            AGES.item((_DELAY_COSTS + caution * price * needless).argmin())
            for price in (CHECK_IN_PRICE, NOTICE_PRICE)
        )
        longest = self._longest_like(clock, posture, place)
        margin = (MARGIN_SHARE * longest + MARGIN) * caution**0.5
        check_in, notice = min(check_in, longest + margin / 2), min(notice, longest + margin)
        in_bed = posture is Posture.RESTING and self._may_be_a_bed(place)
        if posture is Posture.OUT or in_bed or self._may_be_asleep(clock, check_in):
            check_in = NEVER
        return Limit(max(SHORTEST, check_in), max(SHORTEST, round(notice)))

    def _rate(self, clock: float, posture: Posture, place: str | None) -> float:
        """Return the silences a day, if all the home's signs were like the last one."""
        past, hours = self.silences, nearness(_HOURS, clock, NEAR)
        if posture is Posture.OUT:
            outings = np.count_nonzero(past.postures == posture) + FEWEST_DAYS * USUAL_OUTINGS
            return OUTING_WEIGHT * int(outings) / (past.days + FEWEST_DAYS)
        by_hour = sum(self.signs.values(), 0 * _HOURS)
        near = nearness(past.clocks, clock, NEAR)
        signs = by_hour.sum() + USUAL_SIGNS
        chance = (len(near) + USUAL_SILENCES) / signs
        # Each estimate is worth three silences as the prior of the next, narrower one.
        chance = (near[past.postures != Posture.OUT].sum() + 3) / (by_hour @ hours + 3 / chance)
        if place in self.signs:
            chance = (near[past.at(place)].sum() + 3) / (self.signs[place] @ hours + 3 / chance)
        return float(chance * signs / (past.days + 1))

    def _longest_like(self, clock: float, posture: Posture, place: str | None) -> float:
        """Return the longest normal silence like this one, or NEVER if that is no guide."""
        past = self.silences
        is_known = past.days >= FEWEST_DAYS and place in self.signs
        if posture is Posture.OUT or past.unexplained > UNEXPLAINED or not is_known:
            return NEVER
        alike = (past.postures == posture) & ~self.noticed
        here, near = alike & past.at(place), abs(clock_difference(past.clocks, clock)) <= AROUND
        if posture is Posture.RESTING:
            if self._may_be_a_bed(place):
                # Someone who always gets up in the night may still sleep through.
                return NEVER
            # It takes a few rests near this hour to show that they are shorter than the others.
            rests = past.lengths[here & near if (here & near).sum() >= FEWEST_DAYS else here]
            return float(rests.max()) if len(rests) >= FEWEST_DAYS else NEVER
        anywhere = MISSED_SHARE * past.lengths[alike & near].max(initial=0)
        return float(max(past.lengths[here & near].max(initial=STEP), anywhere))

    def _may_be_asleep(self, clock: float, wait: float) -> bool:
        """Return whether the first seconds of a silence touch the hours of sleep."""
        clocks = (clock + np.arange(0, wait + STEP, STEP)) % DAY
        sleeps = self._sleeps_at(clocks).sum(axis=1)
        is_night = within_hours(SLEEP_HOURS, clocks)
        return bool((is_night | (sleeps > ASLEEP_SHARE * self.silences.days)).any())

    def _may_be_a_bed(self, place: str | None) -> bool:
        slept_here = self._sleeps_at(np.array([DEAD_OF_NIGHT])) & self.silences.at(place)
        return self.silences.days < FEWEST_DAYS or bool(slept_here.any())

    def _sleeps_at(self, clocks: Floats) -> Flags:
        """Flag, for each time of day (a row), the long silences at home that covered it."""
        past = self.silences
        covered: Flags = (clocks[:, None] - past.clocks) % DAY < past.lengths
        covered &= (past.lengths >= AROUND) & (past.postures != Posture.OUT)
        return covered
