"""Binary sensors: no sign of life, and an activity, an object or a reader being on."""

from typing import Any, override

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import EntityCategory
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .config.references import IN_PROGRESS, IN_USE
from .const import SubentryType
from .core.model import Life, Usage
from .entity import HabitusEntity, async_add_subentry_entities
from .runtime.home import HabitusConfigEntry
from .runtime.signals import Topic

PARALLEL_UPDATES = 0

_NOTICES = frozenset({Life.STILL, Life.NOT_BACK, Life.OUT_ALL_NIGHT})

# The device classes let pickers tell activities from objects. Voice assistants are not given
# either of them by default.
ACTIVITY = BinarySensorEntityDescription(
    key=IN_PROGRESS, name=None, device_class=BinarySensorDeviceClass.RUNNING
)
OBJECT = BinarySensorEntityDescription(
    key=IN_USE, name=None, device_class=BinarySensorDeviceClass.MOVING
)
NO_SIGN_OF_LIFE = BinarySensorEntityDescription(
    key="no_sign_of_life", device_class=BinarySensorDeviceClass.PROBLEM
)
READER = BinarySensorEntityDescription(
    key="connected",
    device_class=BinarySensorDeviceClass.CONNECTIVITY,
    entity_category=EntityCategory.DIAGNOSTIC,
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HabitusConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the home's binary sensor, and one for each subentry."""
    home = entry.runtime_data

    def create(subentry: ConfigSubentry) -> list[BinarySensorEntity]:
        if subentry.subentry_type == SubentryType.ACTIVITY:
            return [ActivitySensor(home, ACTIVITY, Topic.IN_PROGRESS, subentry)]
        if subentry.subentry_type == SubentryType.OBJECT:
            return [ObjectSensor(home, OBJECT, Topic.IN_USE, subentry)]
        return [ReaderSensor(home, READER, Topic.READER, subentry)]

    async_add_entities([NoSignOfLifeSensor(home, NO_SIGN_OF_LIFE, Topic.LIFE)])
    await async_add_subentry_entities(home, async_add_entities, create)


class NoSignOfLifeSensor(HabitusEntity, BinarySensorEntity):
    """On under a notice that someone has been still, or out, for too long."""

    @property
    @override
    def is_on(self) -> bool | None:
        """Return None while nothing could give a sign."""
        life = self.home.engine.life
        return None if life is Life.UNMONITORED else life in _NOTICES

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return whether they are out, whether a notice is answered, and how many sensors fail."""
        engine = self.home.engine
        return {
            "status": engine.life.value,
            "acknowledged": engine.acknowledged,
            "quiet_sensors": len(engine.quiet_sensors),
        }


class ActivitySensor(HabitusEntity, BinarySensorEntity):
    """On while an activity is in progress."""

    @property
    @override
    def is_on(self) -> bool | None:
        """Return None when no object could show that it has started."""
        engine = self.home.engine
        if self.key in engine.in_progress:
            return True
        return None if self.key in engine.hidden else False


class ObjectSensor(HabitusEntity, BinarySensorEntity):
    """On while an object is in use."""

    @property
    @override
    def available(self) -> bool:
        """Return whether the object's reader or entity can tell."""
        return super().available and self.home.engine.usage(self.key) is not Usage.UNKNOWN

    @property
    @override
    def is_on(self) -> bool:
        """Return whether it is in use."""
        return self.home.engine.usage(self.key) is Usage.IN_USE


class ReaderSensor(HabitusEntity, BinarySensorEntity):
    """On while a reader is reading tags."""

    @property
    @override
    def available(self) -> bool:
        """Return whether the reader is still configured. It does not wait for the engine."""
        return self.key in self.home.definitions.readers

    @property
    @override
    def is_on(self) -> bool:
        """Return whether it is connected."""
        return self.home.station.status(self.key).connected

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return what is wrong, if anything."""
        status = self.home.station.status(self.key)
        return {
            "problem": status.problem,
            "reports_phase": status.reports_phase,
            "unplugged_antennas": sorted(status.unplugged),
        }

    @callback
    @override
    def _async_refresh(self, context: Context | None) -> None:
        super()._async_refresh(context)
        if (info := self.home.station.status(self.key).info) and self.device_entry:
            dr.async_get(self.hass).async_update_device(
                self.device_entry.id,
                manufacturer=info.manufacturer,
                model=info.model,
                sw_version=info.firmware,
            )
