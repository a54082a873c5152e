"""Fix a source that is deleted or unavailable, or a silent tag."""

from typing import Any

import probatio
from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import AbortFlow
from homeassistant.helpers.selector import EntitySelector, TextSelector, TextSelectorConfig

from .config.references import object_id_of
from .config.validation import (
    Problem,
    async_change_problem,
    chosen_object_id,
    entity_problem,
    is_ours,
    read_tags,
    redrafted,
    rule_problem,
)
from .const import (
    CONF_APPLIES,
    CONF_ENTITY,
    CONF_OBJECTS,
    CONF_PERSON,
    CONF_SUSTAINING,
    CONF_TAGS,
    CONF_VISITING_HOURS,
)
from .core.activity import OBJECT_LISTS
from .core.sources.rules import stored_rule
from .flows.activity_form import PERSON_SELECTOR, named_activity
from .flows.common import OBJECT_SELECTOR, form
from .runtime.health import SILENT_TAG, as_markdown, describe_object
from .runtime.home import Home, loaded_home


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str] | None
) -> RepairsFlow:
    """Return the flow that fixes a repair."""
    if data is None or loaded_home(hass) is None:
        return ConfirmRepairFlow()
    flow = SilentTagFlow if issue_id.startswith(SILENT_TAG) else MissingSourceFlow
    return flow(data["object"])


class ObjectRepairFlow(RepairsFlow):
    """Replace what an object has lost, or stop using the object."""

    def __init__(self, object_id: str) -> None:
        self._object_id = object_id

    @property
    def _home(self) -> Home:
        """The running home, unless it or the object has gone since the dialog was opened."""
        home = loaded_home(self.hass)
        if home is None or self._object_id not in home.definitions.objects:
            raise AbortFlow("outdated")
        return home

    @property
    def _entry(self) -> ConfigEntry:
        return self._home.entry

    async def async_step_init(self, user_input: None = None) -> RepairsFlowResult:
        """Ask which."""
        placeholders = describe_object(
            self.hass, self._entry, self._home.definitions, self._object_id
        )
        return self.async_show_menu(
            step_id="init",
            menu_options=["replace", "remove"],
            description_placeholders=placeholders,
        )

    async def async_step_remove(self, user_input: None = None) -> RepairsFlowResult:
        """Take the object out of its activities, unless one would have nothing left."""
        definitions = self._home.definitions
        if bare := [
            a.id for a in definitions.activities.values() if a.objects == (self._object_id,)
        ]:
            names = as_markdown(", ".join(definitions.activity_names[key] for key in bare))
            return self.async_abort(reason="only_object", description_placeholders={"names": names})
        entry = self._entry
        self._store(self._substituted(None, ""), None)
        if self._object_id in entry.subentries:
            self.hass.config_entries.async_remove_subentry(entry, self._object_id)
        return self.async_create_entry(data={})

    def _substituted(self, replacement: str | None, entity_id: str) -> list[ConfigSubentry]:
        """Return the object's activities with another, which this entity shows, or with none."""
        own = self._entry.subentries.get(self._object_id)
        # An activity lists the entity itself where the object's rule applies to that.
        gone = {self._object_id, own.data[CONF_ENTITY] if own and CONF_APPLIES in own.data else ""}
        drafts = []
        for key in self._home.definitions.activities_using(self._object_id):
            subentry = self._entry.subentries[key]
            data = dict(subentry.data)
            for field in OBJECT_LISTS:
                if not gone.isdisjoint(data.get(field, ())):
                    kept = [other for other in data[field] if other not in gone]
                    added = named_activity(self.hass, field, entity_id) or replacement
                    data[field] = list(dict.fromkeys([*kept, added] if added else kept))
            if data.get(CONF_PERSON) in gone:
                data[CONF_PERSON] = replacement
            if CONF_SUSTAINING in data:
                data[CONF_SUSTAINING] = [
                    o for o in data[CONF_SUSTAINING] if o not in data[CONF_OBJECTS]
                ]
            drafts.append(redrafted(subentry, data))
        return drafts

    def _store(self, drafts: list[ConfigSubentry], replacement: str | None) -> None:
        entry, entries = self._entry, self.hass.config_entries
        options = dict(entry.options)
        if options.pop(CONF_VISITING_HOURS, None) == self._object_id:
            options |= {CONF_VISITING_HOURS: replacement} if replacement else {}
            entries.async_update_entry(entry, options=options)
        for draft in drafts:
            entries.async_update_subentry(
                entry, entry.subentries[draft.subentry_id], data=draft.data
            )


class MissingSourceFlow(ObjectRepairFlow):
    """An entity or an object has been deleted, or stays unavailable."""

    async def async_step_replace(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Take the entity that replaces it."""
        problem = None
        if user_input is not None:
            problem = await self._async_replace(user_input[CONF_ENTITY])
            if problem is None:
                return self.async_create_entry(data={})
        selector = (
            EntitySelector() if self._object_id in self._entry.subentries else OBJECT_SELECTOR
        )
        if any(a.person == self._object_id for a in self._home.definitions.activities.values()):
            selector = PERSON_SELECTOR
        schema = probatio.Schema({probatio.Required(CONF_ENTITY): selector})
        return self.async_show_form(**form(self, "replace", schema, user_input, {"base": problem}))

    async def _async_replace(self, entity_id: str) -> Problem | None:
        """Store the replacement, or return why it cannot be one."""
        hass, entry, definitions = self.hass, self._entry, self._home.definitions
        if entity_id == definitions.sources[self._object_id].entity_id:
            return entity_problem(hass, "same_entity", entity_id)
        if own := entry.subentries.get(self._object_id):
            if is_ours(hass, entity_id):
                return entity_problem(hass, "own_sensor", entity_id)
            if problem := rule_problem(hass, stored_rule(own.data), entity_id):
                return problem
            replacement = self._object_id
            moved = [redrafted(own, own.data | {CONF_ENTITY: object_id_of(hass, entity_id)})]
        else:
            replacement, moved = chosen_object_id(hass, entry, entity_id), []
        drafts = self._substituted(replacement, entity_id) + moved
        if (problem := await async_change_problem(hass, entry, definitions, drafts)) is None:
            self._store(drafts, replacement)
        return problem


class SilentTagFlow(ObjectRepairFlow):
    """An object's tags have not been read for far longer than they usually go unread."""

    async def async_step_replace(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Take the object's new tags."""
        problem = None
        if user_input is not None:
            tags = read_tags(self._entry, user_input[CONF_TAGS], self._object_id)
            if tags == self._entry.subentries[self._object_id].data[CONF_TAGS]:
                tags = Problem("same_tags")
            if not isinstance(tags, Problem):
                own = self._entry.subentries[self._object_id]
                data = own.data | {CONF_TAGS: tags}
                self.hass.config_entries.async_update_subentry(self._entry, own, data=data)
                return self.async_create_entry(data={})
            problem = tags
        lines = TextSelector(TextSelectorConfig(multiple=True))
        schema = probatio.Schema({probatio.Required(CONF_TAGS): lines})
        values = user_input or self._entry.subentries[self._object_id].data
        return self.async_show_form(**form(self, "replace", schema, values, {"base": problem}))
