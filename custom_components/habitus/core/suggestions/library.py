"""The activities that can be suggested, and how the things that they need are used."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from ..activity import Activity
from .behaviour import Behaviour
from .candidates import BODILY, MACHINES, PLAYERS, Candidate, Signal


class Reason(StrEnum):
    """What a suggestion rests on."""

    NAME = "name"
    ROOM = "room"
    # A door that silence follows.
    SILENCE = "silence"
    # The home's own hours, for an activity that it has already.
    HOURS = "hours"
    # A plug's load, or its uses alone.
    PLUG = "plug"
    USE = "use"
    # A zone that is occupied while the television is on.
    ZONE = "zone"
    TOGETHER = "together"

    @property
    def is_a_guess(self) -> bool:
        """Whether the user must say what the thing is."""
        return self in (Reason.PLUG, Reason.USE, Reason.ZONE, Reason.TOGETHER)


@dataclass(frozen=True, slots=True)
class Suggestion:
    """An activity to offer. Its id is unique, and so are those that its conditions name."""

    # Its English name, which is its key in `words/`.
    template: str
    activity: Activity
    reason: Reason
    is_sure: bool
    # The room, person or appliance that tells it from others of its template.
    which: str = ""
    # The numbers that its reason quotes.
    figures: Mapping[str, float] = field(default_factory=dict)
    # A week or more of the past gave its hours.
    has_own_hours: bool = False

    @property
    def kind(self) -> str | None:
        """What it is an instance of, in the terms in which homes are scored."""
        return KINDS.get(self.template)

    def under(self, ids: Mapping[str, str]) -> Activity:
        """Return its activity under a new id. It gives way only to those that have one too."""
        kept = tuple(key for key in self.activity.not_while if key in ids)
        return replace(self.activity, not_while=kept).renamed(activities=ids.__getitem__)


def suggestion(
    template: str, objects: Sequence[Candidate], which: str = "", **fields: Any
) -> Suggestion:
    """Return a suggestion, which is sure unless its objects have gone unused."""
    ids = tuple(one.id for one in objects)
    is_named = all(one.thing and not one.inferred for one in objects)
    return Suggestion(
        template,
        Activity(f"{template}:{ids[0]}", ids, **fields),
        Reason.NAME if is_named else Reason.ROOM,
        not all(one.is_unused for one in objects),
        which,
    )


class Appliance(NamedTuple):
    """An activity for each thing of one kind, which must be used within wide bounds."""

    template: str
    thing: str
    signals: Collection[Signal]
    behaviour: Behaviour


_HANDLED = frozenset({Signal.CONTACT, Signal.FLAG, Signal.TOUCH})
RUNNING = MACHINES | {Signal.FLAG, Signal.TOUCH}
_MOMENT = Behaviour(0, 45, 20)
_CHORE = Behaviour(0, 8 * 60, 12)
_CYCLE = Behaviour(10, 8 * 60, 8)
PASTIME = Behaviour(5, 12 * 60, 25)

APPLIANCES = (
    Appliance("Taking medicine", "medicine", BODILY, Behaviour(0, 24 * 60, 20)),
    Appliance("Brushing teeth", "toothbrush", RUNNING, Behaviour(0, 20, 12)),
    Appliance("Grooming", "grooming", RUNNING | BODILY | {Signal.FLOW}, Behaviour(0, 60, 30)),
    Appliance("Getting dressed", "wardrobe", _HANDLED, _MOMENT),
    Appliance("Making tea", "kettle", RUNNING, _MOMENT),
    Appliance("Making coffee", "coffee", RUNNING, Behaviour(0, 120, 20)),
    Appliance("Washing up", "dishwasher", RUNNING, _CHORE),
    Appliance("Washing up", "sink", _HANDLED | {Signal.FLOW}, Behaviour(0, 60, 40)),
    Appliance("Doing laundry", "washer", RUNNING, _CYCLE),
    Appliance("Drying laundry", "dryer", RUNNING, _CYCLE),
    Appliance("Ironing", "iron", RUNNING, _CHORE),
    # A vacuum cleaner's plug shows it charging.
    Appliance("Cleaning", "broom", _HANDLED | {Signal.VACUUM}, _CHORE),
    Appliance("Listening to music", "turntable", RUNNING | PLAYERS, PASTIME),
    Appliance("Playing games", "console", RUNNING | PLAYERS, PASTIME),
    Appliance("Reading", "book", BODILY, Behaviour(0, 6 * 60, 20)),
    Appliance("Exercising", "exercise", RUNNING | BODILY, _CHORE),
    Appliance("Feeding a pet", "pet_bowl", _HANDLED, _MOMENT),
    Appliance("Watering plants", "watering_can", _HANDLED, Behaviour(0, 90, 8)),
)
KINDS: Mapping[str, str] = MappingProxyType(
    {
        "Sleeping": "sleeping",
        "Getting up at night": "night_trip",
        "Bathroom visit": "bathroom",
        "Using the toilet": "toilet",
        **dict.fromkeys(("Showering", "Taking a bath"), "shower"),
        **dict.fromkeys(("Breakfast", "Lunch", "Dinner"), "meal"),
        "Eating": "eating",
        **dict.fromkeys(("Relaxing", "Watching TV"), "relaxing"),
        "Taking medicine": "medicine",
        "Going out": "out",
    }
)
TEMPLATES = tuple(
    dict.fromkeys(
        [
            *KINDS,
            *("Everyone in bed", "Cooking", "Working"),
            *(appliance.template for appliance in APPLIANCES),
            *("Using an appliance", "Daily routine"),
        ]
    )
)
