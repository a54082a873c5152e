"""Try a drafted activity on the recent past, and put what was found into words."""

from collections.abc import Iterable

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import CONF_ABOVE, CONF_ATTRIBUTE, CONF_BELOW
from homeassistant.core import HomeAssistant

from ..config.definitions import Definitions, name_of
from ..config.references import entity_id_of
from ..config.texts import decimal, text
from ..const import CONF_ENTITY, CONF_STATES, CONF_UNIT
from ..core.history.backfill import Wanted
from ..core.learning.preview import Preview, preview
from ..core.learning.revision import BACKFILLED
from ..core.model import MINUTE, Span
from ..core.sources.nature import as_read
from ..core.sources.rules import likely_rule
from ..runtime.health import as_markdown
from ..runtime.home import Home
from ..runtime.queries import async_wait_for_history
from ..runtime.recorder.access import recorder_timeout
from ..runtime.recorder.reading import async_learned_meter, async_recorded_past, recorded_sources
from .common import state_label


async def async_preview(
    home: Home, drafted: Definitions, key: str, earlier: Preview | None
) -> Preview:
    """Return what one of the drafted activities would have found, or raise RecorderError."""
    hass = home.hass
    if home.ready:
        await async_wait_for_history(home)
        home.driver.async_advance()
    snapshot = await home.storage.async_snapshot()
    draft, sources = drafted.activities[key], recorded_sources(hass, drafted)
    span = Span(snapshot.now - BACKFILLED, snapshot.now)
    unread = [wanted for wanted in home.engine.wanted if wanted.object in draft.inputs]
    unread += (Wanted(key, span) for key in draft.inputs if key not in home.engine.objects)
    objects, pasts = drafted.objects | dict(snapshot.objects), []
    for wanted in unread:
        source, meter = sources[wanted.object], None
        async with recorder_timeout():
            if source.metered:
                meter = await async_learned_meter(hass, snapshot, source, source.metered)
            pasts.append(await async_recorded_past(hass, snapshot, wanted, source, meter))
        default = likely_rule(source.kind)
        objects[wanted.object] = as_read(objects[wanted.object], source.rule, default, meter)
    return await hass.async_add_executor_job(preview, snapshot, draft, objects, pasts, earlier)


def describe_preview(
    home: Home, found: Preview, objects: Iterable[ConfigSubentry]
) -> dict[str, str]:
    """Return the preview's placeholders, with the rules of these objects."""
    losses = (f"{as_markdown(home.name(key))} ({lost})" for key, lost in found.others_lose.items())
    drop = text(home.hass, "preview_fewer", **found.drop._asdict()) if found.drop else ""
    notes = drop, describe_rules(home.hass, home.entry, objects)
    placeholders = {
        "count": str(found.count),
        "days": str(found.days),
        "not_found": str(found.not_found),
        "others_lose": ", ".join(losses) or "0",
        "notes": "\n\n".join(filter(None, notes)),
    }
    if found.usual:
        placeholders |= {"start": _clock(found.usual.start), "end": _clock(found.usual.end)}
    return placeholders


def describe_rules(
    hass: HomeAssistant, entry: ConfigEntry, objects: Iterable[ConfigSubentry]
) -> str:
    """Return a Markdown line for each of these objects that has states or limits of its own."""
    lines = []
    for ruled in objects:
        if rule := _rule(hass, ruled):
            entity = name_of(hass, entry, ruled.data[CONF_ENTITY])
            if attribute := ruled.data.get(CONF_ATTRIBUTE):
                entity += f" ({attribute})"
            name, entity, rule = map(as_markdown, (ruled.title, entity, rule))
            lines.append(f"- {text(hass, 'object_rule', name=name, entity=entity, rule=rule)}")
    return "\n".join(lines)


def _rule(hass: HomeAssistant, ruled: ConfigSubentry) -> str:
    data = ruled.data
    if states := data.get(CONF_STATES):
        if CONF_ATTRIBUTE not in data and (entity_id := entity_id_of(hass, data[CONF_ENTITY])):
            states = [state_label(hass, entity_id, state) for state in states]
        return " / ".join(states)
    limits = (
        f"{sign} {decimal(hass, f'{data[limit]:.12g}')} {data.get(CONF_UNIT, '')}".strip()
        for limit, sign in ((CONF_ABOVE, ">"), (CONF_BELOW, "<"))
        if limit in data
    )
    return ", ".join(limits)


def _clock(seconds: float) -> str:
    return "{:02}:{:02}".format(*divmod(int(seconds // MINUTE), 60))
