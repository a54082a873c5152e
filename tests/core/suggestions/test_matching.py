from datetime import UTC

import pytest

from custom_components.habitus.core.model import DAY, HOUR, MINUTE, Usage, UsageEvent
from custom_components.habitus.core.suggestions.behaviour import past_of
from custom_components.habitus.core.suggestions.candidates import Entity, candidates
from custom_components.habitus.core.suggestions.library import LIBRARY
from custom_components.habitus.core.suggestions.matching import suggest
from custom_components.habitus.core.suggestions.vocabulary import Vocabulary

ENGLISH = Vocabulary("en")
MEALS = ["Breakfast", "Lunch", "Dinner"]


def entity(name, kind, area="", key=None, **more):
    domain, _, device_class = kind.partition(".")
    return Entity(name, domain, device_class or None, name, area, key, **more)


def suggestions(*entities, pasts=None):
    found = suggest(candidates(entities, ENGLISH), pasts or {}, UTC)
    return {suggestion.template.name: suggestion.as_form() for suggestion in found}


def daily(*uses, days=10):
    """Return the past of an object with these uses, as (hour, minutes), on each day."""
    events = [UsageEvent(0, "", Usage.IDLE)]
    for day in range(days):
        for hour, minutes in uses:
            start = day * DAY + hour * HOUR
            events += [
                UsageEvent(start, "", Usage.IN_USE),
                UsageEvent(start + minutes * MINUTE, "", Usage.IDLE),
            ]
    return past_of(events, days * DAY)


def test_the_library_has_twenty_activities_or_more():
    assert len({template.name for template in LIBRARY}) == len(LIBRARY) >= 20


def test_a_template_comes_after_those_that_it_gives_way_to():
    for place, template in enumerate(LIBRARY):
        assert set(template.not_while) <= {earlier.name for earlier in LIBRARY[:place]}


@pytest.mark.parametrize(
    ("described", "expected"),
    [
        (("Bed left side", "binary_sensor.occupancy"), ["Sleeping"]),
        (("Bed Anna", "binary_sensor"), ["Sleeping"]),
        (("Wohnzimmer", "media_player.tv"), ["Watching TV"]),
        (("Kettle power", "sensor.power"), ["Making tea"]),
        (("Fridge door", "binary_sensor.door"), [*MEALS, "Snack"]),
        (("Top drawer", "binary_sensor.opening", "Kitchen"), [*MEALS, "Snack"]),
        (("Hair dryer", "sensor.power"), ["Grooming"]),
        (("pill_box", "tag"), ["Taking medicine"]),
        (("Front door", "binary_sensor.door"), ["Going out"]),
        (("Dishwasher running", "binary_sensor"), ["Washing up"]),
        (("0x00158d", "sensor.humidity", "Salle de bains"), ["Showering"]),
        (("Ceiling light motion", "binary_sensor.motion", "Overloop"), ["Getting up at night"]),
    ],
)
def test_what_an_entity_suggests(described, expected):
    assert list(suggestions(entity(*described))) == expected


@pytest.mark.parametrize(
    "described",
    [
        ("Bedroom motion", "binary_sensor.motion"),
        ("Eingang außen", "binary_sensor.motion"),
        ("Bed motion", "binary_sensor.motion"),
        ("Bed lamp", "light"),
        ("Bed lamp power", "sensor.power"),
        ("Bed lamp update available", "binary_sensor"),
        ("Dog bed", "binary_sensor.occupancy"),
        ("Kettle plug", "switch.outlet"),
        ("Fridge power", "sensor.power"),
        ("Top drawer", "binary_sensor.opening", "Office"),
        ("Front door battery", "binary_sensor.battery"),
        ("Washer door", "binary_sensor.door"),
        ("Waschmaschinentür", "binary_sensor"),
        ("Washer Remote control", "binary_sensor"),
        ("Dishwasher Half load", "binary_sensor"),
        ("Dishwasher", "binary_sensor.moisture"),
        ("Desk lamp power", "sensor.power"),
        ("TV cabinet", "binary_sensor.door"),
        ("Vacuum power", "sensor.power"),
        ("Humidity", "sensor.humidity", "Bedroom"),
    ],
    ids=lambda described: described[0],
)
def test_what_suggests_nothing(described):
    assert suggestions(entity(*described)) == {}


