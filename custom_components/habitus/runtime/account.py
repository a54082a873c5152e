"""Gather a day's account for one reader, off the event loop. Every view of a day shows it."""

from dataclasses import dataclass
from datetime import date

from homeassistant.const import CONF_NAME
from homeassistant.helpers import area_registry as ar

from ..core.account import Account, Hidden, LiveFacts, Phrases, Storyteller, account_of, usual_day
from ..core.account.usual import USUAL_DAYS
from ..core.localtime import day_span, local_date
from ..core.model import DAY, Span
from .home import Home
from .queries import async_snapshot, async_wait_for_history, refusal


@dataclass(frozen=True, slots=True)
class NamedAccount:
    """An account, with what users call all that it refers to."""

    account: Account
    names: dict[str, str]
    phrases: Phrases

    @property
    def teller(self) -> Storyteller:
        """What puts it into sentences."""
        return Storyteller(self.account, self.names, self.phrases)


async def async_account(
    home: Home, hidden: Hidden, day: date | None = None, language: str | None = None
) -> NamedAccount:
    """Return the account of a day, by default today, in a language, by default the home's."""
    await async_wait_for_history(home)
    hass, engine = home.hass, home.engine
    home.driver.async_advance()
    today = local_date(engine.now, engine.zone)
    if (day := day or today) > today:
        raise refusal("in_the_future")
    start, end = day_span(day, engine.zone)
    live = engine.live_facts()
    names, basis = _names(home, live), (engine.zone, engine.activities, live.sensors)
    # Its past stays the same until the log is rewritten, which replaces this dict.
    kept = home.usual_days
    usual = kept[day][1] if day in kept and kept[day][0] == basis else None
    # This copies the history before it waits, so that it is of the same moment as `live`.
    snapshot = await async_snapshot(home, Span(start - (USUAL_DAYS + 2) * DAY, end + DAY))
    usual = usual or await hass.async_add_executor_job(usual_day, snapshot, live.sensors, day)
    if day == today:
        kept.clear()
        kept[day] = basis, usual
    lives_alone = bool(home.entry.options.get(CONF_NAME))

    def gather() -> NamedAccount:
        account = account_of(snapshot, live, usual, hidden, lives_alone=lives_alone)
        phrases = Phrases(language or hass.config.language, snapshot.zone, snapshot.now)
        return NamedAccount(account, names, phrases)

    return await hass.async_add_executor_job(gather)


def _names(home: Home, live: LiveFacts) -> dict[str, str]:
    """Return the names of the areas, the objects, the people and the activities."""
    engine, areas = home.engine, ar.async_get(home.hass).async_list_areas()
    # An area that has just been deleted is still known by its id.
    names = {key: key for key in live.sensors.areas.values()} | {a.id: a.name for a in areas}
    keys = *engine.objects, *(activity.id for activity in engine.activities)
    return names | {key: home.name(key) for key in keys}
