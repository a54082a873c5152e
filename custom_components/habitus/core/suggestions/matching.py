"""Match the library against a home's candidates, and keep what their past bears out."""

from collections.abc import Mapping, Sequence
from datetime import tzinfo
from typing import Any, NamedTuple

from ..activity import Activity
from .behaviour import BRIEF, Behaviour, Past
from .candidates import Candidate, Signal
from .library import LIBRARY, WORK, Clues, Template

# What keeps an activity going, or shows that someone is there, must not be stuck.
_COMES_AND_GOES = Behaviour(0, 12 * 60, 300)


class Suggestion(NamedTuple):
    """A template with the ids of the objects that it found."""

    template: Template
    objects: list[str]
    sustaining: list[str]
    only_while: list[str]
    at_least: float = 0

    def as_form(self) -> dict[str, Any]:
        """Return it as an activity's form, but for the activities that it gives way to."""
        form = {
            "objects": self.objects,
            "sustaining": self.sustaining,
            "only_while": self.only_while,
            "at_least": self.at_least,
            "hours": list(self.template.hours or ()),
            "until_next": self.template.until_next,
        }
        return {key: value for key, value in form.items() if value}


def worth_trying(found: Sequence[Candidate], templates: Sequence[Template] = LIBRARY) -> list[str]:
    """Return the ids of the candidates whose past would bear on a suggestion."""
    ids = []
    for template in templates:
        if starting := _fitting(found, template.starts + template.otherwise):
            others = _fitting(found, template.sustains + template.only_while)
            ids += [candidate.entity.id for candidate in starting + others]
    return list(dict.fromkeys(ids))


def suggest(
    found: Sequence[Candidate],
    pasts: Mapping[str, Past],
    zone: tzinfo,
    templates: Sequence[Template] = LIBRARY,
) -> list[Suggestion]:
    """Return the activities for which the home has an object. One with no past is trusted."""

    def behaving(
        clues: Clues, behaviour: Behaviour, hours: tuple[int, int] | None = None
    ) -> list[Candidate]:
        return [
            candidate
            for candidate in _fitting(found, clues)
            if (past := pasts.get(candidate.entity.id)) is None or behaviour.fits(past, hours, zone)
        ]

    suggestions = []
    for template in templates:
        hours = Activity.from_form("", {"objects": ["any"], "hours": template.hours}).hours
        starting = _best_of_each_device(
            behaving(template.starts, template.behaviour, hours)
            or behaving(template.otherwise, template.behaviour, hours)
        )
        ids = _ids(starting)
        if template.together:
            if len(ids) > 1 and all(_goes_with(ids[0], other, pasts) for other in ids[1:]):
                suggestions.append(Suggestion(template, ids[:1], [], ids[1:]))
        elif starting:
            # A machine or a rise ends by itself, and people stay in the room long after.
            timed = all(candidate.signal in (*WORK, Signal.HUMIDITY) for candidate in starting)
            sustaining, seats = (
                [other for other in behaving(clues, _COMES_AND_GOES) if other not in starting]
                for clues in (() if timed else template.sustains, template.only_while)
            )
            seat = _the_seat_of(starting, seats, pasts)
            suggestions.append(Suggestion(template, ids, _ids(sustaining), _ids(seat)))
    return [_with_at_least(suggestion, pasts) for suggestion in suggestions]


def _with_at_least(suggestion: Suggestion, pasts: Mapping[str, Past]) -> Suggestion:
    needed = (pasts[key] for key in suggestion.objects + suggestion.only_while if key in pasts)
    # Each flicker of a condition starts the activity anew, so one with no past is not trusted.
    untried = not pasts.keys() >= set(suggestion.only_while)
    if suggestion.template.lasts and (untried or any(past.is_often_brief for past in needed)):
        return suggestion._replace(at_least=BRIEF)
    return suggestion


def _fitting(found: Sequence[Candidate], clues: Clues) -> list[Candidate]:
    return [candidate for candidate in found if any(clue.fits(candidate) for clue in clues)]


def _ids(found: Sequence[Candidate]) -> list[str]:
    return [candidate.entity.id for candidate in found]


def _best_of_each_device(found: list[Candidate]) -> list[Candidate]:
    """Leave out a machine's power where it says itself when it runs, and so on."""
    ranks = {signal: rank for rank, signal in enumerate((*WORK, Signal.FLAG))}

    def outranked(candidate: Candidate) -> bool:
        device, rank = candidate.entity.device_id, ranks.get(candidate.signal, 0)
        siblings = (other for other in found if device and other.entity.device_id == device)
        return any(ranks.get(other.signal, rank) < rank for other in siblings)

    return [candidate for candidate in found if not outranked(candidate)]


def _the_seat_of(
    starting: list[Candidate], seats: list[Candidate], pasts: Mapping[str, Past]
) -> list[Candidate]:
    """Return the one seat from which all these are used. With two, either might be the one."""

    def serves(seat: Candidate, used: Candidate) -> bool:
        areas = {seat.entity.area, used.entity.area} - {""}
        return len(areas) < 2 and _goes_with(used.entity.id, seat.entity.id, pasts)

    near = [seat for seat in seats if all(serves(seat, used) for used in starting)]
    return near if len(near) == 1 else []


def _goes_with(key: str, other: str, pasts: Mapping[str, Past]) -> bool:
    return key not in pasts or other not in pasts or pasts[key].goes_with(pasts[other])
