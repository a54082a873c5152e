"""Run Home Assistant without the parts that reach the network. Arguments go to it."""

import asyncio
import os
import sys
import time
from typing import Any, NoReturn

import time_machine
from aiohttp.abc import AbstractResolver
from homeassistant import __main__ as command_line
from homeassistant import bootstrap, runner
from homeassistant.components.network import util as network
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import aiohttp_client, service

ONLINE = {"analytics", "cloud", "marketplace"}


class NoNames(AbstractResolver):
    """Stands in for the resolver that would start zeroconf and fetch icons and map tiles."""

    async def resolve(self, *_: Any, **__: Any) -> NoReturn:
        """Refuse every name."""
        raise OSError("This Home Assistant is offline")

    async def close(self) -> None:
        """Release nothing."""

    real_close = close


def stay_offline() -> None:
    """Cut off the network. These names are Home Assistant's internals: recheck them on upgrade."""
    bootstrap.DEFAULT_INTEGRATIONS.difference_update(ONLINE)
    bootstrap.DEFAULT_INTEGRATIONS_RECOVERY_MODE.difference_update(ONLINE)
    vars(aiohttp_client)["_async_make_resolver"] = lambda _: NoNames()
    vars(network)["async_get_source_ip"] = lambda _: "127.0.0.1"


async def until_idle(hass: HomeAssistant) -> None:
    """Wait until no callback is ready and Habitus has no task, such as a training."""
    while True:
        await asyncio.sleep(0)
        entries = map(vars, hass.config_entries.async_entries("habitus"))
        if tasks := {t for entry in entries for t in entry["_tasks"] | entry["_background_tasks"]}:
            await asyncio.wait(tasks)
        elif not vars(hass.loop)["_ready"]:
            return


def set_clock(start: float) -> None:
    """Begin at another time, with actions to `clock.read` it and `clock.leap` `to` a later one.

    No leap passes over work under way, so a slow machine lives the same days as a fast one.
    A leap halts at each of its `stops`, so that timers fire at their time and in their order.
    """
    traveller, leapt = time_machine.travel(start).start(), 0.0
    load = bootstrap.async_load_base_functionality

    async def leap(call: ServiceCall) -> None:
        nonlocal leapt
        await until_idle(call.hass)
        for moment in (*call.data.get("stops", ()), call.data["to"]):
            seconds = max(0.0, moment - time.time())
            traveller.shift(seconds)
            leapt += seconds
            await until_idle(call.hass)

    async def read(_call: ServiceCall) -> ServiceResponse:
        return {"time": time.time()}

    async def load_with_action(hass: HomeAssistant) -> bool:
        hass.services.async_register("clock", "leap", leap)
        hass.services.async_register("clock", "read", read, None, SupportsResponse.ONLY)
        # The frontend asks for descriptions, which would be looked for in an integration.
        for action in ("leap", "read"):
            service.async_set_service_schema(hass, "clock", action, {})
        return await load(hass)

    vars(runner)["monotonic"] = lambda: time.monotonic() + leapt
    vars(bootstrap)["async_load_base_functionality"] = load_with_action


if __name__ == "__main__":
    stay_offline()
    if clock := os.environ.get("SIMULATED_TIME"):
        set_clock(float(clock))
    sys.exit(command_line.main())
