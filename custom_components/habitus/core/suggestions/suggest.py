"""The one function from a home's entities and their past to its suggestions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import tzinfo

from . import rooms
from .behaviour import Past
from .candidates import MACHINES, PLAYERS, Entity, Signal, candidates
from .hours import USUAL, hours_of
from .library import APPLIANCES, Suggestion, suggestion
from .things import Survey, kitchen_bouts, survey
from .unnamed import guesses
from .vocabulary import Vocabulary

# One click should not fill a large home with more activities than anyone looks at.
MOST_SURE = 30
# The days of past after which its hours are offered to an activity that has others.
WEEK = 6.5


def suggest(
    entities: Sequence[Entity], pasts: Mapping[str, Past], vocabulary: Vocabulary, zone: tzinfo
) -> list[Suggestion]:
    """Return the activities to offer. One comes after those that its conditions name."""
    found = [one._replace(past=pasts.get(one.id)) for one in candidates(entities, vocabulary)]
    # A phone that never leaves, or never comes home, tells nothing.
    people = [
        entity
        for entity in entities
        if entity.domain == "person"
        and ((past := pasts.get(entity.id)) is None or len(past.uses) > 1)
    ]
    home = survey(found, zone)
    hours = hours_of(home.nights, kitchen_bouts(rooms.kitchen_objects(home)), zone)
    offers = [
        *rooms.sleep(home, hours, people),
        *rooms.going_out(home, people),
        *rooms.meals(home, hours),
        *rooms.bathrooms(home, hours),
        *rooms.pastimes(home),
        *_appliances(home),
    ]
    alike = Counter(offer.template for offer in offers)
    sure = [offer.activity.id for offer in offers if offer.is_sure][:MOST_SURE]
    has_a_week = any(past.days >= WEEK for past in pasts.values())
    offers = [
        replace(
            offer,
            which=offer.which if alike[offer.template] > 1 else "",
            is_sure=offer.activity.id in sure,
            has_own_hours=has_a_week and offer.activity.hours not in (None, *USUAL),
        )
        for offer in offers
    ]
    return [*offers, *guesses(home, offers, zone)]


def worth_reading(entities: Sequence[Entity], vocabulary: Vocabulary) -> list[str]:
    """Return the entities whose past bears on suggestions, those that tell the most first."""
    found = [
        one
        for one in candidates(entities, vocabulary)
        if one.signal is not Signal.HUMIDITY or one.room == "bathroom" or one.thing
    ]
    # Readings have by far the most rows.
    found.sort(key=lambda one: (one.entity.domain == "sensor", not one.thing, not one.room))
    return [e.id for e in entities if e.domain == "person"] + [one.id for one in found]


def _appliances(home: Survey) -> Iterator[Suggestion]:
    """Yield an activity for each machine, and one for the like things of each room."""
    for template, thing, signals, behaviour in APPLIANCES:
        groups = defaultdict(list)
        for one in home.of(thing):
            if one.signal in signals and behaviour.allows(one.past):
                is_machine = one.signal in MACHINES | PLAYERS | {Signal.VACUUM}
                groups[one.id if is_machine else one.place or one.id].append(one)
        for group in groups.values():
            first = group[0]
            offer = suggestion(template, group, first.place if group[1:] else first.entity.label)
            # A speaker may only ever announce the doorbell.
            is_untried = first.signal is Signal.SOUND and first.inferred and first.past is None
            yield replace(offer, is_sure=offer.is_sure and not is_untried)
