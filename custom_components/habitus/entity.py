"""What all Habitus entities share."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import override

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import Context, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity, EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .config.references import unique_id
from .config.texts import text
from .const import DOMAIN, NAME, SubentryType
from .runtime.home import Home
from .runtime.signals import Topic, topic_signal


class HabitusEntity(Entity):
    """Shows one topic of the home, or of a subentry, and writes its state only when it changes."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(
        self,
        home: Home,
        description: EntityDescription,
        topic: Topic,
        subentry: ConfigSubentry | None = None,
    ) -> None:
        self.home, self.entity_description = home, description
        self.key = subentry.subentry_id if subentry else home.entry.entry_id
        self._signal = topic_signal(topic, subentry.subentry_id if subentry else None)
        self._shown: object = None
        self._attr_unique_id = unique_id(self.key, description.key)
        self._attr_translation_key = description.key
        physical = subentry and subentry.subentry_type != SubentryType.ACTIVITY
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, self.key)},
            name=subentry.title if subentry else NAME,
            model=text(home.hass, subentry.subentry_type if subentry else "home"),
            entry_type=None if physical else DeviceEntryType.SERVICE,
        )

    @property
    @override
    def available(self) -> bool:
        """Return whether the engine has caught up with the present."""
        return self.home.ready

    @override
    async def async_added_to_hass(self) -> None:
        """Listen to the topic."""
        self._shown = self._showing()
        self.async_on_remove(async_dispatcher_connect(self.hass, self._signal, self._async_refresh))

    @override
    async def async_will_remove_from_hass(self) -> None:
        """Let the loop run between entities, of which an unload removes hundreds in a row."""
        await asyncio.sleep(0)

    def _showing(self) -> object:
        """Return a value that changes whenever the entity's state or attributes do."""
        return self.available and (self.state, self.extra_state_attributes)

    @callback
    def _async_refresh(self, context: Context | None) -> None:
        if (showing := self._showing()) != self._shown:
            self._shown = showing
            if context:
                self.async_set_context(context)
            self.async_write_ha_state()


async def async_add_subentry_entities(
    home: Home,
    add_entities: AddConfigEntryEntitiesCallback,
    create: Callable[[ConfigSubentry], Iterable[Entity]],
) -> None:
    """Add each subentry's entities, now and whenever one is added."""
    titles: dict[str, str] = {}

    async def add_new() -> None:
        devices, entry = dr.async_get(home.hass), home.entry
        for key, subentry in list(entry.subentries.items()):
            if key not in entry.subentries or titles.get(key) == subentry.title:
                continue
            known, titles[key] = key in titles, subentry.title
            if not known:
                for entity in takewhile(lambda _: not home.closing, create(subentry)):
                    add_entities([entity], config_subentry_id=key)
                    # Each takes about a millisecond, and there can be hundreds.
                    await asyncio.sleep(0)
            elif device := devices.async_get_device_by_identifier((DOMAIN, key), entry.entry_id):
                # A name that the user gave the device before would hide the new one.
                given = device.name_by_user if device.name_by_user == subentry.title else None
                devices.async_update_device(device.id, name=subentry.title, name_by_user=given)

    home.entity_adders.append(add_new)
    await add_new()
