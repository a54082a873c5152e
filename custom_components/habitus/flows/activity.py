"""Define an activity, and see what it would have found before saving it."""

from itertools import count
from types import MappingProxyType
from typing import Any

import probatio
from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.data_entry_flow import FlowResultType

from ..config.definitions import Definitions, async_read_definitions, name_of, subentries
from ..config.references import object_id_of
from ..config.sources import kind_of, reads_a_number
from ..config.validation import (
    LONGEST_NAME,
    Problem,
    conditions_problem,
    name_problem,
    objects_problem,
)
from ..const import CONF_ENTITY, CONF_OBJECTS, CONF_STATES, CONF_UNIT, MAX_ACTIVITIES, SubentryType
from ..core.history.backfill import Wanted
from ..core.learning.preview import Preview, preview
from ..core.learning.revision import BACKFILLED
from ..core.model import MINUTE, Span
from ..core.sources.nature import as_read
from ..core.sources.rules import default_rule
from ..core.sources.threshold import ThresholdRule
from ..runtime.health import as_markdown
from ..runtime.queries import async_wait_for_history
from ..runtime.recorder.reading import async_learned_meter, async_recorded_past, recorded_sources
from .activity_form import LISTS, SCHEMA, as_stored, as_typed, contradiction
from .common import HabitusSubentryFlow, async_states_selector, form
from .rule import LIMIT, LIMITS

