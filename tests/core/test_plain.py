import math
from dataclasses import dataclass, field

import pytest

from custom_components.habitus.core import plain


@dataclass
class Sample:
    name: str = ""
    on: bool = False
    seen: frozenset[str] = frozenset()
    until: float = field(default=math.inf, metadata=plain.stored_as("deadline"))


def test_a_value_comes_back_from_its_stored_keys():
    sample = Sample("tea", on=True, seen=frozenset("ba"))
    stored = {"name": "tea", "on": True, "seen": ["a", "b"], "deadline": "inf"}
    assert (plain.dump(sample), plain.load(Sample, stored | {"gone": 1})) == (stored, sample)


@pytest.mark.parametrize(
    "data",
    [{"name": None}, {"name": [1]}, {"on": None}, {"on": "no"}, {"seen": "ab"}, {"deadline": None}],
)
def test_a_value_of_another_type_is_refused(data):
    with pytest.raises(ValueError, match="Not a valid Sample"):
        plain.load(Sample, data)
