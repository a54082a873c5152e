import pytest

from custom_components.habitus.core.sources.library import LIBRARY, Candidate, signal_of, suggest


def suggested(name, domain, device_class, area=""):
    signal = signal_of(domain, device_class)
    found = suggest([Candidate("id", name, area, signal)] if signal else [])
    return [suggestion.template.name for suggestion in found]


def test_the_library_has_twenty_activities_or_more():
    assert len({template.name for template in LIBRARY}) == len(LIBRARY) >= 20


@pytest.mark.parametrize(
    ("entity", "expected"),
    [
        (("Bed left side", "binary_sensor", "occupancy"), ["Sleeping"]),
        (("Bedroom motion", "binary_sensor", "motion"), []),
        (("Bed lamp", "light", None), []),
        (("Wohnzimmer", "media_player", "tv"), ["Watching TV"]),
        (("Kettle power", "sensor", "power"), ["Making tea"]),
        (("Kettle plug", "switch", "outlet"), []),
        (("Fridge power", "sensor", "power"), []),
        (("Fridge door", "binary_sensor", "door"), ["Breakfast", "Lunch", "Dinner", "Snack"]),
        (
            ("Top drawer", "binary_sensor", "opening", "Kitchen"),
            ["Breakfast", "Lunch", "Dinner", "Snack"],
        ),
        (("Top drawer", "binary_sensor", "opening", "Office"), []),
        (("Hair dryer", "sensor", "power"), ["Grooming"]),
        (("pill_box", "tag", None), ["Taking medicine"]),
        (("Front door", "binary_sensor", "door"), ["Going out"]),
        (("Front door battery", "binary_sensor", "battery"), []),
    ],
)
def test_what_an_entity_suggests(entity, expected):
    assert suggested(*entity) == expected


def test_a_template_comes_after_those_that_it_gives_way_to():
    for place, template in enumerate(LIBRARY):
        assert set(template.not_while) <= {earlier.name for earlier in LIBRARY[:place]}
