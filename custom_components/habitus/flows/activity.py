"""Define an activity, and see what it would have found before saving it."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.data_entry_flow import FlowResultType

from ..config.asked_objects import object_for, objects_reading
from ..config.definitions import (
    Definitions,
    async_read_definitions,
    name_of,
    new_subentry,
    subentries,
)
from ..config.references import object_id_of
from ..config.sources import kind_of, reads_a_number
from ..config.validation import LONGEST_NAME, Problem, change_problem, name_problem, without_rule
from ..const import CONF_ENTITY, CONF_OBJECTS, CONF_STATES, CONF_UNIT, MAX_ACTIVITIES, SubentryType
from ..core.activity import OBJECT_LISTS
from ..core.contradictions import flaw_of_form
from ..core.learning.preview import Preview
from ..core.sources.threshold import ThresholdRule
from ..runtime.health import as_markdown
from ..runtime.queries import async_wait_for_history
from ..runtime.recorder.access import RecorderError
from .activity_form import SCHEMA, as_stored, as_typed
from .common import DRAFT, HabitusSubentryFlow, form, optional, states_selector
from .preview import async_preview, describe_preview, describe_rules
from .rule import LIMITS


class ActivityFlow(HabitusSubentryFlow):
    """A form, then a preview."""

    _typed: dict[str, Any] | None = None
    _data: dict[str, Any]
    _name: str
    # The objects that are to be added for entities with no default rule, and the next such entity.
    _ruled: dict[str, ConfigSubentry]
    _unruled: str
    # The home with the draft in it, and what that was read from.
    _drafted: Definitions
    _drafted_from: object = None
    _previewed: Preview | None = None

    def __init__(self) -> None:
        # By entity ID, the rule that was given earlier in this dialog.
        self._answers: dict[str, dict[str, Any]] = {}

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add an activity."""
        if len(subentries(self.entry, SubentryType.ACTIVITY)) >= MAX_ACTIVITIES:
            return self.async_abort(reason="too_many_activities")
        return await self.async_step_define(user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change an activity."""
        assert self.edited
        self._typed = as_typed(self.hass, self.edited)
        return await self.async_step_define(user_input)

    async def async_step_define(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the definition."""
        if user_input is None:
            return self._show_definition({})
        self._typed, self._name, self._ruled = user_input, user_input[CONF_NAME].strip(), {}
        before = self.edited.data if self.edited else {}
        self._data = as_stored(self.hass, self.entry, user_input, before)
        return await self._async_go_on()

    async def _async_go_on(self) -> SubentryFlowResult:
        """Ask for what is missing or wrong, or else show the preview."""
        problems = await self._async_problems()
        if (base := problems.get("base")) and base.key == "no_rule" and not problems[CONF_NAME]:
            inputs = self._drafted.activities[self._key].inputs
            if entity_id := without_rule(self._drafted, inputs):
                self._unruled = entity_id
                numeric = kind_of(self.hass, entity_id).unit or reads_a_number(self.hass, entity_id)
                return await (self.async_step_threshold() if numeric else self.async_step_states())
        if any(problems.values()):
            return self._show_definition(problems)
        return await self.async_step_preview()

    def _show_definition(self, problems: dict[str, Problem | None]) -> SubentryFlowResult:
        shown = form(self, "define", SCHEMA, self._typed, problems)
        return self.async_show_form(**shown, last_step=False)

    async def async_step_states(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the states in which an entity with no default rule is in use, such as a room."""
        if user_input and user_input.get(CONF_STATES):
            return await self._async_take_rule(user_input)
        seen = await self.async_states_of(self._unruled)
        selector = states_selector(self.hass, self._unruled, seen)
        problem = self.recorder_problem if user_input is None else Problem("no_states")
        return self._show_rule_form("states", {CONF_STATES: selector}, user_input, problem)

    async def async_step_threshold(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the limits of a number that cannot calibrate itself, such as a light level."""
        if user_input and (rule := ThresholdRule(**user_input)).above < rule.below:
            unit = kind_of(self.hass, self._unruled).unit
            return await self._async_take_rule(user_input | ({CONF_UNIT: unit} if unit else {}))
        problem = None if user_input is None else Problem("invalid_threshold")
        return self._show_rule_form("threshold", LIMITS, user_input, problem)

    def _show_rule_form(
        self,
        step_id: str,
        selectors: Mapping[str, object],
        values: dict[str, Any] | None,
        problem: Problem | None,
    ) -> SubentryFlowResult:
        hass, entry, key = self.hass, self.entry, object_id_of(self.hass, self._unruled)
        values = self._answers.get(self._unruled) if values is None else values
        name = as_markdown(name_of(hass, entry, key))
        rules = describe_rules(hass, entry, objects_reading(entry, key))
        schema = probatio.Schema(optional(selectors))
        shown = form(self, step_id, schema, values, {"base": problem}, name=name, rules=rules)
        return self.async_show_form(**shown, last_step=False)

    async def _async_take_rule(self, rule: dict[str, Any]) -> SubentryFlowResult:
        """Put an object with this rule in the entity's place. It is added with the activity."""
        entry, key = self.entry, object_id_of(self.hass, self._unruled)
        if key in self._ruled:
            # This is a second click.
            return await self._async_go_on()
        name = f"{self._name}: {name_of(self.hass, entry, key)}"[: LONGEST_NAME - 3]
        self._answers[self._unruled] = rule
        ruled = object_for(entry, {CONF_ENTITY: key, **rule}, name, self._ruled.values())
        if ruled.subentry_id not in entry.subentries:
            self._ruled[key] = ruled
        for field in self._data.keys() & OBJECT_LISTS:
            keys = (ruled.subentry_id if other == key else other for other in self._data[field])
            self._data[field] = list(dict.fromkeys(keys))
        return await self._async_go_on()

    async def async_step_preview(self, user_input: None = None) -> SubentryFlowResult:
        """Say how often the definition would have been recognised lately, and at what cost."""
        drafted = await self._async_drafted()
        try:
            found = await async_preview(self.home, drafted, self._key, self._previewed)
        except RecorderError:
            options = ["preview", "save", "define"]
            return self.async_show_menu(step_id="no_preview", menu_options=options)
        self._previewed = found
        known = {**self.entry.subentries, **{s.subentry_id: s for s in self._ruled.values()}}
        objects = [known[key] for key in drafted.activities[self._key].inputs if key in known]
        return self.async_show_menu(
            step_id={0: "preview_never", 1: "preview_once"}.get(found.count, "preview"),
            menu_options=["save", "redo", "define"] if self.edited else ["save", "define"],
            description_placeholders=describe_preview(self.home, found, objects),
        )

    async_step_no_preview = async_step_preview_never = async_step_preview_once = async_step_preview

    async def async_step_save(self, user_input: None = None) -> SubentryFlowResult:
        """Store the activity, unless the home has changed meanwhile so that it cannot be."""
        if any((await self._async_problems()).values()):
            return await self.async_step_define(self._typed)
        for added in self._ruled.values():
            self.hass.config_entries.async_add_subentry(self.entry, added)
        return self.finish(self._name, self._data, self.edited.unique_id if self.edited else None)

    async def async_step_redo(self, user_input: None = None) -> SubentryFlowResult:
        """Store the activity, and replace its recent episodes with what it now finds."""
        home, result = self.home, await self.async_step_save()
        if result["type"] is FlowResultType.ABORT and self.edited_id:
            await home.rereader.async_wait()
            await async_wait_for_history(home)
            with home.driver.now() as now:
                home.engine.redo(now, self.edited_id)
        return result

    @property
    def _key(self) -> str:
        return self.edited_id or DRAFT

    async def _async_drafted(self) -> Definitions:
        """Return the home as it would be after saving, read again only if either has changed."""
        while True:
            await self.home.rereader.async_wait()
            data = dict(self._data)
            if (basis := (self.home.definitions, self._name, data)) == self._drafted_from:
                return self._drafted
            draft = new_subentry(SubentryType.ACTIVITY, self._name, data, self._key)
            drafts = *self._ruled.values(), draft
            self._drafted = await async_read_definitions(self.hass, self.entry, drafts)
            self._drafted_from = basis

    async def _async_problems(self) -> dict[str, Problem | None]:
        found: dict[str, Problem | None] = {CONF_OBJECTS: Problem("no_objects")}
        if CONF_OBJECTS in self._data:
            found = {"base": await self._async_definition_problem()}
        # After the last wait, so that of two forms with one name, the second is refused.
        name = name_problem(self.entry, SubentryType.ACTIVITY, self._name, self.edited_id)
        return {CONF_NAME: name} | found

    async def _async_definition_problem(self) -> Problem | None:
        if flaw := flaw_of_form(self._data):
            return Problem(flaw.value)
        drafted = await self._async_drafted()
        return change_problem(self.hass, self.entry, self.home.definitions, drafted, self._key)
