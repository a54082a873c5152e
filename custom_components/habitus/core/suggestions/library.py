"""Common activities, how to tell their objects, and how those objects behave."""

from dataclasses import dataclass

from .behaviour import Behaviour
from .candidates import Candidate, Signal

WORK = (Signal.OPERATION, Signal.POWER, Signal.SWITCHED_ON)


@dataclass(frozen=True, slots=True)
class Clue:
    """Some signals, of one of some things or in a room. What is left out may be anything."""

    things: tuple[str, ...]
    signals: tuple[Signal, ...]
    room: str | None = None

    def fits(self, candidate: Candidate) -> bool:
        """Return whether the candidate is such a one."""
        if candidate.signal not in self.signals or self.room not in (None, *candidate.rooms):
            return False
        # A machine has many flags, and so has whatever an integration gives translation keys.
        many_flags = candidate.entity.translation_key or Signal.POWER in self.signals
        if candidate.signal is Signal.FLAG and many_flags and not candidate.plain:
            return False
        return not self.things or not candidate.things.isdisjoint(self.things)


type Clues = tuple[Clue, ...]


@dataclass(frozen=True, slots=True)
class Template:
    """A common activity. Its English name is its key, here and in `words/`."""

    name: str
    behaviour: Behaviour
    starts: Clues
    sustains: Clues = ()
    # These start it where the home has none of the others.
    otherwise: Clues = ()
    # What shows that someone is there, if the home has one such in the same area.
    only_while: Clues = ()
    # A brief use is not this, so it gets an At least where the past has many.
    lasts: bool = False
    # It needs two objects or more, and all of them at once.
    together: bool = False
    hours: tuple[str, str] | None = None
    until_next: bool = False
    # The names of the templates during which it does not start.
    not_while: tuple[str, ...] = ()


def _running(*things: str, room: str | None = None) -> Clues:
    return (Clue(things, (*WORK, Signal.FLAG, Signal.TOUCH), room),)


def _handled(*things: str, room: str | None = None) -> Clues:
    return (Clue(things, (Signal.CONTACT, Signal.FLAG, Signal.TOUCH), room),)


def _occupied(*things: str) -> Clues:
    return (Clue(things, (Signal.PRESENCE, Signal.FLAG, Signal.TOUCH)),)


def _flowing(*things: str, room: str | None = None) -> Clues:
    signals = (Signal.FLOW, Signal.WET, Signal.PRESENCE, Signal.MOTION, Signal.FLAG, Signal.TOUCH)
    return (Clue(things, signals, room),)


def _any(*signals: Signal, room: str | None = None) -> Clues:
    return (Clue((), signals, room),)


def _someone_in(room: str) -> Clues:
    return _any(Signal.MOTION, Signal.PRESENCE, room=room)


_BED, _SOFA, _DESK = _occupied("bed"), _occupied("sofa"), _occupied("desk")
_KITCHEN, _BATHROOM = _someone_in("kitchen"), _someone_in("bathroom")
# A fridge draws power all day, so only its door counts.
_STORES = (
    Clue(("fridge",), (Signal.CONTACT, Signal.TOUCH)),
    *_handled("pantry"),
    *_handled("cupboard", room="kitchen"),
)
_COOKING = _running("cooker") + _handled("utensil")

_NIGHT = Behaviour(120, 16 * 60, 10, every=3)
_MOMENT = Behaviour(0, 45, 20)
_MEAL = Behaviour(0, 180, 8)
_CHORE = Behaviour(0, 6 * 60, 12, every=14)
_PASTIME = Behaviour(5, 12 * 60, 25)

LIBRARY = (
    Template("Sleeping", _NIGHT, _BED, lasts=True),
    Template("Everyone in bed", _NIGHT, _BED, lasts=True, together=True),
    Template(
        "Getting up at night",
        Behaviour(0, 45, 4),
        _someone_in("hall"),
        _BATHROOM,
        hours=("00:00", "05:00"),
    ),
    Template(
        "Showering",
        Behaviour(1, 90, 8),
        _flowing("shower") + _running("shower"),
        _BATHROOM,
        otherwise=(Clue(("shower",), (Signal.HUMIDITY,)), *_any(Signal.HUMIDITY, room="bathroom")),
    ),
    Template("Taking a bath", Behaviour(2, 120, 4, every=14), _flowing("bathtub"), _BATHROOM),
    Template("Using the toilet", Behaviour(0, 45, 40), _flowing("toilet") + _handled("toilet")),
    Template("Brushing teeth", Behaviour(0, 20, 12), _running("toothbrush")),
    Template("Grooming", _MOMENT, _running("grooming") + _flowing("grooming")),
    Template("Getting dressed", _MOMENT, _handled("wardrobe")),
    Template("Taking medicine", _MOMENT, _handled("medicine")),
    Template(
        "Breakfast",
        _MEAL,
        _STORES + _COOKING + _running("toaster"),
        _KITCHEN,
        hours=("05:00", "11:00"),
    ),
    Template("Lunch", _MEAL, _STORES + _COOKING, _KITCHEN, hours=("11:30", "15:00")),
    Template("Dinner", _MEAL, _STORES + _COOKING, _KITCHEN, hours=("17:00", "22:00")),
    Template("Cooking", Behaviour(0, 240, 12), _COOKING, _STORES + _KITCHEN),
    Template(
        "Snack",
        Behaviour(0, 45, 40),
        _STORES,
        not_while=("Breakfast", "Lunch", "Dinner", "Cooking"),
    ),
    Template("Making tea", _MOMENT, _running("kettle")),
    Template("Making coffee", Behaviour(0, 120, 20), _running("coffee")),
    Template(
        "Eating",
        Behaviour(5, 180, 15),
        _occupied("dining_table"),
        otherwise=_someone_in("dining_room"),
        lasts=True,
    ),
    Template(
        "Washing up",
        Behaviour(0, 6 * 60, 25),
        _running("dishwasher") + _flowing("sink", room="kitchen"),
    ),
    Template("Doing laundry", Behaviour(10, 8 * 60, 8, every=14), _running("washer")),
    Template("Ironing", _CHORE, _running("iron")),
    # A vacuum cleaner's plug shows it charging.
    Template("Cleaning", _CHORE, _any(Signal.VACUUM) + _handled("broom")),
    Template(
        "Watching TV",
        _PASTIME,
        _any(Signal.SCREEN),
        otherwise=_running("tv"),
        only_while=_SOFA,
        lasts=True,
    ),
    Template("Listening to music", _PASTIME, _any(Signal.SOUND) + _running("turntable")),
    Template("Playing games", _PASTIME, _running("console")),
    Template("Relaxing", _PASTIME, _SOFA, lasts=True),
    Template("Reading", Behaviour(0, 6 * 60, 20), _handled("book") + _occupied("book"), _SOFA),
    Template(
        "Working",
        Behaviour(20, 14 * 60, 20),
        (*_running("computer"), Clue(("desk",), WORK)),
        otherwise=_DESK,
        only_while=_DESK,
        lasts=True,
    ),
    Template("Exercising", _CHORE, _running("exercise") + _occupied("exercise")),
    Template("Feeding a pet", _MOMENT, _handled("pet_bowl")),
    Template("Watering plants", Behaviour(0, 90, 8, every=14), _handled("watering_can")),
    Template(
        "Going out",
        Behaviour(0, 60, 40),
        (Clue(("front_door",), (Signal.CONTACT,)),),
        until_next=True,
    ),
)
