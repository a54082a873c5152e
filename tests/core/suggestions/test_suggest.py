from dataclasses import replace
from datetime import UTC

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.contradictions import contradictions
from custom_components.habitus.core.model import DAY, HOUR, MINUTE, Role, Span, Usage, UsageEvent
from custom_components.habitus.core.spans import NO_SPANS, spans_of
from custom_components.habitus.core.suggestions.behaviour import (
    past_within,
    pasts_of,
    watts_in_use,
)
from custom_components.habitus.core.suggestions.candidates import Entity, vocabulary_in
from custom_components.habitus.core.suggestions.hours import hours_of
from custom_components.habitus.core.suggestions.offers import (
    Defined,
    missing_sensors,
    still_open,
    titles,
    topic,
)
from custom_components.habitus.core.suggestions.suggest import MOST_SURE, suggest

ENGLISH = vocabulary_in("en")
MEALS = ["Breakfast", "Lunch", "Dinner"]
VISITS = ["Getting up at night", "Bathroom visit"]
MOTION, MAT, DOOR = "binary_sensor.motion", "binary_sensor.occupancy", "binary_sensor.door"


def entity(name, kind, area="", key=None, **more):
    domain, _, device_class = kind.partition(".")
    return Entity(name, domain, device_class or None, name, area, key, **more)


def offers(*entities, pasts=None):
    found = suggest(entities, pasts or {}, ENGLISH, UTC)
    return dict(zip(titles(found, ENGLISH).values(), found, strict=True))


def suggestions(*entities, pasts=None):
    """Return the form of each that comes ticked, under its name."""
    found = offers(*entities, pasts=pasts).items()
    forms = {title: offer.activity.as_form() for title, offer in found if offer.is_sure}
    return {
        title: {k: list(v) if isinstance(v, tuple) else v for k, v in form.items()}
        for title, form in forms.items()
    }


def daily(*uses, days=10, later=0):
    """Return the past of an object with these uses, as (hour, minutes), on each day."""
    starts = ((day * DAY + (h + later) * HOUR, m) for day in range(-1, days) for h, m in uses)
    return past_within(((t, t + minutes * MINUTE) for t, minutes in starts), Span(0, days * DAY))


@pytest.mark.parametrize(
    ("described", "expected"),
    [
        (("Bed left side", "binary_sensor.occupancy"), ["Sleeping"]),
        (("Bed Anna", "binary_sensor"), ["Sleeping"]),
        (("Wohnzimmer", "media_player.tv"), ["Watching TV"]),
        (("Kettle power", "sensor.power"), ["Making tea"]),
        (("Fridge door", "binary_sensor.door"), MEALS),
        (("Top drawer", "binary_sensor.opening", "Kitchen"), MEALS),
        (("Hair dryer", "sensor.power"), ["Grooming"]),
        (("pill_box", "tag"), ["Taking medicine"]),
        (("Front door", "binary_sensor.door"), ["Going out"]),
        (("Dishwasher running", "binary_sensor"), ["Washing up"]),
        (("0x00158d", "sensor.humidity", "Salle de bains"), ["Showering"]),
        (("Ceiling light motion", MOTION, "Badkamer"), VISITS),
        (("Bedroom motion", MOTION), ["Sleeping"]),
        (("Bedroom door", DOOR, "Hall"), ["Sleeping"]),
        (("0x00158d", MOTION, "Wohnzimmer"), ["Relaxing"]),
        (("0x00158d", MOTION, "Toilet"), [*VISITS, "Using the toilet"]),
        (("Chair", MAT, "Kitchen"), ["Eating"]),
        (("Xbox", "media_player.receiver"), ["Playing games"]),
    ],
)
def test_what_an_entity_suggests(described, expected):
    assert list(suggestions(entity(*described))) == expected


