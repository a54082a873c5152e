"""The activities of daily life, from the things in each room or from the room's own sensors."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..model import HOUR, MINUTE
from ..spans import Spans, joined, lengths, shared, touching, widened
from .behaviour import BRIEF, Behaviour
from .candidates import BODILY, DETECTORS, MACHINES, PLAYERS, Candidate, Entity, Signal
from .hours import FEWEST_NIGHTS, Hours
from .library import PASTIME, RUNNING, Reason, Suggestion, suggestion
from .silences import signs
from .things import HELD_ALL_NIGHT, SAT_ON, Survey

_ON_FURNITURE = BODILY - {Signal.CONTACT}
_AT_WATER = BODILY | {Signal.FLOW, Signal.WET}
_FITTINGS = ("toilet", "shower", "bathtub")
_ONLY_SLEPT_ON = HELD_ALL_NIGHT._replace(most_a_day=5)
_COOKED_WITH = Behaviour(0, 240, 20)
# A trip to the toilet does not end the household's night.
SETTLED = 10 * MINUTE
NEAR = 2 * MINUTE


def _by_place(found: Iterable[Candidate]) -> dict[str, list[Candidate]]:
    places = defaultdict(list)
    for one in found:
        places[one.place].append(one)
    return places


def _with(found: Iterable[Candidate], signals: Iterable[Signal]) -> list[Candidate]:
    return [one for one in found if one.signal in signals]


def _ids(found: Iterable[Candidate]) -> tuple[str, ...]:
    return tuple(one.id for one in found)


def _first_used(*choices: list[Candidate]) -> list[Candidate]:
    """Return the first choice of which something has been used, or else the first of any."""
    used = (choice for choice in choices if not all(one.is_unused for one in choice))
    return next(used, None) or next(filter(None, choices), [])


def _is_held(one: Candidate, behaviour: Behaviour) -> bool:
    """Return whether it feels someone who keeps still, and not only their movements."""
    if one.past is None or one.is_unused:
        return one.signal in (Signal.PRESENCE, Signal.FLAG)
    return one.signal is not Signal.MOTION and behaviour.shown_by(one.past)


def sleep(home: Survey, hours: Hours, people: Sequence[Entity]) -> Iterator[Suggestion]:
    """Yield sleep for each bed that feels its sleeper, or else for each bedroom."""
    doors = _with(home.of(None, room="bedroom"), {Signal.CONTACT})
    rooms = _by_place(_with(home.of("bed"), _ON_FURNITURE) + home.detectors("bedroom") + doors)
    slept_on: list[Candidate] = []
    for place, found in rooms.items():
        beds = [one for one in found if one.thing == "bed" and not one.is_unused]
        held = [bed for bed in beds if _feels_the_sleeper(bed, home.nights)]
        if held := [bed for bed in held if not _is_a_radar(bed)] or held:
            slept_on += held
            yield from (_in_bed(bed, hours, people) for bed in held)
            # A partner's mat may feel only their turning.
            mats = _with(beds, _ON_FURNITURE - {Signal.MOTION})
            marks = [mat for mat in mats if mat not in held and not mat.inferred]
        else:
            marks = _first_used(_with(found, _ON_FURNITURE), found)
        if marks:
            offer = suggestion("Sleeping", marks, place, hours=hours.sleep, until_next=True)
            is_the_only = len(rooms) == 1 and not held and bool(_with(marks, _ON_FURNITURE))
            is_slept_in = is_the_only or _is_slept_in(marks, home.nights)
            yield replace(offer, is_sure=offer.is_sure and is_slept_in)
    if len(slept_on) > 1:
        first, *others = slept_on
        yield suggestion(
            "Everyone in bed", [first], only_with=_ids(others), at_least=SETTLED, end_delay=SETTLED
        )


def _feels_the_sleeper(bed: Candidate, nights: Spans) -> bool:
    """Return whether it is in use for most of the nights on which it is used at all."""
    if bed.past and (used := touching(bed.past.bouts, widened(nights, -HOUR, -HOUR))).any():
        covered = shared(bed.past.bouts, nights[used]).sum() / lengths(nights[used]).sum()
        return _is_held(bed, HELD_ALL_NIGHT) and bool(covered > 1 / 2)
    return _is_held(bed, HELD_ALL_NIGHT)


def _is_a_radar(bed: Candidate) -> bool:
    """Return whether it feels the whole room, and so also whoever comes in by day."""
    return bed.inferred and (bed.is_of_a_room or not _ONLY_SLEPT_ON.allows(bed.past))


def _is_slept_in(marks: list[Candidate], nights: Spans) -> bool:
    """Return whether they stirred as a good part of the nights began, or during them."""
    if len(nights) < FEWEST_NIGHTS or not any(one.past for one in marks):
        return any(one.thing == "bed" or one.is_of_a_room for one in marks)
    return bool(touching(signs(marks), widened(nights, SETTLED, -HOUR)).mean() > 1 / 3)


def _in_bed(bed: Candidate, hours: Hours, people: Sequence[Entity]) -> Suggestion:
    words = re.findall(r"\w+", f"{bed.entity.device_name} {bed.entity.name}".casefold())
    owners = [person for person in people if person.name.casefold().partition(" ")[0] in words]
    owner = owners[0] if len(owners) == 1 else None
    return suggestion(
        "Sleeping",
        [bed],
        owner.name if owner else bed.entity.label,
        hours=hours.sleep if _is_a_radar(bed) else None,
        at_least=BRIEF if bed.past and bed.past.is_often_brief else 0,
        person=owner and owner.id,
    )


def bathrooms(home: Survey, hours: Hours) -> Iterator[Suggestion]:
    """Yield each bathroom's visits, its toilet and its shower, and the night's trips to any."""
    rooms = _by_place(one for one in home.found if one.room == "bathroom" or one.thing in _FITTINGS)
    marks = {place: _marks_of_a_visit(found) for place, found in rooms.items()}
    barred: tuple[str, ...] = ()
    if everywhere := [one for found in marks.values() for one in found]:
        yield (trip := suggestion("Getting up at night", everywhere, hours=hours.night_trip))
        barred = (trip.activity.id,)
    for place, found in rooms.items():
        if marks[place]:
            yield suggestion("Bathroom visit", marks[place], place, not_while=barred)
        yield from _fittings(place, found)


def _marks_of_a_visit(found: list[Candidate]) -> list[Candidate]:
    detectors = _with(found, DETECTORS)
    if any(not (one.thing or one.is_unused) for one in detectors):
        return detectors
    fittings = _with((one for one in found if one.thing in ("grooming", *_FITTINGS)), _AT_WATER)
    return fittings + _with((one for one in found if not one.thing), _AT_WATER - {Signal.FLAG})


def _fittings(place: str, found: list[Candidate]) -> Iterator[Suggestion]:
    def best(thing: str, behaviour: Behaviour, *ranks: Iterable[Signal]) -> list[Candidate]:
        fitting = [o for o in found if o.thing == thing and behaviour.allows(o.past)]
        named = [one for one in fitting if not one.inferred]
        return _first_used(*(_with(some, rank) for some in (named, fitting) for rank in ranks))

    doors = {Signal.CONTACT}
    if toilet := best("toilet", Behaviour(0, 24 * 60, 60), _AT_WATER - doors, doors):
        beside = [one for one in found if one not in toilet and _goes_with(one, toilet)]
        # A flush comes at the end of a visit, so whatever goes with it may start one.
        is_felt = bool(_with(toilet, DETECTORS))
        starting, sustaining = (toilet, beside) if is_felt else (toilet + beside, [])
        yield suggestion("Using the toilet", starting, place, sustaining=_ids(sustaining))
    ranks = (_AT_WATER | MACHINES) - doors, doors, {Signal.HUMIDITY}
    for template, thing in ("Showering", "shower"), ("Taking a bath", "bathtub"):
        if washed := best(thing, Behaviour(0, 180, 40), *ranks):
            yield suggestion(template, washed, place)


def _goes_with(one: Candidate, others: list[Candidate]) -> bool:
    """Return whether it is used whenever the others are, and seldom otherwise."""
    own, theirs = joined(signs([one]), NEAR), joined(signs(others), NEAR)
    if not (len(own) and len(theirs)):
        return False
    always = touching(own, widened(theirs, NEAR, NEAR)).mean()
    only = touching(theirs, widened(own, NEAR, NEAR)).mean()
    return bool(always > 3 / 4 and only > 3 / 5)


def kitchen_objects(home: Survey) -> list[Candidate]:
    """Return what is used to prepare a meal."""
    # A fridge draws power all day, so only its door counts.
    stores = _with(
        home.of("fridge", "pantry", "utensil") + home.of("cupboard", room="kitchen"), BODILY
    )
    cookers = _with(home.of("cooker", "toaster"), BODILY | MACHINES)
    cookers = [one for one in cookers if _COOKED_WITH.allows(one.past)]
    return list({one.id: one for one in stores + cookers + home.detectors("kitchen")}.values())


def meals(home: Survey, hours: Hours) -> Iterator[Suggestion]:
    """Yield the three meals, cooking at any hour, and sitting at the table."""
    if used := kitchen_objects(home):
        for template, window in zip(("Breakfast", "Lunch", "Dinner"), hours[2:], strict=True):
            yield suggestion(template, used, hours=window)
    if cookers := [
        o for o in used if o.thing == "cooker" and o.signal in RUNNING and not o.inferred
    ]:
        yield replace(suggestion("Cooking", cookers), is_sure=False)
    seats = _with(home.of("dining_table"), _ON_FURNITURE)
    if table := _first_used(seats, home.detectors("dining_room")):
        yield suggestion("Eating", table)


def pastimes(home: Survey) -> Iterator[Suggestion]:
    """Yield relaxing in each living room, and the use of each television and desk."""
    sofas = _with(home.of("sofa"), _ON_FURNITURE)
    for place, found in _by_place(sofas + home.detectors("living_room")).items():
        held = [one for one in found if one.thing and _is_held(one, SAT_ON)]
        yield suggestion("Relaxing", _first_used(held, found), place, never_overdue=True)
    screens = _by_place(
        o for o in _with(home.of("tv"), RUNNING | PLAYERS) if PASTIME.allows(o.past)
    )
    for found in screens.values():
        # A plug in the same room feeds the television that reports for itself.
        for screen in _first_used(_with(found, PLAYERS), found):
            yield _from_a_seat("Watching TV", screen, sofas)
    desks = home.of("desk", "computer")
    seats = _with(desks, _ON_FURNITURE)
    for found in _by_place(one for one in desks if PASTIME.allows(one.past)).values():
        for used in _first_used(_with(found, MACHINES), _with(found, _ON_FURNITURE)):
            yield _from_a_seat("Working", used, seats if used.signal in MACHINES else [])


def _from_a_seat(template: str, used: Candidate, seats: list[Candidate]) -> Suggestion:
    """Ask for the one seat from which it is used. With two, either might be the one."""
    near = [
        seat
        for seat in seats
        if _is_held(seat, SAT_ON)
        and len({seat.entity.area, used.entity.area} - {""}) < 2
        and not (used.past and seat.past and used.past.share_within(seat.past.bouts) < 1 / 2)
    ]
    seat = near if len(near) == 1 else []
    # Each flicker of a condition starts the activity anew, so one with no past is not trusted.
    flickers = any(one.past.is_often_brief if one.past else one in seat for one in [used, *seat])
    return suggestion(
        template, [used], used.entity.label, only_with=_ids(seat), at_least=BRIEF * flickers
    )


def going_out(home: Survey, people: Sequence[Entity]) -> Iterator[Suggestion]:
    """Yield the home's being empty. In a family's home, that is while no phone is left in it."""
    if home.exits:
        staying = tuple(person.id for person in people) if len(people) > 1 else ()
        offer = suggestion("Going out", home.exits, until_next=True, not_with=staying)
        yield offer if offer.reason is Reason.NAME else replace(offer, reason=Reason.SILENCE)
