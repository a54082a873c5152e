"""Fix a source that is deleted or unavailable, or a silent tag."""

from typing import Any

import probatio
from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import EntitySelector, TextSelector, TextSelectorConfig

from .config.references import object_id_of
from .config.validation import (
    Problem,
    chosen_object_id,
    is_ours,
    objects_problem,
    read_tags,
    rule_problem,
)
from .const import (
    CONF_APPLIES,
    CONF_ENTITY,
    CONF_NOT_WHILE,
    CONF_OBJECTS,
    CONF_ONLY_WHILE,
    CONF_PERSON,
    CONF_SUSTAINING,
    CONF_TAGS,
    CONF_VISITING_HOURS,
)
from .core.sources.rule import Rule
from .core.sources.rules import stored_rule
from .flows.activity_form import PERSON_SELECTOR
from .flows.common import OBJECT_SELECTOR, form
from .runtime.health import SILENT_TAG, as_markdown, describe_object
from .runtime.home import Home, loaded_home


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str] | None
) -> RepairsFlow:
    """Return the flow that fixes a repair."""
    if data is None or (home := loaded_home(hass)) is None:
        return ConfirmRepairFlow()
    flow = SilentTagFlow if issue_id.startswith(SILENT_TAG) else MissingSourceFlow
    return flow(home, data["object"])


class ObjectRepairFlow(RepairsFlow):
    """Replace what an object has lost, or stop using the object."""

    def __init__(self, home: Home, object_id: str) -> None:
        self._home, self._entry, self._object_id = home, home.entry, object_id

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
        self._substitute([])
        if self._object_id in self._entry.subentries:
            self.hass.config_entries.async_remove_subentry(self._entry, self._object_id)
        return self.async_create_entry(data={})

    def _substitute(self, replacement: list[str]) -> None:
        options = dict(self._entry.options)
        if options.pop(CONF_VISITING_HOURS, None) == self._object_id:
            options |= {CONF_VISITING_HOURS: replacement[0]} if replacement else {}
            self.hass.config_entries.async_update_entry(self._entry, options=options)
        own = self._entry.subentries.get(self._object_id)
        # An activity lists the entity itself where the object's rule applies to that.
        gone = {self._object_id, own.data[CONF_ENTITY] if own and CONF_APPLIES in own.data else ""}
        for key in self._home.definitions.activities_using(self._object_id):
            subentry = self._entry.subentries[key]
            data = dict(subentry.data)
            for field in (CONF_OBJECTS, CONF_SUSTAINING, CONF_ONLY_WHILE, CONF_NOT_WHILE):
                if not gone.isdisjoint(data.get(field, ())):
                    kept = [other for other in data[field] if other not in gone]
                    data[field] = list(dict.fromkeys(kept + replacement))
            if data.get(CONF_PERSON) in gone:
                data[CONF_PERSON] = next(iter(replacement), None)
            if CONF_SUSTAINING in data:
                data[CONF_SUSTAINING] = [
                    o for o in data[CONF_SUSTAINING] if o not in data[CONF_OBJECTS]
                ]
            self.hass.config_entries.async_update_subentry(self._entry, subentry, data=data)

    def _update_object(self, changes: dict[str, Any]) -> RepairsFlowResult:
        subentry = self._entry.subentries[self._object_id]
        self.hass.config_entries.async_update_subentry(
            self._entry, subentry, data=subentry.data | changes
        )
        return self.async_create_entry(data={})


class MissingSourceFlow(ObjectRepairFlow):
    """An entity or an object has been deleted, or stays unavailable."""

    @property
    def _own_rule(self) -> Rule | None:
        return stored_rule(self._entry.subentries[self._object_id].data)

    async def async_step_replace(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Take the entity that replaces it."""
        hass, has_own_rule = self.hass, self._object_id in self._entry.subentries
        problem = None
        if user_input is not None:
            entity_id = user_input[CONF_ENTITY]
            if self._object_id in self._home.definitions.sources and (
                entity_id == self._home.definitions.sources[self._object_id].entity_id
            ):
                problem = Problem("same_entity", entity_id)
            elif not has_own_rule:
                added = [chosen_object_id(hass, self._entry, entity_id)]
                users = self._home.definitions.activities_using(self._object_id)
                problems = (
                    objects_problem(hass, self._entry, self._home.definitions, user, added)
                    for user in users
                )
                if (problem := next(filter(None, problems), None)) is None:
                    self._substitute(added)
                    return self.async_create_entry(data={})
            elif is_ours(hass, entity_id):
                problem = Problem("own_sensor", entity_id)
            elif (problem := rule_problem(hass, self._own_rule, entity_id)) is None:
                self._substitute([self._object_id])
                return self._update_object({CONF_ENTITY: object_id_of(hass, entity_id)})
        selector = EntitySelector() if has_own_rule else OBJECT_SELECTOR
        if any(a.person == self._object_id for a in self._home.definitions.activities.values()):
            selector = PERSON_SELECTOR
        schema = probatio.Schema({probatio.Required(CONF_ENTITY): selector})
        return self.async_show_form(**form(self, "replace", schema, user_input, {"base": problem}))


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
                return self._update_object({CONF_TAGS: tags})
            problem = tags
        lines = TextSelector(TextSelectorConfig(multiple=True))
        schema = probatio.Schema({probatio.Required(CONF_TAGS): lines})
        values = user_input or self._entry.subentries[self._object_id].data
        return self.async_show_form(**form(self, "replace", schema, values, {"base": problem}))
