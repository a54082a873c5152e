"""Give an entity a rule of its own: a form for the entity, and one for each kind of rule."""

import math
from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_ABOVE, CONF_ATTRIBUTE, CONF_BELOW, CONF_NAME
from homeassistant.helpers.selector import (
    BooleanSelector,
    EntitySelector,
    SelectSelector,
    SelectSelectorConfig,
)

from ..config.asked_objects import CONF_ASKED
from ..config.definitions import new_subentry, subentries
from ..config.references import entity_id_of, object_id_of
from ..config.sources import in_unit, kind_of
from ..config.texts import decimal, text
from ..config.validation import Problem, async_change_problem, entity_problem, is_ours, name_problem
from ..const import (
    CONF_APPLIES,
    CONF_ENTITY,
    CONF_OBJECTS,
    CONF_STATES,
    CONF_SUSTAINING,
    CONF_UNIT,
    SubentryType,
)
from ..core.sources.event import EventRule
from ..core.sources.rule import MeteredRule, Rule, number
from ..core.sources.rules import default_rule, stored_rule
from ..core.sources.states import StateRule
from ..core.sources.threshold import ThresholdRule
from ..runtime.health import as_markdown
from ..runtime.readings import async_found
from .common import (
    DRAFT,
    NAME_FIELD,
    HabitusSubentryFlow,
    form,
    number_box,
    optional,
    states_selector,
)

CONF_BY_ATTRIBUTE = "by_attribute"

ENTITY_SCHEMA = probatio.Schema(
    {
        **NAME_FIELD,
        probatio.Required(CONF_ENTITY): EntitySelector(),
        probatio.Optional(CONF_BY_ATTRIBUTE): BooleanSelector(),
    }
)
LIMITS = dict.fromkeys((CONF_ABOVE, CONF_BELOW), number_box({"step": "any"}))
# These say what an entity is, and not what it does.
_DESCRIPTIVE = frozenset(
    {
        "attribution",
        "device_class",
        "entity_picture",
        "friendly_name",
        "icon",
        "state_class",
        "supported_features",
        "unit_of_measurement",
    }
)


