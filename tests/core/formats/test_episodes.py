from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.habitus.core.changes import LogRewritten, Predicted
from custom_components.habitus.core.formats.episodes import (
    episodes_text,
    labels_text,
    predictions_text,
    read_labels,
)
from custom_components.habitus.core.formats.files import InputError
from custom_components.habitus.core.formats.home import read_home
from custom_components.habitus.core.formats.times import Clock
from custom_components.habitus.core.model import Episode, Prediction

NOON = datetime(2024, 2, 25, 12, tzinfo=UTC).timestamp()


def test_episodes_are_read_back_as_labels(saved):
    zone = ZoneInfo("Asia/Tokyo")
    text = episodes_text([Episode("tea", NOON, NOON + 9), Episode("=1+1", NOON - 5, NOON)], zone)
    assert text.splitlines()[1] == "'=1+1,2024-02-25T20:59:55+09:00,2024-02-25T21:00:00+09:00"
    labels, _ = read_labels(saved(text), ["tea", "=1+1"], Clock(zone))
    assert labels == [("=1+1", NOON - 5, NOON), ("tea", NOON, NOON + 9)]


def test_an_export_marks_what_was_confirmed(saved, caplog):
    text = labels_text([Episode("tea", 0, 9), Episode("tea", NOON, NOON + 9, confirmed=True)], UTC)
    text = text.replace("1970", "2024")
    confirmed, unconfirmed = read_labels(saved(text), ["tea"], Clock(UTC))
    assert (confirmed, len(unconfirmed)) == ([("tea", NOON, NOON + 9)], 1)
    assert "left out 1 episodes that nobody has confirmed" in caplog.text
    with pytest.raises(InputError, match="line 3: confirmed is 'maybe'"):
        read_labels(saved(text.replace("yes", "maybe")), ["tea"], Clock(UTC))


def test_uci_labels(saved, caplog):
    path = saved(
        "Start time          \tEnd time            \tActivity\t\n"
        "--------------------\t--------------------\t--------\n"
        "2024-02-25 12:00:00\t\t2024-02-25 12:01:00\t\tQuiet_Time/Radio\t\n"
        "2024-02-25 12:02:00\t\t2024-02-25 12:03:00\t\tIroning\t\t\n"
    )
    assert [label.key for label in read_labels(path, ["quiet time"], Clock()).confirmed] == [
        "quiet time",
        "Ironing",
    ]
    assert "ignored the undefined activities 'Ironing'" in caplog.text
    with pytest.raises(InputError, match="no label of a defined activity"):
        read_labels(path, ["tea"], Clock())


@pytest.mark.parametrize(
    ("use", "label"),
    [
        ("12:00", "12:00"),
        ("12:00+09:00", "12:00"),
        ("12:00", "12:00+09:00"),
        ("12:00+09:00", "03:00Z"),
    ],
)
def test_a_home_s_files_agree_on_times_and_names(saved, use, label):
    home = read_home(
        saved(f"object,start,end\ncup,2024-02-25T{use},2024-02-25T{use}", "usage.csv"),
        saved('{"tea": {"objects": ["Cup"]}, "coffee": {"objects": ["CUP "]}}', "definitions.json"),
        saved(f"activity,start,end\nTea,2024-02-25T{label},2024-02-25T{label}", "labels.csv"),
        Clock(),
        {},
    )
    assert home.labels == [home.uses[0]._replace(key="tea")]
    assert {activity.objects for activity in home.activities} == {(home.uses[0].key,)}


def test_predictions_have_a_row_only_when_the_best_two_change():
    changes = [
        Predicted(NOON, Prediction((("tea", 0.9),))),
        Predicted(NOON + 1, Prediction((("tea", 0.5), ("@work", 0.3), ("nap", 0.2)))),
        LogRewritten(NOON + 2),
        Predicted(NOON + 3, Prediction((("tea", 0.6), ("@work", 0.4)))),
        Predicted(NOON + 4, None),
    ]
    assert predictions_text(changes, None).splitlines() == [
        "time,first,second",
        "2024-02-25T12:00:00,tea,",
        "2024-02-25T12:00:01,tea,'@work",
        "2024-02-25T12:00:04,,",
    ]
