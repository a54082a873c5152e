"""One command's or tool's files, given to another."""

import gzip
import json
import tracemalloc
from datetime import datetime
from pathlib import Path

import pytest

from custom_components.habitus.core.cli import main
from custom_components.habitus.core.formats import table
from custom_components.habitus.core.formats.reads import read_recording
from custom_components.habitus.core.formats.times import Clock
from custom_components.habitus.core.formats.usage import read_usage
from tests.core.test_cli import HOME, LABELS, home, results, rows  # noqa: F401

KETTLE = ["--in-use", "sensor.kettle>10", "--time-zone", "UTC"]


def define(*objects):
    Path("definitions.json").write_text(json.dumps({"tea": {"objects": objects, "end_delay": 30}}))


def download(*changes):
    define("sensor.kettle")
    lines = (f"sensor.kettle,{watts},2024-02-{time}:00.000Z" for time, watts in changes)
    Path("usage.csv").write_text("\n".join(["entity_id,state,last_changed", *lines]))


def test_the_hourly_means_of_purged_days_are_left_out(caplog):
    means = ("01T07:00", 1), ("01T08:00", 100.8), ("01T09:00", 1)
    download(*means, ("20T07:10", 2000), ("20T07:13", 1), ("20T08:00", 1))
    assert main(["replay", *HOME, *KETTLE, "--out", "out"]) == 0
    assert [row["start"][:16] for row in rows("out/log.csv")] == ["2024-02-20T07:10"]
    assert "left out the hourly means of 'sensor.kettle' up to 2024-02-01T09:00" in caplog.text
    download(*means)
    assert main(["replay", *HOME, *KETTLE, "--out", "out"]) == 1


def test_the_state_in_which_a_download_begins_is_no_mean(caplog):
    download(("20T07:00", 2000), ("20T07:03", 1), ("20T08:00", 2000), ("20T09:00", 1))
    main(["replay", *HOME, *KETTLE, "--out", "out"])
    assert [row["start"][11:16] for row in rows("out/log.csv")] == ["07:00", "08:00"]
    assert "hourly" not in caplog.text


def test_a_download_that_a_spreadsheet_saved_with_decimal_commas():
    download(("20T07:10", 1999.5), ("20T07:13", 0.8), ("20T08:00", 0.9))
    main(["replay", *HOME, *KETTLE, "--out", "points"])
    text = Path("usage.csv").read_text().replace(",", ";")
    Path("usage.csv").write_text(text.replace("9.5", "9,5").replace(";0.", ";0,"))
    assert main(["replay", *HOME, *KETTLE, "--out", "commas"]) == 0
    assert results("commas") == results("points")


@pytest.mark.parametrize(
    ("zero", "files", "starts"),
    [(0, "ab", ["2000-01-01T00:00", "2000-01-02T00:00"]), (1708885800, "a", ["2024-02-25T18:30"])],
)
def test_replay_reads_what_detect_wrote(zero, files, starts):
    reads = (f"{zero + n / 10},AA01,1,{min(max(n, 100), 300) * 0.9 % 6.28}" for n in range(500))
    text = "\n".join(["time,epc,channel,phase", *reads])
    for name in files:
        Path(name).write_text(text)
    define("AA01")
    assert main(["detect", *files, "--out", "usage.csv"]) == 0
    assert main(["replay", *HOME, "--out", "out"]) == 0
    log = rows("out/log.csv")
    assert [row["start"][:16] for row in log] == starts
    length = datetime.fromisoformat(log[0]["end"]) - datetime.fromisoformat(log[0]["start"])
    assert length.total_seconds() == pytest.approx(23, abs=2)


def confirm(count):
    header, *labels = Path("activities.csv").read_text().splitlines()
    marked = (f"{label},{'yes' if n < count else 'no'}" for n, label in enumerate(labels))
    Path("export.csv").write_text("\n".join([f"{header},confirmed", *marked]))
    return ["--labels", "export.csv"]


def test_evaluate_uses_only_what_was_confirmed(capsys):
    assert main(["evaluate", *HOME, *confirm(0), "--only", "stages"]) == 1
    assert "has no confirmed episode" in capsys.readouterr().err
    assert main(["evaluate", *HOME, *confirm(25), "--only", "stages"]) == 0
    assert "Stage 1: 4 labels after day 7" in capsys.readouterr().out


def test_replay_teaches_only_the_days_that_were_confirmed_whole():
    main(["replay", *HOME, *confirm(7), "--out", "export"])
    main(["replay", *HOME, *LABELS, "--label-days", "2", "--out", "two"])
    assert results("export") == results("two")
    assert main(["replay", *HOME, *confirm(7), "--answers", "2", "--out", "out"]) == 1


@pytest.mark.parametrize(
    ("row", "count", "message"),
    [
        (b"a,1,2\n", table.MAX_LINES, "limit of 1,200,000 lines"),
        (b",", table.MAX_CELLS, "limit of 30,000,000 cells"),
        (b",", table.LONGEST_LINE + 1, "line 2: is longer than the limit"),
    ],
)
def test_a_vast_file_is_refused_before_its_rows_are_read(row, count, message, capsys):
    Path("vast.gz").write_bytes(gzip.compress(b"object,start,end\n" + row * count, 1))
    assert main(["replay", "vast.gz", *HOME[1:], "--out", "out"]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("object,start,end", "kettle,{0},{0}"),
        ("entity_id,state,last_changed", "switch.kettle,on,{0}"),
        ("time,epc,channel,phase,rssi", "{0},300833b2ddd9014000030001,1,1.5,-60"),
    ],
)
def test_the_most_lines_allowed_would_fit_in_a_gigabyte(header, row, monkeypatch):
    count, path = 5000, Path("many.csv")
    lines = (row.format(f"2024-02-01T00:00:00.{n:06}+01:00") for n in range(count))
    path.write_bytes("\n".join([header, *lines]).encode())
    # Reading sets aside room for the largest file, and gives it back before any row is read.
    monkeypatch.setattr(table, "MAX_TABLE_BYTES", path.stat().st_size)
    tracemalloc.start()
    try:
        read_recording(path) if "epc" in header else read_usage(path, [], Clock(), {})
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak / count * table.MAX_LINES < 650e6