@pytest.mark.parametrize(
    "described",
    [
        ("Hall motion", MOTION),
        ("Bedroom window", "binary_sensor.opening"),
        ("Eingang außen", "binary_sensor.motion"),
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
        ("binary_sensor.door", "refrigerator_door", {}, MEALS),
        ("binary_sensor.running", "wash_cycle", {}, ["Doing laundry"]),
        ("binary_sensor", "in_game", {}, ["Playing games"]),
        ("sensor.enum", "dishwasher_machine_state", {}, ["Washing up"]),
        ("sensor.enum", "toothbrush_state", {}, ["Brushing teeth"]),
        ("sensor.enum", "status", {"device_model": "Tumble dryer"}, ["Drying laundry"]),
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
    assert found == {
        "Doing laundry": {"objects": ["State"]},
        "Drying laundry": {"objects": ["Dryer"]},
    }


BED, TV = entity("Bed", "binary_sensor.occupancy"), entity("TV", "sensor.power", "Lounge")
SOFA = entity("Sofa", "binary_sensor.occupancy", "Lounge")


@pytest.mark.parametrize(
    ("described", "past", "offered"),
    [
        (BED, daily((0, 420)), True),
        (BED, daily((0, 1439)), False),
        (BED, daily(), False),
        (entity("Kettle", "sensor.power"), daily((7, 3), (16, 3)), True),
        (entity("Kettle", "sensor.power"), daily(*((hour, 15) for hour in range(24))), False),
        (entity("Washer", "binary_sensor"), daily((0, 1439), days=2), False),
    ],
)
def test_an_object_must_have_behaved_like_the_activity(described, past, offered):
    assert bool(suggestions(described, pasts={described.id: past})) is offered


def test_a_few_hours_are_no_past():
    assert pasts_of([UsageEvent(0, "", Usage.IN_USE)], 5 * HOUR, NO_SPANS) == {}


def test_a_past_has_no_use_from_a_hidden_period():
    usages = Usage.IN_USE, Usage.IDLE
    events = [UsageEvent(hour * HOUR, "a", usages[hour % 2]) for hour in range(4)]
    (past,) = pasts_of(events, 2 * DAY, spans_of([(0, 1.5 * HOUR)])).values()
    assert past.uses.tolist() == [[2 * HOUR, 3 * HOUR]]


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
    assert list(found) == ["Sleeping (Bed 0)", "Sleeping (Bed 2)", "Everyone in bed"]
    assert found["Everyone in bed"]["objects"] == ["Bed 0"]
    assert found["Everyone in bed"]["only_while"] == ["Bed 2"]


def test_a_bed_that_is_often_sat_on_gets_an_at_least():
    def sleeping(*uses):
        return suggestions(BED, pasts={"Bed": daily(*uses)})["Sleeping"]

    assert sleeping((0, 420)) == {"objects": ["Bed"]}
    assert sleeping((0, 420), (8, 2)) == {"objects": ["Bed"], "at_least": 300}


def test_a_use_that_has_just_begun_is_not_too_short():
    past = past_within([(2 * DAY, 3 * DAY)], Span(0, 2 * DAY + MINUTE))
    assert suggestions(entity("Washer", "sensor.power"), pasts={"Washer": past})


def test_a_mat_that_chatters_is_a_bed_that_is_left_when_something_else_is_used():
    turning = daily(*((23 + n / 3, 0.2) for n in range(24)))
    for mat in BED, entity("x", "binary_sensor.vibration"):
        form = suggestions(mat, pasts={mat.id: turning})["Sleeping"]
        assert (form["objects"], form["until_next"]) == ([mat.id], True)


def test_mats_that_each_feel_a_part_of_the_night_are_one_sleepers():
    home = *(entity(f"Bed {n}", MAT, "Bedroom") for n in range(2)), entity("x", MOTION, "Lounge")
    pasts = {"Bed 0": daily((0, 200)), "Bed 1": daily((3.4, 200)), "x": daily((7, 16.5 * 60))}
    form = suggestions(*home, pasts=pasts)["Sleeping"]
    assert (form["objects"], form["until_next"]) == (["Bed 0", "Bed 1"], True)


def test_a_bed_is_the_persons_whom_it_is_named_after():
    people = entity("Anna Smit", "person"), entity("Ben", "person")
    found = suggestions(entity("Anna's bed", MAT), entity("Cot", MAT), *people)
    assert found["Sleeping (Anna Smit)"]["person"] == "Anna Smit"
    assert "person" not in found["Sleeping (Cot)"]


def test_a_family_has_gone_out_only_once_no_phone_is_at_home():
    door, people = entity("Front door", DOOR), [entity(name, "person") for name in "ABC"]
    assert "not_while" not in suggestions(door, people[0])["Going out"]
    found = suggestions(door, *people, pasts={"C": daily((0, 1440))})
    assert found["Going out"]["not_while"] == ["A", "B"]


def test_what_the_watch_does_not_count_marks_no_room():
    assert suggestions(entity("Camera motion", MOTION, "Kitchen", role=Role.NONE)) == {}


# A home in which nothing has a name: each entity's kind, its area, and its uses.
NAMELESS = {
    "a": (MOTION, "Bedroom", [(22.9, 3), (27, 1), (7, 3)]),
    "b": (MOTION, "Kitchen", [(7.5, 10), (12.5, 15), (17, 25)]),
    "c": (MOTION, "Bathroom", [(3.05, 3), (7.1, 10), (13, 3), (22.7, 5)]),
    "d": (MOTION, "Living room", [(8, 50), (11.1, 80), (13.2, 220), (18.5, 250)]),
    "e": (DOOR, "", [(8.9, 0.2), (11, 0.2)]),
    "f": (DOOR, "", [(8.2, 0.2), (14, 0.2), (20, 0.2)]),
    "g": (MOTION, "Living room", [(7.7, 12), (12.8, 12), (17.45, 25)]),
    "h": (MOTION, "Guest bedroom", [(15, 2)]),
}


def nameless(later=0):
    home = [entity(key, kind, area) for key, (kind, area, _) in NAMELESS.items()]
    pasts = {key: daily(*uses, later=later) for key, (*_, uses) in NAMELESS.items()}
    return home, pasts


def test_rooms_and_silences_are_enough():
    home, pasts = nameless()
    assert {title: form["objects"] for title, form in suggestions(*home, pasts=pasts).items()} == {
        "Sleeping (Bedroom)": ["a"],
        "Going out": ["e"],
        **{meal: ["b"] for meal in MEALS},
        "Eating": ["g"],
        **{visit: ["c"] for visit in VISITS},
        "Relaxing": ["d"],
    }


@pytest.mark.parametrize("later", [0, 4.5, 11, -3])
def test_hours_come_from_the_home(later):
    home, pasts = nameless(later)
    found = offers(*home, pasts=pasts)

    def allowing(hour):
        moment = (hour + later) * HOUR
        timed = ((t, o.activity.hours) for t, o in found.items() if o.is_sure and o.activity.hours)
        return [title for title, (a, b) in timed if (moment - a) % DAY < (b - a) % DAY]

    assert [allowing(hour) for hour in (7.6, 12.5, 17)] == [[meal] for meal in MEALS]
    assert allowing(22.9) == ["Sleeping (Bedroom)"]
    assert allowing(3.05) == ["Sleeping (Bedroom)", "Getting up at night"]


def test_an_early_risers_second_breakfast_is_no_lunch():
    nights = spans_of((day * DAY - 3 * HOUR, day * DAY + 5 * HOUR) for day in range(7))
    starts = (day * DAY + hour * HOUR for day in range(7) for hour in (5.5, 9, 12, 17))
    hours = hours_of(nights, spans_of((start, start + 1200) for start in starts), UTC)
    assert hours.breakfast[1] == hours.lunch[0] == 10.5 * HOUR


@pytest.mark.parametrize(
    ("area", "watts", "uses", "expected"),
    [
        ("", 2000, [(hour, 3) for hour in (7, 10, 13, 16, 20)], "Making tea (x)"),
        ("Kitchen", 2000, [(20, 130)], "Washing up (x)"),
        ("Cellar", 2000, [(10, 130)], "Doing laundry (x)"),
        ("Lounge", 90, [(20, 130)], "Watching TV (x)"),
        ("", 8, [(20, 130)], "Using an appliance (x)"),
        ("", 70, [(hour, 20) for hour in range(24)], None),
    ],
)
def test_a_plug_with_no_name_is_asked_about(area, watts, uses, expected):
    past = replace(daily(*uses), watts=watts)
    found = offers(entity("x", "sensor.power", area), pasts={"x": past})
    assert [(t, o.is_sure) for t, o in found.items()] == [(expected, False)] * bool(expected)


def test_a_load_is_the_peak_of_a_typical_use():
    readings = [(0, 1), (10, 60), (20, 2000), (30, float("nan")), (40, 1), (99, 5000)]
    assert watts_in_use(readings, spans_of([(11, 40)])) == 2000
    assert watts_in_use([], spans_of([(11, 40)])) is None


def test_a_zone_that_goes_with_the_television_is_asked_about():
    zones = entity("x", MAT), entity("y", MAT)
    pasts = {"TV": daily((20, 120)), "x": daily((20.1, 100)), "y": daily((14, 100))}
    found = offers(TV, *zones, pasts=pasts)
    assert [(title, o.reason) for title, o in found.items()][1:] == [("Relaxing (x)", "zone")]


def test_things_that_are_used_together_each_morning_are_asked_about():
    pasts = {key: daily((7 + n / 30, 1)) for n, key in enumerate("xyz")}
    pasts |= {"v": daily((15, 1)), "w": daily(*((hour / 2, 1) for hour in range(12, 44)))}
    home = [entity(key, "binary_sensor.vibration") for key in pasts]
    (found,) = offers(*home, pasts=pasts).values()
    assert (found.reason, found.is_sure) == ("together", False)
    assert found.activity.as_form() == {"objects": ("x", "y", "z"), "hours": ["06:30", "07:30"]}


def test_what_is_defined_or_declined_is_not_offered():
    home, pasts = nameless()
    found = offers(*home, pasts=pasts)
    own = [
        Defined(Activity("1", ("b",), hours=(16 * HOUR, 20 * HOUR)), None),
        Defined(Activity("2", ("elsewhere",)), "Relaxing"),
        Defined(replace(found["Getting up at night"].activity, id="3"), "Getting up at night"),
    ]
    left = still_open(found.values(), own, {"Sleeping": ["h"], "Lunch": ["b", "gone"]})
    assert [o.template for o in left] == ["Sleeping", "Going out", "Breakfast", "Eating", VISITS[1]]
    assert left[-1].activity.not_while == ("3",)


def test_better_hours_are_offered_after_a_week_until_they_are_taken_or_declined():
    home, pasts = nameless(later=4.5)
    usual = Defined(replace(offers(*home)["Dinner"].activity, id="1"), "Dinner")

    def better(pasts, defined, declined):
        left = still_open(offers(*home, pasts=pasts).values(), [defined], declined)
        return [offer for offer in left if offer.reason == "hours"]

    (offer,) = better(pasts, usual, {})
    assert offer.activity == replace(usual.activity, hours=offer.activity.hours) != usual.activity
    assert not better(pasts, usual._replace(activity=offer.activity), {})
    assert not better(pasts, usual, {topic(offer): ["b"]})
    young = {key: daily(*uses, days=5, later=4.5) for key, (*_, uses) in NAMELESS.items()}
    assert not better(young, usual, {})


def test_one_more_sensor_is_named_only_for_what_the_home_lacks():
    home, pasts = nameless()
    templates = {offer.template for offer in offers(*home, pasts=pasts).values()}
    assert list(missing_sensors(templates)) == ["humidity", "medicine"]


def test_a_large_home_has_a_limit_on_what_is_ticked():
    kettles = (entity(f"Kettle {n}", "sensor.power") for n in range(99))
    found = suggestions(*kettles, BED)
    assert (len(found), next(iter(found))) == (MOST_SURE, "Sleeping")


USES = st.lists(st.tuples(st.floats(0, 24), st.sampled_from([0, 1, 20, 500, 1440])), max_size=5)
ANYTHING = st.tuples(
    st.sampled_from(["x", "Bed", "Toilet", "Front door", "TV", "Desk", "Hob", "Shower", "Sofa"]),
    st.sampled_from([MOTION, MAT, DOOR, "binary_sensor", "sensor.power", "person", "tag"]),
    st.sampled_from(["", "Bedroom", "Kitchen", "Bathroom", "Living room", "Hall"]),
    st.none() | USES,
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(ANYTHING, max_size=10))
def test_any_home_gets_definitions_that_the_form_would_accept(rows):
    home = [entity(*row[:3])._replace(id=str(n)) for n, row in enumerate(rows)]
    pasts = {str(n): daily(*row[3]) for n, row in enumerate(rows) if row[3] is not None}
    found = [offer.activity for offer in suggest(home, pasts, ENGLISH, UTC)]
    by_id = {activity.id: activity for activity in found}
    assert len(by_id) == len(found)
    assert list(contradictions(by_id, {})) == []
    assert [Activity.from_form(a.id, a.as_form(), by_id) for a in found] == found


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
        found = suggest(home, {}, vocabulary_in(language), UTC)
        return [(offer.activity, offer.is_sure) for offer in found]

    english = suggested_in(1, "en")
    assert len(english) == 15
    for column, language in enumerate(("de", "nl", "fr"), 2):
        assert suggested_in(column, language) == english, language
