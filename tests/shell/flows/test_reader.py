import asyncio
from ipaddress import ip_address

import pytest
from homeassistant.config_entries import ConfigSubentry
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.service_info.dhcp import DhcpServiceInfo
from homeassistant.helpers.service_info.zeroconf import ZeroconfServiceInfo

from simulation.reader import SimulatedReader
from simulation.reader_codec import Message
from tests.shell.house import subentry, suggested


async def add(house, reader, **fields):
    typed = {"host": f" {reader.host} ", "port": reader.port} | fields
    return await house.submit(await house.start_flow("reader"), typed)


def announcement(port, host="127.0.0.1", name="SpeedwayR-12-34-56"):
    address, kind = ip_address(host), "_llrp._tcp.local."
    return ZeroconfServiceInfo(
        ip_address=address,
        ip_addresses=[address],
        port=port,
        hostname=f"{name}.local.",
        type=kind,
        name=f"{name}.{kind}",
        properties={},
    )


async def discover(hass, source, record):
    return await hass.config_entries.flow.async_init(
        "habitus", context={"source": source}, data=record
    )


async def test_a_reader_is_added_and_changed_while_it_is_held(live_house, reader):
    house = live_house
    await house.set_up()
    await add(house, reader)
    await house.until_state("binary_sensor.reader_connection", "on")
    added = house.subentry_named("Reader")
    assert added.unique_id == reader.mac
    device = dr.async_get(house.hass).async_get_device_by_identifier(
        ("habitus", added.subentry_id), house.entry.entry_id
    )
    assert (device.manufacturer, "R420" in device.model) == ("Impinj", True)

    form = await house.start_flow("reader", added.subentry_id)
    typed = {"name": "Hall", "host": reader.host, "port": reader.port}
    refused = await house.submit(form, typed | {"more": {"mode": 77}})
    assert refused["errors"] == {"base": "unsupported_mode"}
    await house.submit(form, typed | {"more": {"antennas": ["1"], "power": 20}})
    await house.until_state("binary_sensor.reader_connection", "on")
    assert house.home.definitions.readers[added.subentry_id].power_dbm == 20
    again = await house.start_flow("reader", added.subentry_id)
    assert suggested(again)["more"] == {"antennas": ["1"], "power": 20}


