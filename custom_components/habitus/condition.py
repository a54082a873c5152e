"""Conditions on activities."""

from abc import abstractmethod
from dataclasses import replace
from datetime import timedelta
from types import MappingProxyType
from typing import override

import probatio
from homeassistant.const import CONF_FOR, CONF_OPTIONS, CONF_TARGET, Platform
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.automation import DomainSpec
from homeassistant.helpers.condition import (
    ATTR_BEHAVIOR,
    BEHAVIOR_ALL,
    BEHAVIOR_ANY,
    Condition,
    ConditionConfig,
    EntityConditionBase,
)

from .config.references import IN_PROGRESS, owner_of
from .core.engine.gaps import RESTART
from .core.model import Usage
from .core.recognition import kind_of
from .runtime.home import Home, loaded_home


class ActivityCondition(EntityConditionBase):
    """Asks the engine, which knows more than the sensors, and knows it before they start."""

    _domain_specs = MappingProxyType({Platform.BINARY_SENSOR.value: DomainSpec()})
    # An activity that is unknown fails the test. By default it would be left out of "all".
    _excluded_states = frozenset()  # type: ignore[misc]

    @abstractmethod
    def _holds(self, home: Home, activity: str) -> bool:
        """Return whether one activity passes."""

    @property
    @override
    def needs_polling(self) -> bool:
        """Return True, as the answer can change while the sensor does not."""
        return True

    @override
    def entity_filter(self, entities: set[str]) -> set[str]:
        """Keep only activities, since an area or a label holds other binary sensors too."""
        return {entity_id for entity_id in entities if owner_of(self._hass, entity_id, IN_PROGRESS)}

    @override
    def is_valid_state(self, entity_state: State) -> bool:
        """Return whether the sensor's activity passes."""
        home = loaded_home(self._hass)
        activity = owner_of(self._hass, entity_state.entity_id, IN_PROGRESS)
        return bool(home and activity and self._holds(home, activity))


class InProgressCondition(ActivityCondition):
    """Passes while the targeted activities are in progress."""

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        # The base class would time the sensor, which starts anew with Home Assistant.
        options = dict(config.options or {})
        self._at_least: timedelta = options.pop(CONF_FOR, timedelta())
        super().__init__(hass, replace(config, options=options))

    @property
    @override
    def needs_polling(self) -> bool:
        """Return whether the answer can change while the sensor does not."""
        return bool(self._at_least)

    @override
    def _holds(self, home: Home, activity: str) -> bool:
        engine, now = home.engine, home.driver.read_clock()
        if (episode := engine.in_progress.get(activity)) is None:
            return False
        # Before the engine has caught up with a long stop, the objects must bear it out.
        if not home.ready and now - engine.now > RESTART:
            defined = home.definitions.activities[activity]
            idle = all(home.feed.usage(key) is Usage.IDLE for key in defined.all_objects)
            if idle and not kind_of(defined).still:
                return False
        return max(now, engine.now) - episode.start >= self._at_least.total_seconds()


class DoneTodayCondition(ActivityCondition):
    """Passes once an episode of the targeted activities has ended today."""

    _schema = probatio.Schema(
        {
            probatio.Required(CONF_TARGET): cv.TARGET_FIELDS,
            probatio.Required(CONF_OPTIONS, default={}): {
                probatio.Required(ATTR_BEHAVIOR, default=BEHAVIOR_ANY): probatio.In(
                    [BEHAVIOR_ANY, BEHAVIOR_ALL]
                )
            },
        }
    )

    @override
    def _holds(self, home: Home, activity: str) -> bool:
        # At midnight, an automation's timer can fire before the engine's.
        tally = home.engine.tally(activity)
        return tally.count > 0 and home.driver.read_clock() < tally.today.end


CONDITIONS: dict[str, type[Condition]] = {
    "activity_in_progress": InProgressCondition,
    "activity_done_today": DoneTodayCondition,
}


async def async_get_conditions(hass: HomeAssistant) -> dict[str, type[Condition]]:
    """Return the conditions of Habitus."""
    return CONDITIONS
