"""Triggers for activities, objects and the home."""

from contextlib import ExitStack
from datetime import timedelta
from typing import Any, ClassVar, cast, override

import probatio
from homeassistant.const import ATTR_ENTITY_ID, ATTR_NAME, CONF_OPTIONS, CONF_TARGET
from homeassistant.core import CALLBACK_TYPE, Context, HassJob, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType

from .config.references import IN_PROGRESS, IN_USE, owner_of, sensor_of
from .config.texts import local_time
from .core.model import HOUR
from .runtime.home import loaded_home
from .runtime.signals import (
    SIGNAL_EXPECTED,
    SIGNAL_HOME_OCCURRED,
    SIGNAL_OCCURRED,
    HomeOccurrence,
    Occurrence,
)

CONF_LEAD_TIME = "lead_time"
# Relearning can move an expected start a little. It is still the same time window.
SAME_WINDOW = HOUR

_NO_TARGET = probatio.Schema({probatio.Required(CONF_OPTIONS, default={}): {}})
_SCHEMA = _NO_TARGET.extend({probatio.Required(CONF_TARGET): cv.TARGET_FIELDS})


class HabitusTrigger(Trigger):
    """Follows the engine rather than states, so a restart or a reload never fires it."""

    _schema: ClassVar[probatio.Schema] = _SCHEMA
    _sensor: ClassVar[str] = IN_PROGRESS

    @override
    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        """Validate the target and options."""
        return cast(ConfigType, cls._schema(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._key, self._options = config.key, config.options or {}
        self._target = TargetSelection(config.target or {})
        # By subentry ID, the sensors that were targeted when last looked at. A deleted activity
        # has left the registries by the time that its end is told.
        self._sensors = {owner_of(hass, e, self._sensor): e for e in self._targeted()}

    def _targeted(self) -> set[str]:
        selected = async_extract_referenced_entity_ids(self._hass, self._target)
        return selected.referenced | selected.indirectly_referenced

    def _targeted_sensor(self, key: str) -> str | None:
        if entity_id := sensor_of(self._hass, key, self._sensor):
            self._sensors[key] = entity_id if entity_id in self._targeted() else ""
        return self._sensors.get(key)

    def _run_if_targeted(
        self, run: TriggerActionRunner, key: str, details: dict[str, Any], context: Context | None
    ) -> None:
        if entity_id := self._targeted_sensor(key):
            run({ATTR_ENTITY_ID: entity_id, **details}, f"{self._key} of {entity_id}", context)


def _occurrence_trigger(wanted: Occurrence) -> type[Trigger]:
    class OccurrenceTrigger(HabitusTrigger):
        """Fires when something happens to a targeted activity or object."""

        _sensor = IN_USE if wanted is Occurrence.USED else IN_PROGRESS

        @override
        async def async_attach_runner(
            self,
            run_action: TriggerActionRunner,
            did_not_trigger: TriggerNotTriggeredReporter | None = None,
        ) -> CALLBACK_TYPE:
            """Listen for the occurrence."""

            @callback
            def occurred(
                occurrence: Occurrence, key: str, details: dict[str, Any], context: Context | None
            ) -> None:
                if occurrence is wanted:
                    self._run_if_targeted(run_action, key, details, context)
                elif (occurrence, wanted) == (Occurrence.STARTED, Occurrence.ENDED):
                    # Look now, as it may be deleted before it ends.
                    self._targeted_sensor(key)

            return async_dispatcher_connect(self._hass, SIGNAL_OCCURRED, occurred)

    return OccurrenceTrigger


class ExpectedSoonTrigger(HabitusTrigger):
    """Fires once for each time window, a lead time before its usual start."""

    _schema = _SCHEMA.extend(
        {
            probatio.Required(CONF_OPTIONS, default={}): {
                probatio.Required(CONF_LEAD_TIME, default={"minutes": 15}): probatio.All(
                    cv.positive_time_period, probatio.Range(max=timedelta(hours=12))
                )
            }
        }
    )

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        """Keep a timer for the earliest notice to come."""
        lead_time = self._options[CONF_LEAD_TIME].total_seconds()
        noticed: dict[str, float] = {}
        timer = ExitStack()

        @callback
        def reschedule(is_news: object) -> None:
            timer.close()
            if (home := loaded_home(self._hass)) is None or not home.ready:
                return
            now, waits = home.driver.read_clock(), []
            for key, status in list(home.engine.statuses.items()):
                expected = status.expected
                if expected is None or abs(expected - noticed.get(key, 0)) < SAME_WINDOW:
                    continue
                if (wait := expected - lead_time - now) > 0:
                    waits.append(wait)
                    continue
                noticed[key] = expected
                # What was already due at a start or a reload has been told before it.
                if is_news and now < expected + 1:
                    details = {ATTR_NAME: home.name(key), "expected": local_time(expected)}
                    self._run_if_targeted(run_action, key, details, home.causes.context_for(key))
            if waits:
                job = HassJob(reschedule, cancel_on_shutdown=True)
                timer.callback(async_call_later(self._hass, min(waits), job))

        attached = ExitStack()
        attached.callback(timer.close)
        attached.callback(async_dispatcher_connect(self._hass, SIGNAL_EXPECTED, reschedule))
        reschedule(False)
        return attached.close


def _home_trigger(wanted: HomeOccurrence) -> type[Trigger]:
    class HomeTrigger(HabitusTrigger):
        """Fires when something happens to the whole home, and so has no target."""

        _schema = _NO_TARGET

        @override
        async def async_attach_runner(
            self,
            run_action: TriggerActionRunner,
            did_not_trigger: TriggerNotTriggeredReporter | None = None,
        ) -> CALLBACK_TYPE:
            """Listen for the occurrence."""

            @callback
            def occurred(occurrence: HomeOccurrence, details: dict[str, Any]) -> None:
                if occurrence is wanted:
                    run_action(details, wanted.value)

            return async_dispatcher_connect(self._hass, SIGNAL_HOME_OCCURRED, occurred)

    return HomeTrigger


TRIGGERS: dict[str, type[Trigger]] = {
    **{occurrence.value: _occurrence_trigger(occurrence) for occurrence in Occurrence},
    **{occurrence.value: _home_trigger(occurrence) for occurrence in HomeOccurrence},
    "activity_expected_soon": ExpectedSoonTrigger,
}


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    """Return the triggers of Habitus."""
    return TRIGGERS
