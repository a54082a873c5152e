"""Say which sensors the watch counts and which it does not: in the settings, and as repairs."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from homeassistant.core import callback
from homeassistant.helpers.issue_registry import IssueSeverity

from ..config.texts import text
from ..core.care.roles import LeftOut
from ..core.model import Distrust
from .health import as_markdown, async_set_issue

if TYPE_CHECKING:
    from .home import Home

# A longer list ends with a count.
MOST_NAMED = 120

# Each repair, and the reason for not counting a sensor that it is about.
_ISSUES = {
    "too_many_sensors": LeftOut.TOO_MANY.value,
    **{f"distrusted_{distrust}": f"distrusted_{distrust}" for distrust in Distrust},
}


def describe_coverage(home: Home) -> dict[str, str]:
    """Return the settings' lists, as Markdown."""
    sensors = home.engine.witnesses
    reasons = (
        f"- {text(home.hass, f'uncounted_{reason}')} {_names(home, keys)}"
        for reason, keys in sorted(_uncounted(home).items())
    )
    return {
        "signs": _names(home, sensors.bodily),
        "exits": _names(home, sensors.exits),
        "rests": _names(home, sensors.rests),
        "uncounted": "\n".join(reasons) or text(home.hass, "nothing_listed"),
    }


@callback
def async_check_coverage(home: Home) -> None:
    """Raise and withdraw the repairs for sensors that a user would expect to count."""
    uncounted = _uncounted(home)
    for issue, reason in _ISSUES.items():
        keys = uncounted.get(reason, [])
        async_set_issue(
            home.hass,
            issue,
            present=bool(keys),
            severity=IssueSeverity.WARNING,
            names=_names(home, keys),
        )


def _uncounted(home: Home) -> dict[str, list[str]]:
    """Return the sensors that do not count, by reason."""
    found: dict[str, list[str]] = defaultdict(list)
    for entity_id, left_out in home.definitions.left_out.items():
        found[left_out].append(entity_id)
    for key, distrust in home.engine.distrusted.items():
        found[f"distrusted_{distrust}"].append(key)
    return found


def _names(home: Home, keys: Iterable[str]) -> str:
    names = sorted(map(home.name, keys), key=str.casefold)
    listed = as_markdown(", ".join(names[:MOST_NAMED]))
    if len(names) > MOST_NAMED:
        return text(home.hass, "and_more", names=listed, count=len(names) - MOST_NAMED)
    return listed or text(home.hass, "nothing_listed")
