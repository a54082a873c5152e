"""Tell what each thing is from its room, its signal and its use. Its name only helps."""

from collections import Counter
from collections.abc import Sequence
from datetime import tzinfo
from typing import NamedTuple

import numpy as np

from ..localtime import wall_times, within_hours
from ..model import HOUR, MINUTE, Role
from ..spans import NO_SPANS, Spans, joined, lengths, typical
from .behaviour import Behaviour
from .candidates import BODILY, DETECTORS, MACHINES, Candidate, Signal
from .silences import behind, nights, silences

_MATS = frozenset({Signal.PRESENCE, Signal.FLAG})
_WATER = frozenset({Signal.FLOW, Signal.WET})
# Someone keeps still on it for hours, and it feels them all the while.
HELD_ALL_NIGHT = Behaviour(90, 16 * 60, 40)
SAT_ON = Behaviour(10, 12 * 60, 40)
_OUTER_DOORS = ("front_door", "back_door")
_FURNITURE = ("bed", "sofa", "chair", "desk", "dining_table")
_NIGHT_ROOMS = ("bedroom", "bathroom")
_SMALL_HOURS = (0, 6 * HOUR)
SHORTEST_OUTING, FEWEST_OUTINGS = 20 * MINUTE, 2


class _Sign(NamedTuple):
    """What shows a thing that no name gives away."""

    thing: str
    room: str | None
    signals: frozenset[Signal]
    # None asks for no past.
    behaviour: Behaviour | None = None


# The first that fits counts. A room of None is any room.
_SIGNS = (
    _Sign("tv", None, frozenset({Signal.SCREEN})),
    _Sign("turntable", None, frozenset({Signal.SOUND})),
    _Sign("broom", None, frozenset({Signal.VACUUM})),
    _Sign("shower", "bathroom", frozenset({Signal.HUMIDITY})),
    _Sign("shower", "bathroom", BODILY | _WATER, Behaviour(3, 40, 2, 0.25)),
    _Sign("toilet", "bathroom", _WATER | {Signal.TOUCH}, Behaviour(0, 15, 20, 1)),
    _Sign("cupboard", "kitchen", frozenset({Signal.CONTACT, Signal.TOUCH})),
    _Sign("cooker", "kitchen", MACHINES, Behaviour(0, 60, 3)),
    _Sign("sofa", "living_room", _MATS, SAT_ON),
    _Sign("desk", "office", _MATS, SAT_ON),
)
_SEAT_BY_ROOM = {"kitchen": "dining_table", "dining_room": "dining_table", "office": "desk"}


class Survey(NamedTuple):
    """A home's candidates, each as what it has turned out to be, and its nights."""

    found: list[Candidate]
    exits: list[Candidate]
    nights: Spans

    def of(self, *things: str | None, room: str | None = None) -> list[Candidate]:
        """Return those that are one of these things, in any room or in one kind of room."""
        return [one for one in self.found if one.thing in things and room in (None, one.room)]

    def detectors(self, room: str) -> list[Candidate]:
        """Return those that see people in a kind of room, but for those on a seat or a bed."""
        inside = (one for one in self.found if one.room == room and one.thing not in _FURNITURE)
        return [one for one in inside if one.signal in DETECTORS]


def survey(found: Sequence[Candidate], zone: tzinfo) -> Survey:
    """Return what the candidates are."""
    # A door may stand open for days, and still be used.
    found = [o for o in found if o.signal is Signal.CONTACT or not (o.past and o.past.is_stuck)]
    exits, outings = _exits(found, zone)
    ways_out = {one.id for one in exits}
    inside = [one for one in found if one.id not in ways_out]
    in_place = Counter(o.place for o in inside if o.room == "bathroom" and o.signal in BODILY)
    inside = [_by_its_use(one, zone, is_alone=in_place[one.place] == 1) for one in inside]
    by_day = [
        one for one in inside if one.room not in (*_NIGHT_ROOMS, "hall") and one.thing != "bed"
    ]
    slept = nights(by_day + exits, outings, zone)
    return Survey(_with_dining_tables(inside), exits, slept)


