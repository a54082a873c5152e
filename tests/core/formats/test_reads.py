import pytest

from custom_components.habitus.core.formats.files import InputError
from custom_components.habitus.core.formats.reads import (
    read_recording,
    recording_text,
)
from custom_components.habitus.core.sources.rfid import ObjectKind, Read, Sensitivity
from custom_components.habitus.core.sources.rfid.phase import TraceMemory
from custom_components.habitus.core.sources.rfid.recording import Recording, TagContext
from custom_components.habitus.core.sources.rfid.tag import TagMemory

HEADER = "time,epc,antenna,channel,phase,rssi\n"


def read_reads(path):
    return read_recording(path).reads


def test_what_is_written_is_read_back(saved):
    reads = [Read(0.1 + 0.2, "3000e1", 101, 7, 6.28, -61.5), Read(2.0, "1e10", 1, 0, None, None)]
    assert read_reads(saved(recording_text(Recording(reads[::-1])))) == reads


def test_itemtest_export(saved):
    text = (
        "// 25/02/2024 18.30.00\r\n// ReaderName=reader, AntennaIDs=1,2, Session=1\r\n"
        "// Timestamp, EPC, TID, Antenna, RSSI, Frequency, Hostname, PhaseAngle, Doppler\r\n"
        '2024-02-25T18:30:00.2500000+01:00,AB01,,1,"-60,5","866,3",reader,"1,25",\r\n'
        '2024-02-25T18:30:00.7500000+01:00,AB01,,2,-61,"866,9",reader,,\r\n'
        '2024-02-25T18:30:01.0000000+01:00,AB02,,1,-62,"866,30",reader,3,\r\n'
    )
    assert read_reads(saved(text)) == [
        (0, "ab01", 1, -1, 1.25, -60.5),
        (0.5, "ab01", 2, -2, None, -61),
        (0.75, "ab02", 1, -1, 3, -62),
    ]


def test_itemtest_export_with_a_comma_header_over_semicolon_rows(saved):
    text = (
        "// Timestamp, EPC, TID, Antenna, RSSI, Frequency, Hostname, PhaseAngle, Doppler\n"
        "2024-02-25T18:30:00.2500000+01:00;AB01;;1;-60,5;866,3;reader;1,25;\n"
    )
    assert read_reads(saved(text)) == [(0, "ab01", 1, -1, 1.25, -60.5)]


@pytest.mark.parametrize(
    "header",
    [
        "timestamp,epc,AntennaID,ChannelIndex,RFPhaseAngle,PeakRSSI",
        "time,epc,antenna_id,channel_index,phase_angle,rssi_dbm",
        "Time,EPC,AntennaPortNumber,ChannelInMhz,PhaseAngleInRadians,PeakRssiInDbm",
    ],
)
def test_other_tools_names_for_the_columns(saved, header):
    assert read_reads(saved(f"{header}\n1,ab,2,37,1.5,-60")) == [(1, "ab", 2, 37, 1.5, -60)]


def test_the_antennas_of_two_readers_are_not_mixed(saved):
    text = "time,epc,reader,antenna\n1,ab,hall,1\n2,ab,den,1\n3,ab,den,2\n4,ab,hall,1\n5,ab,den,1"
    assert [read.antenna for read in read_reads(saved(text))] == [1, -1, -2, 1, -1]


def test_phase_with_no_channel_is_reported(saved, caplog):
    read_reads(saved("time,epc,slot,phase\n1,ab,37,1.5"))
    assert "gives no channel" in caplog.text


@pytest.mark.parametrize(
    ("right", "wrong"), [('""jitter"":0.0', '""jitter"":-1'), ('[""a""]', "[]"), ("]}", "]")]
)
def test_a_damaged_context_is_refused(saved, right, wrong):
    traces = ((1, TraceMemory()),)
    context = TagContext(
        "a", ("a",), ObjectKind.COVERED, Sensitivity.LOW, False, False, TagMemory(), traces
    )
    recording = Recording([Read(0, "a", 1, 1, 1, -60)], [context])
    text = recording_text(recording)
    assert read_recording(saved(text)) == recording
    with pytest.raises(InputError, match="line 2: the context is damaged"):
        read_recording(saved(text.replace(right, wrong)))


def test_an_empty_recording_is_reported(saved, caplog):
    assert read_reads(saved(HEADER)) == []
    assert "holds no reads" in caplog.text


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("nan,ab,1,1,1,-60", "the time 'nan' is not a number"),
        ("1708885800000,ab,1,1,1,-60", "the time .* too large"),
        ("1,ab,1,1,180,-60", "the phase '180' is more than a full turn in radians"),
        ("1,ab,1,1,1,weak", "the rssi 'weak' is not a number"),
        ("1,3.00E+23,1,1,1,-60", "a spreadsheet has rounded the EPC"),
    ],
)
def test_refusals(saved, row, message):
    with pytest.raises(InputError, match=f"file.csv, line 2: {message}"):
        read_reads(saved(HEADER + row))
