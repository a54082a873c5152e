"""What Mum does. Nothing here knows of sensors, or of how Habitus recognises it."""

from datetime import date, tzinfo
from random import Random
from typing import NamedTuple, override

from ..diaries import HOUR, MINUTE, Days, Diaries

NAME = "Mum"
MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, _, SUNDAY = range(7)
RISING, LATE_RISING = 7.6, 10.4
# The hours at which she leaves and comes back: for the shops, for church, and for her club.
_MORNINGS_OUT = {TUESDAY: (10.2, 11.6), FRIDAY: (10.2, 11.6), SUNDAY: (9.9, 11.8)}
_AFTERNOONS_OUT = {WEDNESDAY: (14.5, 16.8)}
_POTTERING = {
    "in_armchair": (5, 15, 55),
    "in_kitchen": (2, 2, 9),
    "in_living_room": (2, 2, 10),
    "in_bedroom": (1, 2, 8),
    "in_bathroom": (1.2, 2, 6),
    "in_hall": (0.5, 0.5, 3),
}


class Mishaps(NamedTuple):
    """The days on which something is not as usual."""

    late_morning: date | None = None
    # In the bathroom, after lunch. She gets up by herself eight hours later.
    fall: date | None = None


NO_MISHAPS = Mishaps()


class _Mum(Days):
    def __init__(self, first: date, zone: tzinfo, random: Random, mishaps: Mishaps) -> None:
        super().__init__(first, zone, random, {NAME: _POTTERING})
        self._diary, self._mishaps = self.diaries[NAME], mishaps

    @override
    def _live_a_day(self) -> None:
        self._sleep()
        self._get_up()
        self._spend_the_morning()
        self._have_a_meal("lunch", self._at(12.5, 0.2), cooked=0.75)
        if self._day == self._mishaps.fall:
            self._diary.do("in_bathroom", 1, 2)
            self._diary.until(self._diary.now + 8 * HOUR, "on_the_floor")
            self._diary.do("in_bathroom", 3, 6)
        else:
            self._spend_the_afternoon()
            self._have_a_meal("dinner", self._at(17.9, 0.2), cooked=0.35)
        self._spend_the_evening()

    def _sleep(self) -> None:
        diary = self._diary
        for hour, chance in (1.8, 0.85), (4.4, 0.45):
            if self._chance(chance):
                diary.until(self._at(hour, 0.4), "asleep")
                diary.do("in_bedroom", 0.4, 1)
                diary.do("on_a_night_trip", 3, 7)
                diary.do("in_bedroom", 0.3, 0.6)
        is_late = self._day == self._mishaps.late_morning
        diary.until(self._at(LATE_RISING if is_late else RISING, 0.25), "asleep")
        diary.do("lying_awake", 3, 15)

    def _get_up(self) -> None:
        diary = self._diary
        diary.do("in_bedroom", 1, 3)
        diary.do("in_bathroom", 8, 18)
        diary.do("in_bedroom", 6, 12)
        diary.do("making_tea", 4, 7)
        diary.do("preparing", 3, 7)
        diary.do("eating_breakfast", 15, 25)
        diary.do("taking_medicine", 1, 2, chance=0.97)
        diary.do("clearing_up", 4, 9)

    def _spend_the_morning(self) -> None:
        weekday = self._day.weekday()
        if weekday in (MONDAY, THURSDAY) or self._chance(0.15):
            self._diary.potter(self._at(9.4, 0.2))
            self._diary.do("watering", 5, 10)
        if weekday in _MORNINGS_OUT and self._chance(0.9):
            self._go_out(*_MORNINGS_OUT[weekday])
        elif self._chance(0.7):
            self._have_tea(10.5)

    def _spend_the_afternoon(self) -> None:
        weekday, diary = self._day.weekday(), self._diary
        if weekday in _AFTERNOONS_OUT:
            self._go_out(*_AFTERNOONS_OUT[weekday])
            return
        diary.do("dozing", 30, 70, chance=0.6)
        if self._chance(0.35):
            self._go_out(14.7, 15.4)
        self._have_tea(15.7)
        diary.do("watching", 30, 60, chance=0.6)

    def _spend_the_evening(self) -> None:
        diary = self._diary
        diary.potter(self._at(19.2, 0.2))
        if self._chance(0.92):
            diary.with_breaks(self._at(21.7, 0.3), "watching", 6)
        diary.potter(self._at(21.9, 0.2))
        diary.do("taking_medicine", 1, 2, chance=0.95)
        diary.do("in_bathroom", 7, 14)
        diary.do("in_bedroom", 4, 8)
        diary.do("lying_awake", 10, 30)

    def _have_a_meal(self, meal: str, moment: float, cooked: float) -> None:
        diary = self._diary
        diary.potter(moment)
        diary.do("preparing", 5, 12)
        diary.do("at_cooker", 10, 25, chance=cooked)
        diary.do(f"eating_{meal}", 15, 30)
        diary.do("clearing_up", 5, 12)

    def _have_tea(self, hour: float) -> None:
        self._diary.potter(self._at(hour, 0.2))
        self._diary.do("making_tea", 4, 7)
        self._diary.do("in_armchair", 15, 30)

    def _go_out(self, leaves: float, returns: float) -> None:
        diary = self._diary
        diary.potter(self._at(leaves, 0.12))
        diary.go_out(max(self._at(returns, 0.15), diary.now + 25 * MINUTE))


def live(first: date, days: int, zone: tzinfo, seed: int, mishaps: Mishaps = NO_MISHAPS) -> Diaries:
    """Return some days of her life. A mishap changes nothing before its day."""
    return _Mum(first, zone, Random(seed), mishaps).live(days, Diaries)