@pytest.mark.parametrize(
    ("kind", "key", "device", "expected"),
    [
        ("binary_sensor.occupancy", "in_bed", {}, ["Sleeping"]),
        ("binary_sensor.door", "refrigerator_door", {}, [*MEALS, "Snack"]),
        ("binary_sensor.running", "wash_cycle", {}, ["Doing laundry"]),
        ("binary_sensor", "in_game", {}, ["Playing games"]),
        ("sensor.enum", "dishwasher_machine_state", {}, ["Washing up"]),
        ("sensor.enum", "toothbrush_state", {}, ["Brushing teeth"]),
        ("sensor.enum", "status", {"device_model": "Tumble dryer"}, ["Doing laundry"]),
        (
            "sensor.enum",
            "current_state",
            {"device_model": "X (DEVICE_DISH_WASHER)"},
            ["Washing up"],
        ),
        ("sensor.enum", "operation_state", {"device_keys": ("spin_speed",)}, ["Doing laundry"]),
        ("sensor.enum", "washer_job_state", {}, []),
        ("binary_sensor", "dryer_wrinkle_prevent_active", {}, []),
        ("binary_sensor", "local_control", {"device_name": "Oven"}, []),
        ("binary_sensor", "remote_start", {"device_name": "Washer"}, []),
    ],
)
def test_an_integrations_own_word_needs_no_known_name(kind, key, device, expected):
    assert list(suggestions(entity("Pračka", kind, key=key, **device))) == expected


def test_a_machine_that_says_when_it_runs_needs_no_meter():
    washer = {"device_id": "1", "device_name": "Washer"}
    found = suggestions(
        entity("Power", "sensor.power", **washer),
        entity("State", "sensor.enum", key="operation_state", **washer),
        entity("Dryer", "sensor.power"),
    )
    assert found == {"Doing laundry": {"objects": ["State", "Dryer"]}}


BED, TV = entity("Bed", "binary_sensor.occupancy"), entity("TV", "sensor.power", "Lounge")
SOFA = entity("Sofa", "binary_sensor.occupancy", "Lounge")


@pytest.mark.parametrize(
    ("described", "past", "offered"),
    [
        (BED, daily((0, 420)), True),
        (BED, daily((9, 20), (15, 40)), False),
        (BED, daily((0, 1439)), False),
        (BED, daily(), False),
        (BED, daily(days=2), True),
        (entity("Kettle", "sensor.power"), daily((7, 3), (16, 3)), True),
        (entity("Kettle", "sensor.power"), daily(*((hour, 15) for hour in range(24))), False),
        (entity("Washer", "binary_sensor"), daily((0, 1439), days=2), False),
        (entity("Hall", "binary_sensor.motion"), daily((3, 2), (9, 200)), True),
        (entity("Hall", "binary_sensor.motion"), daily(*((n / 3, 2) for n in range(15))), False),
    ],
)
def test_an_object_must_have_behaved_like_the_activity(described, past, offered):
    assert bool(suggestions(described, pasts={described.id: past})) is offered


def test_a_few_hours_are_no_past():
    assert past_of([UsageEvent(0, "", Usage.IN_USE)], 5 * HOUR) is None


def test_humidity_stands_in_for_a_shower_sensor_that_is_stuck():
    both = entity("Shower", "binary_sensor"), entity("Air", "sensor.humidity", "Bathroom")
    assert suggestions(*both)["Showering"]["objects"] == ["Shower"]
    assert suggestions(*both, pasts={"Shower": daily((0, 1439))})["Showering"]["objects"] == ["Air"]


def test_the_sofa_is_a_condition_only_if_the_television_is_watched_from_it():
    def condition(*entities, **pasts):
        return suggestions(*entities, pasts=pasts)["Watching TV"].get("only_while")

    assert condition(TV, SOFA) == ["Sofa"]
    assert condition(TV, SOFA, TV=daily((20, 120)), Sofa=daily((20.2, 90))) == ["Sofa"]
    assert condition(TV, SOFA, TV=daily((20, 120)), Sofa=daily((15, 90))) is None
    assert condition(TV, SOFA._replace(area="Attic")) is None
    assert condition(TV, SOFA, entity("Armchair", "binary_sensor", "Lounge")) is None


