"""Tell from an entity's class, area and names what it notices, of which thing, and where."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from ..model import Role
from .behaviour import Past
from .vocabulary import UNKNOWN, Vocabulary

# The sets below are of the vocabulary's meanings. Of several in one name, the first counts.
ROOMS = (
    *("bathroom", "bedroom", "kitchen", "living_room"),
    *("dining_room", "office", "hall", "other_room"),
)
THINGS = (
    *("medicine", "pet_bowl", "watering_can", "toothbrush", "shower", "bathtub", "grooming"),
    *("sink", "toilet", "dishwasher", "dryer", "washer", "iron", "broom", "exercise", "book"),
    *("fridge", "coffee", "kettle", "toaster", "cooker", "utensil", "pantry", "wardrobe"),
    *("cupboard", "bed", "sofa", "dining_table", "console", "turntable", "tv", "computer"),
    *("desk", "chair", "front_door", "back_door", "window"),
)
_ROOM_OF = {"bed": "bedroom", "bathtub": "bathroom", "sofa": "living_room"}
_POWERED = frozenset(
    {"coffee", "computer", "console", "cooker", "dishwasher", "dryer", "fridge", "tv", "washer"}
)
_OPENINGS = ("front_door", "back_door", "window")
_NOT_IN_THE_HOME = frozenset({"outdoors", "balcony", "outbuilding", "vehicle"})
_ABOUT_SOMETHING_ELSE = frozenset({"unrelated", "pet", "heating", "doorbell"})


class Signal(Enum):
    """What an entity notices. Of those that tell of one device's work, the better comes first."""

    SCREEN = auto()
    SOUND = auto()
    VACUUM = auto()
    # The machine itself says that it is running.
    OPERATION = auto()
    POWER = auto()
    SWITCHED_ON = auto()
    # A binary sensor with no device class: a home-made mat, or one of a machine's settings.
    FLAG = auto()
    CONTACT = auto()
    FLOW = auto()
    HUMIDITY = auto()
    MOTION = auto()
    PRESENCE = auto()
    # A tag, a scan or a vibration.
    TOUCH = auto()
    WET = auto()


_BY_BINARY_CLASS: dict[str | None, Signal] = {
    None: Signal.FLAG,
    **dict.fromkeys(("door", "opening"), Signal.CONTACT),
    **dict.fromkeys(("moving", "vibration"), Signal.TOUCH),
    **dict.fromkeys(("occupancy", "presence"), Signal.PRESENCE),
    "moisture": Signal.WET,
    "motion": Signal.MOTION,
    "power": Signal.SWITCHED_ON,
    "running": Signal.OPERATION,
}
_BY_SENSOR_CLASS: dict[str | None, Signal] = {
    "humidity": Signal.HUMIDITY,
    "power": Signal.POWER,
    "volume_flow_rate": Signal.FLOW,
}
# The translation keys of Home Connect, Matter, SmartThings, LG ThinQ, Whirlpool, Oral-B and Miele.
_OPERATION_KEY = re.compile(
    r"(\w+_)?(operation|operational|operating|machine|current|washer|dryer|oven|toothbrush)_state\w*"
    r"|status"
)


MACHINES = frozenset({Signal.OPERATION, Signal.POWER, Signal.SWITCHED_ON})
PLAYERS = frozenset({Signal.SCREEN, Signal.SOUND})
DETECTORS = frozenset({Signal.MOTION, Signal.PRESENCE})
# These need a person's body or hand.
BODILY = DETECTORS | {Signal.CONTACT, Signal.FLAG, Signal.TOUCH}


class Entity(NamedTuple):
    """What Home Assistant knows of an entity. `id` is that of the object that it would be."""

    id: str
    domain: str
    device_class: str | None = None
    # Without its device's.
    name: str = ""
    area: str = ""
    translation_key: str | None = None
    device_id: str | None = None
    device_name: str = ""
    device_model: str = ""
    # The translation keys of all its device's entities.
    device_keys: tuple[str, ...] = ()
    # What it would be to the watch. A camera's motion or a car's door has none.
    role: Role = Role.SIGN

    @property
    def label(self) -> str:
        """What its owner calls the thing."""
        return (self.device_name or self.name).strip() or self.id


class Candidate(NamedTuple):
    """An entity that could be an object. Its thing and room are meanings of the vocabulary."""

    entity: Entity
    signal: Signal
    thing: str | None
    room: str | None
    # What tells its room from another of the same kind.
    place: str
    # It is named as a door or after a room, so it is on no piece of furniture.
    is_of_a_room: bool
    past: Past | None = None
    # Its thing was told from its room and its use, and not from any name.
    inferred: bool = False

    @property
    def id(self) -> str:
        """The id of the object that it would be."""
        return self.entity.id

    @property
    def is_unused(self) -> bool:
        """Whether it has a past, and no use in it."""
        return self.past is not None and not len(self.past.uses)


@cache
def vocabulary_in(language: str) -> Vocabulary:
    """Return the words of a home in this language. The first call reads files."""
    return Vocabulary(language, ("care", "words", "suggestions"))


