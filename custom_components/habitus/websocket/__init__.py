"""What the panel and the card read. They make most of their changes through the actions."""

from homeassistant.components.websocket_api import async_register_command
from homeassistant.core import HomeAssistant, callback

from .check import save_check, start_check
from .day import answer_notice, get_day
from .objects import get_reading, get_why_not
from .overview import subscribe
from .routines import get_routines
from .signals import get_signals
from .suggestions import COMMANDS as SUGGESTIONS
from .tags import add_tag, add_tags
from .timeline import get_timeline
from .trends import get_trends


@callback
def async_register(hass: HomeAssistant) -> None:
    """Register the commands."""
    pages = get_day, get_routines, get_signals, get_timeline, get_trends
    for command in (subscribe, *pages, get_reading, get_why_not, answer_notice):
        async_register_command(hass, command)
    for command in (add_tag, add_tags, start_check, save_check, *SUGGESTIONS):
        async_register_command(hass, command)
