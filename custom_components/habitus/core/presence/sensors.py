"""What is known of the sensors that show where someone is: by definition, and from their use."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ..activity import Activity
from ..conditions import no_signs_of_life
from ..model import ObjectDefinition, Role

_SIGNS = (Role.SIGN, Role.REST)
_PRESENCE_CLASSES = ("occupancy", "presence")
SEES_A_ROOM = ("motion", *_PRESENCE_CLASSES)


@dataclass(frozen=True, slots=True)
class Traits:
    """What use has shown of the sensors."""

    # The seconds for which each stays on after the last movement.
    holds: dict[str, float] = field(default_factory=dict)
    # The seconds after a door within which each may still report the person who left by it.
    lags: dict[str, float] = field(default_factory=dict)
    # Whether each stays on over someone who keeps still, whatever its device class says.
    feels_presence: dict[str, bool] = field(default_factory=dict)
    # They are set off in an empty home.
    pets: frozenset[str] = frozenset()
    # They stir alone between two doors. With no phone to tell, that is a pet or someone who sits
    # in one room, so they put off a notice but end no outing.
    suspects: frozenset[str] = frozenset()
    # Of the `absence_doors`, those that people go out by, and those that they do not.
    outer_doors: frozenset[str] = frozenset()
    inner_doors: frozenset[str] = frozenset()

    @property
    def likely_pets(self) -> frozenset[str]:
        """The sensors that end no outing."""
        return self.pets | self.suspects


@dataclass(frozen=True)
class Sensors:
    """The activity sensors: those that only a person sets off."""

    indoors: frozenset[str] = frozenset()
    exits: frozenset[str] = frozenset()
    # Of those indoors: the beds and chairs, and with them all that stay on over a still person.
    rests: frozenset[str] = frozenset()
    presence: frozenset[str] = frozenset()
    # Of those indoors: the motion and presence sensors, whose going off nobody has to bring about.
    passive: frozenset[str] = frozenset()
    areas: Mapping[str, str] = field(default_factory=dict)
    # They would be signs, but are set off in an empty home.
    pets: frozenset[str] = frozenset()
    traits: Traits = field(default_factory=Traits)

    @cached_property
    def bodily(self) -> frozenset[str]:
        """Those indoors, and the exits."""
        return self.indoors | self.exits

    def share_a_room(self, one: str, other: str | None) -> bool:
        """Return whether two sensors are known to be in one room."""
        return one == other or (
            one in self.areas and self.areas[one] == self.areas.get(other or "")
        )


def absence_doors(activities: Collection[Activity]) -> frozenset[str]:
    """Return the objects that may be exits: showering can be defined just as going out is."""
    return frozenset(key for a in activities if a.is_absence for key in a.objects)


def is_outing(activity: Activity, exits: frozenset[str]) -> bool:
    """Return whether an activity is an absence by a door to outside."""
    return activity.is_absence and not exits.isdisjoint(activity.objects)


def sensors_of(
    activities: Collection[Activity], objects: Mapping[str, ObjectDefinition], traits: Traits
) -> Sensors:
    """Return a home's sensors. In doubt a door is no exit, since an outing may last for hours."""
    exits = {key for key, defined in objects.items() if defined.role is Role.EXIT}
    signs = {key for key, defined in objects.items() if defined.role in _SIGNS}
    signs -= no_signs_of_life(activities, objects)
    pets = traits.pets & signs
    signs -= pets
    is_sole = not exits and sum(activity.is_absence for activity in activities) == 1
    doors = absence_doors(activities) - traits.inner_doors if is_sole else traits.outer_doors
    exits |= doors & signs
    indoors = {key: objects[key] for key in signs - exits}
    rests = frozenset(key for key, defined in indoors.items() if defined.role is Role.REST)
    presence = rests.union(
        key
        for key, defined in indoors.items()
        if traits.feels_presence.get(key, defined.device_class in _PRESENCE_CLASSES)
    )
    passive = {key for key, defined in indoors.items() if defined.device_class in SEES_A_ROOM}
    areas = {key: defined.area for key, defined in indoors.items() if defined.area}
    return Sensors(
        frozenset(indoors),
        frozenset(exits),
        rests,
        presence,
        frozenset(passive - rests),
        areas,
        pets,
        traits,
    )
