"""What the silences of a whole home show: the door that people leave by, and their nights."""

from collections.abc import Iterable, Sequence
from datetime import tzinfo

import numpy as np

from ..localtime import clock_difference, wall_times
from ..model import DAY, HOUR, MINUTE
from ..spans import (
    NO_SPANS,
    Spans,
    between,
    following,
    joined,
    lengths,
    preceding,
    shared,
)
from .candidates import BODILY, DETECTORS, Candidate, Signal

# A motion sensor may stay on for this long after the door has shut.
LONGEST_HOLD = 3 * MINUTE
# A night is made of stillnesses this long, with no more than a short stir between them.
STILLNESS, STIR = 75 * MINUTE, 15 * MINUTE
SHORTEST_NIGHT, LONGEST_NIGHT = 4 * HOUR, 15 * HOUR
USUAL_DEAD_OF_NIGHT = 4 * HOUR


def signs(found: Iterable[Candidate]) -> Spans:
    """Return when these showed someone. A door that stands open shows nobody."""
    spans = [NO_SPANS]
    for one in found:
        # A flag that is of no known thing may be any setting.
        if one.past and one.signal in BODILY and (one.thing or one.signal is not Signal.FLAG):
            edges = one.past.uses.ravel()
            edges = edges[(edges > one.past.period.start) & (edges < one.past.period.end)]
            is_held = one.signal in DETECTORS or one.signal is Signal.FLAG
            spans.append(one.past.uses if is_held else between(edges, edges))
    return joined(np.concatenate(spans))


def silences(found: Iterable[Candidate], shortest: float) -> Spans:
    """Return the long gaps between the signs."""
    busy = signs(found)
    gaps = between(busy[:-1, 1], busy[1:, 0])
    return gaps[lengths(gaps) >= shortest]


def behind(doors: Sequence[Candidate], quiet: Spans) -> dict[str, Spans]:
    """Return for each door the silences that it was the last door before, and the first after."""
    starts, ends = quiet.T
    moments = signs(doors)[:, 0]
    last, first = preceding(moments, starts), following(moments, ends)
    shut_in = (starts - last <= LONGEST_HOLD) & (first - ends <= LONGEST_HOLD)
    own = {door.id: signs([door])[:, 0] for door in doors}
    return {key: quiet[shut_in & np.isin(last, at) & np.isin(first, at)] for key, at in own.items()}


def nights(by_day: Iterable[Candidate], outings: Spans, zone: tzinfo) -> Spans:
    """Return the nights: when the rooms of the day were still, and nobody had gone out."""
    still = silences(by_day, STILLNESS)
    still = joined(still[shared(outings, still) < lengths(still) / 2], STIR)
    still = still[(lengths(still) >= SHORTEST_NIGHT) & (lengths(still) <= LONGEST_NIGHT)]
    clocks = np.arange(0, DAY, HOUR // 2, dtype=float)
    covers = (clocks[:, None] - wall_times(still[:, 0], zone)) % DAY < lengths(still)
    # A day at work is as still as a night, if no sensor is on the door.
    unusual = np.abs(clock_difference(clocks, USUAL_DEAD_OF_NIGHT)) / DAY
    found: Spans = still[covers[np.argmax(covers.sum(axis=1) * (1 - unusual))]]
    return found
