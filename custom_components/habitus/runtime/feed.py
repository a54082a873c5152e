"""Bring the usage of tagged objects and ordinary entities to the engine."""

from collections import defaultdict
from collections.abc import Callable

from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers.event import async_track_state_change_event

from ..config.definitions import Definitions
from ..config.sources import Source, kind_of
from ..core.model import CausedEvent, ObjectDefinition, Usage
from ..core.sources.nature import as_read
from ..core.sources.rfid import Station
from ..core.sources.rules import likely_rule
from .causes import Causes
from .checked_states import CheckedStates
from .driver import Driver
from .meters import Meters
from .storage.home_storage import Storage


class Feed:
    """Listens to the sources, and holds their changes back until the engine is ready."""

    def __init__(
        self,
        hass: HomeAssistant,
        driver: Driver,
        storage: Storage,
        causes: Causes,
        on_reader: Callable[[str], None],
        on_appeared: Callable[[], None],
    ) -> None:
        self.station = Station(self._async_tag_used, on_reader, storage.documents.get("station"))
        clock, saved_meters = driver.read_clock, storage.documents.get("meters", {})
        self.states = CheckedStates(hass, clock, self._async_take_checked)
        self.meters = Meters(hass, clock, self.states.get, self._async_meter_changed, saved_meters)
        self._hass, self._driver, self._storage, self._causes = hass, driver, storage, causes
        self._on_appeared = on_appeared
        self.definitions = Definitions()
        self._sources: dict[str, list[tuple[str, Source]]] = {}
        self._unwatch: CALLBACK_TYPE | None = None
        self._held: list[tuple[str, Usage, str | None]] | None = []
        # What the engine was last told of each object.
        self._told: dict[str, Usage] = {}
        # And of what it is.
        self._defined: dict[str, ObjectDefinition] = {}
        # The objects that were known before a start, and have not been heard from since.
        self._late: set[str] = set()

    @callback
    def async_configure(self, definitions: Definitions) -> None:
        """Listen to these objects from now on."""
        self.definitions = definitions
        self._told = {key: told for key, told in self._told.items() if key in definitions.objects}
        self.station.configure(definitions.readers, definitions.tagged.values())
        self.async_stop_watching()
        self.states.async_configure(definitions.sources)
        self.meters.async_configure(definitions)
        self._sources = defaultdict(list)
        for object_id, source in definitions.sources.items():
            if source.entity_id:
                self._sources[source.entity_id].append((object_id, source))
            if source.companion and source.companion.entity_id:
                self._sources[source.companion.entity_id].append((object_id, source))
        self._unwatch = async_track_state_change_event(
            self._hass, list(self._sources), self._async_state_changed
        )

    @callback
    def async_stop_watching(self) -> None:
        """Stop listening to the entities."""
        self.states.timer.async_cancel()
        if self._unwatch:
            self._unwatch()
            self._unwatch = None

    @callback
    def async_hold(self) -> None:
        """Keep the changes that follow from the engine, and drop those held so far."""
        self._held, self._late = [], set(self._driver.engine.objects)
        self.meters.async_stop()

    @callback
    def async_release(self, usages: dict[str, Usage]) -> None:
        """Pass on the usages as they were when holding began, and then what was held."""
        held, self._held = self._held or [], None
        for object_id, usage in usages.items():
            self._async_observe(object_id, usage)
        for change in held:
            self._async_observe(*change)
        self.meters.async_start()

    @callback
    def async_stop_waiting(self) -> None:
        """Count the objects that are still unknown after a start as such."""
        late, self._late = self._late, set()
        for object_id in sorted(late & self.definitions.objects.keys()):
            self._async_observe(object_id, self.usage(object_id))

    @callback
    def async_synchronise(self) -> None:
        """Give the engine the usages that it has not been told."""
        for object_id, usage in self.usages().items():
            if usage is not self._told.get(object_id):
                self._async_observe(object_id, usage)

    def usage(self, object_id: str) -> Usage:
        """Return what an object's source says now."""
        if object_id in self.definitions.tagged:
            return self.station.usage(object_id)
        if metered := self.meters.by_object.get(object_id):
            return metered.meter.usage
        source = self.definitions.sources.get(object_id)
        if source and (state := self.states.get(object_id)):
            return source.read(state.state, state.attributes, state.last_updated_timestamp)[-1]
        return Usage.UNKNOWN

    def usages(self) -> dict[str, Usage]:
        """Return what every object's source says now."""
        return {object_id: self.usage(object_id) for object_id in self.definitions.objects}

    def objects(self) -> dict[str, ObjectDefinition]:
        """Return the objects for the engine, with what their rules and meters know of them."""
        self._defined = {key: self._definition(key) for key in self.definitions.objects}
        return self._defined

    def _definition(self, object_id: str) -> ObjectDefinition:
        defined = self.definitions.objects[object_id]
        source = self.definitions.sources.get(object_id)
        if source is None or source.entity_id is None:
            return defined
        metered, default = self.meters.by_object.get(object_id), likely_rule(source.kind)
        return as_read(defined, source.rule, default, metered.meter if metered else None)

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        entity_id, appeared = event.data["entity_id"], old is None
        for object_id, source in self._sources.get(entity_id, ()):
            if source.rule is None and new and likely_rule(kind_of(self._hass, entity_id)):
                # Only now does it say what it is.
                appeared = True
            if source.companion:
                # A companion that is gone may have been given another entity ID.
                appeared |= new is None and entity_id != source.entity_id
                self.states.async_update(object_id)
                self._async_take_checked(object_id)
            elif not (old and new) or old.state != new.state or source.needs_attributes:
                self._async_take(object_id, new, event.time_fired_timestamp)
        if appeared and self._held is None:
            self._on_appeared()

    @callback
    def _async_take_checked(self, object_id: str) -> None:
        self._async_take(object_id, self.states.get(object_id), self._driver.read_clock())

    @callback
    def _async_take(self, object_id: str, state: State | None, moment: float) -> None:
        if object_id in self.meters.by_object:
            self.meters.async_take(object_id, state)
        elif state is None:
            self._async_observe(object_id, Usage.UNKNOWN)
        else:
            source = self.definitions.sources[object_id]
            for usage in source.read(state.state, state.attributes, moment):
                if usage is not self._told.get(object_id):
                    cause = self._causes.of(state) if usage is Usage.IN_USE else None
                    self._async_observe(object_id, usage, cause)

    @callback
    def _async_meter_changed(self, object_id: str, state: State | None) -> None:
        if (metered := self.meters.by_object.get(object_id)) is None:
            return
        meter, engine = metered.meter, self._driver.engine
        if meter.reconsidered:
            meter.reconsidered = False
            with self._driver.now() as now:
                engine.withdraw(now, object_id)
        if (usage := meter.usage) is not self._told.get(object_id):
            cause = self._causes.of(state) if state and usage is Usage.IN_USE else None
            self._async_observe(object_id, usage, cause)
        if (defined := self._defined.get(object_id)) and defined.nature is not meter.nature:
            self._defined[object_id] = defined = self._definition(object_id)
            with self._driver.now() as now:
                engine.redefine(now, object_id, defined)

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
        if object_id in self.definitions.objects:
            self._told[object_id] = usage
            event = CausedEvent(self._driver.async_time(), object_id, usage, cause)
            self._driver.engine.observe(*event)
            self._storage.note(event)
            if cause:
                # The recorder could give the use back after a kill, but not what caused it.
                self._storage.async_write_journal()
            self._driver.async_settle()
