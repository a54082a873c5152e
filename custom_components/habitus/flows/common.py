"""What the forms share."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any

import probatio
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigEntryState,
    ConfigSubentry,
    ConfigSubentryFlow,
    SubentryFlowResult,
    UnknownEntry,
)
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import AbortFlow, FlowHandler, section
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import (
    EntitySelector,
    EntitySelectorConfig,
    EntityWithDeviceFilterSelectorConfig,
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
    TextSelector,
)
from homeassistant.helpers.translation import async_translate_state

from ..config.sources import kind_of
from ..config.validation import Problem
from ..core.sources.rules import RULES
from ..runtime.home import HabitusConfigEntry, Home
from ..runtime.recorder.access import RecorderError, recorder_timeout
from ..runtime.recorder.reading import async_states_seen, known_states

SECTION_MORE = "more"
# The id of a new subentry while it is being checked.
DRAFT = "draft"

# Any sensor may be picked, since a phone's battery state and a room tracker have no device class.
_DOMAINS = sorted({"sensor", *(domain for rule in RULES for domain in rule.DOMAINS)})
_USABLE = [EntityWithDeviceFilterSelectorConfig(domain=_DOMAINS)]
OBJECT_SELECTOR = EntitySelector(EntitySelectorConfig(filter=_USABLE))
OBJECTS_SELECTOR = EntitySelector(EntitySelectorConfig(filter=_USABLE, multiple=True))
NAME_FIELD = {probatio.Required(CONF_NAME): TextSelector()}


def optional(selectors: Mapping[str, object]) -> dict[Any, Any]:
    """Return fields that may all be left empty."""
    return {probatio.Optional(key): selector for key, selector in selectors.items()}


def collapsed(selectors: Mapping[str, object], name: str = SECTION_MORE) -> dict[Any, Any]:
    """Return the section of a form that most people never open. Its fields are optional."""
    folded = section(probatio.Schema(optional(selectors)), {"collapsed": True})
    return {probatio.Optional(name): folded}


def choice(key: str, options: Iterable[str], *, multiple: bool = False) -> SelectSelector:
    """Return a list to choose from, which is translated under this key."""
    return SelectSelector(
        SelectSelectorConfig(
            options=[str(option) for option in options],
            multiple=multiple,
            translation_key=key,
            mode=SelectSelectorMode.LIST,
        )
    )


def entities(*domains: str, multiple: bool = False) -> EntitySelector:
    """Return a picker of the entities of some domains."""
    return EntitySelector(EntitySelectorConfig(domain=list(domains), multiple=multiple))


def number_box(config: NumberSelectorConfig) -> NumberSelector:
    """Return a field in which a number is typed."""
    return NumberSelector(config | {"mode": NumberSelectorMode.BOX})


def state_label(hass: HomeAssistant, entity_id: str, state: str) -> str:
    """Return a state as Home Assistant shows it."""
    kind, entity = kind_of(hass, entity_id), er.async_get(hass).async_get(entity_id)
    platform, key = (entity.platform, entity.translation_key) if entity else (None, None)
    return async_translate_state(hass, state, kind.domain, platform, key, kind.device_class)


def states_selector(
    hass: HomeAssistant, entity_id: str, states: Iterable[str], attribute: str | None = None
) -> SelectSelector:
    """Return a list of an entity's states, or of an attribute's values, to choose from."""
    options = [
        SelectOptionDict(
            value=state, label=state if attribute else state_label(hass, entity_id, state)
        )
        for state in dict.fromkeys(states)
    ]
    return SelectSelector(SelectSelectorConfig(options=options, multiple=True, custom_value=True))


def form(
    flow: FlowHandler[Any, Any, Any],
    step_id: str,
    schema: probatio.Schema,
    values: Mapping[str, Any] | None,
    problems: Mapping[str, Problem | None] | None = None,
    **placeholders: str,
) -> dict[str, Any]:
    """Return the arguments that show a form with what was typed, and its first problem."""
    found = [(field, problem) for field, problem in (problems or {}).items() if problem][:1]
    if found and values:
        schema = _unfolded(schema, values)
    return {
        "step_id": step_id,
        "data_schema": flow.add_suggested_values_to_schema(schema, values),
        "errors": {field: problem.key for field, problem in found},
        "description_placeholders": {
            "subject": found[0][1].subject if found else "",
            **placeholders,
        },
    }


def _unfolded(schema: probatio.Schema, values: Mapping[str, Any]) -> probatio.Schema:
    """Open the sections that have something in them, since that may be what is wrong."""
    opened = {
        key: section(field.schema)
        for key, field in schema.schema.items()
        if isinstance(field, section) and any(map(_is_given, values.get(key.schema, {}).values()))
    }
    return probatio.Schema({**schema.schema, **opened})


def _is_given(value: object) -> bool:
    # A reader's mode 0 is a choice.
    return value is not False and value not in (None, "", [])


class HabitusSubentryFlow(ConfigSubentryFlow):
    """Adds a subentry or changes one, through the same forms."""

    # Once the recorder has failed this dialog, its forms say so and do not wait for it again.
    recorder_problem: Problem | None = None

    @property
    def entry(self) -> HabitusConfigEntry:
        """The home's entry."""
        try:
            return self._get_entry()
        except UnknownEntry:
            raise AbortFlow("deleted") from None

    @property
    def edited(self) -> ConfigSubentry | None:
        """The subentry that is being changed, if it is not a new one."""
        if self.source != SOURCE_RECONFIGURE:
            return None
        if (subentry := self.entry.subentries.get(self.context["subentry_id"])) is None:
            raise AbortFlow("deleted")
        return subentry

    @property
    def edited_id(self) -> str | None:
        """The id of the subentry that is being changed."""
        return self.edited.subentry_id if self.edited else None

    @property
    def home(self) -> Home:
        """The running home."""
        if self.entry.state is not ConfigEntryState.LOADED:
            raise AbortFlow("not_loaded")
        return self.entry.runtime_data

    async def async_ask_recorder[T](self, ask: Callable[[], Awaitable[T]]) -> T | None:
        """Return the recorder's answer, or None if it gives none in time."""
        if self.recorder_problem is None:
            try:
                async with recorder_timeout():
                    return await ask()
            except RecorderError:
                self.recorder_problem = Problem("recorder_silent")
        return None

    async def async_states_of(self, entity_id: str, attribute: str | None = None) -> list[str]:
        """Return the states, or an attribute's values, that an entity is known to have had."""
        hass = self.hass
        seen = await self.async_ask_recorder(lambda: async_states_seen(hass, entity_id, attribute))
        return seen or known_states(hass, entity_id, attribute)

    def finish(
        self, title: str, data: Mapping[str, Any], unique_id: str | None = None
    ) -> SubentryFlowResult:
        """Store the subentry."""
        if self.edited is None:
            return self.async_create_entry(title=title, data=data, unique_id=unique_id)
        return self.async_update_and_abort(
            self.entry, self.edited, title=title, data=data, unique_id=unique_id
        )
