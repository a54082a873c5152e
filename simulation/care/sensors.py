"""The states that her home's devices report of her life, faults included."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from random import Random

from ..diaries import MINUTE, Diaries, merged
from ..family.entities import Entity
from ..household import Stretch
from ..sensors import Sensors, Series, changes_of, with_outages
from . import entities
from .life import NAME

MEALS = ("eating_breakfast", "eating_lunch", "eating_dinner")
IN_BED = ("lying_awake", "asleep")
SEATED = ("in_armchair", "watching", "dozing")
# What is done in each room, and the mean seconds between movements that its sensor can see.
_MOVEMENTS: dict[str, dict[str, float]] = {
    "Hall": {"in_hall": 10, "at_front_door": 5},
    "Kitchen": {
        **dict.fromkeys(("in_kitchen", "making_tea", "preparing", "clearing_up"), 20),
        **dict.fromkeys(MEALS, 150),
        "taking_medicine": 20,
        "at_cooker": 40,
    },
    "Bathroom": {"in_bathroom": 35, "on_a_night_trip": 60},
    "Living room": {"in_living_room": 40, "watering": 20}
    | {"in_armchair": 500, "watching": 800, "dozing": 4000},
    "Bedroom": {"in_bedroom": 25, "lying_awake": 500, "asleep": 12000},
}
ROOM_OF = {doing: room for room, paces in _MOVEMENTS.items() for doing in paces}
# Seconds that it takes her to cross the hall, which joins all the rooms.
_CROSSING = 8
# Of one device, so that in the whole home one is down for hours about once in three weeks.
_DAYS_TO_FAILURE = 300


class _Home(Sensors):
    """The devices that only she has."""

    def motion(self, room: str) -> Series:
        """Model an infrared sensor, which also sees her leave its room or cross the hall."""
        seen = self._movements(_MOVEMENTS[room])
        for before, after in pairwise(self._life.diaries[NAME]):
            left, entered = ROOM_OF.get(before.key), ROOM_OF.get(after.key)
            if left and entered and left != entered:
                if room == left:
                    seen.append(before.end - _CROSSING)
                elif room == "Hall":
                    seen.append(before.end - _CROSSING / 2)
        return self._held(seen)

    def mat(self, doings: tuple[str, ...]) -> Series:
        """Model a pressure mat, which loses her for some seconds as she shifts."""
        stays = (s._replace(end=s.end - _CROSSING) for s in merged(self._life.doing(*doings)))
        return self._binary(part for s in stays for part in self._broken(s, 150 * MINUTE, 3, 40))

    def fridge_door(self) -> Series:
        """Model a contact. She opens it for each meal, for the milk, and now and then besides."""
        needs = self._life.doing("preparing", "making_tea")
        opened = [self._brief(stay, 5, 25) for stay in needs]
        for stay in self._life.doing("preparing", "at_cooker", "clearing_up"):
            opened += self._blips(stay, 7 * MINUTE, 4, 25)
        return self._binary(opened)

    def pill_box(self) -> Series:
        """Model a contact on the lid."""
        return self._binary(self._brief(s, 10, 35) for s in self._life.doing("taking_medicine"))

    def watering_can(self) -> Series:
        """Model a vibration sensor, which rests while the can is filled or put down."""
        rounds = self._life.doing("watering")
        return self._binary(part for stay in rounds for part in self._broken(stay, 150, 10, 40))

    def cooker(self) -> Series:
        """Model a plug. The thermostat switches the ring on and off."""
        heats = [
            p for stay in self._life.doing("at_cooker") for p in self._broken(stay, 180, 15, 50)
        ]
        return self._plug(0, self._load(heats, 1100, 1500, 90))

    def television(self) -> Series:
        """Model a plug. The set stays on through her breaks."""
        viewings = merged(self._life.doing("watching"), 10 * MINUTE)
        return self._plug(0.5, self._load(viewings, 50, 80, 240))

    def _brief(self, stay: Stretch, least: float, most: float) -> Stretch:
        start = stay.start + self._between(5, 20)
        return Stretch("", start, start + self._between(least, most))


DEVICES: dict[Entity, Callable[[_Home], Series]] = {
    **{entity: partial(_Home.motion, room=room) for room, entity in entities.MOTION.items()},
    entities.BED: lambda home: home.mat(IN_BED),
    entities.ARMCHAIR: lambda home: home.mat(SEATED),
    entities.FRONT_DOOR: _Home.front_door,
    entities.FRIDGE_DOOR: _Home.fridge_door,
    entities.PILL_BOX: _Home.pill_box,
    entities.WATERING_CAN: _Home.watering_can,
    entities.KETTLE: _Home.kettle,
    entities.COOKER: _Home.cooker,
    entities.TV: _Home.television,
}


def report(life: Diaries, seed: int, outages: Iterable[Stretch] = ()) -> dict[str, Series]:
    """Return each entity's changes of state, in order. An outage's key is its entity's ID."""
    states, planned = {}, list(outages)
    for entity, read in DEVICES.items():
        home = _Home(life, Random(f"{seed} {entity.id}"))
        own = [outage for outage in planned if outage.key == entity.id]
        series = home.with_dropouts(read(home), _DAYS_TO_FAILURE)
        states[entity.id] = changes_of(with_outages(series, own), life.end)
    return states
