"""Say who an episode was, wherever that is certain."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..activity import Activity
from ..model import (
    MINUTE,
    VISITOR,
    Correction,
    CorrectionKind,
    Episode,
    Nature,
    ObjectDefinition,
    Role,
)
from . import History

# Trackers lag, so anyone who was there this soon before or after the start may have been the one.
TRACKING_LAG = MINUTE


class Attribution:
    """Names the activity's own person, or else the only one who can have been there."""

    def __init__(
        self, activities: Iterable[Activity], objects: Mapping[str, ObjectDefinition]
    ) -> None:
        self._activities, self._objects = {a.id: a for a in activities}, objects
        self.visits = [key for key, defined in objects.items() if defined.role is Role.VISITS]
        # For each person, the object that places them in each area. The area None is the home.
        self._places: dict[str, dict[str | None, str]] = defaultdict(dict)
        for key, defined in objects.items():
            if defined.person:
                self._places[defined.person][defined.area] = key
        self._trackers = [key for key, defined in objects.items() if defined.person]

    def named(self, episode: Episode, history: History, now: float) -> Episode:
        """Return the episode with its person, by what is known at `now`."""
        if (activity := self._activities.get(episode.activity)) is None:
            return episode
        person = self._visitor(episode, history, now) or activity.person
        person = person or self._only_one_there(activity, episode, history, now)
        return episode if person == episode.person else replace(episode, person=person)

    def of_correction(self, correction: Correction, history: History, now: float) -> Correction:
        """Return a correction with the person of each episode that it adds or relabels."""
        if correction.kind not in (CorrectionKind.ADD, CorrectionKind.RELABEL):
            return correction
        episodes = tuple(self.named(episode, history, now) for episode in correction.episodes)
        return replace(correction, episodes=episodes)

    def _visitor(self, episode: Episode, history: History, now: float) -> str | None:
        # What outlasts a visit, such as the sleep that a carer has helped to, is the resident's.
        start, end = episode.start, min(episode.end, now)
        visits = (v for key in self.visits for v in history.uses.between(start, start, key))
        return VISITOR if any(end < visit.end for visit in visits) else None

    def _only_one_there(
        self, activity: Activity, episode: Episode, history: History, now: float
    ) -> str | None:
        # Whoever is still at home is not the one who went out.
        if not self._places or activity.is_absence:
            return None
        keys = [key for key, _ in episode.evidence] or activity.objects
        used = [self._objects.get(key, ObjectDefinition()) for key in keys]
        areas = {o.area for o in used if o.nature in (Nature.ORDINARY, Nature.OCCUPIED)}
        if not areas:
            return None
        period = episode.start - TRACKING_LAG, min(now, episode.end, episode.start + TRACKING_LAG)
        found = (
            track.columns(*period, self._trackers) for track in (history.uses, history.outages)
        )
        there, unknown = ({names[key] for key in keys.tolist()} for names, keys, *_ in found)
        perhaps = there | unknown
        at_home = {
            person: places
            for person, places in self._places.items()
            if places.get(None) in perhaps or not there.isdisjoint(places.values())
        }
        if len(at_home) == 1:
            return next((p for p, places in at_home.items() if there & {*places.values()}), None)
        # Only a room tracker that places someone elsewhere rules them out.
        rooms = {
            person: {places.get(area) if area else None for area in areas}
            for person, places in at_home.items()
        }
        possible = [person for person, keys in rooms.items() if None in keys or keys & perhaps]
        return possible[0] if len(possible) == 1 and rooms[possible[0]] & there else None
