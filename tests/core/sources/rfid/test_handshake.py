import asyncio
import json
import random
from dataclasses import replace

import pytest
from llrpkit.protocol import decode_message
from sllurp.llrp import LLRPMessage

from custom_components.habitus.core.sources.rfid import (
    ReaderError,
    ReaderInfo,
    ReaderSettings,
    probe,
)
from custom_components.habitus.core.sources.rfid.frames import fields
from custom_components.habitus.core.sources.rfid.handshake import make_plan
from simulation import reader_codec as codec
from simulation.radio import FCC_KHZ
from simulation.reader_codec import Content, Message
from tests.core.sources.rfid.rig import (
    DATA,
    fast,
    home_with,
    make_reader,
    serving,
    settings_of,
    warnings,
)

ACCEPTED = codec.event(0, codec.parameter(256, "H", 0))


async def problem_of(settings):
    with pytest.raises(ReaderError) as raised:
        await probe(settings)
    return raised.value.problem


@fast
async def test_probe_identifies_a_reader_and_changes_nothing():
    async with make_reader(plugged=(1, 3)) as reader:
        assert await probe(settings_of(reader)) == ReaderInfo(
            mac="00:16:25:12:34:56",
            model="Speedway R420",
            firmware="5.14.0.240",
            manufacturer="Impinj",
            ports=4,
            connected_antennas=(1, 3),
            modes=tuple(codec.MODES),
            power_range=(10, 30),
            hopping=True,
        )
        assert [type(decode_message(request)).__name__ for request in reader.requests] == [
            "GET_READER_CAPABILITIES",
            "GET_READER_CONFIG",
            "CLOSE_CONNECTION",
        ]
        assert await probe(settings_of(reader)), "the first probe must leave the reader free"


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"antennas": (1, 5)}, "unsupported_antenna"),
        ({"antennas": (0,)}, "unsupported_antenna"),
        ({"mode": 7}, "unsupported_mode"),
        ({"power_dbm": 9.9}, "unsupported_power"),
        ({"power_dbm": 31}, "unsupported_power"),
        ({"power_dbm": float("nan")}, "unsupported_power"),
    ],
)
@fast
async def test_probe_checks_the_settings(options, problem):
    async with make_reader() as reader:
        assert await problem_of(settings_of(reader, **options)) == problem


@fast
async def test_probe_of_a_busy_a_refusing_and_an_absent_reader():
    async with make_reader() as reader:
        reader.busy = True
        assert await problem_of(settings_of(reader)) == "busy"
        reader.busy, reader.refuses = False, {Message.GET_READER_CONFIG}
        assert await problem_of(settings_of(reader)) == "refused"
    assert await problem_of(settings_of(reader)) == "cannot_connect"
    assert await problem_of(replace(settings_of(reader), port=70_000)) == "cannot_connect"


@pytest.mark.parametrize(
    ("banner", "problem"),
    [
        (b"", "unresponsive"),
        (b"OK", "not_llrp"),
        (b"SSH-2.0-OpenSSH_9.6\r\n", "not_llrp"),
        (codec.frame(11, codec.status()), "not_llrp"),
        (ACCEPTED, "connection_lost"),
        (ACCEPTED + codec.frame(11, codec.status()) * 2, "refused"),
        (ACCEPTED * 200, "connection_lost"),
    ],
    ids=[
        "silence",
        "half a header",
        "ssh",
        "no greeting",
        "no answer",
        "empty answers",
        "only events",
    ],
)
@fast
async def test_probe_of_something_else(banner, problem):
    async def greet(_reader, writer):
        writer.write(banner)

    async with serving(greet) as settings:
        assert await problem_of(settings) == problem


@fast
async def test_probe_gives_up_on_a_reader_that_only_keeps_alive():
    async def chatter(reader, writer):
        writer.write(ACCEPTED)
        while not writer.is_closing() and await reader.read(1000):
            writer.write(codec.frame(Message.KEEPALIVE))
            await asyncio.sleep(0.5)

    async with serving(chatter) as settings:
        assert await problem_of(settings) == "connection_lost"


@fast
async def test_fuzzed_answers_give_a_reader_or_a_reader_error():
    chance = random.Random(5)
    capabilities = codec.capabilities(codec.Model(), FCC_KHZ)
    answers = codec.frame(11, codec.status() + capabilities) + codec.frame(
        12,
        codec.status()
        + codec.configuration(codec.Model(), "00:16:25:00:00:01", [1], codec.ROSpec()),
    )

    async def answer(_reader, writer):
        data = bytearray(ACCEPTED + answers + codec.frame(4, codec.status()))
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        writer.write(data)

    outcomes = set()
    async with serving(answer) as settings:
        for _ in range(150):
            try:
                outcomes.add(type(await probe(settings)))
            except ReaderError:
                outcomes.add(ReaderError)
    assert outcomes == {ReaderInfo, ReaderError}


