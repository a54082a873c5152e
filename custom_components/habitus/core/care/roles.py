"""Decide from what an entity is whether its use shows that someone is moving at home."""

from collections.abc import Callable, Collection, Mapping
from enum import Enum, StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from ..activity import Activity
from ..model import Role
from ..suggestions.vocabulary import UNKNOWN, Vocabulary

type Meanings = Callable[[str], set[str]]

# The limit on sensors that no definition names.
MOST_WATCHED = 100

CONTACTS = frozenset({"door", "opening", "window"})
DETECTORS = frozenset({"motion", "occupancy", "presence"})
SIGN_CLASSES = CONTACTS | DETECTORS | {"garage_door", "vibration"}
WEIGHING = frozenset({"pressure", "weight"})

# The sets below are of the vocabulary's meanings.
_RESTS = frozenset({"bed", "sofa", "chair"})
_OUTER_DOORS = frozenset({"front_door", "back_door"})
_DOORS = _OUTER_DOORS | {"entry_door", "opening"}
_OPEN_AIR = frozenset({"outdoors", "balcony"})
_PRIVATE_ROOMS = frozenset({"bathroom", "bedroom", "office", "toilet"})
_ROOMS = _PRIVATE_ROOMS | {"dining_room", "kitchen", "other_room"}
_OPENED_BY_HAND = frozenset({"cooker", "fridge"})
_FURNITURE = _OPENED_BY_HAND | {"cupboard", "medicine", "pantry", "shower", "wardrobe", "washer"}
_OTHER_THINGS = _FURNITURE | {"coffee", "kettle", "sink", "toilet", "unrelated", "window"}


class LeftOut(StrEnum):
    """Why a sensor that looks like a sign of life is not counted."""

    # Also a gate, a shed, a letterbox or a doorbell.
    OUTDOORS = "outdoors"
    CAMERA = "camera"
    # A machine, a robot or a heating valve sets it off itself.
    APPLIANCE = "appliance"
    # It belongs to a car, a phone, a computer or a browser.
    MOBILE = "mobile"
    PET = "pet"
    # It is worked out from other things, or tells of a device's own state.
    HELPER = "helper"
    IGNORED = "ignored"
    # Its kind counts only as an object of an activity.
    UNUSED = "unused"
    TOO_MANY = "too_many"


class Origin(Enum):
    """Where an entity's state comes from."""

    SENSED = auto()
    # A template may pass on a real sensor.
    TEMPLATE = auto()
    # A limit on a reading is of a person only where that is a bed's or a chair's load.
    THRESHOLD = auto()
    # Most tell of the calendar, the weather or a network. A few relay an alarm system.
    SERVICE = auto()
    # A clock, a group, an estimate or a diagnostic.
    CALCULATED = auto()


class Trait(Enum):
    """What a device's entities and its integration show it to be."""

    CAMERA = auto()
    # It comes by a camera or a recorder, and has no sign of being hardware itself.
    BESIDE_CAMERAS = auto()
    MOBILE = auto()
    ROBOT = auto()
    THERMOSTAT = auto()
    # It runs programmes.
    MACHINE = auto()


class Device(NamedTuple):
    """What is known of an entity's device."""

    name: str = ""
    model: str = ""
    traits: frozenset[Trait] = frozenset()


class Facts(NamedTuple):
    """What is known of an entity. A table of uses gives no domain."""

    domain: str = ""
    device_class: str | None = None
    # What it is called, and its ID.
    names: tuple[str, ...] = ()
    area: str = ""
    device: Device = Device()
    origin: Origin = Origin.SENSED
    # The user has made it an object, which is more than naming it in a condition.
    is_object: bool = True
    chosen_exit: bool = False
    ignored: bool = False


class _Words(NamedTuple):
    """The meanings in an entity's names with its device's, and in its area's."""

    name: set[str]
    area: set[str]
    # Those of its own names that have no unknown word.
    plain: set[str]


@cache
def meanings_in(language: str) -> Meanings:
    """Return the reader of names in a home of this language. The first call reads files."""
    # Each reading of the definitions asks about the same names again.
    return lru_cache(maxsize=8192)(Vocabulary(language, ("words", "care")).meanings)