def _exits(found: Sequence[Candidate], zone: tzinfo) -> tuple[list[Candidate], Spans]:
    """Return the doors that people leave by, and the silences behind them."""
    doors = [one for one in found if one.signal is Signal.CONTACT]
    doors = [d for d in doors if d.thing in (None, *_OUTER_DOORS) and d.room not in _NIGHT_ROOMS]
    quiet = behind(doors, silences(found, SHORTEST_OUTING))
    seconds = {
        key: lengths(spans).sum()
        for key, spans in quiet.items()
        # A door that is shut behind someone each night is a bedroom's.
        if len(spans) >= FEWEST_OUTINGS and _share_at_night(spans, zone) < 2 / 3
    }
    # Beside a front door that is used so, an inner door only hides a room with no sensor.
    is_named = any(door.thing == "front_door" and door.id in seconds for door in doors)
    best = None if is_named else max(seconds, key=seconds.__getitem__, default=None)
    outer = [door for door in doors if door.entity.role is Role.EXIT or door.thing]
    exits = [
        door
        for door in doors
        if door.id == best
        or door.thing == "front_door"
        or (door.id in seconds and (door in outer or door.room == "hall"))
    ]
    if all(door.is_unused for door in exits):
        in_the_hall = [door for door in doors if door.room == "hall"]
        exits = outer or (in_the_hall if len(in_the_hall) == 1 else [])
    return exits, joined(np.concatenate([NO_SPANS, *(quiet[door.id] for door in exits)]))


def _share_at_night(spans: Spans, zone: tzinfo) -> float:
    """Return the share of the spans' time that is in spans whose middle lies in the small hours."""
    at_night = within_hours(_SMALL_HOURS, wall_times(spans.mean(axis=1), zone))
    return float(lengths(spans)[at_night].sum() / max(1, lengths(spans).sum()))


def _by_its_use(one: Candidate, zone: tzinfo, *, is_alone: bool) -> Candidate:
    if one.thing == "chair":
        seat = "chair" if one.room == "bedroom" else _SEAT_BY_ROOM.get(one.room or "", "sofa")
        return one._replace(thing=seat, inferred=True)
    if one.thing:
        return (
            one._replace(thing="grooming") if (one.thing, one.room) == ("sink", "bathroom") else one
        )
    if _is_a_bed(one, zone):
        return one._replace(thing="bed", inferred=True)
    # A room's own door is not one of its cupboards, nor a bathroom's only sensor its shower.
    if one.signal in DETECTORS | {Signal.CONTACT} and (one.is_of_a_room or is_alone):
        return one
    for thing, room, signals, behaviour in _SIGNS:
        fits = room in (None, one.room) and one.signal in signals
        if fits and (behaviour is None or behaviour.shown_by(one.past)):
            return one._replace(thing=thing, inferred=True)
    return one


def _is_a_bed(one: Candidate, zone: tzinfo) -> bool:
    is_a_mat = one.signal in _MATS | {Signal.TOUCH} and one.room in (None, "bedroom")
    if one.past is None or not is_a_mat:
        return False
    if one.room and HELD_ALL_NIGHT.shown_by(one.past):
        return True
    # It may feel only the sleeper's turning.
    spells = joined(one.past.uses, HOUR)
    return typical(lengths(spells)) > 3 * HOUR and _share_at_night(spells, zone) > 2 / 3


def kitchen_bouts(found: Sequence[Candidate]) -> Spans:
    """Return the bouts of use in the kitchen. What is left open or on counts for a moment."""
    uses = np.concatenate([NO_SPANS, *(one.past.uses for one in found if one.past)])
    uses[:, 1] = np.minimum(uses[:, 1], uses[:, 0] + 10 * MINUTE)
    return joined(uses, 5 * MINUTE)


def _with_dining_tables(found: list[Candidate]) -> list[Candidate]:
    """Find the seats in a living room that are used after the kitchen, and little otherwise."""
    cooked = kitchen_bouts([one for one in found if one.room == "kitchen"])
    cooked = cooked[lengths(cooked) >= 2 * MINUTE]
    meals = joined(cooked + np.array([0, 30 * MINUTE]))
    shares = {
        one.id: one.past.share_within(meals)
        for one in found
        if one.past
        and len(one.past.uses)
        and one.room == "living_room"
        and one.signal in DETECTORS | _MATS
        and one.thing in (None, "sofa")
    }
    least = max(1 / 2, 1.5 * min(shares.values(), default=1))
    unnamed = (one.id for one in found if one.inferred or not one.thing)
    tables = {key for key in unnamed if shares.get(key, 0) > least}
    return [o._replace(thing="dining_table", inferred=True) if o.id in tables else o for o in found]
