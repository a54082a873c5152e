"""Add an object: a tag that is moved, a tag that is typed, or an entity with its own rule."""

import asyncio
from typing import Any

import probatio
from homeassistant.config_entries import SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.helpers.selector import SelectSelector, SelectSelectorConfig

from ..config.definitions import name_of
from ..config.validation import Problem, read_tags
from ..const import CONF_KIND, CONF_SENSITIVITY, CONF_TAGS, MAX_OBJECTS
from ..core.sources.rfid import (
    AlreadyEnrolledError,
    Candidate,
    ObjectKind,
    ReaderLostError,
    Sensitivity,
)
from ..runtime.health import as_markdown
from .common import NAME_FIELD, SECTION_MORE, choice, collapsed, form
from .rule import RuleSteps

ENROLMENT_TIMEOUT = 60


class ObjectFlow(RuleSteps):
    """The ways to add an object, which end in the tag form or the rule form."""

    _search: asyncio.Task[list[Candidate]] | None = None
    _found: tuple[Candidate, ...] = ()
    # The object or reader that ended the search.
    _culprit: str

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
        if self.edited and CONF_TAGS in self.edited.data:
            return self.async_show_menu(step_id="reconfigure", menu_options=["tags", "enrol"])
        return await self.async_step_entity()

    async def async_step_enrol(self, user_input: None = None) -> SubentryFlowResult:
        """Wait for the user to move or cover the object."""
        if self._search is None:
            if not self.home.station.connected():
                return self.async_abort(reason="no_reader")
            search = self.home.station.find_tags(ENROLMENT_TIMEOUT)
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
            tags = read_tags(self.entry, user_input.get(CONF_TAGS, []), self.edited_id)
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
                **collapsed({CONF_SENSITIVITY: choice(CONF_SENSITIVITY, Sensitivity)}),
            }
        )
        return self.async_show_form(**form(self, "tags", schema, values, problems))

    def _show_culprit(self, step_id: str) -> SubentryFlowResult:
        name = as_markdown(name_of(self.hass, self.entry, self._culprit))
        return self.async_show_menu(
            step_id=step_id, menu_options=["enrol", "tags"], description_placeholders={"name": name}
        )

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
