"""A recorded home: its definitions, its use and perhaps its labels, read together."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from pathlib import Path

from ..activity import Activity
from ..care.roles import beyond_the_limit, only_conditions
from ..model import NEVER, Interval, ObjectDefinition, Redefined, Role
from ..sources.rule import Rule
from .definitions import read_definitions
from .episodes import Labels, read_labels
from .files import listed
from .intervals import Names
from .objects import Described, read_objects
from .table import as_text
from .times import Clock
from .usage import read_usage

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Home:
    """What was defined, used and labelled, with names and times made to agree."""

    activities: list[Activity]
    uses: list[Interval]
    outages: list[Interval]
    # Those of undefined activities too.
    labels: list[Interval]
    # None if the times are those of a wall clock in no known zone. They are then read as UTC.
    zone: tzinfo | None
    objects: dict[str, ObjectDefinition] = field(default_factory=dict)
    # What was learned of the objects later, in order.
    redefined: list[Redefined] = field(default_factory=list)
    # The episodes of an export that nobody confirmed, which are no labels.
    unconfirmed: list[Interval] = field(default_factory=list)
    described: dict[str, Described] = field(default_factory=dict)

    def with_activities(self, activities: list[Activity]) -> Home:
        """Return a home that had none as it would have been read with these."""
        named = _as_named(self.described, activities)
        objects = {key: _with_role(one, named.get(key, one)) for key, one in self.objects.items()}
        later = [(time, key, _with_role(new, objects[key])) for time, key, new in self.redefined]
        redefined = [Redefined(*new) for new in later]
        return replace(self, activities=activities, objects=objects, redefined=redefined)


def read_home(
    usage: Path,
    definitions: Path | None,
    labels: Path | None,
    clock: Clock,
    rules: Mapping[str, Rule],
    objects: Path | None = None,
) -> Home:
    """Read a home's files. `rules` say when the entities of a history download are in use."""
    activities = read_definitions(definitions) if definitions else []
    described = read_objects(objects) if objects else {}
    named = [name for activity in activities for name in activity.inputs]
    uses, outages, zone, redefined = read_usage(usage, named, clock, rules, described)
    # Two activities may spell one object differently.
    spelled = Names(use.key for use in uses)
    activities = [activity.renamed(lambda name: spelled[as_text(name)]) for activity in activities]
    names = [activity.id for activity in activities]
    labelled, unconfirmed = (
        read_labels(labels, names, replace(clock, zone=zone)) if labels else Labels([], [])
    )
    known = dict.fromkeys((use.key for use in uses), Described())
    known |= {spelled[as_text(name)]: said for name, said in described.items()}
    defined = _as_named(known, activities) if definitions else _as_watched(known)
    redefined = [
        Redefined(time, key, _with_role(new, defined.get(key, new))) for time, key, new in redefined
    ]
    defined |= {key: first for time, key, first in redefined if time == -NEVER}
    later = sorted((new for new in redefined if new.time > -NEVER), key=lambda new: new.time)
    return Home(activities, uses, outages, labelled, zone, defined, later, unconfirmed, known)


def _as_named(
    known: Mapping[str, Described], activities: list[Activity]
) -> dict[str, ObjectDefinition]:
    conditions = only_conditions(activities)
    return {key: one.definition(key, is_object=key not in conditions) for key, one in known.items()}


def _as_watched(known: Mapping[str, Described]) -> dict[str, ObjectDefinition]:
    """Define the objects of a home that has no activity."""
    # One of which nothing is said may have any class.
    defined = {
        key: replace(one.definition(key, is_object=one == Described()), context=True)
        for key, one in known.items()
    }
    signs = {
        key: (one.role, one.device_class)
        for key, one in defined.items()
        if one.role is not Role.NONE and known[key].role is None
    }
    if surplus := beyond_the_limit(signs):
        _LOGGER.warning(
            "the home has too many sensors to watch, and leaves out %s", listed(surplus)
        )
    return defined | {key: replace(defined[key], role=Role.NONE) for key in surplus}


def _with_role(read: ObjectDefinition, defined: ObjectDefinition) -> ObjectDefinition:
    """Keep an object's part in the watch, whatever its readings show."""
    return replace(read, role=defined.role, context=defined.context)


def read_home_folder(folder: Path) -> Home:
    """Read usage.csv or history.csv, definitions.json, activities.csv and any objects.json."""
    usage, objects = folder / "usage.csv", folder / "objects.json"
    return read_home(
        usage if usage.exists() else next(folder.glob("history.csv*"), usage),
        folder / "definitions.json",
        folder / "activities.csv",
        Clock(),
        {},
        objects if objects.exists() else None,
    )
