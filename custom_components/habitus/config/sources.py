"""Read an entity's state as usage, in whatever unit the entity has at that moment."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from homeassistant.components.sensor import UNIT_CONVERTERS
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers import entity_registry as er

from ..core.model import Usage
from ..core.sources.rule import EntityKind, Rule
from ..core.sources.rules import default_rule
from .references import entity_id_of


@dataclass(frozen=True, slots=True)
class Source:
    """The entity behind an object. Without an entity or a rule, its usage is unknown."""

    entity_id: str | None
    # Its own, or else the default for what the entity was when it was last looked at.
    rule: Rule | None
    has_own_rule: bool = False

    @property
    def needs_attributes(self) -> bool:
        """Whether a state means nothing without the unit that it had."""
        return self.rule is None or self.rule.READS_UNITS

    def read(self, state: str, attributes: Mapping[str, Any], moment: float) -> tuple[Usage, ...]:
        """Return the usages that follow a change to this state."""
        rule, unit = self.rule, attributes.get(ATTR_UNIT_OF_MEASUREMENT)
        if attributes and self.entity_id and not self.has_own_rule:
            domain = split_entity_id(self.entity_id)[0]
            rule = default_rule(domain, attributes.get(ATTR_DEVICE_CLASS), unit) or rule
        if rule and rule.unit and rule.unit != unit:
            rule = in_unit(rule, unit)
        return rule.read(state, moment) if rule else (Usage.UNKNOWN,)


def read_source(hass: HomeAssistant, object_id: str, rule: Rule | None = None) -> Source:
    """Return an entity's source, with the default rule of its kind unless one is given."""
    if (entity_id := entity_id_of(hass, object_id)) is None:
        return Source(None, None)
    return Source(entity_id, rule or default_rule(*kind_of(hass, entity_id)), rule is not None)


def kind_of(hass: HomeAssistant, entity_id: str) -> EntityKind:
    """Return an entity's domain, device class and unit, also before it has a state."""
    domain = split_entity_id(entity_id)[0]
    if state := hass.states.get(entity_id):
        attribute = state.attributes.get
        return EntityKind(domain, attribute(ATTR_DEVICE_CLASS), attribute(ATTR_UNIT_OF_MEASUREMENT))
    if entity := er.async_get(hass).async_get(entity_id):
        device_class = entity.device_class or entity.original_device_class
        return EntityKind(domain, device_class, entity.unit_of_measurement)
    return EntityKind(domain)


@lru_cache(maxsize=1024)
def in_unit(rule: Rule, unit: str | None) -> Rule | None:
    """Return a rule for readings in another unit, or None if that measures something else."""
    if unit is None or rule.unit in (None, unit):
        return rule
    for converter in UNIT_CONVERTERS.values():
        if {rule.unit, unit} <= converter.VALID_UNITS:
            return rule.converted(converter.converter_factory(rule.unit, unit), unit)
    return None
