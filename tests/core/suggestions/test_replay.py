import json
from datetime import datetime, timedelta

import pytest

from benchmarks.family import FIRST_DAY, ZONE
from benchmarks.suggestions import write_untidy_home
from habitus.cli import main
from habitus.formats.home import read_home
from habitus.formats.suggested import accepted
from habitus.formats.times import Clock
from simulation.family.life import live
from simulation.family.untidy import APART

ENTITIES = {
    "a": {"name": "Mat", "device_class": "pressure", "area": "Bedroom"},
    "b": {"device_class": "Motion ", "area": "Kitchen"},
}


def usage(days, later_dinner=0, more=()):
    """Return a home's uses. From the eighth day dinner may move, and more may be used."""
    rows = ["object,start,end"]
    for day in range(days):
        uses = [("b", 8, 10), ("b", 13, 20), ("b", 18 + later_dinner * (day > 6), 30)]
        for key, hour, minutes in (*uses, ("a", 23, 480), *(more if day > 6 else ())):
            start = datetime(2026, 3, 2) + timedelta(days=day, hours=hour)
            rows.append(f"{key},{start},{start + timedelta(minutes=minutes)}")
    return "\n".join(rows)


def replayed(folder, text, *options, entities=ENTITIES):
    folder.mkdir()
    (folder / "usage.csv").write_text(text)
    (folder / "entities.json").write_text(json.dumps(entities))
    arguments = f"{folder}/usage.csv", f"--objects={folder}/entities.json", f"--out={folder}/out"
    assert main(["replay", *arguments, *options]) == 0
    return {path.name: path.read_text() for path in (folder / "out").iterdir()}


def test_the_suggestions_are_replayed_as_their_definitions_are_but_live_only_once_made(tmp_path):
    found = replayed(tmp_path / "a", usage(9), "--suggest")
    meals = dict.fromkeys(("Breakfast", "Lunch", "Dinner"), "meal")
    assert json.loads(found["kinds.json"]) == {"Sleeping": "sleeping", **meals}
    defined = replayed(tmp_path / "b", usage(9), f"--definitions={tmp_path}/a/out/definitions.json")
    assert found["log.csv"] == defined["log.csv"]
    first, *later = found["live.csv"].splitlines()[1:]
    assert first.startswith("Sleeping,2026-03-09T00:00")
    assert later == defined["live.csv"].splitlines()[-len(later) :]


def test_no_day_after_the_seventh_is_read(tmp_path):
    week = replayed(tmp_path / "a", usage(8), "--suggest")
    changed = replayed(tmp_path / "b", usage(12, 3, [("front door", 10, 1)]), "--suggest")
    assert changed["definitions.json"] == week["definitions.json"]


def test_a_home_with_nothing_to_suggest_is_still_watched(tmp_path):
    found = replayed(tmp_path / "a", usage(2), "--suggest", entities={"a": {"device_class": "gas"}})
    assert json.loads(found["definitions.json"]) == json.loads(found["kinds.json"]) == {}


def test_a_name_that_no_file_could_hold_is_refused(tmp_path, capsys):
    (tmp_path / "a.json").write_text('{"a": {"name": "Bed \\ud800"}}')
    assert main(["replay", "a.csv", "--suggest", f"--objects={tmp_path}/a.json", "--out=c"]) == 1
    assert "name has half a character" in capsys.readouterr().err


def test_suggestions_and_definitions_exclude_each_other(capsys):
    with pytest.raises(SystemExit):
        main(["replay", "a.csv", "--suggest", "--definitions=b.json", "--out=c"])
    assert "cannot have --definitions" in capsys.readouterr().err


def test_a_family_with_untidy_names_gets_no_merged_activity(tmp_path):
    write_untidy_home(tmp_path, live(FIRST_DAY, 7, ZONE, 0), 0)
    files = tmp_path / "history.csv", None, None, Clock(ZONE), {}, tmp_path / "entities.json"
    found = {activity.id: activity for activity in accepted(read_home(*files)).activities}
    for apart in APART:
        starting = {frozenset(apart.intersection(a.objects)) for a in found.values()}
        assert starting - {frozenset()} == {frozenset([key]) for key in apart}
    assert set(found["Everyone in bed"].inputs) == APART[0]
    assert found["Playing games"].objects == ("media_player.console",)
    assert found["Going out"].not_with == ("person.dad", "person.mum")
