"""Regain what happened since the engine was last saved: from the journal, then the recorder."""

import asyncio
import logging
from collections.abc import Iterator, Mapping

from homeassistant.core import HomeAssistant

from ..config.definitions import Definitions
from ..core.engine import Engine
from ..core.engine.downtime import catch_up, go_over
from ..core.learning.revision import BACKFILLED
from ..core.model import Span, Usage, UsageEvent
from .recorder.reading import OVERLAP, async_recorded_events, recorded_sources, recording_since
from .storage.journal import Journal

_LOGGER = logging.getLogger(__name__)

# A recorder that is migrating or broken must not keep the sensors unavailable.
RECORDER_TIMEOUT = 20
STEPS_AT_ONCE = 10


async def async_replay_journal(hass: HomeAssistant, engine: Engine, journal: Journal) -> None:
    """Bring the engine to where it was when it was killed. All of this was announced then."""
    for line in await hass.async_add_executor_job(journal.read):
        await _async_run(go_over(engine, line.events, line.until))
    engine.take_changes()


async def async_resume(
    hass: HomeAssistant,
    engine: Engine,
    definitions: Definitions,
    now: float,
    usages: Mapping[str, Usage],
) -> None:
    """Feed the engine what it missed up to `now`, when the objects had these usages."""
    stopped_at = engine.now
    sources = recorded_sources(hass, definitions)
    recorded: list[UsageEvent] = []
    try:
        async with asyncio.timeout(RECORDER_TIMEOUT):
            known = {key: source for key, source in sources.items() if key in engine.objects}
            span = Span(max(stopped_at - OVERLAP, now - BACKFILLED), now)
            recorded = await async_recorded_events(hass, known, span)
    except Exception:
        _LOGGER.exception("Cannot read recent use from the recorder")
    missed = [event for event in recorded if stopped_at <= round(event.time, 3) <= now]
    # A recorder that has run all along has no gap, but vouches for nothing after its last row.
    back_at = since if stopped_at < (since := recording_since(hass) or now) < now else now
    last_heard = max([stopped_at, *(event.time for event in missed if event.time < back_at)])
    await _async_run(catch_up(engine, missed, Span(last_heard, max(last_heard, back_at)), usages))
    await _async_run(go_over(engine, (), now))


async def _async_run(steps: Iterator[None]) -> None:
    for step, _ in enumerate(steps, 1):
        if step % STEPS_AT_ONCE == 0:
            await asyncio.sleep(0)
