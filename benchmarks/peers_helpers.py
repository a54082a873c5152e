"""The template and threshold helpers with which a user would recognise activities by hand."""

from collections.abc import Iterable, Mapping

from homeassistant.core import HomeAssistant
from homeassistant.setup import async_setup_component
from homeassistant.util import slugify

from custom_components.habitus.core.activity import Activity

OFF_DELAY = 120
WATTS, HYSTERESIS = 20, 3


async def add_helpers(
    hass: HomeAssistant, activities: Iterable[Activity], entity_ids: Mapping[str, str]
) -> None:
    """Add a threshold for each reading, and a template for each activity."""
    limits = {e: f"over_{slugify(e)}" for e in entity_ids.values() if e.startswith("sensor.")}
    thresholds = [
        {"platform": "threshold", "name": name, "entity_id": reading}
        | {"upper": WATTS, "hysteresis": HYSTERESIS}
        for reading, name in limits.items()
    ]
    binary = {k: f"binary_sensor.{limits[e]}" if e in limits else e for k, e in entity_ids.items()}
    templates = [
        {"name": f"helper_{number}", "state": _template(activity, binary), "delay_off": OFF_DELAY}
        for number, activity in enumerate(activities)
    ]
    await async_setup_component(hass, "binary_sensor", {"binary_sensor": thresholds})
    await async_setup_component(hass, "template", {"template": {"binary_sensor": templates}})
    await hass.async_block_till_done()
    for helper in (*thresholds, *templates):
        if not hass.states.get(f"binary_sensor.{helper['name']}"):
            raise RuntimeError(f"Home Assistant did not set up {helper['name']}")


def _template(activity: Activity, binary: Mapping[str, str]) -> str:
    """Return that any object is on within the hours. It reads the clock only while one is."""
    test = " or ".join(f"is_state('{binary[key]}', 'on')" for key in activity.objects)
    if hours := activity.hours:
        since = f"(now().hour * 3600 + now().minute * 60 - {hours[0]}) % 86400"
        test = f"({test}) and {since} < {(hours[1] - hours[0]) % 86400}"
    return f"{{{{ {test} }}}}"
