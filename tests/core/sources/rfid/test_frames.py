import base64
import json
import math
import random
import tracemalloc
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from llrpkit.protocol import decode_message

from custom_components.habitus.core.sources.rfid.frames import Control, Framer, FramingError
from simulation import reader_codec as codec
from simulation.radio import Heard
from simulation.reader_codec import Content, Message
from tests.core.sources.rfid.rig import DATA

CONTENT = Content.ANTENNA | Content.CHANNEL | Content.RSSI | Content.FIRST_SEEN
SPEC = codec.ROSpec(content=CONTENT, phase=True, fine_rssi=True)
READ = Heard(2.5, "ab" * 12, 2, 17, math.pi / 2, -61.5)
KEEPALIVE = codec.frame(Message.KEEPALIVE, message_id=9)

reads = st.builds(
    Heard,
    time=st.integers(0, 2**31),
    epc=st.binary(min_size=12, max_size=12).map(bytes.hex),
    antenna=st.integers(1, 32),
    channel=st.integers(1, 50),
    phase=st.integers(0, 4095).map(lambda count: count * math.tau / 4096),
    rssi=st.integers(-9000, -1000).map(lambda hundredths: hundredths / 100),
)


def report(*heard, spec=SPEC):
    body = b"".join(codec.tag_report(read, int(read.time * 1e6), 1, spec) for read in heard)
    return codec.frame(Message.RO_ACCESS_REPORT, body)


def parse(*chunks):
    framer, items = Framer(), []
    for chunk in chunks:
        for item in framer.feed(chunk):
            items += item if isinstance(item, list) else [item]
    return items


@given(st.lists(reads, min_size=1, max_size=5))
def test_fast_path_sllurp_and_llrpkit_agree(heard):
    rows = parse(b"".join(map(report, heard)))
    # Several reads in one report go through sllurp.
    assert parse(report(*heard, READ))[:-1] == rows
    for row, read in zip(rows, heard, strict=True):
        assert row == pytest.approx(tuple(read))
        (theirs,) = decode_message(report(read)).tag_report_datas
        phase, rssi = theirs.custom
        assert row[1:4] == (
            theirs.epc_parameter.epc.hex(),
            theirs.antenna_id.antenna_id,
            theirs.channel_index.channel_index,
        )
        assert row[4:] == pytest.approx((phase.phase_angle * math.tau / 4096, rssi.rssi / 100))


def test_usual_reports_do_not_need_sllurp(monkeypatch):
    monkeypatch.delattr("custom_components.habitus.core.sources.rfid.frames.LLRPMessage")
    assert parse(report(READ) * 3) == [pytest.approx(tuple(READ))] * 3


@given(st.lists(st.integers(0, 400), max_size=8))
def test_it_does_not_matter_where_the_stream_is_cut(cuts):
    stream = report(READ) * 2 + KEEPALIVE + report(READ, READ) + report(READ)
    edges = [0, *sorted(cuts), len(stream)]
    assert parse(*(stream[a:b] for a, b in pairwise(edges))) == parse(stream)
    assert len(parse(stream)) == 6


def test_other_epc_lengths_and_missing_fields():
    long = READ._replace(epc="cd" * 16)
    assert parse(report(long)) == [pytest.approx(tuple(long))]
    ((time, *rest),) = parse(report(READ, spec=codec.ROSpec(content=0, phase=True)))
    assert math.isnan(time)
    assert rest == [READ.epc, 1, 0, None, None]


def test_what_is_left_out_is_as_in_the_last_read_by_either_path():
    bare = report(READ._replace(epc="cd" * 12), spec=codec.ROSpec(content=0))
    for first in (report(READ), report(READ, READ)):
        assert parse(first, KEEPALIVE, bare)[-1] == (2.5, "cd" * 12, 2, 17, None, -61.5)


@pytest.mark.parametrize("length", [0, 9, (1 << 20) + 1, 0xFFFF_FFFF])
def test_impossible_length_is_refused_at_once(length):
    with pytest.raises(FramingError):
        parse(codec.HEADER.pack(1 << 10 | 61, length, 1))


def test_unknown_message_costs_no_reads():
    unknown, read = parse(codec.frame(999, b"?", 4) + report(READ))
    assert unknown == Control(999, 4, None)
    assert read[1] == READ.epc


@pytest.mark.parametrize("seed", range(4))
def test_fuzzed_streams_give_reads_or_a_framing_error(seed, caplog):
    chance = random.Random(seed)
    event = codec.event(1, codec.parameter(255, "BH", 0, 1))
    sound = report(READ) * 3 + KEEPALIVE + event + report(READ, READ._replace(epc="ef" * 8))
    survivors = 0
    for _ in range(1500):
        data = bytearray(sound)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data))
            data[at : at + chance.choice((0, 1, 1, 1, 5))] = chance.randbytes(
                chance.choice((0, 1, 1))
            )
        with suppress(FramingError):
            for item in parse(bytes(data)):
                if not isinstance(item, Control):
                    time, epc, antenna, channel, phase, rssi = item
                    assert (type(time), type(epc)) == (float, str)
                    assert (type(antenna), type(channel)) == (int, int)
                    assert all(value is None or math.isfinite(value) for value in (phase, rssi))
                    survivors += 1
    assert survivors > 500
    assert not caplog.records


def test_memory_does_not_grow_with_the_stream():
    framer, chunk = Framer(), report(READ) * 100
    tracemalloc.start()
    for _ in range(200):
        assert (
            sum(map(len, framer.feed(chunk[:1000]))) + sum(map(len, framer.feed(chunk[1000:])))
            == 100
        )
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 10 * len(chunk)


@pytest.mark.skipif(not DATA.exists(), reason="needs the captures")
def test_captured_reports():
    captures = sorted((DATA / "llrp").glob("ROAccessReport-*.bytes"))
    assert captures
    for capture in captures:
        (theirs,) = json.loads(capture.with_suffix(".json").read_text())["TagReportData"]
        ((time, epc, antenna, _, phase, rssi),) = parse(codec.frame(61, capture.read_bytes()))
        assert bytes.fromhex(epc) == base64.b64decode(theirs["EPC96"]["EPC"])
        assert time == pytest.approx(theirs["FirstSeenUTC"] / 1e6, abs=1e-6)
        assert (antenna, phase, rssi) == (theirs["AntennaID"], None, theirs["PeakRSSI"])