@fast
async def test_default_settings_on_the_wire():
    async with home_with(settle=1) as home:
        assert home.reader.rospec == codec.ROSpec(
            starts_at_once=True,
            antennas=(1, 2, 3, 4),
            power_index=codec.POWERS_DBM.index(27) + 1,
            mode=2,
            session=0,
            dual_target=True,
            report_every=1,
            content=Content.ANTENNA | Content.CHANNEL | Content.RSSI | Content.FIRST_SEEN,
            phase=True,
            fine_rssi=True,
            enabled=True,
        )
        assert home.reader.config == codec.Config(keepalive=0.5, patience=20, events={2, 8})
    assert home.reader.rospec is None


@pytest.mark.parametrize(
    ("hopping", "channels"),
    [(True, "ImpinjReducedPowerMode.Disabled"), (False, "Mode.Auto_Select")],
)
@fast
async def test_llrpkit_understands_all_that_we_send(hopping, channels):
    reader = make_reader(hopping=hopping)
    reader.stored.mask = "cc"
    async with home_with(
        reader, settle=1, antennas=(1,), power_dbm=25.1, mode=3, session=2
    ) as home:
        pass
    decoded = [decode_message(request) for request in home.reader.requests]
    assert "Unknown" not in repr(decoded)
    assert [m.to_bytes(message_id=m.message_id) for m in decoded] == home.reader.requests
    by_name = {type(message).__name__: repr(message) for message in decoded}
    for name, expected in (
        ("SET_READER_CONFIG", "ImpinjLinkMonitorConfiguration"),
        ("SET_READER_CONFIG", "ImpinjReportBufferConfiguration"),
        ("ADD_ROSPEC", "n=1,"),
        ("ADD_ROSPEC", "transmit_power=61"),
        ("ADD_ROSPEC", "mode_index=3"),
        ("ADD_ROSPEC", "session=2"),
        ("ADD_ROSPEC", "receiver_sensitivity=1"),
        ("ADD_ROSPEC", "ImpinjLowDutyCycleMode.Disabled"),
        ("ADD_ROSPEC", "C1G2TagInventoryMask"),
        ("ADD_ROSPEC", channels),
    ):
        assert expected in by_name[name]
    assert list(by_name)[-1] == "CLOSE_CONNECTION"


@fast
async def test_refused_extras_are_left_out(caplog):
    reader = make_reader()
    reader.refuses = {-38}
    async with home_with(reader, settle=1):
        assert (reader.config.keepalive, reader.config.patience) == (0.5, 0)
    assert not warnings(caplog)


@pytest.mark.parametrize(
    "refused",
    [Message.CUSTOM_MESSAGE, Message.SET_READER_CONFIG, Message.ADD_ROSPEC, Message.ENABLE_ROSPEC],
)
@fast
async def test_refusal_is_logged_once_in_the_readers_words(refused, caplog):
    reader = make_reader()
    reader.refuses = {refused}
    async with home_with(reader, settle=0) as home:
        assert await home.after(20) == {}
        assert home.status.problem == "refused"
    (warning,) = warnings(caplog)
    assert "not allowed" in warning


@fast
async def test_a_reader_may_refuse_to_delete_what_is_not_there(caplog):
    reader = make_reader()
    reader.refuses = {Message.DELETE_ACCESSSPEC, Message.DELETE_ROSPEC}
    async with home_with(reader, settle=1):
        assert not warnings(caplog)


@fast
async def test_leftover_rospec_is_replaced():
    reader = make_reader()
    reader.rospec = codec.ROSpec(starts_at_once=True, antennas=(1,), enabled=True)
    async with home_with(reader, settle=1) as home:
        assert home.status.reports_phase


@pytest.mark.skipif(not DATA.exists(), reason="needs the captures")
def test_plan_for_a_captured_r420():
    def capture(name, kind):
        body = (DATA / "llrp" / f"{name}-000.bytes").read_bytes()
        return fields(LLRPMessage(msgbytes=codec.frame(kind, body)))

    plan = make_plan(
        ReaderSettings("reader"),
        capture("GetReaderCapabilitiesResponse", 11),
        capture("GetReaderConfigResponse", 12),
    )
    theirs = json.loads((DATA / "llrp" / "GetReaderCapabilitiesResponse-000.json").read_text())
    assert plan.info.firmware == theirs["GeneralDeviceCapabilities"]["FirmwareVersion"]
    assert (plan.info.model, plan.info.mac) == ("Speedway R420", "00:16:25:11:25:d6")
    assert (plan.info.connected_antennas, plan.info.power_range) == ((1,), (10, 30))
    assert (plan.power, plan.mode, plan.filtered) == (69, 2, False)
    assert plan.sensitivities == dict.fromkeys((1, 2, 3, 4), 1)
