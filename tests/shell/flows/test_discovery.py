"""From a reader's records, through the manifest's matchers, to a tag that is read.

The records are handed to Home Assistant. Nothing is sent or listened for.
"""

from fnmatch import fnmatch
from unittest.mock import patch

import pytest
from homeassistant import loader
from homeassistant.components.zeroconf.discovery import ZeroconfDiscovery
from homeassistant.helpers.service_info.dhcp import DhcpServiceInfo
from zeroconf.asyncio import AsyncServiceInfo

from tests.shell.house import tagged

LLRP, EPC = "_llrp._tcp.local.", "e2" * 12


async def announce(hass, reader, name):
    def record(kind, instance):
        return AsyncServiceInfo(
            kind,
            f"{instance}.{kind}",
            port=reader.port,
            server=f"{instance}.local.",
            parsed_addresses=[reader.host],
        )

    own = record("_home-assistant._tcp.local.", "home")
    discovery = ZeroconfDiscovery(hass, None, await loader.async_get_zeroconf(hass), {}, {}, own)
    heard = record(LLRP, name)
    discovery._async_process_service_update(heard, LLRP, heard.name)  # noqa: SLF001
    await hass.async_block_till_done(wait_background_tasks=True)


async def lease(hass, reader, mac):
    """Match as Home Assistant's watcher does, which itself passes over loopback addresses."""
    digits = mac.replace(":", "")
    for matcher in await loader.async_get_dhcp(hass):
        if matcher["domain"] == "habitus" and fnmatch(digits.upper(), matcher["macaddress"]):
            record = DhcpServiceInfo(ip=reader.host, hostname="renamed", macaddress=digits)
            with patch("custom_components.habitus.config_flow.DEFAULT_PORT", reader.port):
                await hass.config_entries.flow.async_init(
                    "habitus", context={"source": "dhcp"}, data=record
                )


def offers(hass):
    return hass.config_entries.flow.async_progress_by_handler("habitus")


@pytest.mark.parametrize("name", ["SpeedwayR-12-34-56", "impinj-12-34-56", None])
async def test_a_reader_is_offered_once_and_then_reads(live_house, reader, name):
    hass = live_house.hass
    reader.room.add_tag(EPC, (2, 2, 1))
    await live_house.set_up(tagged("Mug", EPC))
    if name:
        await announce(hass, reader, name)
        assert len(offers(hass)) == 1
    await lease(hass, reader, reader.mac)
    (offer,) = offers(hass)
    assert reader.connections == 0
    await hass.config_entries.flow.async_configure(offer["flow_id"], {})
    await live_house.until_state("binary_sensor.mug", "off")
    await lease(hass, reader, reader.mac)
    assert not offers(hass)


async def test_other_makes_are_not_offered(live_house, reader):
    await announce(live_house.hass, reader, "FX9600123456")
    await lease(live_house.hass, reader, "84:24:8d:12:34:56")
    assert not offers(live_house.hass)
