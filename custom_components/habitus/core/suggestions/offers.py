"""Which suggestions a home still lacks, what they are called, and what another sensor would add."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..activity import Activity
from ..localtime import clock_difference, within_hours
from ..model import HOUR
from .library import Reason, Suggestion
from .vocabulary import Vocabulary

# It leaves room for the rest of a name.
LONGEST_WHICH = 50
# New hours are worth asking about if an end moves by this much.
WORTH_MOVING = HOUR
# The activities that each sensor would add, for a home that lacks the first of them.
ONE_MORE_SENSOR = {
    "bedroom": ("Sleeping",),
    "front_door": ("Going out",),
    "kitchen": ("Breakfast", "Lunch", "Dinner"),
    "bathroom": ("Bathroom visit", "Getting up at night"),
    "living_room": ("Relaxing",),
    "humidity": ("Showering",),
    "medicine": ("Taking medicine",),
}


class Defined(NamedTuple):
    """An activity of the home, and the template that it came from or is named after, if any."""

    activity: Activity
    template: str | None


# The objects that were turned down, under each `topic`.
type Declined = Mapping[str, Collection[str]]


def topic(offer: Suggestion) -> str:
    """Return what the user says no to, about its objects, by declining a suggestion."""
    return f"{offer.template} hours" if offer.reason is Reason.HOURS else offer.template


def still_open(
    offers: Iterable[Suggestion], defined: Sequence[Defined], declined: Declined
) -> list[Suggestion]:
    """Return what the home has neither defined nor declined, and better hours for what it has."""
    known: dict[str, str] = {}
    found = []
    for offer in offers:
        same = next((one for one in defined if _is_the_same(offer, one)), None)
        if same is None:
            found.append(
                replace(offer, activity=offer.activity.renamed(str, lambda k: known.get(k, k)))
            )
            continue
        known[offer.activity.id] = same.activity.id
        if same.template and offer.has_own_hours and _has_moved(offer.activity, same.activity):
            moved = replace(same.activity, hours=offer.activity.hours)
            found.append(replace(offer, activity=moved, reason=Reason.HOURS, is_sure=False))
    return [o for o in found if set(declined.get(topic(o), ())).isdisjoint(o.activity.objects)]


def _is_the_same(offer: Suggestion, defined: Defined) -> bool:
    new, old = offer.activity, defined.activity
    is_shared = not set(new.objects).isdisjoint(old.objects)
    if defined.template == offer.template:
        return is_shared or not offer.which
    if offer.reason.is_a_guess:
        return is_shared
    # Whoever has put a kettle into an activity needs no other for it.
    is_used = offer.reason is Reason.NAME and set(new.objects) <= set(old.objects)
    if defined.template or not (is_used or set(old.objects) <= set(new.objects)):
        return False
    # The user has made one of their own from these objects.
    if new.hours and old.hours:
        return within_hours(new.hours, old.hours[0]) or within_hours(old.hours, new.hours[0])
    is_of_one_bed = offer.template == "Everyone in bed" and not old.only_with
    return not (new.hours or old.hours or is_of_one_bed)


def _has_moved(new: Activity, old: Activity) -> bool:
    if not (new.hours and old.hours):
        return False
    moves = clock_difference(np.array(new.hours, float), np.array(old.hours, float))
    return bool(np.abs(moves).max() >= WORTH_MOVING)


def titles(
    offers: Iterable[Suggestion], vocabulary: Vocabulary, taken: Iterable[str] = ()
) -> dict[str, str]:
    """Return a name for each suggestion's activity, unlike the others and those that are taken."""
    seen, found = Counter(title.casefold() for title in taken), {}
    for offer in offers:
        title = vocabulary.activity_name(offer.template)
        title += f" ({offer.which[:LONGEST_WHICH]})" if offer.which else ""
        seen[title.casefold()] += 1
        count = seen[title.casefold()]
        found[offer.activity.id] = f"{title} {count}" if count > 1 else title
    return found


def missing_sensors(templates: Collection[str | None]) -> dict[str, tuple[str, ...]]:
    """Return the sensors that would add activities to a home that has or is offered these."""
    return {sensor: added for sensor, added in ONE_MORE_SENSOR.items() if added[0] not in templates}
