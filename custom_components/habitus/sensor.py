"""Sensors: the current and next activity, each activity's routine, each object's signal."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import PERCENTAGE, EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util.dt import utc_from_timestamp

from .config.texts import local_time
from .const import CONF_TAGS, STATE_NOTHING, SubentryType
from .core.engine.tally import Tally
from .core.model import MINUTE, RoutineState, RoutineStatus
from .entity import HabitusEntity, async_add_subentry_entities
from .runtime.home import HabitusConfigEntry
from .runtime.life import place_of
from .runtime.signals import Topic

PARALLEL_UPDATES = 0
# Only the signal quality is polled: it varies with every read.
SCAN_INTERVAL = timedelta(minutes=1)

type Value = str | float | datetime | None


@dataclass(frozen=True, kw_only=True)
class FigureDescription[T](SensorEntityDescription):
    """Describes a sensor that shows one figure of an activity."""

    value_fn: Callable[[T], Value]


def _timestamp(moment: float | None) -> datetime | None:
    return None if moment is None else utc_from_timestamp(moment)


CURRENT = SensorEntityDescription(key="current_activity", device_class=SensorDeviceClass.ENUM)
NEXT = SensorEntityDescription(key="next_activity", device_class=SensorDeviceClass.ENUM)
LAST_ACTIVITY = SensorEntityDescription(
    key="last_activity", device_class=SensorDeviceClass.TIMESTAMP
)
HIT_RATE = SensorEntityDescription(
    key="hit_rate", native_unit_of_measurement=PERCENTAGE, entity_category=EntityCategory.DIAGNOSTIC
)
SIGNAL_QUALITY = SensorEntityDescription(
    key="signal_quality",
    native_unit_of_measurement=PERCENTAGE,
    state_class=SensorStateClass.MEASUREMENT,
    entity_category=EntityCategory.DIAGNOSTIC,
    entity_registry_enabled_default=False,
)
ROUTINE = (
    FigureDescription[RoutineStatus](
        key="routine",
        device_class=SensorDeviceClass.ENUM,
        options=[state.value for state in RoutineState],
        value_fn=lambda status: status.state.value,
    ),
    FigureDescription[RoutineStatus](
        key="expected",
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=lambda status: _timestamp(status.expected),
    ),
)
TALLY = (
    FigureDescription[Tally](
        key="last_done",
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=lambda tally: _timestamp(tally.last_done),
    ),
    # TOTAL, and not TOTAL_INCREASING, since a correction can lower them.
    FigureDescription[Tally](
        key="count_today", state_class=SensorStateClass.TOTAL, value_fn=lambda tally: tally.count
    ),
    FigureDescription[Tally](
        key="duration_today",
        device_class=SensorDeviceClass.DURATION,
        native_unit_of_measurement=UnitOfTime.MINUTES,
        suggested_display_precision=0,
        state_class=SensorStateClass.TOTAL,
        value_fn=lambda tally: round(tally.seconds / MINUTE, 1),
    ),
)


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HabitusConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the home's sensors and each subentry's."""
    home = entry.runtime_data

    def create(subentry: ConfigSubentry) -> list[SensorEntity]:
        if subentry.subentry_type == SubentryType.ACTIVITY:
            return [
                *(RoutineSensor(home, figure, Topic.ROUTINE, subentry) for figure in ROUTINE),
                *(TallySensor(home, figure, Topic.TALLY, subentry) for figure in TALLY),
            ]
        if CONF_TAGS in subentry.data:
            return [SignalQualitySensor(home, SIGNAL_QUALITY, Topic.SIGNAL, subentry)]
        return []

    async_add_entities(
        [
            CurrentActivitySensor(home, CURRENT, Topic.IN_PROGRESS),
            NextActivitySensor(home, NEXT, Topic.PREDICTION),
            LastActivitySensor(home, LAST_ACTIVITY, Topic.LIFE),
            HitRateSensor(home, HIT_RATE, Topic.PREDICTION),
        ]
    )
    await async_add_subentry_entities(home, async_add_entities, create)