def role_of(facts: Facts, meanings: Meanings) -> Role:
    """Return what an entity is to the watch."""
    return as_role(assess(facts, meanings))


def as_role(verdict: Role | LeftOut) -> Role:
    """Return the role that goes with what `assess` returned."""
    return verdict if isinstance(verdict, Role) else Role.NONE


# Few facts change from one reading of the definitions to the next.
@lru_cache(maxsize=2048)
def assess(facts: Facts, meanings: Meanings) -> Role | LeftOut:
    """Return an entity's role, or why it has none although its kind could have one."""
    if facts.chosen_exit:
        return Role.EXIT
    if not _may_need_a_person(facts):
        return Role.NONE
    if facts.ignored:
        return LeftOut.IGNORED
    own = [meanings(name) for name in facts.names]
    words = _Words(
        meanings(facts.device.name).union(*own),
        meanings(facts.area),
        set().union(*(found for found in own if UNKNOWN not in found)),
    )
    is_contact = _is_contact(facts, words)
    if reason := _other_owner(facts, words, meanings(facts.device.model), is_contact=is_contact):
        return reason
    if is_contact and _leads_outside(facts, words):
        role = Role.EXIT
    elif _is_outdoors(words, is_contact=is_contact):
        return LeftOut.OUTDOORS
    else:
        role = Role.REST if _is_rest(facts, words) else Role.SIGN
    return _doubt(facts, words, role) or role


def only_conditions(activities: Collection[Activity]) -> set[str]:
    """Return the objects that conditions name and that no activity uses."""
    conditions = {key for activity in activities for key in activity.condition_objects}
    return conditions - {key for activity in activities for key in activity.all_objects}


@lru_cache(maxsize=4096)
def may_be_watched(names: tuple[str, ...], meanings: Meanings) -> bool:
    """Return whether names could make a rest or an exit of a sensor whose class does not."""
    telling = _RESTS | _DOORS
    return any(not telling.isdisjoint(meanings(name)) for name in names)


def beyond_the_limit(unnamed: Mapping[str, tuple[Role, str | None]]) -> list[str]:
    """Return which of these sensors, each with its role and class, are too many to watch."""

    def rank(key: str) -> tuple[bool, bool, bool, str]:
        role, device_class = unnamed[key]
        return role is not Role.EXIT, role is not Role.REST, device_class not in DETECTORS, key

    return sorted(unnamed, key=rank)[MOST_WATCHED:]


def _may_need_a_person(facts: Facts) -> bool:
    """Lights, plugs and the like do not: a timer or a remote hand can work them."""
    if facts.domain in ("", "binary_sensor") and facts.device_class in {None, *SIGN_CLASSES}:
        return True
    if facts.domain in ("", "sensor"):
        return facts.device_class in WEIGHING
    return facts.domain in ("event", "tag")


def _is_contact(facts: Facts, words: _Words) -> bool:
    if facts.device_class or facts.domain in ("event", "tag"):
        return facts.device_class in CONTACTS
    return bool(words.name & _DOORS) and not words.name & {"motion", "presence"}


def _other_owner(
    facts: Facts, words: _Words, model: set[str], *, is_contact: bool
) -> LeftOut | None:
    """Return what sets it off, if that is not someone in the home."""
    traits, name = facts.device.traits, words.name
    is_callers = facts.device_class in ("doorbell", "garage_door") or "doorbell" in name
    if is_callers or "outbuilding" in name | words.area:
        return LeftOut.OUTDOORS
    if "pet" in name:
        return LeftOut.PET
    if not is_contact and _is_of_a_camera(facts, words):
        return LeftOut.CAMERA
    is_computer = "computer" in name | model and not name & {"chair", "desk"}
    if Trait.MOBILE in traits or "vehicle" in name or (is_computer and not is_contact):
        return LeftOut.MOBILE
    if _is_self_acting(facts, name | model, is_contact=is_contact):
        return LeftOut.APPLIANCE
    return None