class RuleSteps(HabitusSubentryFlow):
    """The part of the object flow that is about entities."""

    _name: str
    _entity_id: str
    _attribute: str | None = None
    # The unit beside which the limits are typed.
    _unit: str | None

    async def async_step_entity(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the name and entity of an object with its own rule."""
        problems = {}
        values: dict[str, Any] | None = user_input
        if user_input is not None:
            self._name, self._entity_id = user_input[CONF_NAME].strip(), user_input[CONF_ENTITY]
            problems = {CONF_NAME: self._name_problem(self._name)}
            if is_ours(self.hass, self._entity_id):
                problems[CONF_ENTITY] = entity_problem(self.hass, "own_sensor", self._entity_id)
            if not any(problems.values()):
                if user_input.get(CONF_BY_ATTRIBUTE):
                    return await self.async_step_attribute()
                return await self._async_ask_for_rule()
        elif self.edited:
            entity_id = entity_id_of(self.hass, self.edited.data[CONF_ENTITY])
            values = {CONF_NAME: self.edited.title, CONF_ENTITY: entity_id}
            if CONF_ATTRIBUTE in self.edited.data:
                values[CONF_BY_ATTRIBUTE] = True
        return self.async_show_form(
            **form(self, "entity", ENTITY_SCHEMA, values, problems), last_step=False
        )

    async def async_step_attribute(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the attribute to read in place of the state."""
        if user_input is not None and (name := user_input[CONF_ATTRIBUTE].strip()):
            self._attribute = name
            return await self._async_ask_for_rule()
        state = self.hass.states.get(self._entity_id)
        names = sorted(
            str(name)
            for name, value in (state.attributes.items() if state else ())
            if name not in _DESCRIPTIVE and isinstance(value, str | int | float | None)
        )
        # An entity that is off may lack the attribute for now, so one can also be typed.
        selector = SelectSelector(SelectSelectorConfig(options=names, custom_value=True))
        schema = probatio.Schema({probatio.Required(CONF_ATTRIBUTE): selector})
        values = self._unmoved.data if self._unmoved else None
        return self.async_show_form(**form(self, "attribute", schema, values), last_step=False)

    async def _async_ask_for_rule(self) -> SubentryFlowResult:
        # A press or a scan has no states to choose from.
        if isinstance(self._default, EventRule):
            return self.finish(self._name, {CONF_ENTITY: self._object_id})
        numeric = await self._async_is_numeric()
        return await (self.async_step_threshold() if numeric else self.async_step_states())

    async def async_step_states(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the states in which the entity is in use, chosen rather than typed."""
        problem, values = None, user_input
        if user_input is not None:
            states = user_input.get(CONF_STATES)
            data = self._as_stored({CONF_STATES: states}, user_input)
            problem = await self._async_problem(data) if states else Problem("no_states")
            if problem is None:
                return self.finish(self._name, data)
        else:
            rule = self._stored or self._default
            values = {CONF_STATES: sorted(rule.states)} if isinstance(rule, StateRule) else None
        chosen = (values or {}).get(CONF_STATES, ())
        seen = await self.async_states_of(self._entity_id, self._attribute)
        selector = states_selector(self.hass, self._entity_id, [*seen, *chosen], self._attribute)
        return self._show_rule_form("states", {CONF_STATES: selector}, values, problem)

    async def async_step_threshold(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the limits between which the entity is in use, beside what was found of it."""
        problem, default = None, self._default
        if user_input is not None:
            limits = {key: user_input[key] for key in LIMITS if key in user_input}
            rule = ThresholdRule(**limits)
            valid = rule.above < rule.below if limits else isinstance(default, MeteredRule)
            unit = {CONF_UNIT: self._unit} if self._unit and limits else {}
            data = self._as_stored(limits | unit, user_input)
            problem = await self._async_problem(data) if valid else Problem("invalid_threshold")
            if problem is None:
                return self.finish(self._name, data)
        self._unit = None if self._attribute else kind_of(self.hass, self._entity_id).unit
        if self._unit is None and self._unmoved and not self._reads_a_number():
            # An entity that is not loaded has no unit, though its limits still do.
            self._unit = self._unmoved.data.get(CONF_UNIT)
        present = self._present if self._reads_a_number() else None
        value = self._with_unit(present) if present else text(self.hass, "no_reading")
        step_id, said = "threshold", {"value": value}
        if isinstance(default, MeteredRule) and (
            found := await self.async_ask_recorder(
                lambda: async_found(self.home, self._entity_id, default)
            )
        ):
            amounts = {"standby": found.standby, "above": found.above, "rise": found.rise}
            said |= {key: self._with_unit(f"{n:g}") for key, n in amounts.items() if n is not None}
            said |= {"uses": str(found.uses), "days": str(found.days)}
            step_id = "rise" if found.rise else "appliance" if found.uses else "appliance_unused"
        values = self._suggested_limits() if user_input is None else user_input
        return self._show_rule_form(step_id, LIMITS, values, problem, **said)

    async_step_appliance = async_step_appliance_unused = async_step_rise = async_step_threshold

    def _show_rule_form(
        self,
        step_id: str,
        selectors: Mapping[str, object],
        values: dict[str, Any] | None,
        problem: Problem | None,
        **placeholders: str,
    ) -> SubentryFlowResult:
        fields = optional(selectors)
        if activities := self._activities_with_entity():
            applies = probatio.Optional(CONF_APPLIES, default=self._applies_by_default())
            fields[applies] = BooleanSelector()
        schema, problems = probatio.Schema(fields), {"base": problem or self.recorder_problem}
        # The names go in a field's label, which is plain text and not Markdown.
        placeholders["activities"] = ", ".join(activities)
        return self.async_show_form(**form(self, step_id, schema, values, problems, **placeholders))

    def _name_problem(self, name: str) -> Problem | None:
        return name_problem(self.entry, SubentryType.OBJECT, name, self.edited_id)

    @property
    def _default(self) -> Rule | None:
        return None if self._attribute else default_rule(*kind_of(self.hass, self._entity_id))

    @property
    def _stored(self) -> Rule | None:
        """The rule that is being changed, if it read the same attribute or none."""
        rule = stored_rule(self.edited.data) if self.edited else None
        return rule if rule and rule.attribute == self._attribute else None

    @property
    def _present(self) -> str | None:
        """The state, or the attribute's value."""
        state = self.hass.states.get(self._entity_id)
        rule = ThresholdRule(attribute=self._attribute)
        return rule.subject(state.state, state.attributes) if state else None

    def _with_unit(self, amount: str) -> str:
        return as_markdown(f"{decimal(self.hass, amount)} {self._unit or ''}".strip())

    def _reads_a_number(self) -> bool:
        return math.isfinite(number(self._present or ""))

    async def _async_is_numeric(self) -> bool:
        had_limits = bool(self._unmoved) and isinstance(self._stored, ThresholdRule)
        if self._attribute:
            seen = await self.async_states_of(self._entity_id, self._attribute)
            return all(math.isfinite(number(value)) for value in seen) if seen else had_limits
        kind = kind_of(self.hass, self._entity_id)
        numeric = bool(kind.unit or self._reads_a_number() or had_limits)
        return numeric and kind.domain in ("counter", "input_number", "number", "sensor")

    def _suggested_limits(self) -> dict[str, float]:
        """Return the stored limits in the present unit, or else any default ones."""
        rule = self._stored
        rule = (in_unit(rule, self._unit) if rule and rule.READS_UNITS else None) or self._default
        if not isinstance(rule, ThresholdRule):
            return {}
        limits = {CONF_ABOVE: rule.above, CONF_BELOW: rule.below}
        return {key: limit for key, limit in limits.items() if math.isfinite(limit)}

    @property
    def _object_id(self) -> str:
        return object_id_of(self.hass, self._entity_id)

    @property
    def _unmoved(self) -> ConfigSubentry | None:
        """The object that is being changed, if it keeps its entity."""
        edited = self.edited
        return edited if edited and edited.data[CONF_ENTITY] == self._object_id else None

    def _activities_with_entity(self) -> list[str]:
        """Return the names of the activities that list the entity itself."""
        object_id = self._object_id
        return [
            activity.title
            for activity in subentries(self.entry, SubentryType.ACTIVITY)
            if object_id in (*activity.data[CONF_OBJECTS], *activity.data.get(CONF_SUSTAINING, ()))
        ]

    def _rival(self) -> ConfigSubentry | None:
        """Return the other object whose rule already applies to the entity."""
        for other in subentries(self.entry, SubentryType.OBJECT):
            applies = other.data.get(CONF_APPLIES) and other.data[CONF_ENTITY] == self._object_id
            if applies and other.subentry_id != self.edited_id:
                return other
        return None

    def _applies_by_default(self) -> bool:
        if self._unmoved:
            return CONF_APPLIES in self._unmoved.data
        return bool(self._activities_with_entity()) and self._rival() is None

    async def _async_problem(self, data: dict[str, Any]) -> Problem | None:
        if CONF_APPLIES in data and (rival := self._rival()):
            return Problem("rule_already_applies", rival.title)
        draft = new_subentry(SubentryType.OBJECT, self._name, data, self.edited_id or DRAFT)
        problem = await async_change_problem(self.hass, self.entry, self.home.definitions, [draft])
        # One rule has to stop applying to an entity before another can.
        return None if problem and problem.key == "no_rule" else problem

    def _as_stored(self, rule: dict[str, Any], typed: dict[str, Any]) -> dict[str, Any]:
        data = {CONF_ENTITY: self._object_id, **rule}
        if self._attribute:
            data[CONF_ATTRIBUTE] = self._attribute
        # The field is missing only when the form did not show it.
        if typed.get(CONF_APPLIES, self._unmoved and self._unmoved.data.get(CONF_APPLIES)):
            data[CONF_APPLIES] = True
        if self.edited and CONF_ASKED in self.edited.data:
            data[CONF_ASKED] = True
        return data
