import json

import pytest

from custom_components.habitus.core.formats.files import InputError
from custom_components.habitus.core.formats.home import read_home_folder
from custom_components.habitus.core.formats.objects import Described, objects_text, read_objects
from custom_components.habitus.core.model import Nature


def test_what_is_written_is_read_back(saved):
    objects = {
        "Küche": Described("power", "W", "kitchen", "sensor", Nature.MACHINE, True),
        "cup": Described(),
    }
    assert read_objects(saved(objects_text(objects))) == objects


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[]", "must describe objects"),
        ("{", "is not valid JSON"),
        ('{"a": {}, "a": {}}', "has 'a' twice"),
        ('{"a": "W"}', "object 'a': it must look like"),
        ('{"a": {"units": "W"}}', "'units' is not one of device_class"),
        ('{"a": {"unit": 1}}', "unit must be text"),
        ('{"a": {"nature": "wild"}}', "nature must be one of ordinary"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(saved, text, problem):
    with pytest.raises(InputError, match=problem):
        read_objects(saved(text))


def test_a_home_has_its_objects_however_they_are_spelled(tmp_path):
    row = "2024-01-01T10:00,2024-01-01T10:05\n"
    files = {
        "usage.csv": f"object,start,end\nHall Motion,{row}vacuum.robot,{row}",
        "activities.csv": f"activity,start,end\npassing,{row}",
        "definitions.json": json.dumps({"passing": {"objects": ["hall motion"]}}),
        "objects.json": json.dumps({"hall_motion": {"device_class": "motion", "area": "hall"}}),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    objects = read_home_folder(tmp_path).objects
    assert {key: (o.nature, o.device_class, o.area) for key, o in objects.items()} == {
        "hall motion": (Nature.OCCUPIED, "motion", "hall"),
        "vacuum.robot": (Nature.MACHINE, None, None),
    }
