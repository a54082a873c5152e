"""Add an object: a tag that is moved, a tag that is typed, or an entity with its own rule."""

import asyncio
import math
from typing import Any

import probatio
from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_ABOVE, CONF_BELOW, CONF_NAME
from homeassistant.helpers.selector import (
    BooleanSelector,
    EntitySelector,
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    SelectSelector,
    SelectSelectorConfig,
    StateSelector,
    StateSelectorConfig,
    TextSelector,
)

from ..config.definitions import name_of, read_rule, subentries
from ..config.references import entity_id_of, object_id_of
from ..config.sources import in_unit, kind_of
from ..config.validation import Problem, is_ours, name_problem, read_tags
from ..const import (
    CONF_APPLIES,
    CONF_ENTITY,
    CONF_KIND,
    CONF_OBJECTS,
    CONF_SENSITIVITY,
    CONF_STATES,
    CONF_SUSTAINING,
    CONF_TAGS,
    CONF_UNIT,
    MAX_OBJECTS,
    SubentryType,
)
from ..core.model import Usage
from ..core.rfid import AlreadyEnrolledError, Candidate, ObjectKind, ReaderLostError, Sensitivity
from ..core.rules import EventRule, StateRule, ThresholdRule, default_rule
from ..runtime.health import as_markdown
from .common import SECTION_MORE, HabitusSubentryFlow, choice, collapsed, form

ENROLMENT_TIMEOUT = 60

NAME_FIELD = {probatio.Required(CONF_NAME): TextSelector()}
ENTITY_SCHEMA = probatio.Schema(NAME_FIELD | {probatio.Required(CONF_ENTITY): EntitySelector()})
LIMIT = NumberSelector(NumberSelectorConfig(mode=NumberSelectorMode.BOX, step="any"))
LIMITS = (CONF_ABOVE, CONF_BELOW)


