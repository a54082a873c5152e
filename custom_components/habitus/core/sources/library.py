"""A library of common activities, matched against what a home has. It only suggests."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Signal(Enum):
    """What an object's sensor notices."""

    CONTACT = auto()
    FLOW = auto()
    POWER = auto()
    PRESENCE = auto()
    SCREEN = auto()
    SOUND = auto()
    # A tag, a scan or a sensor with no device class, of which only the name says anything.
    TOUCH = auto()
    VACUUM = auto()


_SIGNAL_BY_BINARY_CLASS: dict[str | None, Signal] = {
    **dict.fromkeys((None, "moisture", "moving", "vibration"), Signal.TOUCH),
    **dict.fromkeys(("door", "opening"), Signal.CONTACT),
    **dict.fromkeys(("motion", "occupancy", "presence"), Signal.PRESENCE),
    **dict.fromkeys(("power", "running"), Signal.POWER),
}


def signal_of(domain: str, device_class: str | None) -> Signal | None:
    """Return what an entity notices. A plug's switch or a lamp is on for many reasons: None."""
    match domain, device_class:
        case "binary_sensor", _:
            return _SIGNAL_BY_BINARY_CLASS.get(device_class)
        case "sensor", "power":
            return Signal.POWER
        case "sensor", "volume_flow_rate":
            return Signal.FLOW
        case "media_player", _:
            return {"tv": Signal.SCREEN, None: Signal.TOUCH}.get(device_class, Signal.SOUND)
        case "tag", _:
            return Signal.TOUCH
        case "vacuum", _:
            return Signal.VACUUM
    return None


class Candidate(NamedTuple):
    """Something in the home that could be an object."""

    id: str
    name: str
    area: str
    signal: Signal


@dataclass(frozen=True, slots=True)
class _Clue:
    """Matches by whole words, which are alternatives of a regular expression."""

    name: str = ""
    area: str = ""
    signal: Signal | None = None

    def fits(self, candidate: Candidate) -> bool:
        return (
            self.signal in (None, candidate.signal)
            and _mentions(candidate.name, self.name)
            and _mentions(f"{candidate.area} {candidate.name}", self.area)
        )


@dataclass(frozen=True, slots=True)
class Template:
    """A common activity, and how to tell its objects."""

    name: str
    starts: tuple[_Clue, ...]
    sustains: tuple[_Clue, ...] = ()
    hours: tuple[str, str] | None = None
    until_next: bool = False
    # The names of the templates during which it does not start.
    not_while: tuple[str, ...] = ()


class Suggestion(NamedTuple):
    """A template with the objects that it found."""

    template: Template
    objects: list[str]
    sustaining: list[str]


def _mentions(text: str, words: str) -> bool:
    return not words or bool(
        re.search(rf"\b(?:{words})s?\b", text.replace("_", " "), re.IGNORECASE)
    )


def _named(words: str) -> tuple[_Clue, ...]:
    return (_Clue(words),)


def _presence_in(area: str) -> tuple[_Clue, ...]:
    return (_Clue(area=area, signal=Signal.PRESENCE),)


# A fridge draws power all day, so only its door counts.
_FRIDGE = (_Clue("fridge|refrigerator|freezer", signal=Signal.CONTACT),)
_STORES = (*_FRIDGE, _Clue("pantry|larder"), _Clue("cupboard|cabinet|drawer", area="kitchen"))
_COOKING = _named("stove|hob|cooker|cooktop|oven|microwave|air ?fryer|pan|pot|knife|chopping board")
_KITCHEN = _presence_in("kitchen")
_BATHROOM = _presence_in("bathroom|bath|en ?suite")
_SOFA = _named("sofa|couch|armchair")

LIBRARY = (
    Template("Sleeping", _named("bed|mattress")),
    Template(
        "Getting up at night", _presence_in("hall|hallway|landing"), _BATHROOM, ("00:00", "05:00")
    ),
    Template("Showering", _named("shower"), _BATHROOM),
    Template("Taking a bath", _named("bath ?tub|tub"), _BATHROOM),
    Template("Using the toilet", _named("toilet|wc|flush")),
    Template("Brushing teeth", _named("tooth ?brush|toothpaste")),
    Template("Grooming", _named("razor|shaver|hair ?dryer|hair ?brush|basin")),
    Template("Getting dressed", _named("wardrobe|closet|dresser")),
    Template("Taking medicine", _named("pill|pill ?box|medicine|medication")),
    Template(
        "Breakfast", (*_STORES, *_COOKING, _Clue("toaster|cereal")), _KITCHEN, ("05:00", "11:00")
    ),
    Template("Lunch", (*_STORES, *_COOKING), _KITCHEN, ("11:30", "15:00")),
    Template("Dinner", (*_STORES, *_COOKING), _KITCHEN, ("17:00", "22:00")),
    Template("Cooking", _COOKING, (*_STORES, *_KITCHEN)),
    Template("Snack", _STORES, not_while=("Breakfast", "Lunch", "Dinner", "Cooking")),
    Template("Making tea", _named("kettle|teapot|tea")),
    Template("Making coffee", _named("coffee|espresso")),
    Template("Eating", (_Clue("dining (?:chair|table)"), *_presence_in("dining"))),
    Template("Washing up", (_Clue("dish ?washer"), _Clue("sink|tap|faucet", area="kitchen"))),
    Template("Doing laundry", _named("washing machine|(?<!dish )washer|(?<!hair )dryer")),
    Template("Ironing", _named("iron|ironing board")),
    Template("Cleaning", (_Clue("vacuum|hoover|mop|broom"), _Clue(signal=Signal.VACUUM))),
    Template("Watching TV", (_Clue("tv|television|projector"), _Clue(signal=Signal.SCREEN)), _SOFA),
    Template("Listening to music", (_Clue("turntable|record player"), _Clue(signal=Signal.SOUND))),
    Template("Playing games", _named("playstation|ps[45]|xbox|nintendo")),
    Template("Relaxing", _SOFA),
    Template("Reading", _named("book|e-?reader|reading chair"), _SOFA),
    Template("Working", _named("desk|office chair|laptop|computer"), _presence_in("office|study")),
    Template("Exercising", _named("treadmill|exercise bike|rowing machine|dumbbell|yoga mat")),
    Template("Feeding a pet", _named("(?:pet|cat|dog) (?:food|bowl)")),
    Template("Watering plants", _named("watering can")),
    Template(
        "Going out",
        (_Clue("front door|main door|entrance|entry door", signal=Signal.CONTACT),),
        until_next=True,
    ),
)


def suggest(candidates: Sequence[Candidate]) -> list[Suggestion]:
    """Return the library's activities for which the home has an object."""

    def fitting(clues: Iterable[_Clue]) -> list[str]:
        return [found.id for found in candidates if any(clue.fits(found) for clue in clues)]

    return [
        Suggestion(template, objects, [o for o in fitting(template.sustains) if o not in objects])
        for template in LIBRARY
        if (objects := fitting(template.starts))
    ]
