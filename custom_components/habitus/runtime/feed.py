"""Bring the usage of tagged objects and ordinary entities to the engine."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..config.definitions import Definitions
from ..config.sources import Source
from ..core.model import CausedEvent, Usage
from ..core.sources.rfid import Station
from .causes import Causes
from .driver import Driver
from .storage.journal import Journal


class Feed:
    """Listens to the sources, and holds their changes back until the engine is ready."""

    def __init__(
        self,
        hass: HomeAssistant,
        driver: Driver,
        journal: Journal,
        causes: Causes,
        on_reader: Callable[[str], None],
        on_appeared: Callable[[], None],
        saved_station: dict[str, Any] | None,
    ) -> None:
        self.station = Station(self._async_tag_used, on_reader, saved_station)
        self._hass, self._driver, self._journal, self._causes = hass, driver, journal, causes
        self._on_appeared = on_appeared
        self._definitions = Definitions()
        self._sources: dict[str, list[tuple[str, Source]]] = {}
        self._unwatch: CALLBACK_TYPE | None = None
        self._held: list[tuple[str, Usage, str | None]] | None = []
        # What the engine was last told of each object.
        self._told: dict[str, Usage] = {}
        # The objects that were known before a start, and have not been heard from since.
        self._late: set[str] = set()

    @callback
    def async_configure(self, definitions: Definitions) -> None:
        """Listen to these objects from now on."""
        self._definitions = definitions
        self._told = {key: told for key, told in self._told.items() if key in definitions.objects}
        self.station.configure(definitions.readers, definitions.tagged.values())
        self._sources = defaultdict(list)
        for object_id, source in definitions.sources.items():
            if source.entity_id:
                self._sources[source.entity_id].append((object_id, source))
        self.async_stop_watching()
        self._unwatch = async_track_state_change_event(
            self._hass, list(self._sources), self._async_state_changed
        )

    @callback
    def async_stop_watching(self) -> None:
        """Stop listening to the entities."""
        if self._unwatch:
            self._unwatch()
            self._unwatch = None

    @callback
    def async_hold(self) -> None:
        """Keep the changes that follow from the engine, and drop those held so far."""
        self._held, self._late = [], set(self._driver.engine.objects)

    @callback
    def async_release(self, usages: dict[str, Usage]) -> None:
        """Pass on the usages as they were when holding began, and then what was held."""
        held, self._held = self._held or [], None
        for object_id, usage in usages.items():
            self._async_observe(object_id, usage)
        for change in held:
            self._async_observe(*change)

    @callback
    def async_stop_waiting(self) -> None:
        """Count the objects that are still unknown after a start as such."""
        late, self._late = self._late, set()
        for object_id in sorted(late & self._definitions.objects.keys()):
            self._async_observe(object_id, self.usage(object_id))

    @callback
    def async_synchronise(self) -> None:
        """Give the engine the usages that it has not been told."""
        for object_id, usage in self.usages().items():
            if usage is not self._told.get(object_id):
                self._async_observe(object_id, usage)

    def usage(self, object_id: str) -> Usage:
        """Return what an object's source says now."""
        if object_id in self._definitions.tagged:
            return self.station.usage(object_id)
        source = self._definitions.sources.get(object_id)
        if source and (state := self._hass.states.get(source.entity_id or "")):
            return source.read(state.state, state.attributes, state.last_updated_timestamp)[-1]
        return Usage.UNKNOWN

    def usages(self) -> dict[str, Usage]:
        """Return what every object's source says now."""
        return {object_id: self.usage(object_id) for object_id in self._definitions.objects}

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        for object_id, source in self._sources.get(event.data["entity_id"], ()):
            if new is None:
                self._async_observe(object_id, Usage.UNKNOWN)
            elif old is None or old.state != new.state or source.needs_attributes:
                for usage in source.read(new.state, new.attributes, event.time_fired_timestamp):
                    if usage is not self._told.get(object_id):
                        cause = self._causes.of(new) if usage is Usage.IN_USE else None
                        self._async_observe(object_id, usage, cause)
        if old is None and self._held is None:
            self._on_appeared()

    @callback
    def _async_tag_used(self, object_id: str, usage: Usage) -> None:
        self._async_observe(object_id, usage)

    @callback
    def _async_observe(self, object_id: str, usage: Usage, cause: str | None = None) -> None:
        if self._held is not None:
            self._held.append((object_id, usage, cause))
            return
        if object_id in self._late:
            if usage is Usage.UNKNOWN:
                return
            self._late.remove(object_id)
        if object_id in self._definitions.objects:
            self._told[object_id] = usage
            event = CausedEvent(self._driver.async_time(), object_id, usage, cause)
            self._driver.engine.observe(*event)
            self._journal.note(event)
            if cause:
                # The recorder could give the use back after a kill, but not what caused it.
                self._journal.async_write(event.time)
            self._driver.async_settle()
