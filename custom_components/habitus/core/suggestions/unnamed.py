"""Guesses about what no name and no room explains. The user is asked, and none comes ticked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import tzinfo
from typing import NamedTuple

import numpy as np

from ..localtime import wall_times, within_hours
from ..model import DAY, HOUR, MINUTE, NEVER
from ..spans import Floats, between, meets
from .behaviour import Behaviour, Past
from .candidates import DETECTORS, Candidate, Signal
from .hours import window
from .library import Reason, Suggestion, suggestion
from .things import SAT_ON, Survey

# Things are used together if within this of each other, on this share of the days.
TOGETHER, MOST_DAYS = 15 * MINUTE, 0.6
FEWEST_TOGETHER, FEWEST_DAYS = 3, 4
# The search takes the square of this.
MOST_COMPARED = 100


class _Load(NamedTuple):
    """What a kind of appliance draws, and how it is used. A room of None is any room."""

    template: str
    room: str | None
    watts: tuple[float, float]
    behaviour: Behaviour


_PROGRAMME, _SCREEN = Behaviour(40, 300, 2), Behaviour(30, 10 * 60, 6, 0.3)
# The first that fits counts.
_LOADS = (
    _Load("Making tea", None, (1200, 3500), Behaviour(0.5, 6, 15, 0.5)),
    _Load("Washing up", "kitchen", (1000, 3500), _PROGRAMME),
    _Load("Cooking", "kitchen", (600, NEVER), Behaviour(0, 90, 6)),
    _Load("Doing laundry", None, (1000, 3500), _PROGRAMME),
    _Load("Working", "office", (25, 500), _SCREEN),
    _Load("Watching TV", None, (40, 400), _SCREEN),
)
# A fridge or a pump starts more often than this.
_BY_HAND = Behaviour(0, 8 * 60, 12, 0.25)


def guesses(home: Survey, offers: Sequence[Suggestion], zone: tzinfo) -> Iterator[Suggestion]:
    """Yield a guess for each plug and zone that shows what it is, and for each shared habit."""
    pasts = {one.id: one.past for one in home.found if one.past and len(one.past.uses)}
    used = [one for one in home.found if one.id in pasts]
    nameless = [one for one in used if one.inferred or not one.thing]
    plugs = [
        _plug(one, pasts[one.id])
        for one in nameless
        if one.signal is Signal.POWER and _BY_HAND.shown_by(one.past)
    ]
    yield from plugs
    explained = {key for offer in offers for key in offer.activity.all_objects}
    screens = [o.activity.objects[0] for o in (*offers, *plugs) if o.template == "Watching TV"]
    for one in nameless:
        if one.signal in DETECTORS and one.id not in explained and SAT_ON.shown_by(one.past):
            shares = [pasts[one.id].share_within(pasts[k].bouts) for k in screens if k in pasts]
            if (share := max(shares, default=0)) > 1 / 2:
                explained.add(one.id)
                yield _guess("Relaxing", one, Reason.ZONE, share=share)
    left = [one for one in used if one.id not in explained][:MOST_COMPARED]
    yield from _habits(left, {one.id: pasts[one.id] for one in left}, zone)


def _guess(template: str, one: Candidate, reason: Reason, **figures: float) -> Suggestion:
    offer = suggestion(template, [one], one.entity.label)
    return replace(offer, reason=reason, is_sure=False, figures=figures)


def _plug(one: Candidate, past: Past) -> Suggestion:
    figures = {"minutes": past.minutes, "a_day": past.bouts_a_day}
    if past.watts is None:
        return _guess("Using an appliance", one, Reason.USE, **figures)
    fitting = (
        template
        for template, room, (least, most), behaviour in _LOADS
        if room in (None, one.room) and least <= past.watts <= most and behaviour.allows(past)
    )
    template = next(fitting, "Using an appliance")
    return _guess(template, one, Reason.PLUG, watts=past.watts, **figures)


def _habits(left: list[Candidate], pasts: dict[str, Past], zone: tzinfo) -> Iterator[Suggestion]:
    """Yield each set of things that is used together at about one time on most days."""
    onsets = {key: wall_times(past.bouts[:, 0], zone) for key, past in pasts.items()}
    for first in sorted(left, key=lambda one: len(onsets[one.id])):
        if first.id not in onsets:
            continue
        usual = _in_busiest_hours(onsets[first.id])
        needed = max(FEWEST_DAYS, MOST_DAYS * pasts[first.id].days)
        around = between(usual - TOGETHER, usual + TOGETHER)
        group = [
            one
            for one in left
            if (own := onsets.get(one.id)) is not None
            # A hall's motion is near everything, and belongs to nothing.
            and _days(own[meets(around, own, own)], usual[0]) >= max(needed, len(own) / 4)
        ]
        if len(group) >= FEWEST_TOGETHER:
            clocks = usual[0] + (usual - usual[0] + DAY / 2) % DAY - DAY / 2
            hours = window(clocks.min() - 2 * TOGETHER, clocks.max() + 2 * TOGETHER)
            offer = suggestion("Daily routine", group, first.entity.label, hours=hours)
            yield replace(offer, reason=Reason.TOGETHER, is_sure=False)
            onsets = {key: own for key, own in onsets.items() if key not in offer.activity.objects}


def _in_busiest_hours(walls: Floats) -> Floats:
    """Return the wall times that lie in the three hours of the day that have the most."""
    choices = (within_hours((opens, opens + 3 * HOUR), walls) for opens in range(0, DAY, HOUR))
    return np.sort(walls[max(choices, key=np.count_nonzero)])


def _days(walls: Floats, near: float) -> int:
    """Return on how many days these wall times lie, which are near one time of day."""
    return len(np.unique(np.round((walls - near) / DAY)))
