"""Tell the engine where the people are. It decides when the home is away."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, State, callback
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered

from ..config.people import PERSON_DOMAIN, chosen_residents
from ..config.references import object_id_of
from ..const import CONF_RESIDENTS
from ..core.model import Usage
from ..core.sources.attributes import AtHomeRule
from .driver import Driver


@callback
def async_watch_presence(hass: HomeAssistant, entry: ConfigEntry, driver: Driver) -> CALLBACK_TYPE:
    """Follow the chosen residents, or else every person, also one who is added later."""
    chosen, residents = CONF_RESIDENTS in entry.options, chosen_residents(hass, entry)
    told: dict[str, bool | None] | None = None

    @callback
    def report(_event: object = None) -> None:
        nonlocal told
        people = residents if chosen else hass.states.async_entity_ids(PERSON_DOMAIN)
        found = {person: _is_at_home(hass.states.get(person)) for person in people}
        if found != told:
            told = found
            with driver.now() as now:
                located = {object_id_of(hass, person): at for person, at in found.items()}
                driver.engine.locate(now, located, chosen=chosen)

    report()
    tracked = TrackStates(False, set(residents), set() if chosen else {PERSON_DOMAIN})
    return async_track_state_change_filtered(hass, tracked, report).async_remove


def _is_at_home(state: State | None) -> bool | None:
    usage = AtHomeRule().usage(state.state, state.attributes) if state else Usage.UNKNOWN
    return None if usage is Usage.UNKNOWN else usage is Usage.IN_USE