class HabitusSensor(HabitusEntity, SensorEntity):
    """Compares the values behind its state, which is slow to work out from them."""

    @override
    def _showing(self) -> object:
        if not self.available:
            return None
        return self.native_value, self.extra_state_attributes, self.options, self.last_reset


class ActivityNameSensor(HabitusSensor):
    """A sensor whose state is an activity's name, which the automation editor can then offer."""

    @property
    @override
    def options(self) -> list[str]:
        """Return the names that the state can take."""
        return [STATE_NOTHING, *self.home.definitions.activity_names.values()]


class CurrentActivitySensor(ActivityNameSensor):
    """The activity that started last, of those in progress."""

    @property
    @override
    def native_value(self) -> str:
        """Return its name."""
        return next(iter(self._in_progress), STATE_NOTHING)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return all that are in progress, latest first."""
        return {"in_progress": self._in_progress}

    @property
    def _in_progress(self) -> list[str]:
        names, started = self.home.definitions.activity_names, list(self.home.engine.in_progress)
        return [names[key] for key in reversed(started) if key in names]


class NextActivitySensor(ActivityNameSensor):
    """The activity most likely to start next."""

    @property
    @override
    def native_value(self) -> str | None:
        """Return its name."""
        ranking = self._ranking
        return ranking[0][0] if ranking else None

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return its probability and expected start, and the runners-up."""
        prediction, ranking = self.home.engine.prediction, self._ranking
        if prediction is None or not ranking:
            return {"probability": None, "expected_start": None, "runners_up": []}
        start = prediction.expected_start
        return {
            "probability": ranking[0][1],
            "expected_start": None if start is None else local_time(start),
            "runners_up": [{"activity": name, "probability": p} for name, p in ranking[1:]],
        }

    @property
    def _ranking(self) -> list[tuple[str, float]]:
        names, prediction = self.home.definitions.activity_names, self.home.engine.prediction
        best = prediction.ranking if prediction else ()
        return [(names[key], probability) for key, probability in best if key in names]


class HitRateSensor(HabitusSensor):
    """How often the next activity has recently been right."""

    @property
    @override
    def native_value(self) -> int | None:
        """Return the percentage."""
        rate = self.home.engine.hit_rate
        return None if rate is None else round(100 * rate)


class LastActivitySensor(HabitusSensor):
    """When and where the last sign of life was."""

    @property
    @override
    def native_value(self) -> datetime | None:
        """Return its time."""
        sign = self.home.engine.last_sign
        return _timestamp(sign and sign.time)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        """Return its place."""
        sign = self.home.engine.last_sign
        return {"place": sign and place_of(self.hass, self.home.entry, sign.object)}


class RoutineSensor(HabitusSensor):
    """How an activity stands against its habit."""

    entity_description: FigureDescription[RoutineStatus]

    @property
    @override
    def native_value(self) -> Value:
        """Return the figure."""
        status = self.home.engine.statuses.get(self.key)
        return self.entity_description.value_fn(status) if status else None


class TallySensor(HabitusSensor):
    """A figure counted from the log."""

    entity_description: FigureDescription[Tally]

    @property
    @override
    def available(self) -> bool:
        """Return whether the whole log is there to be counted."""
        return super().available and self.home.history_loaded

    @property
    @override
    def native_value(self) -> Value:
        """Return the figure."""
        return self.entity_description.value_fn(self.home.engine.tally(self.key))

    @property
    @override
    def last_reset(self) -> datetime | None:
        """Return midnight for today's totals."""
        return _timestamp(self.home.engine.today.start) if self.state_class else None


class SignalQualitySensor(HabitusSensor):
    """How well an object's best tag is read."""

    _attr_should_poll = True

    @property
    @override
    def native_value(self) -> int | None:
        """Return the quality in steps of five, so that noise writes few states."""
        best = max((tag.quality for tag in self.home.station.signal(self.key)), default=None)
        return None if best is None else 5 * round(best / 5)
