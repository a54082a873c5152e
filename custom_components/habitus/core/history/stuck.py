"""A use that lasts longer than can be believed: a missed "clear", a door ajar, a dead contact.

Live recognition and hindsight judge it alike. The history keeps what the sensor said.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from ..activity import Activity
from ..model import DAY, HOUR, MINUTE, Nature, ObjectDefinition, Role
from ..presence.whereabouts import STUCK_AFTER
from ..spans import NO_SPANS, Spans, distinct, lengths, typical
from . import History, Snapshot
from .pieces import pieces

FEWEST_USES, FEWEST_DAYS = 10, 3
# Only an object whose uses are brief can be doubted before `STUCK_AFTER`: none that is a habit
# lasts longer than this. It is doubted after this many times as long, and no sooner than this.
BRIEF = HOUR
TIMES_THE_LONGEST, LEAST = 3, HOUR
# A length is a habit if it is reached once in this many days.
HABIT_EVERY = 4
# Until its uses are known, such a sensor is doubted after this long.
BRIEF_CLASSES, UNLEARNED = ("door", "motion", "opening"), 4 * HOUR
# Life goes on elsewhere if a door to outside is used, or other sensors come on in this many slots.
SLOT, SLOTS = 10 * MINUTE, 3


class Belief(NamedTuple):
    """The seconds for which an object is usually used, and those after which a use is doubted."""

    usual: float
    doubted_after: float


def may_stick(
    activities: Collection[Activity], objects: Mapping[str, ObjectDefinition]
) -> set[str]:
    """Return the objects that keep an activity going, and that no machine or calendar works."""
    carrying = {key for a in activities if not a.until_next for key in a.all_objects}
    by_people = (Nature.ORDINARY, Nature.OCCUPIED)
    return {key for key in carrying if objects.get(key, ObjectDefinition()).nature in by_people}


def belief_in(defined: ObjectDefinition, uses: Spans = NO_SPANS) -> Belief:
    """Return how long an object's uses can be believed, from some that are over."""
    # A hob or a television that is left on really is on, and a bed is slept in beside others.
    is_doubtable = defined.role in (Role.SIGN, Role.EXIT)
    seconds, days = np.sort(lengths(uses)), len(distinct(uses[:, 0] // DAY))
    if len(seconds) < FEWEST_USES or days < FEWEST_DAYS:
        is_brief = is_doubtable and defined.device_class in BRIEF_CLASSES
        usual = HOUR if defined.role is Role.REST or defined.timed else 5 * MINUTE
        return Belief(usual, UNLEARNED if is_brief else STUCK_AFTER)
    habitual = seconds[: len(seconds) - max(1, days // HABIT_EVERY)]
    longest, usual = float(habitual[-1]), round(typical(habitual[habitual < STUCK_AFTER]))
    if is_doubtable and longest <= BRIEF:
        return Belief(usual, round(max(LEAST, TIMES_THE_LONGEST * longest)))
    return Belief(usual, STUCK_AFTER)


def is_stuck(
    history: History,
    objects: Mapping[str, ObjectDefinition],
    key: str,
    belief: Belief,
    start: float,
    end: float,
) -> bool:
    """Return whether a use that lasts until `end` is too long, given what else was used."""
    if end - start < belief.doubted_after or end - start >= STUCK_AFTER:
        return end - start >= STUCK_AFTER
    # With nothing stirring elsewhere, someone may really be lying there.
    area = objects[key].area if key in objects else None
    signs = (other for other, defined in objects.items() if defined.role is not Role.NONE)
    elsewhere = [k for k in signs if k != key and (area is None or objects[k].area != area)]
    slots, went_out = set[float](), False
    for names, keys, starts, _ in pieces(history.uses, start, end, elsewhere):
        slots.update(distinct(starts[starts > start + belief.usual] // SLOT).tolist())
        used = (objects[names[number]] for number in distinct(keys[starts > start]).tolist())
        went_out |= any(defined.role is Role.EXIT for defined in used)
    return went_out or len(slots) >= SLOTS


def without_stuck(snapshot: Snapshot, key: str, uses: Spans) -> tuple[Belief, Spans]:
    """Return what an object's uses show of it, and those uses with the stuck ones cut short."""
    defined = snapshot.objects.get(key, ObjectDefinition())
    belief, cut = belief_in(defined, uses[uses[:, 1] < snapshot.now]), uses.copy()
    for row in np.flatnonzero(lengths(uses) >= belief.doubted_after).tolist():
        if is_stuck(snapshot.history, snapshot.objects, key, belief, *uses[row].tolist()):
            cut[row, 1] = uses[row, 0] + belief.usual
    return belief, cut
