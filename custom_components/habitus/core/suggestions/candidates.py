"""Tell what an entity notices, of which thing, and in which room."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from .vocabulary import UNKNOWN, Vocabulary

ROOMS = frozenset({"bathroom", "dining_room", "hall", "kitchen", "office", "other_room"})
OUTDOORS = "outdoors"
UNRELATED, RUNNING, OPENING = "unrelated", "running", "opening"
NOT_THINGS = ROOMS | {OUTDOORS, UNRELATED, RUNNING, OPENING, "filler", UNKNOWN}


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


class Candidate(NamedTuple):
    """An entity that could be an object. Its things and rooms are meanings of the vocabulary."""

    entity: Entity
    signal: Signal
    things: frozenset[str]
    rooms: frozenset[str]
    # Nothing in its name or key is left unexplained, as "Half load" would be.
    plain: bool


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
    """Return the entities that notice the use of a thing or a room."""
    return [found for entity in entities if (found := _candidate(entity, vocabulary))]


def _candidate(entity: Entity, vocabulary: Vocabulary) -> Candidate | None:
    if (signal := signal_of(entity.domain, entity.device_class, entity.translation_key)) is None:
        return None
    texts = entity.translation_key or "", entity.name, entity.device_name, entity.device_model
    key, name, device, model = map(vocabulary.meanings, texts)
    # What the integration says comes before what anyone has called it.
    evidence = [key, name, device]
    if signal is Signal.OPERATION:
        # Only an appliance's model says what it is. A plug's or a sensor's says nothing of its use.
        siblings = set().union(*map(vocabulary.meanings, entity.device_keys))
        evidence = [key, model, name, device, siblings]
    things = next(filter(None, map(_things, evidence)), frozenset[str]())
    by_name = not _things(key) and signal not in (Signal.SCREEN, Signal.SOUND, Signal.VACUUM)
    # A room's motion sensor is often built into its lamp or its camera.
    if UNRELATED in (key | name | device if by_name else key):
        if signal not in (Signal.MOTION, Signal.PRESENCE, Signal.HUMIDITY):
            return None
        things = frozenset()
    area = vocabulary.meanings(entity.area)
    rooms = (
        frozenset() if OUTDOORS in area | name | device else ROOMS & area or ROOMS & (name | device)
    )
    own = key or name
    if signal is Signal.FLAG and OPENING in (own or device):
        signal = Signal.CONTACT
    return Candidate(entity, signal, things, rooms, UNKNOWN not in own or RUNNING in own)


def _things(meanings: set[str]) -> frozenset[str]:
    return frozenset(meanings - NOT_THINGS)