def _is_of_a_camera(facts: Facts, words: _Words) -> bool:
    traits = facts.device.traits
    if Trait.CAMERA in traits or "camera" in words.name:
        return True
    if Trait.BESIDE_CAMERAS not in traits or facts.device_class not in DETECTORS:
        return False
    is_of_a_room = bool((words.name | words.area) & (_ROOMS | {"hall"}))
    # A zone reports what the picture holds, and a hub's own detector reports motion in a room.
    return "zone" in words.name or not (facts.device_class == "motion" and is_of_a_room)


def _is_self_acting(facts: Facts, what: set[str], *, is_contact: bool) -> bool:
    traits = facts.device.traits
    # A dishwasher opens its door to dry, whoever made the sensor on it.
    if Trait.ROBOT in traits or "dishwasher" in what:
        return True
    if facts.device_class in ("button", "motion", "occupancy"):
        return False
    if is_contact and what & _OPENED_BY_HAND:
        return False
    if Trait.THERMOSTAT in traits:
        # A heated mattress has a thermostat too.
        return is_contact or not what & _RESTS
    if is_contact:
        return Trait.MACHINE in traits or "heating" in what
    return Trait.MACHINE in traits and not what & _RESTS


def _leads_outside(facts: Facts, words: _Words) -> bool:
    """In doubt it does not, since a silence after an exit is taken for an outing."""
    name, where = words.name, words.name | words.area
    if name & _FURNITURE or where & _PRIVATE_ROOMS:
        return False
    if facts.device_class is None:
        # "Front door jammed" is no door.
        if not (facts.is_object or words.plain & _DOORS) or "unrelated" in name:
            return False
    elif "window" in name and facts.device_class != "door" and not name & _OUTER_DOORS:
        return False
    if name & _OUTER_DOORS:
        return True
    if facts.device_class == "window":
        return False
    if words.area & _OPEN_AIR or "outdoors" in name:
        return True
    # Any room has an entrance.
    return bool(words.plain & {"entrance", "entry_door"}) and not where & _ROOMS


def _is_outdoors(words: _Words, *, is_contact: bool) -> bool:
    # A window onto the garden is still opened from within.
    return bool(_OPEN_AIR & (words.area if is_contact else words.area | words.name))


def _is_rest(facts: Facts, words: _Words) -> bool:
    name = words.name
    if facts.domain in ("event", "tag") or name & _OTHER_THINGS:
        return False
    if facts.device_class in WEIGHING:
        return bool(name & _RESTS) or facts.is_object
    # Many motion sensors have the class occupancy.
    if "motion" in name or not name & _RESTS:
        return False
    if facts.device_class is None:
        # "Bed snoring" is no mat.
        return "presence" in name or bool(words.plain & _RESTS)
    return facts.device_class in ("occupancy", "presence")


def _doubt(facts: Facts, words: _Words, role: Role) -> LeftOut | None:
    """Return why too little speaks for a role."""
    device_class = facts.device_class
    if facts.origin is not Origin.SENSED and not _passes_on_a_sensor(facts, words, role):
        return LeftOut.HELPER
    if device_class == "presence" and "at_home" in words.name and role is Role.SIGN:
        return LeftOut.MOBILE
    if facts.is_object:
        return None
    # A reading needs a limit, which only an object has.
    if facts.domain not in ("", "binary_sensor") or device_class in WEIGHING:
        return LeftOut.UNUSED
    is_of_a_place = role is not Role.SIGN or device_class in CONTACTS | DETECTORS
    return None if is_of_a_place else LeftOut.UNUSED


def _passes_on_a_sensor(facts: Facts, words: _Words, role: Role) -> bool:
    if facts.origin is Origin.CALCULATED:
        return False
    if role is Role.REST:
        return True
    if facts.origin is Origin.THRESHOLD:
        return False
    if facts.origin is Origin.SERVICE:
        return facts.device_class not in (None, "presence")
    if facts.device_class is None:
        return bool(words.name & (_DOORS | {"motion"})) and "unrelated" not in words.name
    # In a template, the class presence most often says who is at home.
    return facts.device_class != "presence" or bool((words.name | words.area) & _ROOMS)
