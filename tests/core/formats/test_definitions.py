import json

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.formats.definitions import definitions_text, read_definitions
from custom_components.habitus.core.formats.files import InputError
from custom_components.habitus.core.model import DAY, HOUR


def test_every_field_of_the_form(saved):
    form = {
        "objects": ["bed", "bed"],
        "sustaining": ["lamp"],
        "hours": ["21:30", "9:00:30"],
        "until_next": True,
        "end_delay": 0,
    }
    path = saved("\ufeff" + json.dumps({"sleep": form, "tea": {"objects": ["cup"], "hours": None}}))
    assert read_definitions(path) == [
        Activity("sleep", ("bed",), ("lamp",), (21.5 * HOUR, 9 * HOUR + 30), True, 0),
        Activity("tea", ("cup",)),
    ]


def test_what_is_written_is_read_back(saved):
    activities = [
        Activity('=Thé "à deux"', ("cup",), ("pot",), (0, DAY), True, 0.0),
        Activity("Night\u00a0shift 👩‍💻", ("desk",), hours=(HOUR + 1, 10 * HOUR)),
    ]
    assert read_definitions(saved(definitions_text(activities))) == activities


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"tea": }', "line 2: is not valid JSON"),
        ("[]", "must define activities"),
        ("{}", "must define activities"),
        ('{"tea": {}, "tea": {}}', "has 'tea' twice"),
        ('{"tea": ["cup"]}', "'tea': it must look like"),
        ('{" ": {"objects": ["cup"]}}', "its name"),
        ('{"\\ud800": {"objects": ["cup"]}}', "its name"),
        ('{"tea": {"objects": []}}', "at least one object"),
        ('{"tea": {"objects": "cup"}}', "must be a list"),
        ('{"tea": {"object": ["cup"]}}', "'object' is not one of objects, sustaining"),
        ('{"tea": {"objects": ["cup"], "hours": ["06:00"]}}', "two times"),
        ('{"tea": {"objects": ["cup"], "hours": ["06:00", "25:00"]}}', "'25:00' is not a time"),
        ('{"tea": {"objects": ["cup"], "until_next": "no"}}', "true or false"),
        ('{"tea": {"objects": ["cup"], "end_delay": NaN}}', "number of seconds"),
        ('{"tea": {"objects": ["cup"], "end_delay": true}}', "number of seconds"),
        pytest.param(json.dumps(dict.fromkeys(range(201))), "limit of 200", id="many"),
    ],
)
def test_refusals(saved, text, message):
    with pytest.raises(InputError, match=message):
        read_definitions(saved(text))
