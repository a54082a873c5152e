"""Raise a repair for each recipient that cannot be reached, and for night doors that are gone."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ...config.definitions import name_of
from ...config.texts import text
from ...const import CONF_NIGHT_DOORS, DOMAIN
from ..health import as_markdown, async_set_issue
from .chosen import askers, told_recipients
from .outbox import Outbox
from .recipient import Obstacle, entity_obstacle

CANNOT_ASK = "cannot_ask"
CANNOT_TELL = "cannot_tell"
NIGHT_DOORS_GONE = "night_doors_gone"


@callback
def async_report_obstacles(hass: HomeAssistant, entry: ConfigEntry, outbox: Outbox) -> None:
    """Raise and withdraw the repairs."""
    wanted = {
        f"{key}_{recipient.key}": (key, recipient.name, obstacle)
        for key, chosen in ((CANNOT_TELL, told_recipients), (CANNOT_ASK, askers))
        for recipient in chosen(hass, entry)
        if (obstacle := outbox.obstacle_of(recipient))
        and (not outbox.in_grace or obstacle in (Obstacle.NO_PUSH, Obstacle.FAILED))
    }
    for domain, issue_id in list(ir.async_get(hass).issues):
        is_ours = domain == DOMAIN and issue_id.startswith((CANNOT_TELL, CANNOT_ASK))
        if is_ours and issue_id not in wanted:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
    for issue_id, (key, name, obstacle) in wanted.items():
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key=key,
            translation_placeholders={
                "name": name,
                "name_markdown": as_markdown(name),
                "reason": text(hass, f"obstacle_{obstacle}"),
            },
        )
    gone = [
        name_of(hass, entry, key)
        for key in entry.options.get(CONF_NIGHT_DOORS, ())
        if not outbox.in_grace and entity_obstacle(hass, key) is Obstacle.REMOVED
    ]
    async_set_issue(hass, NIGHT_DOORS_GONE, present=bool(gone), names=as_markdown(", ".join(gone)))
