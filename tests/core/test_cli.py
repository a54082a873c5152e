import csv
import gzip
import json
import math
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from custom_components.habitus.core.cli import main
from custom_components.habitus.core.evaluation.methods import METHODS
from custom_components.habitus.core.formats.definitions import definitions_text
from custom_components.habitus.core.formats.episodes import episodes_text
from custom_components.habitus.core.formats.home import read_home_folder
from custom_components.habitus.core.formats.usage import usage_text
from custom_components.habitus.core.model import NEVER
from custom_components.habitus.core.replay import replay

HABITS = {"tea": ("kettle", 8), "reading": ("chair", 14), "bath": ("tap", 20)}
HOME = ["usage.csv", "--definitions", "definitions.json"]
LABELS = ["--labels", "activities.csv"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Twelve days, in which each label outlasts its use by two minutes."""
    monkeypatch.chdir(tmp_path)
    uses, labels = ["object,start,end"], ["activity,start,end"]
    for day in range(1, 13):
        for activity, (name, hour) in HABITS.items():
            start = datetime(2024, 2, day, hour, day)
            uses.append(f"{name},{start},{start + timedelta(minutes=10)}")
            labels.append(f"{activity},{start},{start + timedelta(minutes=12)}")
    Path("usage.csv").write_text("\n".join(uses))
    Path("activities.csv").write_text("\n".join(labels))
    definitions = {activity: {"objects": [name]} for activity, (name, _) in HABITS.items()}
    Path("definitions.json").write_text(json.dumps(definitions))


def rows(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


def results(folder):
    return {path.name: path.read_text() for path in Path(folder).iterdir()}


def test_replay_writes_the_four_files():
    assert main(["replay", *HOME, "--out", "a/b"]) == 0
    assert results("a/b").keys() == {"live.csv", "log.csv", "predictions.csv", "notices.csv"}
    for name in ("live", "log"):
        found = rows(f"a/b/{name}.csv")
        assert [row["activity"] for row in found] == list(HABITS) * 12
        assert found[0]["start"] == "2024-02-01T08:01:00"
    assert rows("a/b/predictions.csv")[-1]["first"] == "tea"


def test_replay_needs_no_definitions():
    assert main(["replay", "usage.csv", "--out", "out"]) == 0
    assert rows("out/log.csv") == []
    assert "inactivity" in {row["kind"] for row in rows("out/notices.csv")}


@pytest.mark.parametrize("command", [["replay", "--out", "out"], ["evaluate"]])
def test_labels_need_definitions(capsys, command):
    with pytest.raises(SystemExit):
        main([*command, "usage.csv", *LABELS])
    assert "--definitions" in capsys.readouterr().err.splitlines()[-1]


def test_labels_after_the_taught_days_change_nothing():
    taught = ["replay", *HOME, *LABELS, "--label-days", "2", "--out"]
    main([*taught, "all"])
    Path("activities.csv").write_text("\n".join(Path("activities.csv").read_text().split("\n")[:7]))
    main([*taught, "two"])
    assert results("all") == results("two")
    assert rows("all/log.csv")[3]["end"] == "2024-02-02T08:14:00"


def test_one_answer_corrects_one_episode_and_confirms_no_day():
    Path("activities.csv").write_text("activity,start,end\ntea,2024-02-01 03:00,2024-02-01 03:10")
    assert main(["replay", *HOME, *LABELS, "--answers", "1", "--out", "out"]) == 0
    first_day = [row for row in rows("out/log.csv") if row["start"].startswith("2024-02-01")]
    assert len(first_day) == len(HABITS) - 1
    assert not any("T03:" in row["start"] for row in first_day)


def test_days_with_no_label_are_not_taught_as_empty():
    Path("activities.csv").write_text("\n".join(Path("activities.csv").read_text().split("\n")[:7]))
    main(["replay", *HOME, *LABELS, "--out", "out"])
    assert len(rows("out/log.csv")) == 36


def test_a_time_zone_keeps_the_wall_clock():
    main(["replay", *HOME, "--time-zone", "America/Lima", "--out", "out"])
    assert rows("out/live.csv")[0]["start"] == "2024-02-01T08:01:00-05:00"


def test_an_export_replays_to_the_same_log():
    home = read_home_folder(Path())
    run = replay(home.uses, home.activities, UTC)
    uses = run.engine.history.uses.between(-NEVER, NEVER)
    Path("usage.csv").write_text(usage_text(uses, [], UTC, run.engine.now))
    Path("definitions.json").write_text(definitions_text(run.engine.activities))
    main(["replay", *HOME, "--out", "out"])
    assert results("out")["log.csv"] == episodes_text(run.log, UTC)


def test_detect_finds_the_tag_that_moves():
    lines = ["time,epc,antenna,channel,phase,rssi"]
    for step in range(900):
        time = step / 30
        turned = 5 * math.sin(2 * (time - 15)) + 2 * (time - 15) if 15 < time < 22 else 0
        lines += [f"{time},AA01,1,1,{(1 + turned) % math.tau},-55", f"{time},BB02,1,1,2.0,-55"]
    Path("reads.csv.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    assert main(["detect", "reads.csv.gz", "--kind", "handheld", "--out", "uses.csv"]) == 0
    (use,) = rows("uses.csv")
    assert (use["file"], use["epc"]) == ("reads.csv.gz", "aa01")
    assert 15 < float(use["start"]) < 22 < float(use["end"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "absent.csv", *HOME[1:], "--out", "out"], "absent.csv: cannot be read"),
        (["replay", *HOME, "--labels", "usage.csv", "--out", "out"], "columns activity,start,end"),
        (["replay", *HOME, "--out", "usage.csv"], "is a file, where --out needs a folder"),
        (["replay", *HOME, "--in-use", "a.b>1", "--out", "out"], "not a history download"),
        (["detect", "usage.csv", "--out", "usage.csv"], "--out would overwrite it"),
        (["detect", "usage.csv", "--out", "."], "not a regular file"),
        (["detect", "usage.csv", "--out", "out"], "columns time,epc"),
        (["evaluate", *HOME, *LABELS, "--methods", "magic"], "'magic' is not one of the methods"),
        (["evaluate", *HOME, *LABELS, "--train-days", "50"], "Give another --train-days"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(capsys, arguments, message):
    before = results(".")
    assert main(arguments) == 1
    assert message in capsys.readouterr().err
    assert results(".") == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--label-days", "7"], "needs --labels"),
        (["--label-days", "-1"], "not a whole number"),
        (["--time-zone", "Europe"], "not a zone like"),
        (["--in-use", "kettle"], "is not like ENTITY="),
    ],
)
def test_bad_options(capsys, options, message):
    with pytest.raises(SystemExit):
        main(["replay", *HOME, "--out", "out", *options])
    assert message in capsys.readouterr().err


def test_evaluate_prints_every_part(capsys, monkeypatch):
    # The progress bar would leave its watchdog thread behind.
    monkeypatch.setattr("tqdm.tqdm.monitor_interval", 0)
    assert main(["evaluate", *HOME, *LABELS, "--repeats", "1", "--methods", "rbf-lgem"]) == 0
    printed = capsys.readouterr()
    text = " ".join(printed.out.split())
    assert text.count("Precision 100.0%, recall 100.0%") == 3
    assert "Stage 3" in text
    assert text.count("| rbf-lgem | 100.0 |") >= 2
    assert "| Method | 5% | 10% | 15% | 20% |" in text
    assert "fold/s" in printed.err


def test_evaluate_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "sklearn", None)
    assert main(["evaluate", *HOME, *LABELS]) == 1
    assert "pip install scikit-learn tqdm" in capsys.readouterr().err


def test_help_names_every_method(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "300")
    with pytest.raises(SystemExit):
        main(["evaluate", "--help"])
    assert set(METHODS) <= set(capsys.readouterr().out.replace(",", " ").split())


@pytest.mark.parametrize(
    ("command", "unneeded"),
    [
        ("pass", {"numpy", "sllurp"}),
        (f"main({['replay', *HOME, '--out', 'out']})", {"homeassistant", "sklearn", "sllurp"}),
    ],
    ids=["start", "replay"],
)
def test_imports_only_what_it_needs(command, unneeded):
    program = f"import sys; from habitus.cli import main; {command}; print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", program], check=True, capture_output=True, text=True
    )
    assert unneeded.isdisjoint(run.stdout.split())
