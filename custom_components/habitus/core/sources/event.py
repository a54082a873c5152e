"""In use for an instant."""

from dataclasses import dataclass
from datetime import datetime
from typing import override

from ..model import Usage
from .rule import NO_ATTRIBUTES, Attributes, Rule

# An event entity's state is the time of its last event. An older one was only restored.
FRESH_EVENT = 5.0


@dataclass(frozen=True)
class EventRule(Rule):
    """In use for an instant at each press or scan."""

    DOMAINS = ("button", "event", "input_button", "scene", "tag")

    @override
    def read(
        self, state: str, moment: float, attributes: Attributes = NO_ATTRIBUTES
    ) -> tuple[Usage, ...]:
        try:
            fresh = abs(moment - datetime.fromisoformat(state).timestamp()) <= FRESH_EVENT
        except ValueError:
            # Its state is "unknown" until the first event.
            return (Usage.IDLE if state == "unknown" else Usage.UNKNOWN,)
        return (Usage.IDLE, Usage.IN_USE, Usage.IDLE) if fresh else (Usage.IDLE,)
