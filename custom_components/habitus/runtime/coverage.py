"""Say which sensors the watch counts and which it does not: in the settings, and as repairs."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..config.texts import text
from ..core.model import Role
from .health import as_markdown

if TYPE_CHECKING:
    from .home import Home

# A longer list ends with a count.
MOST_NAMED = 120


def describe_coverage(home: Home) -> dict[str, str]:
    """Return the settings' lists, as Markdown."""
    bodily, exits = home.engine.witnesses.bodily, home.engine.witnesses.exits
    rests = {key for key, defined in home.definitions.objects.items() if defined.role is Role.REST}
    reasons = (
        f"- {text(home.hass, f'uncounted_{reason}')} {_names(home, keys)}"
        for reason, keys in sorted(_uncounted(home).items())
    )
    return {
        "signs": _names(home, bodily),
        "exits": _names(home, exits),
        "rests": _names(home, rests & bodily),
        "uncounted": "\n".join(reasons) or text(home.hass, "nothing_listed"),
    }


def _uncounted(home: Home) -> dict[str, list[str]]:
    found = defaultdict(list)
    return found


def _names(home: Home, keys: Iterable[str]) -> str:
    names = sorted(map(home.name, keys), key=str.casefold)
    listed = as_markdown(", ".join(names[:MOST_NAMED]))
    if len(names) > MOST_NAMED:
        return text(home.hass, "and_more", names=listed, count=len(names) - MOST_NAMED)
    return listed or text(home.hass, "nothing_listed")
