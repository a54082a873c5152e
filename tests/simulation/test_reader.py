"""The simulated reader punishes wrong settings as a real one does, in bytes that llrpkit reads."""

import asyncio
from collections import Counter
from contextlib import suppress

import pytest
from llrpkit.protocol import decode_message
from sllurp.llrp import LLRPClient, LLRPMessage, LLRPReaderConfig

from simulation import reader_codec as codec
from simulation.reader_codec import Message
from tests.core.sources.rfid.rig import BED, CUP, fast, make_reader

PHASE = {"EnableRFPhaseAngle": True, "EnablePeakRSSI": True, "EnableRFDopplerFrequency": False}


async def converse(reader, report_every=None, during=lambda: None, **config):
    """Return the frames that a plain sllurp client gets in two seconds."""
    incoming, outgoing = await asyncio.open_connection(reader.host, reader.port)
    client = LLRPClient(LLRPReaderConfig({"tag_filter_mask": [], **config}), outgoing.write)
    if report_every:
        client.startInventory = lambda start=client.startInventory: (
            client.getROSpec()["ROReportSpec"].update(N=report_every),
            start(),
        )
    frames = []
    asyncio.get_running_loop().call_later(1, during)
    with suppress(TimeoutError, asyncio.IncompleteReadError):
        async with asyncio.timeout(2):
            while True:
                header = await incoming.readexactly(10)
                frames.append(header + await incoming.readexactly(int.from_bytes(header[2:6]) - 10))
                client.handleMessage(LLRPMessage(msgbytes=frames[-1]))
    outgoing.close()
    return frames


def reports(frames):
    decoded = (LLRPMessage(msgbytes=frame).msgdict.get("RO_ACCESS_REPORT") for frame in frames)
    return [read for report in decoded if report for read in report["TagReportData"]]


@fast
async def test_sllurps_defaults_get_no_reports():
    async with make_reader() as reader:
        assert reports(await converse(reader)) == []
        assert reader.rospec.enabled


@fast
async def test_single_target_in_session_two_reads_each_tag_once():
    async with make_reader() as reader:
        reads = reports(await converse(reader, 1))
    assert Counter(read["EPC"].decode() for read in reads) == {CUP: 1, BED: 1}


@fast
async def test_only_the_selected_fields_are_reported():
    async with make_reader() as reader:
        reads = reports(await converse(reader, 1, impinj_search_mode=2))
    assert len(reads) > 60
    assert set(reads[0]) == {
        "EPC",
        "EPC-96",
        "ChannelIndex",
        "LastSeenTimestampUTC",
        "TagSeenCount",
    }


@fast
async def test_batched_reports_merge_reads():
    async with make_reader() as reader:
        reads = reports(await converse(reader, 20, session=0))
    assert {read["TagSeenCount"] for read in reads} == {10}


@pytest.mark.parametrize("options", [{"antennas": [2]}, {"tx_power": 1}], ids=["port", "power"])
@fast
async def test_empty_port_and_least_power_hear_nothing(options):
    async with make_reader() as reader:
        reader.room.things[CUP].loss = reader.room.things[BED].loss = 5
        assert reports(await converse(reader, 1, session=0))
        await asyncio.sleep(1)
        assert reports(await converse(reader, 1, session=0, **options)) == []


@pytest.mark.parametrize("hopping", [True, False])
@fast
async def test_llrpkit_reads_and_rewrites_every_frame(hopping):
    async with make_reader(hopping=hopping) as reader:
        reader.room.add_tag("f" * 32, (1, 2, 1))

        def faults():
            reader.set_antenna(2, plugged=True)
            reader.overflow()
            reader.end_rospec()

        frames = await converse(
            reader,
            1,
            faults,
            impinj_search_mode=2,
            impinj_tag_content_selector=PHASE,
            keepalive_interval=500,
            event_selector={"AntennaEvent": True, "ROSpecEvent": True},
        )
    decoded = [decode_message(frame) for frame in frames]
    assert [message.to_bytes(message_id=message.message_id) for message in decoded] == frames
    assert "Unknown" not in repr(decoded)
    names = Counter(type(message).__name__ for message in decoded)
    assert (names["READER_EVENT_NOTIFICATION"], names["KEEPALIVE"]) == (4, 3)
    assert names["RO_ACCESS_REPORT"] > 40


@fast
async def test_second_client_is_turned_away_and_the_rospec_outlives_the_first():
    async with make_reader() as reader:
        first = asyncio.create_task(converse(reader, 1))
        await asyncio.sleep(0.5)
        (refusal,) = await converse(reader)
        assert not LLRPMessage(msgbytes=refusal).isSuccess()
        await first
        await asyncio.sleep(0.5)
        assert reader.rospec.enabled
        assert not reader.reading


@fast
async def test_unknown_request_gets_an_error_message():
    async with make_reader() as reader:
        incoming, outgoing = await asyncio.open_connection(reader.host, reader.port)
        await incoming.read(1000)
        outgoing.write(codec.frame(999, message_id=7))
        kind, _, message_id = codec.HEADER.unpack_from(await incoming.read(1000))
        outgoing.close()
    assert (kind & 0x3FF, message_id) == (Message.ERROR_MESSAGE, 7)
