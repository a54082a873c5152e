"""Which entities are machines, and which need a body."""

from dataclasses import replace

from ..model import Nature, ObjectDefinition
from .meter import Meter
from .rule import Rule

_MACHINE_DOMAINS = frozenset({"climate", "humidifier", "lawn_mower", "vacuum", "water_heater"})
_CIRCUMSTANCE_DOMAINS = frozenset({"calendar", "device_tracker", "person", "schedule", "sun"})
# With no device class, a binary sensor is most often a home-made pressure mat.
_OCCUPIED_BINARY_CLASSES = frozenset({None, "motion", "occupancy", "presence", "vibration"})


def nature_of(domain: str, device_class: str | None = None) -> Nature:
    """Return what the use of an entity of this kind shows of where people are."""
    if domain in _CIRCUMSTANCE_DOMAINS:
        return Nature.CIRCUMSTANCE
    if not domain and device_class:
        # A table of uses may name its objects freely.
        domain = "binary_sensor"
    if domain in _MACHINE_DOMAINS:
        return Nature.MACHINE
    if (domain == "binary_sensor" and device_class in _OCCUPIED_BINARY_CLASSES) or (
        domain == "sensor" and device_class in ("pressure", "weight")
    ):
        return Nature.OCCUPIED
    return Nature.ORDINARY


def as_read(
    defined: ObjectDefinition, rule: Rule | None, default: Rule | None, meter: Meter | None
) -> ObjectDefinition:
    """Add what an object's rule, its entity's default rule and its meter know of it."""
    if meter:
        return replace(defined, nature=meter.nature, timed=True)
    if rule and default and (default.NATURE or defined.timed != rule.TIMED):
        # Chosen states of an appliance are still an appliance's.
        return replace(defined, nature=default.NATURE or defined.nature, timed=rule.TIMED)
    return defined
