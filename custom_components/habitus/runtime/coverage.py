"""Say which sensors the watch counts and which it does not: in the settings, and as repairs."""

from collections import defaultdict
from collections.abc import Iterable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.issue_registry import IssueSeverity

from ..config.definitions import Definitions, name_of
from ..config.texts import text
from ..core.care.roles import LeftOut
from ..core.engine import Engine
from ..core.model import Distrust
from .health import as_markdown, async_set_issue

# A longer list ends with a count.
MOST_NAMED = 120

# Each repair, and the reason for not counting a sensor that it is about.
_ISSUES = {
    "too_many_sensors": LeftOut.TOO_MANY.value,
    **{f"distrusted_{distrust}": f"distrusted_{distrust}" for distrust in Distrust},
}


def describe_coverage(
    hass: HomeAssistant, entry: ConfigEntry, definitions: Definitions, engine: Engine
) -> dict[str, str]:
    """Return the settings' lists, as Markdown."""
    sensors = engine.witnesses
    reasons = (
        f"- {text(hass, f'uncounted_{reason}')} {_names(hass, entry, keys)}"
        for reason, keys in sorted(_uncounted(definitions, engine).items())
    )
    return {
        "signs": _names(hass, entry, sensors.bodily),
        "exits": _names(hass, entry, sensors.exits),
        "rests": _names(hass, entry, sensors.rests),
        "uncounted": "\n".join(reasons) or text(hass, "nothing_listed"),
    }


@callback
def async_check_coverage(
    hass: HomeAssistant, entry: ConfigEntry, definitions: Definitions, engine: Engine
) -> None:
    """Raise and withdraw the repairs for sensors that a user would expect to count."""
    uncounted = _uncounted(definitions, engine)
    for issue, reason in _ISSUES.items():
        keys = uncounted.get(reason, [])
        async_set_issue(
            hass,
            issue,
            present=bool(keys),
            severity=IssueSeverity.WARNING,
            names=_names(hass, entry, keys),
        )


def _uncounted(definitions: Definitions, engine: Engine) -> dict[str, list[str]]:
    """Return the sensors that do not count, by reason."""
    found: dict[str, list[str]] = defaultdict(list)
    for entity_id, left_out in definitions.left_out.items():
        found[left_out].append(entity_id)
    for key, distrust in engine.distrusted.items():
        found[f"distrusted_{distrust}"].append(key)
    return found


def _names(hass: HomeAssistant, entry: ConfigEntry, keys: Iterable[str]) -> str:
    names = sorted((name_of(hass, entry, key) for key in keys), key=str.casefold)
    listed = as_markdown(", ".join(names[:MOST_NAMED]))
    if len(names) > MOST_NAMED:
        return text(hass, "and_more", names=listed, count=len(names) - MOST_NAMED)
    return listed or text(hass, "nothing_listed")