def signal_of(domain: str, device_class: str | None, key: str | None = None) -> Signal | None:
    """Return what an entity notices. A plug's switch or a lamp is on for many reasons: None."""
    match domain, device_class:
        case "binary_sensor", _:
            return _BY_BINARY_CLASS.get(device_class)
        case "sensor", "enum":
            return Signal.OPERATION if key is None or _OPERATION_KEY.fullmatch(key) else None
        case "sensor", _:
            return _BY_SENSOR_CLASS.get(device_class)
        case "media_player", "tv" | "projector":
            return Signal.SCREEN
        case "media_player", _:
            return Signal.SOUND if device_class else Signal.OPERATION
        case "tag", _:
            return Signal.TOUCH
        case "vacuum", _:
            return Signal.VACUUM
    return None


def candidates(entities: Iterable[Entity], vocabulary: Vocabulary) -> list[Candidate]:
    """Return the entities that notice the use of a thing or a room, one for each machine."""
    found = [one for entity in entities if (one := _candidate(entity, vocabulary))]
    ranked = [one for one in found if one.signal in MACHINES | PLAYERS | {Signal.FLAG}]
    best: dict[tuple[str | None, str | None], int] = {}
    for one in sorted(ranked, key=lambda one: one.signal.value):
        if one.entity.device_id:
            best.setdefault((one.entity.device_id, one.thing), one.signal.value)
    # A machine that says when it runs needs no meter.
    outranked = {
        one.id
        for one in ranked
        if one.signal.value > best.get((one.entity.device_id, one.thing), one.signal.value)
    }
    return _in_their_areas([one for one in found if one.id not in outranked])


def _in_their_areas(found: list[Candidate]) -> list[Candidate]:
    """Put what only its name places into the home's area of that kind, if it has just one."""
    areas = defaultdict(set)
    for one in found:
        if one.room and one.place:
            areas[one.room].add(one.place)
    sole = {room: place for room, (place, *others) in areas.items() if not others}
    rooms = ((one, one.room or "") for one in found)
    return [one._replace(place=one.place or sole.get(room, room)) for one, room in rooms]


def _candidate(entity: Entity, vocabulary: Vocabulary) -> Candidate | None:
    if (signal := signal_of(entity.domain, entity.device_class, entity.translation_key)) is None:
        return None
    texts = entity.translation_key or "", entity.name, entity.device_name, entity.device_model
    key, name, device, model = map(vocabulary.meanings, texts)
    area, own = vocabulary.meanings(entity.area), key or name
    # What the integration says comes before what anyone has called it.
    evidence = [key, name, device]
    if signal in PLAYERS | {Signal.OPERATION}:
        # Only an appliance's model says what it is. A plug's or a sensor's says nothing of its use.
        siblings = set().union(*map(vocabulary.meanings, entity.device_keys))
        evidence = [key, model, name, device, siblings]
    thing = next(filter(None, (_first(THINGS, meanings) for meanings in evidence)), None)
    is_opened = thing in _OPENINGS or (signal is Signal.FLAG and "opening" in (own or device))
    if signal in (Signal.FLAG, Signal.TOUCH) and is_opened:
        signal = Signal.CONTACT
    elif signal in (Signal.FLAG, Signal.PRESENCE) and "motion" in own:
        signal = Signal.MOTION
    by_name = not _first(THINGS, key) and signal not in PLAYERS | {Signal.VACUUM}
    if not _ABOUT_SOMETHING_ELSE.isdisjoint(key | name | device if by_name else key):
        # A room's motion sensor is often built into its lamp.
        if signal not in DETECTORS | {Signal.HUMIDITY} and thing != "pet_bowl":
            return None
        thing = thing if thing == "pet_bowl" else None
    if entity.role is not Role.EXIT and not _NOT_IN_THE_HOME.isdisjoint(area | name | device):
        return None
    needs_a_role = signal in DETECTORS | {Signal.CONTACT} or (signal in BODILY and not thing)
    if needs_a_role and entity.role is Role.NONE and thing not in key:
        return None
    # A machine has many flags, such as "Half load", and so has whatever has translation keys.
    is_plain = UNKNOWN not in own or "running" in own
    if signal is Signal.FLAG and not is_plain and (thing in _POWERED or entity.translation_key):
        return None
    room, named_room = _room(area), _room(name | device)
    place = entity.area
    # A bedroom's door may be filed under the hall, and a dining corner under the living room.
    if named_room and (room in (None, "hall", "other_room") or named_room == "dining_room"):
        room, place = named_room, place if room in (None, named_room) else ""
    room = room or _ROOM_OF.get(thing or "")
    if not thing and "toilet" in area:
        thing = "toilet"
    is_of_a_room = bool(named_room) or "opening" in name | device
    return Candidate(entity, signal, thing, room, place, is_of_a_room)


def _room(meanings: set[str]) -> str | None:
    return "bathroom" if meanings & {"toilet", "shower"} else _first(ROOMS, meanings)


def _first(known: tuple[str, ...], meanings: set[str]) -> str | None:
    return next((meaning for meaning in known if meaning in meanings), None)
