"""The kinds of in-use rule. Everything else finds a rule through here."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from .appliance import ApplianceRule
from .attributes import ActionRule, AtHomeRule, DrawnRule
from .event import EventRule
from .operation import ChargingRule, OperationRule
from .rise import HumidityRule, TemperatureRule
from .rule import EntityKind, Rule
from .states import StateRule
from .threshold import ThresholdRule

# Where two have a default for one entity, the first is taken.
RULES: tuple[type[Rule], ...] = (
    EventRule,
    ActionRule,
    AtHomeRule,
    DrawnRule,
    StateRule,
    ThresholdRule,
    ApplianceRule,
    HumidityRule,
    TemperatureRule,
    OperationRule,
    ChargingRule,
)


@cache
def default_rule(
    domain: str,
    device_class: str | None = None,
    unit: str | None = None,
    states: tuple[str, ...] = (),
) -> Rule | None:
    """Return the rule that an entity of this kind has unless the user gives one."""
    kind = EntityKind(domain, device_class, unit, states)
    return next(filter(None, (rule.default_for(kind) for rule in RULES)), None)


@cache
def likely_rule(kind: EntityKind) -> Rule | None:
    """Return an entity's default rule, or else one that is not sure of all its states."""
    return next(filter(None, (rule.likely_for(kind) for rule in RULES)), None)


def stored_rule(data: Mapping[str, Any]) -> Rule | None:
    """Return the rule that an object's stored data gives, if any."""
    return next(filter(None, (rule.from_stored(data) for rule in RULES)), None)
