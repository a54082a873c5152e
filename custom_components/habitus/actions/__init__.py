"""The actions of Habitus."""

from homeassistant.core import HomeAssistant, callback

from . import activities, care, corrections, exports, history, questions


@callback
def async_register_actions(hass: HomeAssistant) -> None:
    """Register every action."""
    for module in (activities, care, corrections, exports, history, questions):
        module.async_register(hass)
