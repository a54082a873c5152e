"""The button with which somebody says that they have seen a notice of no sign of life."""

from typing import override

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .actions.care import async_acknowledge
from .entity import HabitusEntity
from .runtime.home import HabitusConfigEntry
from .runtime.signals import Topic

PARALLEL_UPDATES = 0

ACKNOWLEDGE = ButtonEntityDescription(key="acknowledge")


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HabitusConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the button."""
    async_add_entities([AcknowledgeButton(entry.runtime_data, ACKNOWLEDGE, Topic.LIFE)])


class AcknowledgeButton(HabitusEntity, ButtonEntity):
    """Stops the reminders. Anyone who may press it can, as a neighbour may have to."""

    @override
    async def async_press(self) -> None:
        """Acknowledge the latest notice."""
        await async_acknowledge(self.home, false_alarm=False)