async def test_the_form_names_why_a_reader_cannot_be_used(live_house, reader):
    async def ssh(_, writer):
        writer.write(b"SSH-2.0-OpenSSH_9.2\r\n")
        writer.close()

    await live_house.set_up()
    async with await asyncio.start_server(ssh, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        assert (await add(live_house, reader, port=port))["errors"] == {"base": "not_llrp"}
    assert (await add(live_house, reader, port=port))["errors"] == {"base": "cannot_connect"}
    reader.busy = True
    assert (await add(live_house, reader))["errors"] == {"base": "busy"}


async def test_any_port_of_a_hub_can_be_chosen(live_house, reader):
    await live_house.set_up()
    more = {"antennas": ["17", "2"]}
    assert (await add(live_house, reader, more=more))["errors"] == {"base": "unsupported_antenna"}
    async with SimulatedReader(ports=32, plugged=(2, 17)) as hub:
        await add(live_house, hub, more=more)
        await live_house.until_state("binary_sensor.reader_connection", "on")
        assert hub.rospec.antennas == (2, 17)


async def test_a_reader_is_added_only_once(reading_house, reader):
    assert (await add(reading_house, reader))["errors"] == {"name": "duplicate_name"}
    assert (await add(reading_house, reader, name="Two"))["errors"] == {"base": "duplicate_reader"}


@pytest.mark.parametrize("home_exists", [False, True])
async def test_a_discovered_reader_is_contacted_only_once_confirmed(
    live_house, reader, home_exists
):
    hass = live_house.hass
    if home_exists:
        await live_house.set_up()
    form = await discover(hass, "zeroconf", announcement(reader.port))
    assert (form["step_id"], reader.connections) == ("confirm", 0)
    reader.busy = True
    refused = await hass.config_entries.flow.async_configure(form["flow_id"], {})
    assert refused["errors"] == {"base": "busy"}
    reader.busy = False
    await hass.config_entries.flow.async_configure(form["flow_id"], {})
    await live_house.until_state("binary_sensor.reader_12_34_56_connection", "on")
    (entry,) = hass.config_entries.async_entries("habitus")
    assert entry.unique_id == "habitus"


@pytest.mark.parametrize(
    ("stored", "followed"), [("127.0.0.1", "127.0.0.2"), ("localhost", "localhost")]
)
async def test_a_reader_is_followed_to_its_new_address(house, stored, followed):
    await house.set_up()
    await house.unload()
    entries = house.hass.config_entries
    reader = subentry("reader", "Reader", host=stored, port=5084, mac="00:16:25:12:34:56")
    entries.async_add_subentry(house.entry, ConfigSubentry(**reader))
    record = DhcpServiceInfo(
        ip="127.0.0.2", hostname="speedwayr-12-34-56", macaddress="001625123456"
    )
    assert (await discover(house.hass, "dhcp", record))["reason"] == "reader_already_added"
    assert house.subentry_named("Reader").data["host"] == followed


async def test_other_announcements_are_passed_over(house):
    result = await discover(house.hass, "zeroconf", announcement(5084, name="impinj-gateway"))
    assert result["reason"] == "not_a_reader"


async def test_removing_an_ignored_reader_keeps_the_homes_data(house, tmp_path):
    await house.set_up()
    await house.restart()
    data = {"unique_id": "00:16:25:12:34:56", "title": "Reader"}
    ignored = (await discover(house.hass, "ignore", data))["result"]
    assert (await discover(house.hass, "zeroconf", announcement(5084)))[
        "reason"
    ] == "already_configured"
    await house.hass.config_entries.async_remove(ignored.entry_id)
    assert (tmp_path / ".storage/habitus/habitus.db").exists()


async def test_a_reader_is_known_by_its_mac_address_at_another_address(reading_house, reader):
    async with SimulatedReader(mac=reader.mac) as moved:
        form = await add(reading_house, moved, name="Two")
    assert form["errors"] == {"base": "duplicate_reader"}


async def test_a_reader_that_gives_no_mac_address_is_still_added(live_house):
    await live_house.set_up()
    async with SimulatedReader(mac="00:16") as nameless:
        await add(live_house, nameless)
        assert live_house.subentry_named("Reader").unique_id is None
        await live_house.until_state("binary_sensor.reader_connection", "on")


async def test_a_reader_that_is_off_can_be_renamed_but_not_retuned(reading_house, reader):
    house, before = reading_house, reading_house.subentry_named("Reader").data
    await reader.close()
    await house.until_state("binary_sensor.reader_connection", "off")
    form = await house.start_flow("reader", "READER")
    typed = suggested(form) | {"name": "Hall"}
    refused = await house.submit(form, typed | {"more": {"power": 20}})
    assert refused["errors"] == {"base": "cannot_connect"}
    await house.submit(form, typed)
    renamed = house.subentry_named("Hall")
    assert (renamed.data, renamed.unique_id) == (before, reader.mac)


async def test_a_frozen_reader_is_not_taken_for_another_protocol(live_house, reader):
    await live_house.set_up()
    reader.frozen = True
    assert (await add(live_house, reader))["errors"] == {"base": "unresponsive"}


async def test_settings_that_a_new_reader_refuses_are_not_saved(live_house, reader):
    await live_house.set_up()
    reader.refuses.add(Message.ADD_ROSPEC)
    assert (await add(live_house, reader))["errors"] == {"base": "settings_refused"}
    assert not live_house.entry.subentries


async def test_a_radio_change_that_is_refused_is_told_and_taken_back(reading_house, reader):
    house, before = reading_house, reading_house.subentry_named("Reader").data
    form = await house.start_flow("reader", "READER")
    typed = suggested(form) | {"more": {"power": 20}}
    reader.refuses.add(Message.ADD_ROSPEC)
    for refused in await asyncio.gather(*(house.submit(form, typed) for _ in range(2))):
        assert refused["errors"] == {"base": "settings_refused"}
        assert refused["data_schema"].schema["more"].options == {"collapsed": False}
    assert house.subentry_named("Reader").data == before
    reader.refuses.clear()
    await house.until_state("binary_sensor.reader_connection", "on")


async def test_the_form_of_a_deleted_reader_says_so(reading_house):
    form = await reading_house.start_flow("reader", "READER")
    reading_house.hass.config_entries.async_remove_subentry(reading_house.entry, "READER")
    assert (await reading_house.submit(form, suggested(form)))["reason"] == "deleted"