class ObjectFlow(HabitusSubentryFlow):
    """The ways to add an object, which end in the tag form or the rule form."""

    _search: asyncio.Task[list[Candidate]] | None = None
    _found: tuple[Candidate, ...] = ()
    # The object or reader that ended the search.
    _culprit: str
    _name: str
    _entity_id: str
    # The unit beside which the limits are typed.
    _unit: str | None

    async def async_step_user(self, user_input: None = None) -> SubentryFlowResult:
        """Ask what kind of object it is, if the home has a reader."""
        definitions = self.home.definitions
        if len(definitions.objects) >= MAX_OBJECTS:
            return self.async_abort(reason="too_many_objects")
        if not definitions.readers:
            return await self.async_step_entity()
        return self.async_show_menu(step_id="user", menu_options=["enrol", "tags", "entity"])

    async def async_step_reconfigure(self, user_input: None = None) -> SubentryFlowResult:
        """Change an object."""
        if CONF_TAGS in self._get_reconfigure_subentry().data:
            return self.async_show_menu(step_id="reconfigure", menu_options=["tags", "enrol"])
        return await self.async_step_entity()

    async def async_step_enrol(self, user_input: None = None) -> SubentryFlowResult:
        """Wait for the user to move or cover the object."""
        if self._search is None:
            home = self.home
            if not any(home.station.status(key).connected for key in home.definitions.readers):
                return self.async_abort(reason="no_reader")
            search = home.station.find_tags(ENROLMENT_TIMEOUT)
            self._search = self.hass.async_create_task(search, eager_start=False)
        if not self._search.done():
            return self.async_show_progress(
                step_id="enrol", progress_action="enrol", progress_task=self._search
            )
        finished, self._search, self._found = self._search, None, ()
        try:
            self._found = tuple(finished.result())
            outcome = "tags" if self._found else "not_found"
        except AlreadyEnrolledError as error:
            outcome, self._culprit = "already_enrolled", error.object_id
        except ReaderLostError as error:
            outcome, self._culprit = "reader_lost", error.reader_id
        return self.async_show_progress_done(next_step_id=outcome)

    async def async_step_already_enrolled(self, user_input: None = None) -> SubentryFlowResult:
        """Name the object whose tag was handled, and offer another try."""
        return self._show_culprit("already_enrolled")

    async def async_step_reader_lost(self, user_input: None = None) -> SubentryFlowResult:
        """Name the reader that was lost, and offer another try."""
        return self._show_culprit("reader_lost")

    async def async_step_not_found(self, user_input: None = None) -> SubentryFlowResult:
        """Offer another try."""
        return self.async_show_menu(step_id="not_found", menu_options=["enrol", "tags"])

    async def async_step_tags(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Take a tagged object's name, tags and kind."""
        problems = {}
        if user_input is not None:
            name = user_input[CONF_NAME].strip()
            tags = read_tags(self._get_entry(), user_input.get(CONF_TAGS, []), self.edited_id)
            problems = {
                CONF_NAME: self._name_problem(name),
                CONF_TAGS: tags if isinstance(tags, Problem) else None,
            }
            if not any(problems.values()):
                sensitivity = user_input.get(SECTION_MORE, {}).get(CONF_SENSITIVITY)
                data = {CONF_TAGS: tags, CONF_KIND: user_input[CONF_KIND]}
                return self.finish(
                    name, data | {CONF_SENSITIVITY: sensitivity or Sensitivity.MEDIUM.value}
                )
        values = user_input or self._suggested_tag_values()
        offered = dict.fromkeys([*(found.epc for found in self._found), *values.get(CONF_TAGS, ())])
        tags_selector = SelectSelectorConfig(
            options=list(offered), multiple=True, custom_value=True
        )
        schema = probatio.Schema(
            {
                **NAME_FIELD,
                probatio.Optional(CONF_TAGS): SelectSelector(tags_selector),
                probatio.Required(CONF_KIND): choice(CONF_KIND, ObjectKind),
                **collapsed(
                    {probatio.Optional(CONF_SENSITIVITY): choice(CONF_SENSITIVITY, Sensitivity)}
                ),
            }
        )
        return self.async_show_form(**form(self, "tags", schema, values, problems))

    async def async_step_entity(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the name and entity of an object with its own rule."""
        problems, values = {}, user_input
        if user_input is not None:
            self._name, self._entity_id = user_input[CONF_NAME].strip(), user_input[CONF_ENTITY]
            ours = is_ours(self.hass, self._entity_id)
            problems = {
                CONF_NAME: self._name_problem(self._name),
                CONF_ENTITY: Problem("own_sensor", self._entity_id) if ours else None,
            }
            if not any(problems.values()):
                # A press or a scan has no states to choose from.
                if isinstance(default_rule(*kind_of(self.hass, self._entity_id)), EventRule):
                    return self.finish(self._name, {CONF_ENTITY: self._object_id})
                numeric = self._is_numeric()
                return await (self.async_step_threshold() if numeric else self.async_step_states())
        elif self.edited:
            entity_id = entity_id_of(self.hass, self.edited.data[CONF_ENTITY])
            values = {CONF_NAME: self.edited.title, CONF_ENTITY: entity_id}
        return self.async_show_form(
            **form(self, "entity", ENTITY_SCHEMA, values, problems), last_step=False
        )

    async def async_step_states(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the states in which the entity is in use, chosen rather than typed."""
        problem, values = None, user_input
        if user_input is not None:
            states = user_input.get(CONF_STATES)
            problem = self._applies_problem(user_input) if states else Problem("no_states")
            if problem is None:
                return self._finish_with_rule({CONF_STATES: states}, user_input)
        else:
            stored = read_rule(self.edited.data) if self.edited else None
            rule = stored or default_rule(*kind_of(self.hass, self._entity_id))
            values = {CONF_STATES: sorted(rule.states)} if isinstance(rule, StateRule) else None
        selector = StateSelectorConfig(
            entity_id=self._entity_id, multiple=True, hide_states=["unavailable", "unknown"]
        )
        fields = {probatio.Optional(CONF_STATES): StateSelector(selector)}
        return self._show_rule_form("states", fields, values, problem)

    async def async_step_threshold(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the limits between which the entity is in use, beside its present value."""
        problem = None
        if user_input is not None:
            limits = {key: user_input[key] for key in LIMITS if key in user_input}
            rule = ThresholdRule(**limits)
            valid = limits and rule.above < rule.below
            problem = self._applies_problem(user_input) if valid else Problem("invalid_threshold")
            if problem is None:
                unit = {CONF_UNIT: self._unit} if self._unit else {}
                return self._finish_with_rule(limits | unit, user_input)
        state = self.hass.states.get(self._entity_id)
        self._unit = kind_of(self.hass, self._entity_id)[2]
        if self._unit is None and self._unmoved and not self._reads_a_number():
            # An entity that is not loaded has no unit, though its limits still do.
            self._unit = self._unmoved.data.get(CONF_UNIT)
        reading = f"{state.state if state else 'unknown'} {self._unit or ''}".strip()
        fields = {probatio.Optional(key): LIMIT for key in LIMITS}
        values = self._suggested_limits() if user_input is None else user_input
        return self._show_rule_form(
            "threshold", fields, values, problem, value=as_markdown(reading)
        )

    def _show_culprit(self, step_id: str) -> SubentryFlowResult:
        name = as_markdown(name_of(self.hass, self._get_entry(), self._culprit))
        return self.async_show_menu(
            step_id=step_id, menu_options=["enrol", "tags"], description_placeholders={"name": name}
        )

    def _show_rule_form(
        self,
        step_id: str,
        fields: dict[Any, Any],
        values: dict[str, Any] | None,
        problem: Problem | None,
        **placeholders: str,
    ) -> SubentryFlowResult:
        if activities := self._activities_with_entity():
            applies = probatio.Optional(CONF_APPLIES, default=self._applies_by_default())
            fields = fields | {applies: BooleanSelector()}
        arguments = form(self, step_id, probatio.Schema(fields), values, {"base": problem})
        # The names go in a field's label, which is plain text and not Markdown.
        arguments["description_placeholders"] |= placeholders | {
            "activities": ", ".join(activities)
        }
        return self.async_show_form(**arguments)

    def _name_problem(self, name: str) -> Problem | None:
        return name_problem(self._get_entry(), SubentryType.OBJECT, name, self.edited_id)

    def _suggested_tag_values(self) -> dict[str, Any]:
        best = [found.epc for found in self._found[:1]]
        if self.edited:
            data = self.edited.data
            return {
                CONF_NAME: self.edited.title,
                CONF_TAGS: [*data[CONF_TAGS], *best],
                CONF_KIND: data[CONF_KIND],
                SECTION_MORE: {CONF_SENSITIVITY: data[CONF_SENSITIVITY]},
            }
        return {
            CONF_TAGS: best,
            CONF_KIND: (self._found[0].kind if best else ObjectKind.HANDHELD).value,
            SECTION_MORE: {CONF_SENSITIVITY: Sensitivity.MEDIUM.value},
        }

    def _reads_a_number(self) -> bool:
        state = self.hass.states.get(self._entity_id)
        return state is not None and ThresholdRule().read(state.state, 0) != (Usage.UNKNOWN,)

    def _is_numeric(self) -> bool:
        domain, _, unit = kind_of(self.hass, self._entity_id)
        had_limits = self._unmoved and any(key in self._unmoved.data for key in LIMITS)
        numeric = bool(unit or self._reads_a_number() or had_limits)
        return numeric and domain in ("counter", "input_number", "number", "sensor")

    def _suggested_limits(self) -> dict[str, float]:
        """Return the stored limits in the present unit, or else the default ones."""
        rule = read_rule(self.edited.data) if self.edited else None
        rule = in_unit(rule, self._unit) if isinstance(rule, ThresholdRule) else None
        rule = rule or default_rule(*kind_of(self.hass, self._entity_id))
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
            for activity in subentries(self._get_entry(), SubentryType.ACTIVITY)
            if object_id in (*activity.data[CONF_OBJECTS], *activity.data.get(CONF_SUSTAINING, ()))
        ]

    def _rival(self) -> ConfigSubentry | None:
        """Return the other object whose rule already applies to the entity."""
        for other in subentries(self._get_entry(), SubentryType.OBJECT):
            applies = other.data.get(CONF_APPLIES) and other.data[CONF_ENTITY] == self._object_id
            if applies and other.subentry_id != self.edited_id:
                return other
        return None

    def _applies_by_default(self) -> bool:
        if self._unmoved:
            return CONF_APPLIES in self._unmoved.data
        return bool(self._activities_with_entity()) and self._rival() is None

    def _applies_problem(self, typed: dict[str, Any]) -> Problem | None:
        rival = self._rival() if typed.get(CONF_APPLIES) else None
        return Problem("rule_already_applies", rival.title) if rival else None

    def _finish_with_rule(self, rule: dict[str, Any], typed: dict[str, Any]) -> SubentryFlowResult:
        data = {CONF_ENTITY: self._object_id, **rule}
        # The field is missing only when the form did not show it.
        if typed.get(CONF_APPLIES, self._unmoved and self._unmoved.data.get(CONF_APPLIES)):
            data[CONF_APPLIES] = True
        return self.finish(self._name, data)
