"""Which entities are machines, and which need a body."""

from ..model import Nature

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
