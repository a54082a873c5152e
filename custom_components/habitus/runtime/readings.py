"""Show an object's readings beside its limits and what has been learned of it."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT

from ..config.sources import Source, in_unit, kind_of, read_source
from ..core.history import Mode
from ..core.model import NEVER, Span
from ..core.sources.meter import Found, Scale
from ..core.sources.rule import MeteredRule, number
from ..core.sources.threshold import ThresholdRule
from .home import Home
from .recorder.reading import Row, async_learned_meter, async_read_rows

type Point = tuple[float, float | None]


class Reading(NamedTuple):
    """What an object is judged by. Every number is in the entity's present unit."""

    entity_id: str
    attribute: str | None
    unit: str | None
    # Each value holds until the next. None is unknown.
    points: list[Point]
    above: float | None
    below: float | None
    typed: bool
    found: Found | None


async def async_reading_of(
    home: Home, object_id: str, span: Span, most: int = 600
) -> Reading | None:
    """Return about `most` of an object's recorded readings, or None if it reads no number."""
    source = home.definitions.sources.get(object_id)
    if not (source and source.entity_id and (rule := source.rule) and rule.READS_UNITS):
        return None
    unit = None if rule.attribute else kind_of(home.hass, source.entity_id).unit
    metered, found = home.feed.meters.by_object.get(object_id), None
    if metered and (scale := metered.rule.SCALES.get(unit or "")):
        found = metered.meter.found().in_scale(scale)
    above, below = found.above if found else None, None
    if isinstance(limits := in_unit(rule, unit), ThresholdRule):
        above, below = (None if math.isinf(x) else x for x in (limits.above, limits.below))
    modes = home.engine.history.modes.between(*span, Mode.FORGOTTEN)
    holes = [Span(max(mode.start, span.start), mode.end) for mode in modes]

    def read(rows: Iterator[Row]) -> list[Point]:
        values = ((max(row.time, span.start), _number(source, row, unit)) for row in rows)
        return _without(_thinned(values, (span.end - span.start) * 3 / most), holes)

    points = await async_read_rows(home.hass, source, span, read)
    typed = source.has_own_rule
    return Reading(source.entity_id, rule.attribute, unit, points, above, below, typed, found)


async def async_found(home: Home, entity_id: str, rule: MeteredRule) -> Found:
    """Return what an entity's default rule finds in its past, in the entity's unit."""
    known = (one for one in home.feed.meters.by_object.values() if one.primed)
    same = (o for o in known if (o.source.entity_id, type(o.rule)) == (entity_id, type(rule)))
    if one := next(same, None):
        meter = rule.meter(one.meter.save())
    else:
        snapshot = home.engine.snapshot()
        source = read_source(home.hass, entity_id, rule)
        meter = await async_learned_meter(home.hass, snapshot, source, rule)
    return meter.found().in_scale(
        rule.SCALES.get(kind_of(home.hass, entity_id).unit or "", Scale())
    )


def _number(source: Source, row: Row, unit: str | None) -> float:
    """Return a recorded reading in the present unit, or NaN."""
    assert source.rule
    if source.rule.attribute:
        return number(source.rule.subject(row.state, row.attributes) or "")
    value = number(row.state)
    # A limit converts as a reading does.
    shown = in_unit(ThresholdRule(0, 1, row.attributes.get(ATTR_UNIT_OF_MEASUREMENT)), unit)
    if not isinstance(shown, ThresholdRule):
        return math.nan
    return shown.above + value * (shown.below - shown.above)


def _thinned(values: Iterable[tuple[float, float]], width: float) -> list[Point]:
    """Keep the lowest, the highest and the last of each stretch of this many seconds."""
    points: list[Point] = []
    for _, group in groupby(values, lambda point: point[0] // (width or NEVER)):
        stretch = list(group)
        known = [point for point in stretch if math.isfinite(point[1])] or stretch[:1]
        kept = (min(known, key=itemgetter(1)), max(known, key=itemgetter(1)), stretch[-1])
        ordered = sorted(dict(kept).items())
        points += ((time, value if math.isfinite(value) else None) for time, value in ordered)
    return points


def _without(points: list[Point], holes: Iterable[Span]) -> list[Point]:
    for start, end in holes:
        resumed = [(end, value) for time, value in points if time <= end][-1:]
        earlier, later = [p for p in points if p[0] < start], [p for p in points if p[0] > end]
        points = [*earlier, (start, None), *resumed, *later]
    return points
