"""Raise a repair for whatever the user must attend to, and only for that."""

import re
from collections.abc import Collection
from pathlib import Path

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..config.definitions import Definitions, name_of
from ..config.references import IN_PROGRESS, entity_name, exists, last_known_name, owner_of
from ..const import CONF_ENTITY, DOMAIN

CANNOT_SAVE = "cannot_save"
INACCESSIBLE_STORE = "inaccessible_store"
MISSING_SOURCE = "missing_source"
RESTORED_STORE = "restored_store"
SILENT_TAG = "silent_tag"
TRAINING_FAILED = "training_failed"
UNAVAILABLE_SOURCE = "unavailable_source"
UNREADABLE_STORE = "unreadable_store"
UNREAD_OBJECTS = "unread_objects"

_OF_OBJECTS = (MISSING_SOURCE, SILENT_TAG, UNAVAILABLE_SOURCE)


@callback
def async_check_health(
    hass: HomeAssistant,
    entry: ConfigEntry,
    definitions: Definitions,
    silent: Collection[str],
    dead: Collection[str],
) -> None:
    """Raise and withdraw the repairs for objects that are deleted, `silent` or `dead`."""
    faults = dict.fromkeys(silent, SILENT_TAG)
    for key, source in definitions.sources.items():
        if definitions.objects[key].context:
            continue
        if source.entity_id is None or not exists(hass, source.entity_id):
            faults[key] = MISSING_SOURCE
        # An activity's sensor is unknown only through objects that have their own repairs.
        elif key in dead and not owner_of(hass, source.entity_id, IN_PROGRESS):
            faults[key] = UNAVAILABLE_SOURCE
    wanted = {f"{fault}_{key}": (fault, key) for key, fault in faults.items()}
    for issue_id in _issue_ids(hass):
        if issue_id.startswith(_OF_OBJECTS) and issue_id not in wanted:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
    for issue_id, (fault, key) in wanted.items():
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            data={"object": key},
            is_fixable=True,
            severity=ir.IssueSeverity.WARNING,
            translation_key=fault,
            translation_placeholders=describe_object(hass, entry, definitions, key),
        )
    # One reader serves dozens of objects, so they share a repair.
    unread = [
        name_of(hass, entry, key) for key in definitions.tagged if key in dead and key not in faults
    ]
    async_set_issue(
        hass, UNREAD_OBJECTS, present=bool(unread), names=as_markdown(", ".join(unread))
    )


@callback
def async_set_issue(
    hass: HomeAssistant,
    key: str,
    *,
    present: bool,
    severity: ir.IssueSeverity = ir.IssueSeverity.ERROR,
    **placeholders: str,
) -> None:
    """Raise or withdraw a repair of the whole home, which goes by itself when its cause does."""
    if not present:
        ir.async_delete_issue(hass, DOMAIN, key)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        key,
        is_fixable=False,
        severity=severity,
        translation_key=key,
        translation_placeholders=placeholders,
    )


@callback
def async_report_loss(hass: HomeAssistant, key: str, path: str, error: str) -> None:
    """Raise a repair for stored data that is gone, which stays until the user has seen it."""
    ir.async_create_issue(
        hass,
        DOMAIN,
        f"{key}_{Path(path).name}",
        is_fixable=True,
        is_persistent=True,
        severity=ir.IssueSeverity.ERROR,
        translation_key=key,
        translation_placeholders={"path": path, "error": error},
    )


@callback
def async_clear_issues(hass: HomeAssistant) -> None:
    """Withdraw every repair of Habitus."""
    for issue_id in _issue_ids(hass):
        ir.async_delete_issue(hass, DOMAIN, issue_id)


def describe_object(
    hass: HomeAssistant, entry: ConfigEntry, definitions: Definitions, object_id: str
) -> dict[str, str]:
    """Return the placeholders that name an object's entity, and what relies on it."""
    subentry, source = entry.subentries.get(object_id), definitions.sources.get(object_id)
    stored = subentry.data.get(CONF_ENTITY, object_id) if subentry else object_id
    if source is None:
        entity = name_of(hass, entry, object_id)
    else:
        entity = (
            entity_name(hass, source.entity_id)
            if source.entity_id
            else last_known_name(hass, stored)
        )
    users = [definitions.activity_names[key] for key in definitions.activities_using(object_id)]
    name = ", ".join(users) or name_of(hass, entry, object_id)
    texts = {"entity": entity, "name": name}
    return texts | {f"{key}_markdown": as_markdown(text) for key, text in texts.items()}


def as_markdown(text: str) -> str:
    """Return text that Markdown shows as it is."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)


def _issue_ids(hass: HomeAssistant) -> list[str]:
    return [issue_id for domain, issue_id in ir.async_get(hass).issues if domain == DOMAIN]
