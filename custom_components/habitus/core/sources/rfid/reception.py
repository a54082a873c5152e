"""Describe how well a tag is heard, for whoever is placing it."""

from math import log10

from .objects import TagSignal
from .tag import Tag
from .watch import Watch

# The strengths, in dBm, and the usual gaps, in seconds, that score 0 and 100.
_FAINT, _STRONG = -75.0, -55.0
_SLOW, _QUICK = 10.0, 0.1
_RECENT = 5.0


def describe(watch: Watch, tag: Tag, now: float) -> TagSignal:
    """Return a tag's signal. Its trace is kept from the first time that anyone asks."""
    tag.start_drawing()
    state = watch.state(tag, now)
    trace = tuple((now - time, phase) for time, phase in tag.history or ())
    if not tag.steady or not tag.usual_gap:
        return TagSignal(tag.epc, state, 0.0, None, 0, trace)
    heard = [path.rssi for path in tag.paths.values() if tag.last - path.last < _RECENT]
    rssi = max(filter(None, heard), default=None)
    pace = log10(_SLOW / tag.usual_gap) / log10(_SLOW / _QUICK)
    strength = (tag.strength - _FAINT) / (_STRONG - _FAINT)
    quality = round(100 * max(0.0, min(1.0, pace, strength)))
    return TagSignal(tag.epc, state, round(tag.read_rate, 1), rssi, quality, trace)
