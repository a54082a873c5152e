import json

import pytest

from custom_components.habitus.core.formats.definitions import read_definitions
from custom_components.habitus.core.formats.files import InputError

WEEK, WEEKEND = ["mon", "tue", "wed", "thu", "fri"], ["sat", "sun"]
HOME = {
    "work": {"objects": ["desk"], "weekdays": WEEK},
    "call": {"objects": ["phone"], "only_while": ["work"]},
    "breakfast": {"objects": ["toaster"], "hours": ["06:00", "09:00"]},
    "lie-in": {"objects": ["bed"], "hours": ["21:00", "23:30"], "weekdays": ["sun"]},
    "film": {"objects": ["tv"], "only_while": ["sofa"], "not_while": ["lamp"]},
}


@pytest.fixture
def read(tmp_path):
    def read_with(fields):
        path = tmp_path / "definitions.json"
        path.write_text(json.dumps(HOME | {"tea": {"objects": ["kettle", "cup"]} | fields}))
        return read_definitions(path)

    return read_with


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"not_while": ["cup"]}, "names something that it needs"),
        ({"sustaining": ["spoon"], "not_while": ["spoon"]}, "names something that it needs"),
        ({"only_while": ["film"], "not_while": ["sofa"]}, "names something that it needs"),
        ({"only_while": ["film", "lamp"]}, "names something that it needs"),
        ({"only_while": ["call"], "not_while": ["work"]}, "names something that it needs"),
        ({"objects": ["lamp"], "only_while": ["film"]}, "names something that it needs"),
        ({"only_while": ["work"], "weekdays": WEEKEND}, "never meet"),
        ({"only_while": ["call"], "weekdays": WEEKEND}, "never meet"),
        ({"only_while": ["breakfast"], "hours": ["18:00", "22:00"]}, "never meet"),
        ({"only_while": ["lie-in", "work"]}, "never meet"),
        ({"hours": ["18:00", "22:00"], "expected_by": "10:00"}, "expected_by must be later"),
        ({"hours": ["18:00", "02:00"], "expected_by": "10:00"}, "expected_by must be later"),
        ({"hours": ["18:00", "22:00"], "expected_by": "18:00"}, "expected_by must be later"),
        ({"hours": ["06:00", "10:00"], "expected_by": "03:00"}, "expected_by must be later"),
        ({"hours": ["06:00", "06:00"]}, "two different times"),
        ({"at_least": 600, "at_most": 600}, "must be longer"),
        ({"end_delay": 13 * 3600}, "up to 12 hours"),
        ({"sustaining": ["cup"]}, "both objects and sustaining"),
        ({"only_while": ["tea"]}, "form a loop"),
    ],
)
def test_what_could_never_hold_is_refused(read, fields, message):
    with pytest.raises(InputError, match=f"tea.*{message}"):
        read(fields)


@pytest.mark.parametrize(
    "fields",
    [
        {"only_while": ["work"], "weekdays": ["fri", "sat"]},
        {"only_while": ["lie-in"], "weekdays": ["mon"], "hours": ["03:00", "06:00"]},
        {"only_while": ["breakfast"], "hours": ["09:30", "11:00"]},
        {"only_while": ["film"], "not_while": ["tv"]},
        {"not_while": ["work"], "weekdays": WEEKEND},
        {"hours": ["06:00", "10:00"], "expected_by": "11:00"},
        {"hours": ["18:00", "11:00"], "expected_by": "10:00"},
        {"hours": ["20:00", "23:30"], "expected_by": "00:00"},
    ],
)
def test_what_can_hold_is_taken(read, fields):
    assert read(fields)[-1].id == "tea"