DRAFT = "draft"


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

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add an activity."""
        if len(subentries(self._get_entry(), SubentryType.ACTIVITY)) >= MAX_ACTIVITIES:
            return self.async_abort(reason="too_many_activities")
        return await self.async_step_define(user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change an activity."""
        self._typed = as_typed(self.hass, self._get_reconfigure_subentry())
        return await self.async_step_define(user_input)

    async def async_step_define(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the definition."""
        if user_input is None:
            return self._show_definition({})
        self._typed, self._name, self._ruled = user_input, user_input[CONF_NAME].strip(), {}
        before = self.edited.data if self.edited else {}
        self._data = as_stored(self.hass, self._get_entry(), user_input, before)
        return await self._async_go_on()

    async def _async_go_on(self) -> SubentryFlowResult:
        """Ask for what is missing or wrong, or else show the preview."""
        problems = await self._async_problems()
        if (base := problems.get("base")) and base.key == "no_rule" and not problems[CONF_NAME]:
            self._unruled = base.subject
            numeric = kind_of(self.hass, base.subject).unit or reads_a_number(
                self.hass, base.subject
            )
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
        selector = await async_states_selector(self.hass, self._unruled)
        problem = None if user_input is None else Problem("no_states")
        return self._show_rule_form(
            "states", {probatio.Optional(CONF_STATES): selector}, user_input, problem
        )

    async def async_step_threshold(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the limits of a number that cannot calibrate itself, such as a light level."""
        if user_input and (rule := ThresholdRule(**user_input)).above < rule.below:
            unit = kind_of(self.hass, self._unruled).unit
            return await self._async_take_rule(user_input | ({CONF_UNIT: unit} if unit else {}))
        problem = None if user_input is None else Problem("invalid_threshold")
        return self._show_rule_form(
            "threshold", {probatio.Optional(key): LIMIT for key in LIMITS}, user_input, problem
        )

    def _show_rule_form(
        self,
        step_id: str,
        fields: dict[Any, Any],
        values: dict[str, Any] | None,
        problem: Problem | None,
    ) -> SubentryFlowResult:
        shown = form(self, step_id, probatio.Schema(fields), values, {"base": problem})
        name = name_of(self.hass, self._get_entry(), self._unruled)
        shown["description_placeholders"]["name"] = as_markdown(name)
        return self.async_show_form(**shown, last_step=False)

    async def _async_take_rule(self, rule: dict[str, Any]) -> SubentryFlowResult:
        """Put an object with this rule in the entity's place. It is added with the activity."""
        entry, key = self._get_entry(), object_id_of(self.hass, self._unruled)
        name = f"{self._name}: {name_of(self.hass, entry, key)}"[: LONGEST_NAME - 3]
        taken = {s.title.casefold() for s in (*entry.subentries.values(), *self._ruled.values())}
        titles = (f"{name} {number}" if number > 1 else name for number in count(1))
        added = self._ruled[key] = ConfigSubentry(
            data=MappingProxyType({CONF_ENTITY: key, **rule}),
            subentry_type=SubentryType.OBJECT,
            title=next(title for title in titles if title.casefold() not in taken),
            unique_id=None,
        )
        for field in self._data.keys() & LISTS:
            self._data[field] = [added.subentry_id if k == key else k for k in self._data[field]]
        return await self._async_go_on()

    async def async_step_preview(self, user_input: None = None) -> SubentryFlowResult:
        """Say how often the definition would have been recognised lately, and at what cost."""
        found, names = await self._async_preview(), self.home.definitions.activity_names
        placeholders = {"count": str(found.count), "days": str(found.days)}
        if found.usual:
            placeholders |= {"start": _clock(found.usual.start), "end": _clock(found.usual.end)}
        losses = (f"{as_markdown(names[key])} ({lost})" for key, lost in found.others_lose.items())
        placeholders |= {"not_found": str(found.not_found), "others_lose": ", ".join(losses) or "0"}
        return self.async_show_menu(
            step_id={0: "preview_never", 1: "preview_once"}.get(found.count, "preview"),
            menu_options=["save", "redo", "define"] if self.edited else ["save", "define"],
            description_placeholders=placeholders,
        )

    async_step_preview_never = async_step_preview_once = async_step_preview

    async def async_step_save(self, user_input: None = None) -> SubentryFlowResult:
        """Store the activity, unless the home has changed meanwhile so that it cannot be."""
        if any((await self._async_problems()).values()):
            return await self.async_step_define(self._typed)
        for added in self._ruled.values():
            self.hass.config_entries.async_add_subentry(self._get_entry(), added)
        return self.finish(self._name, self._data)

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
            data = MappingProxyType(dict(self._data))
            if (basis := (self.home.definitions, self._name, data)) == self._drafted_from:
                return self._drafted
            draft = ConfigSubentry(
                data=data,
                subentry_id=self._key,
                subentry_type=SubentryType.ACTIVITY,
                title=self._name,
                unique_id=None,
            )
            drafts = *self._ruled.values(), draft
            self._drafted = await async_read_definitions(self.hass, self._get_entry(), drafts)
            self._drafted_from = basis

    async def _async_preview(self) -> Preview:
        hass, home = self.hass, self.home
        if home.ready:
            await async_wait_for_history(home)
            home.driver.async_advance()
        drafted, snapshot = await self._async_drafted(), home.engine.snapshot()
        draft, sources = drafted.activities[self._key], recorded_sources(hass, drafted)
        span = Span(snapshot.now - BACKFILLED, snapshot.now)
        unread = [wanted for wanted in home.engine.wanted if wanted.object in draft.inputs]
        unread += (Wanted(key, span) for key in draft.inputs if key not in home.engine.objects)
        objects, pasts = drafted.objects | dict(snapshot.objects), []
        for wanted in unread:
            source, meter = sources[wanted.object], None
            if source.metered:
                meter = await async_learned_meter(hass, snapshot, source, source.metered)
            pasts.append(await async_recorded_past(hass, snapshot, wanted, source, meter))
            default = default_rule(*source.kind)
            objects[wanted.object] = as_read(objects[wanted.object], source.rule, default, meter)
        return await hass.async_add_executor_job(preview, snapshot, draft, objects, pasts)

    async def _async_problems(self) -> dict[str, Problem | None]:
        found: dict[str, Problem | None] = {CONF_OBJECTS: Problem("no_objects")}
        if CONF_OBJECTS in self._data:
            found = {"base": contradiction(self._data) or await self._async_problem_in_the_home()}
        # After the last wait, so that of two forms with one name, the second is refused.
        name = name_problem(self._get_entry(), SubentryType.ACTIVITY, self._name, self.edited_id)
        return {CONF_NAME: name} | found

    async def _async_problem_in_the_home(self) -> Problem | None:
        hass, drafted = self.hass, await self._async_drafted()
        inputs = drafted.activities[self._key].inputs
        problem = objects_problem(hass, self._get_entry(), drafted, self._key, inputs)
        return problem or conditions_problem(hass, drafted, self._key)


def _clock(seconds: float) -> str:
    return "{:02}:{:02}".format(*divmod(int(seconds // MINUTE), 60))
