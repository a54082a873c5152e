"""A real Home Assistant with a recorder, in this process, on a clock that can leap ahead."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Mapping
from contextlib import asynccontextmanager, closing
from pathlib import Path
from sqlite3 import connect
from types import MappingProxyType
from typing import Any

import time_machine
from homeassistant import auth, bootstrap, config_entries, loader
from homeassistant.components.recorder import get_instance
from homeassistant.core import HomeAssistant
from homeassistant.helpers import recorder
from homeassistant.setup import async_setup_component

from simulation.home_assistant.configuration import add_integration, write_configuration
from simulation.home_assistant.instance import free_port
from simulation.home_assistant.launcher import stay_offline

# A time, an entity and its new state.
type Change = tuple[float, str, str]

# The clock stops at least this often, so that periodic work runs as often as it would in life.
LONGEST_LEAP = 120


class LeapingLoop(asyncio.SelectorEventLoop):
    """An event loop whose timers follow the wall clock's leaps."""

    leapt = 0.0
    traveller: Any

    def time(self) -> float:
        """Return the monotonic time, leaps included."""
        return time.monotonic() + self.leapt

    def leap_to(self, moment: float) -> None:
        """Move both clocks ahead."""
        if (seconds := moment - time.time()) > 0:
            self.traveller.shift(seconds)
            self.leapt += seconds


def run[T](main: Coroutine[Any, Any, T], start: float) -> T:
    """Run a coroutine with the wall clock starting at `start`."""
    with (
        time_machine.travel(start) as traveller,
        asyncio.Runner(loop_factory=LeapingLoop) as runner,
    ):
        runner.get_loop().traveller = traveller
        return runner.run(main)


@asynccontextmanager
async def home_assistant(folder: Path, zone: str = "UTC") -> AsyncIterator[HomeAssistant]:
    """Run Home Assistant with its frontend on loopback, and all that Habitus depends on."""
    stay_offline()
    logging.basicConfig(level=logging.ERROR)
    write_configuration(folder, free_port(), zone, "en", {})
    if not (folder / "custom_components").exists():
        add_integration(folder, copy=False)
    hass = HomeAssistant(str(folder))
    hass.config.skip_pip = True
    await hass.config.async_set_time_zone(zone)
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    providers = [
        {"type": "trusted_networks", "trusted_networks": ["127.0.0.1"], "allow_bypass_login": True}
    ]
    hass.auth = await auth.auth_manager_from_config(hass, providers, [])
    recorder.async_initialize_recorder(hass)
    settings = {"recorder": {"auto_purge": False}}
    for domain in ("homeassistant", "recorder", "frontend", "panel_custom"):
        if not await async_setup_component(hass, domain, settings):
            raise RuntimeError(f"Home Assistant could not set up {domain}")
    await hass.async_start()
    try:
        yield hass
    finally:
        await hass.async_stop()


def habitus_entry(activities: Iterable[tuple[str, dict[str, Any]]]) -> config_entries.ConfigEntry:
    """Return the entry of a home with these activities, each named by its id."""
    return config_entries.ConfigEntry(
        entry_id="habitus",
        domain="habitus",
        title="Habitus",
        unique_id="habitus",
        data={},
        options={},
        source="user",
        version=1,
        minor_version=1,
        discovery_keys={},
        subentries_data=[
            {
                "subentry_id": key,
                "subentry_type": "activity",
                "title": key,
                "unique_id": None,
                "data": data,
            }
            for key, data in activities
        ],
    )


async def settle(hass: HomeAssistant) -> None:
    """Wait for everything that is under way, training included."""
    await asyncio.sleep(0)
    await hass.async_block_till_done(wait_background_tasks=True)


async def play(
    hass: HomeAssistant,
    events: Iterable[Change],
    next_stop: Callable[[float], float],
    attributes: Mapping[str, Mapping[str, Any]] = MappingProxyType({}),
) -> list[float]:
    """Set each state at its time. Return the times at which the clock stopped."""
    loop, queue, stops = hass.loop, get_instance(hass), []
    for moment, entity_id, state in events:
        while (now := time.time()) < moment:
            stop = min(moment, next_stop(now), (now // LONGEST_LEAP + 1) * LONGEST_LEAP)
            stops.append(stop)
            loop.leap_to(stop)
            await settle(hass)
        hass.states.async_set(entity_id, state, attributes.get(entity_id))
        await settle(hass)
        if queue.backlog > 2000:
            await queue.async_block_till_done()
    return stops


def deadlines_of(home: Any) -> Callable[[float], float]:
    """Return the stops that let a home's timers fire on time."""
    timers = home.driver.timer, home.feed.meters.timer
    return lambda _now: min(timers[0].due, timers[1].due) + 0.002


async def recorder_rows(hass: HomeAssistant) -> int:
    """Return the rows of states, events and their attributes that the recorder has written."""
    await get_instance(hass).async_block_till_done()
    tables = ("states", "state_attributes", "events", "event_data")

    def count() -> int:
        with closing(connect(hass.config.path("home-assistant_v2.db"))) as database:
            return sum(database.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in tables)

    return await hass.async_add_executor_job(count)
