"""Look through the home and its recorded past for suggestions: on request, and once a week."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import batched, groupby
from operator import is_
from typing import NamedTuple

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util
from sqlalchemy.exc import SQLAlchemyError

from ..config.definitions import Definitions, subentries
from ..config.references import entity_id_of, exists
from ..config.sources import Source, read_source
from ..config.suggested import async_entities, declined_in, defined_in
from ..const import SubentryType
from ..core.engine import Engine
from ..core.history import Mode
from ..core.learning.preview import PREVIEWED
from ..core.model import NEVER, Span
from ..core.spans import NO_SPANS, Spans, joined, spans_of
from ..core.suggestions.behaviour import Past, pasts_of, watts_in_use
from ..core.suggestions.candidates import vocabulary_in
from ..core.suggestions.library import Reason, Suggestion
from ..core.suggestions.offers import still_open, titles
from ..core.suggestions.suggest import suggest, worth_reading
from ..core.suggestions.vocabulary import Vocabulary
from .recorder.reading import (
    Row,
    async_read_rows,
    async_recorded_events,
    readings_of,
    recorded_sources,
)
from .signals import async_update_panel

_LOGGER = logging.getLogger(__name__)

# The first look waits for the back-fill, and for slow integrations to add their entities.
FIRST_LOOK, LOOK_INTERVAL = timedelta(minutes=10), timedelta(days=7)
# So many sensors that are only on or off share one query.
READ_TOGETHER = 20


class Look(NamedTuple):
    """All that one look through the home found."""

    offers: list[Suggestion]
    vocabulary: Vocabulary

    def open_in(
        self, hass: HomeAssistant, entry: ConfigEntry | None, definitions: Definitions
    ) -> dict[str, tuple[Suggestion, str]]:
        """Return by id those that are neither defined nor declined, each with a name for it."""

        def is_there(key: str) -> bool:
            return key in definitions.objects or exists(hass, entity_id_of(hass, key) or key)

        offers = (offer for offer in self.offers if all(map(is_there, offer.activity.inputs)))
        defined = defined_in(entry, definitions) if entry else []
        found = still_open(offers, defined, declined_in(entry))
        taken = [s.title for s in subentries(entry, SubentryType.ACTIVITY)] if entry else []
        names = titles(found, self.vocabulary, taken) | definitions.activity_names
        return {offer.activity.id: (offer, names[offer.activity.id]) for offer in found}


async def async_look(
    hass: HomeAssistant,
    entry: ConfigEntry | None,
    definitions: Definitions,
    hidden: Spans = NO_SPANS,
    seconds: float | None = None,
) -> Look:
    """Return the suggestions. Whatever is unread after `seconds` counts as having no past."""
    deadline = None if seconds is None else hass.loop.time() + seconds
    run, zone = hass.async_add_executor_job, dt_util.get_default_time_zone()
    vocabulary = await run(vocabulary_in, hass.config.language)
    entities, own = await async_entities(hass, entry), recorded_sources(hass, definitions)
    keys = await run(worth_reading, entities, vocabulary)
    span, pasts = Span((now := time.time()) - PREVIEWED, now), dict[str, Past]()

    def source(key: str) -> Source:
        return own.get(key) or read_source(hass, key)

    try:
        async with asyncio.timeout_at(deadline):
            for sources in _queries((key, source(key)) for key in keys if seconds != 0):
                events = await async_recorded_events(hass, sources, span, with_first=True)
                pasts |= await run(pasts_of, events, now, hidden)
                await asyncio.sleep(0)
            # Only a plug that has no name needs its load read as well.
            drafts = (
                await run(suggest, entities, pasts, vocabulary, zone) if seconds is None else []
            )
            for offer in drafts:
                if offer.reason is Reason.USE:
                    (key,) = offer.activity.objects
                    pasts[key] = await _async_with_watts(hass, source(key), pasts[key])
    except TimeoutError:
        _LOGGER.debug("Read the past of %d of %d entities in time", len(pasts), len(keys))
    except SQLAlchemyError:
        _LOGGER.exception("Cannot read the recorder's past for the suggestions")
    return Look(await run(suggest, entities, pasts, vocabulary, zone), vocabulary)


def _queries(sources: Iterator[tuple[str, Source]]) -> Iterator[Mapping[str, Source]]:
    for is_slow, alike in groupby(sources, lambda pair: pair[1].needs_attributes):
        yield from map(dict, batched(alike, 1 if is_slow else READ_TOGETHER, strict=False))


async def _async_with_watts(hass: HomeAssistant, source: Source, past: Past) -> Past:
    def read(rows: Iterator[Row]) -> float | None:
        return watts_in_use(readings_of(source, rows), past.uses)

    return replace(past, watts=await async_read_rows(hass, source, past.period, read))


class Suggester:
    """Keeps the latest look of a running home. It is in memory only."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        engine: Engine,
        definitions: Callable[[], Definitions],
        loaded: asyncio.Event,
    ) -> None:
        self._hass, self._entry, self._engine = hass, entry, engine
        self._definitions, self._loaded = definitions, loaded
        self._latest: Look | None = None
        # The forgotten periods as of that look. One more voids it.
        self._forgotten: Sequence[Span] = ()
        self._looking: asyncio.Task[Look] | None = None
        self._counted: tuple[object, ...] = (None,) * 3
        self._count = 0
        self._cancel_timer: CALLBACK_TYPE | None = None

    @property
    def open(self) -> dict[str, tuple[Suggestion, str]]:
        """What the latest look has to offer now."""
        look = self._latest
        return look.open_in(self._hass, self._entry, self._definitions()) if look else {}

    @property
    def count(self) -> int:
        """How many are open. The panel asks at each change in the home, so it is kept."""
        basis = self._latest, self._definitions(), self._entry.data
        if not all(map(is_, basis, self._counted, strict=True)):
            self._counted, self._count = basis, len(self.open)
        return self._count

    @callback
    def async_start(self) -> CALLBACK_TYPE:
        """Look soon and then each week, and return how to stop."""
        self._schedule(FIRST_LOOK)
        return self._async_stop

    async def async_latest(self, *, afresh: bool = False) -> Look:
        """Return the latest look, or wait for a new one. Callers share one that is under way."""
        while True:
            if not (afresh or self._latest is None or self._is_void()):
                return self._latest
            afresh = False
            await asyncio.shield(self._begin())

    def _is_void(self) -> bool:
        return not set(self._forgotten).issuperset(self._periods(Mode.FORGOTTEN))

    def _begin(self) -> asyncio.Task[Look]:
        if self._looking is None or self._looking.done():
            self._looking = self._entry.async_create_background_task(
                self._hass, self._async_look(), "habitus suggestions"
            )
        return self._looking

    async def _async_look(self) -> Look:
        await self._loaded.wait()
        forgotten = self._periods(Mode.FORGOTTEN)
        look = await async_look(self._hass, self._entry, self._definitions(), self.hidden())
        self._latest, self._forgotten = look, forgotten
        async_update_panel(self._hass)
        return look

    def hidden(self) -> Spans:
        """Return the recent periods that were forgotten, or in which learning was paused."""
        return joined(spans_of([*self._periods(Mode.FORGOTTEN), *self._periods(Mode.PAUSED)]))

    def _periods(self, mode: Mode) -> list[Span]:
        engine = self._engine
        found = engine.history.modes.between(engine.now - PREVIEWED, NEVER, mode)
        return [Span(start, end) for _, start, end in found]

    def _schedule(self, delay: timedelta) -> None:
        self._cancel_timer = async_call_later(self._hass, delay, self._async_due)

    @callback
    def _async_due(self, _: datetime) -> None:
        self._schedule(LOOK_INTERVAL)
        self._begin()

    @callback
    def _async_stop(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
        if self._looking:
            self._looking.cancel()
