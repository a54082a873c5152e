"""Define an activity, and see what it would have found before saving it."""

from types import MappingProxyType
from typing import Any

from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.data_entry_flow import FlowResultType

from ..config.definitions import Definitions, read_definitions, subentries
from ..config.validation import Problem, conditions_problem, name_problem, objects_problem
from ..const import CONF_OBJECTS, MAX_ACTIVITIES, SubentryType
from ..core.history.backfill import Wanted
from ..core.learning.preview import Preview, preview
from ..core.learning.revision import BACKFILLED
from ..core.model import MINUTE, Span
from ..runtime.health import as_markdown
from ..runtime.queries import async_wait_for_history
from ..runtime.recorder.reading import async_recorded_past, recorded_sources
from .activity_form import SCHEMA, as_stored, as_typed, contradiction
from .common import HabitusSubentryFlow, form

DRAFT = "draft"


class ActivityFlow(HabitusSubentryFlow):
    """A form, then a preview."""

    _typed: dict[str, Any] | None = None
    _data: dict[str, Any]
    _name: str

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
        problems = {}
        if user_input is not None:
            self._typed, self._name = user_input, user_input[CONF_NAME].strip()
            before = self.edited.data if self.edited else {}
            self._data = as_stored(self.hass, self._get_entry(), user_input, before)
            if not any((problems := self._problems()).values()):
                return await self.async_step_preview()
        return self.async_show_form(
            **form(self, "define", SCHEMA, self._typed, problems), last_step=False
        )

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
        if any(self._problems().values()):
            return await self.async_step_define(self._typed)
        return self.finish(self._name, self._data)

    async def async_step_redo(self, user_input: None = None) -> SubentryFlowResult:
        """Store the activity, and replace its recent episodes with what it now finds."""
        home, result = self.home, await self.async_step_save()
        if result["type"] is FlowResultType.ABORT and self.edited_id:
            await async_wait_for_history(home)
            with home.driver.now() as now:
                home.engine.redo(now, self.edited_id)
        return result

    @property
    def _key(self) -> str:
        return self.edited_id or DRAFT

    def _as_drafted(self) -> Definitions:
        """Return the home as it would be after saving."""
        draft = ConfigSubentry(
            data=MappingProxyType(self._data),
            subentry_id=self._key,
            subentry_type=SubentryType.ACTIVITY,
            title=self._name,
            unique_id=None,
        )
        return read_definitions(self.hass, self._get_entry(), [draft])

    async def _async_preview(self) -> Preview:
        hass, home = self.hass, self.home
        if home.ready:
            await async_wait_for_history(home)
            home.driver.async_advance()
        drafted, snapshot = self._as_drafted(), home.engine.snapshot()
        draft, sources = drafted.activities[self._key], recorded_sources(hass, drafted)
        span = Span(snapshot.now - BACKFILLED, snapshot.now)
        unread = [wanted for wanted in home.engine.wanted if wanted.object in draft.inputs]
        unread += (Wanted(key, span) for key in draft.inputs if key not in home.engine.objects)
        pasts = [await async_recorded_past(hass, snapshot, w, sources[w.object]) for w in unread]
        return await hass.async_add_executor_job(preview, snapshot, draft, drafted.objects, pasts)

    def _problems(self) -> dict[str, Problem | None]:
        name = name_problem(self._get_entry(), SubentryType.ACTIVITY, self._name, self.edited_id)
        if CONF_OBJECTS not in self._data:
            return {CONF_NAME: name, CONF_OBJECTS: Problem("no_objects")}
        return {CONF_NAME: name, "base": contradiction(self._data) or self._problem_in_the_home()}

    def _problem_in_the_home(self) -> Problem | None:
        hass, drafted = self.hass, self._as_drafted()
        inputs = drafted.activities[self._key].inputs
        problem = objects_problem(hass, self._get_entry(), drafted, self._key, inputs)
        return problem or conditions_problem(hass, drafted, self._key)


def _clock(seconds: float) -> str:
    return "{:02}:{:02}".format(*divmod(int(seconds // MINUTE), 60))
