"""What the use of objects shows of whether, and where, someone is alive."""

from ..model import Role

# Lights, plugs and the like are left out: a timer or a remote hand can work them.
_BODILY_DOMAINS = frozenset({"event", "tag"})
_BODILY_CLASSES = frozenset(
    {None, "door", "motion", "occupancy", "opening", "presence", "vibration", "window"}
)


def role_of(domain: str, device_class: str | None) -> Role:
    """Return whether only a person who moves sets off such an entity. A table gives no domain."""
    sensed = domain in ("", "binary_sensor") and device_class in _BODILY_CLASSES
    weighed = domain == "sensor" and device_class in ("pressure", "weight")
    return Role.SIGN if sensed or weighed or domain in _BODILY_DOMAINS else Role.NONE
