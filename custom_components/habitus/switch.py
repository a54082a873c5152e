"""The switch that pauses learning, for guests and holidays."""

from typing import Any, override

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .core.history import Mode
from .entity import HabitusEntity
from .runtime.access import async_require_admin
from .runtime.home import HabitusConfigEntry
from .runtime.signals import Topic

PARALLEL_UPDATES = 0

LEARNING = SwitchEntityDescription(key="learning", entity_category=EntityCategory.CONFIG)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HabitusConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the learning switch."""
    async_add_entities([LearningSwitch(entry.runtime_data, LEARNING, Topic.LEARNING)])


class LearningSwitch(HabitusEntity, SwitchEntity):
    """While it is off, activities are still recognised and logged, but teach nothing."""

    _caller: Context | None = None

    @callback
    @override
    def async_set_context(self, context: Context) -> None:
        """Note who is calling, which Home Assistant says just before each action."""
        super().async_set_context(context)
        self._caller = context

    @property
    @override
    def is_on(self) -> bool:
        """Return whether Habitus is learning."""
        return Mode.PAUSED not in self.home.engine.modes

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        """Resume learning."""
        await self._async_pause(paused=False)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        """Pause learning."""
        await self._async_pause(paused=True)

    async def _async_pause(self, *, paused: bool) -> None:
        caller = self._caller
        await async_require_admin(self.hass, caller)
        with self.home.driver.now() as now:
            self.home.engine.set_mode(now, Mode.PAUSED, on=paused)
        self._async_refresh(caller)
        await self.home.saver.async_save()
