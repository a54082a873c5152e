"""Offer the activities that suit this home, with the sure ones ticked."""

from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import (
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
)

from ..config.definitions import Definitions, async_read_definitions, name_of
from ..config.references import entity_id_of, entity_name
from ..config.suggested import as_subentries
from ..config.texts import text
from ..config.watched import async_load_vocabulary
from ..core.model import MINUTE
from ..core.suggestions.library import Reason, Suggestion
from ..runtime.home import loaded_home
from ..runtime.suggester import Look, async_look

CONF_ACTIVITIES = "activities"
NAMES_SHOWN = 3
# The rest are in the panel.
MOST_SHOWN = 50
# Seconds that the dialog waits for the recorder. The running home reads the rest later.
LONGEST_READING = 2.5


class Suggestions:
    """The suggestions for a home, as a form and as subentries."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry | None, look: Look, definitions: Definitions
    ) -> None:
        self._hass, self._entry, self._look = hass, entry, look
        # A guess needs its evidence beside it, which only the panel can draw.
        plain = [
            (offer, title)
            for offer, title in look.open_in(hass, entry, definitions).values()
            if not (offer.reason.is_a_guess or offer.reason is Reason.HOURS)
        ]
        plain.sort(key=lambda pair: not pair[0].is_sure)
        self._shown = {title: offer for offer, title in plain[:MOST_SHOWN]}

    def __bool__(self) -> bool:
        return bool(self._shown)

    @property
    def schema(self) -> probatio.Schema:
        """A tick box for each, which shows its objects."""
        options = [SelectOptionDict(value=title, label=self._label(title)) for title in self._shown]
        boxes = SelectSelectorConfig(options=options, multiple=True, mode=SelectSelectorMode.LIST)
        sure = [title for title, offer in self._shown.items() if offer.is_sure]
        # Not a default, which would come back when the last box is unticked.
        field = probatio.Optional(CONF_ACTIVITIES, description={"suggested_value": sure})
        return probatio.Schema({field: SelectSelector(boxes)})

    def chosen(
        self, user_input: dict[str, Any], entry: ConfigEntry | None, definitions: Definitions
    ) -> list[ConfigSubentry]:
        """Return a subentry for each that was ticked, unless it has been added meanwhile."""
        ticked = user_input.get(CONF_ACTIVITIES, ())
        ids = {offer.activity.id for title, offer in self._shown.items() if title in ticked}
        still = self._look.open_in(self._hass, entry, definitions)
        titles = {key: title for key, (_, title) in still.items()}
        return as_subentries((o for key, (o, _) in still.items() if key in ids), titles, entry)

    def unticked(self, user_input: dict[str, Any]) -> list[Suggestion]:
        """Return those that came ticked, and that the user has turned down."""
        ticked = user_input.get(CONF_ACTIVITIES, ())
        return [o for title, o in self._shown.items() if o.is_sure and title not in ticked]

    def _label(self, title: str) -> str:
        activity = self._shown[title].activity
        when = f" ({'-'.join(activity.as_form()['hours'])})" if activity.hours else ""
        when += f" (≥ {activity.at_least / MINUTE:g} min)" if activity.at_least else ""
        key = "suggestion_while" if activity.only_with else "suggestion"
        objects, conditions = self._listed(activity.objects), self._listed(activity.only_with)
        return text(self._hass, key, name=title + when, objects=objects, conditions=conditions)

    def _listed(self, keys: tuple[str, ...]) -> str:
        hass, entry = self._hass, self._entry
        names = [
            name_of(hass, entry, key)
            if entry
            else entity_name(hass, entity_id_of(hass, key) or key)
            for key in keys[:NAMES_SHOWN]
        ]
        return ", ".join(names + ["…"] * (len(keys) > NAMES_SHOWN))


async def async_definitions_of(hass: HomeAssistant, entry: ConfigEntry | None) -> Definitions:
    """Return what the home has defined, which is nothing before it is added."""
    return await async_read_definitions(hass, entry) if entry else Definitions()


async def async_suggestions(hass: HomeAssistant, entry: ConfigEntry | None) -> Suggestions:
    """Return the suggestions that the home has neither defined nor declined."""
    await async_load_vocabulary(hass)
    definitions, home = await async_definitions_of(hass, entry), loaded_home(hass)
    if home and home.history_loaded:
        look = await async_look(hass, entry, definitions, home.suggester.hidden(), LONGEST_READING)
    else:
        # Only a running home knows what was forgotten, so one that is stopped has no past.
        look = await async_look(hass, entry, definitions, seconds=0 if entry else LONGEST_READING)
    return Suggestions(hass, entry, look, definitions)