def test_everyone_in_bed_leaves_out_the_guest_bed():
    beds = [entity(f"Bed {n}", "binary_sensor.occupancy") for n in range(3)]
    pasts = {"Bed 0": daily((0, 400)), "Bed 1": daily(), "Bed 2": daily((1, 400))}
    found = suggestions(*beds, pasts=pasts)
    assert found["Everyone in bed"] == {"objects": ["Bed 0"], "only_while": ["Bed 2"]}


def test_a_bed_that_is_often_sat_on_gets_an_at_least():
    def sleeping(*uses):
        return suggestions(BED, pasts={"Bed": daily(*uses)})["Sleeping"]

    assert sleeping((0, 420)) == {"objects": ["Bed"]}
    assert sleeping((0, 420), (8, 2)) == {"objects": ["Bed"], "at_least": 300}


def test_a_use_that_has_just_begun_is_not_too_short():
    events = [UsageEvent(0, "", Usage.IDLE), UsageEvent(2 * DAY, "", Usage.IN_USE)]
    past = past_of(events, 2 * DAY + MINUTE)
    assert suggestions(entity("Washer", "sensor.power"), pasts={"Washer": past})


def test_a_rooms_motion_keeps_a_pan_going_but_not_a_hob():
    motion = entity("Motion", "binary_sensor.motion", "Kitchen")
    assert suggestions(entity("Pan", "tag"), motion)["Cooking"]["sustaining"] == ["Motion"]
    assert suggestions(entity("Hob", "sensor.power"), motion)["Cooking"] == {"objects": ["Hob"]}


# Each entity's kind, then its name and area in English, German, Dutch and French.
ONE_HOME = """
binary_sensor.occupancy | Bed left | Ehebett links | Bed links | Lit côté gauche
binary_sensor.occupancy | Couch presence | Sofabelegung | Bankstel bezet | Présence canapé
binary_sensor.occupancy | Desk chair | Schreibtischstuhl | Bureaustoel | Chaise de bureau
binary_sensor.motion | PIR@Hallway | PIR@Hausflur | PIR@Overloop | PIR@Couloir
binary_sensor.motion | Eye@Kitchen | Eye@Wohnküche | Eye@Woonkeuken | Eye@Cuisine
sensor.humidity | Air@Main bathroom | Luft@Elternbad | Lucht@Badkamer boven | Air@Salle de bains
binary_sensor.door | Fridge door | Kühlschranktür | Koelkastdeur | Porte du frigo
binary_sensor.door | Front door | Haustürkontakt | Voordeursensor | Porte d'entrée
binary_sensor.opening | Pill box | Tablettendose | Pillendoosje | Pilulier
sensor.power | Oven power | Backofen Leistung | Combi-oven vermogen | Puissance du four
sensor.power | Kettle | Wasserkochersteckdose | Waterkoker | Prise bouilloire
sensor.power | Coffee maker | Kaffeevollautomat | Koffiemachine | Machine à café
sensor.power | Dishwasher | Spülmaschine | Vaatwasser | Lave-vaisselle
sensor.power | Tumble dryer | Kondenstrockner | Wasdroger | Sèche-linge
sensor.power | TV plug | TV-Steckdose | Tv-stekker | Prise télé
sensor.power | Bedside lamp | Nachttischlampe Bett | Bedlampje | Lampe du lit
"""


def test_one_home_gets_the_same_suggestions_in_each_language():
    def suggested_in(column, language):
        rows = (line.split(" | ") for line in ONE_HOME.strip().splitlines())
        named = ((row[0], *row[column].partition("@")[::2]) for row in rows)
        home = [
            entity(name, kind, area)._replace(id=str(n))
            for n, (kind, name, area) in enumerate(named)
        ]
        return suggest(candidates(home, Vocabulary(language)), {}, UTC)

    english = suggested_in(1, "en")
    assert len(english) == 17
    for column, language in enumerate(("de", "nl", "fr"), 2):
        assert suggested_in(column, language) == english, language
