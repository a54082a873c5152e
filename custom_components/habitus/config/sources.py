"""Read an entity's state as usage, in whatever unit the entity has at that moment."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from homeassistant.components.sensor import ATTR_OPTIONS, UNIT_CONVERTERS
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ..core.model import Usage
from ..core.sources.companions import Companion, Sibling, check_for, companion_of
from ..core.sources.crosscheck import SupplyCheck
from ..core.sources.operation import is_battery_state
from ..core.sources.rule import EntityKind, MeteredRule, Rule, number
from ..core.sources.rules import default_rule, likely_rule
from .references import entity_id_of

_NO_KIND = EntityKind("")


@dataclass(frozen=True, slots=True)
class Source:
    """The entity behind an object. Without an entity or a rule, its usage is unknown."""

    entity_id: str | None
    # Its own, or else the default for what the entity was when it was last looked at.
    rule: Rule | None
    has_own_rule: bool = False
    # What the entity then was.
    kind: EntityKind = _NO_KIND
    # What corrects its state before the rule reads it.
    companion: Companion | None = None
    # The rule whose meter reads it, if one does. It then has values, and `read` cannot tell.
    metered: MeteredRule | None = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "metered", self.rule.metered if self.rule else None)

    @property
    def needs_attributes(self) -> bool:
        """Whether a state means nothing without the unit or the attributes that it had."""
        return self.rule is None or self.rule.READS_UNITS or self.rule.attribute is not None

    def value(self, state: str, attributes: Mapping[str, Any]) -> float:
        """Return a state as a reading for its meter, or NaN."""
        rule, unit = self.rule, attributes.get(ATTR_UNIT_OF_MEASUREMENT)
        if rule is None or self.metered is None:
            return math.nan
        if rule.unit and rule.unit != unit and in_unit(rule, unit) is None:
            return math.nan
        return self.metered.value(state, unit or rule.unit)

    def read(self, state: str, attributes: Mapping[str, Any], moment: float) -> tuple[Usage, ...]:
        """Return the usages that follow a change to this state."""
        rule, unit = self.rule, attributes.get(ATTR_UNIT_OF_MEASUREMENT)
        if attributes and self.entity_id and not self.has_own_rule:
            domain = split_entity_id(self.entity_id)[0]
            rule = default_rule(domain, attributes.get(ATTR_DEVICE_CLASS), unit) or rule
        if rule and rule.unit and rule.unit != unit:
            rule = in_unit(rule, unit)
        return rule.read(state, moment, attributes) if rule else (Usage.UNKNOWN,)


def read_source(
    hass: HomeAssistant, object_id: str, rule: Rule | None = None, *, is_saved: bool = False
) -> Source:
    """Return an entity's source, with the default rule of its kind unless one is given.

    One that `is_saved` goes on being read if an update gives it states that are not known.
    """
    if (entity_id := entity_id_of(hass, object_id)) is None:
        return Source(None, None)
    kind = kind_of(hass, entity_id)
    used = rule or (likely_rule(kind) if is_saved else default_rule(*kind))
    return Source(entity_id, used, rule is not None, kind, _companion(hass, entity_id, kind, used))


def _companion(
    hass: HomeAssistant, entity_id: str, kind: EntityKind, rule: Rule | None
) -> Companion | None:
    registry = er.async_get(hass)
    entity = registry.async_get(entity_id)
    called = entity and (entity.translation_key or entity.original_name)
    own = Sibling(entity_id, kind, called or split_entity_id(entity_id)[1])
    if (check := check_for(own, rule, lambda state: _is_an_area(hass, state))) is None:
        return None

    def sibling(one: er.RegistryEntry) -> Sibling:
        # A key is in English, but lacks the number of a socket.
        key = None if check is SupplyCheck else one.translation_key
        return Sibling(one.entity_id, kind_of(hass, one.entity_id), key or one.original_name or "")

    if not (entity and entity.device_id):
        return companion_of(own, check, ())
    others = [
        sibling(one)
        for one in er.async_entries_for_device(registry, entity.device_id)
        if one.id != entity.id and not (one.domain == "switch" and one.entity_category)
    ]
    return companion_of(sibling(entity), check, others)


def _is_an_area(hass: HomeAssistant, state: str) -> bool:
    areas = ar.async_get(hass)
    return bool(areas.async_get_area(slugify(state)) or areas.async_get_area_by_name(state))


def kind_of(hass: HomeAssistant, entity_id: str) -> EntityKind:
    """Return an entity's domain, device class, unit and states, also before it has a state."""
    domain = split_entity_id(entity_id)[0]
    if state := hass.states.get(entity_id):
        attribute = state.attributes.get
        # A phone's battery state may list no options.
        options = attribute(ATTR_OPTIONS) or [state.state] * is_battery_state(state.state)
        unit = attribute(ATTR_UNIT_OF_MEASUREMENT)
        return EntityKind(domain, attribute(ATTR_DEVICE_CLASS), unit, _states(options))
    if entity := er.async_get(hass).async_get(entity_id):
        device_class = entity.device_class or entity.original_device_class
        options = (entity.capabilities or {}).get(ATTR_OPTIONS)
        return EntityKind(domain, device_class, entity.unit_of_measurement, _states(options))
    return EntityKind(domain)


def _states(options: object) -> tuple[str, ...]:
    return tuple(map(str, options)) if isinstance(options, list | tuple) else ()


@lru_cache(maxsize=1024)
def in_unit(rule: Rule, unit: str | None) -> Rule | None:
    """Return a rule for readings in another unit, or None if that measures something else."""
    if unit is None or rule.unit in (None, unit):
        return rule
    for converter in UNIT_CONVERTERS.values():
        if {rule.unit, unit} <= converter.VALID_UNITS:
            return rule.converted(converter.converter_factory(rule.unit, unit), unit)
    return None


def reads_a_number(hass: HomeAssistant, entity_id: str) -> bool:
    """Return whether an entity's state is a number now."""
    state = hass.states.get(entity_id)
    return state is not None and math.isfinite(number(state.state))
