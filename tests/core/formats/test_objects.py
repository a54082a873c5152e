import json

import pytest

from custom_components.habitus.core.formats.files import InputError
from custom_components.habitus.core.formats.home import read_home, read_home_folder
from custom_components.habitus.core.formats.objects import Described, objects_text, read_objects
from custom_components.habitus.core.formats.times import Clock
from custom_components.habitus.core.model import Nature, Role


def test_what_is_written_is_read_back(saved):
    objects = {
        "Küche": Described("power", "W", "kitchen", "sensor", Nature.MACHINE, True),
        "cup": Described(),
        "d1": Described(role=Role.NONE, name="Front door"),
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
        ('{"a": {"role": "door"}}', "role must be one of sign"),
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


@pytest.mark.parametrize("is_download", [False, True])
def test_with_no_definitions_the_objects_are_watched(tmp_path, is_download):
    described = {
        "binary_sensor.d1": {"device_class": "door", "name": "Front door"},
        "binary_sensor.dusk": {"name": "Dusk"},
        "binary_sensor.eye": {"device_class": "motion", "area": "garden"},
    }
    keys = [*described, "binary_sensor.bed", "binary_sensor.hall"]
    header = "entity_id,state,last_changed" if is_download else "object,start,end"
    cells = "on,2024-01-01T10:05" if is_download else "2024-01-01T10:00,2024-01-01T10:05"
    usage, objects = tmp_path / "usage.csv", tmp_path / "objects.json"
    usage.write_text("\n".join([header, *(f"{key},{cells}" for key in keys)]))
    objects.write_text(json.dumps(described))
    found = read_home(usage, None, None, Clock(), {}, objects).objects
    assert [found[key].role for key in keys] == ["exit", "none", "none", "rest", "sign"]
    assert all(defined.context for defined in found.values())
