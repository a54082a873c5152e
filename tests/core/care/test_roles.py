import pytest

from custom_components.habitus.core.care.roles import (
    MOST_WATCHED,
    Device,
    Facts,
    LeftOut,
    Origin,
    Trait,
    assess,
    beyond_the_limit,
    meanings_in,
    role_of,
)
from custom_components.habitus.core.model import Role
from custom_components.habitus.core.suggestions.vocabulary import languages


def verdict(name, device_class=None, area="", domain="binary_sensor", language="en", **more):
    return assess(Facts(domain, device_class, (name,), area, **more), meanings_in(language))


def device(*traits, name="", model=""):
    return Device(name, model, frozenset(traits))


@pytest.mark.parametrize(
    ("name", "area"),
    [
        ("Front door", "Hall"),
        ("Front door", "Living room"),
        ("Back door", "Kitchen"),
        ("Patio door", "Living room"),
        ("maindoor", ""),
        ("House door", ""),
        ("Apartment door contact", ""),
        ("Entry door", "Hall"),
        ("Front Entry Door", "Living room"),
        ("Door", "Garden"),
        ("Haustürkontakt", "Flur"),
        ("Wohnungstuer", ""),
        ("Terrassentür", "Wohnzimmer"),
        ("Porte d'entrée", "Salon"),
        ("Porte palière", ""),
        ("Voordeursensor", "Gang"),
        ("Deur van de tuin", "Keuken"),
    ],
)
@pytest.mark.parametrize("device_class", ["door", "opening", None])
def test_a_door_to_outside_is_an_exit(name, area, device_class):
    assert verdict(name, device_class, area, is_object=False) is Role.EXIT


@pytest.mark.parametrize(
    ("name", "area", "device_name"),
    [
        ("Bedroom Entry Door", "", ""),
        ("Entry Door", "Bedroom", ""),
        ("Entry Door", "", "Bedroom"),
        ("Kitchen Entry Door", "", ""),
        ("Snug Entry Door", "", ""),
        ("Main door", "Bathroom", ""),
        ("Eingangstür Schlafzimmer", "", ""),
        ("Porte d'entrée", "Chambre", ""),
        ("Fridge main door", "Kitchen", ""),
        ("Entrance closet", "Hall", ""),
        ("Balcony door", "Living room", ""),
        ("Hall door", "Hall", ""),
        ("Stair gate", "Hall", ""),
    ],
)
def test_any_other_door_in_the_home_is_a_sign(name, area, device_name):
    assert verdict(name, "door", area, device=device(name=device_name)) is Role.SIGN


@pytest.mark.parametrize(
    ("name", "device_class", "expected"),
    [
        ("Bed", "occupancy", Role.REST),
        ("Bed left", None, Role.REST),
        ("Ada bed occupied", None, Role.REST),
        ("Armchair", "presence", Role.REST),
        ("Desk chair", "occupancy", Role.REST),
        ("Bettbelegung", None, Role.REST),
        ("Canapé", "occupancy", Role.REST),
        ("Bed motion", "motion", Role.SIGN),
        ("Bed motion", "occupancy", Role.SIGN),
        ("Bedroom", "occupancy", Role.SIGN),
        ("Toilet seat", "occupancy", Role.SIGN),
        ("Garden room motion", "motion", Role.SIGN),
        ("Front door motion", "motion", Role.SIGN),
        ("Garden window", "window", Role.SIGN),
        ("Bed snoring", None, LeftOut.UNUSED),
        ("Front door jammed", None, LeftOut.UNUSED),
        ("Drawer", "vibration", LeftOut.UNUSED),
        ("Dog's bed", "occupancy", LeftOut.PET),
        ("Cat flap", "door", LeftOut.PET),
        ("Katzenklappe", "opening", LeftOut.PET),
        ("Garden gate", "door", LeftOut.OUTDOORS),
        ("Gartentor", "door", LeftOut.OUTDOORS),
        ("Shed front door", "door", LeftOut.OUTDOORS),
        ("Brievenbus", "opening", LeftOut.OUTDOORS),
        ("Front door bell", None, LeftOut.OUTDOORS),
        ("Patio motion", "motion", LeftOut.OUTDOORS),
        ("Car front door", "door", LeftOut.MOBILE),
        ("Laptop motion", "motion", LeftOut.MOBILE),
        ("Ada home", "presence", LeftOut.MOBILE),
        ("Dishwasher door", "door", LeftOut.APPLIANCE),
        ("Leak", "moisture", Role.NONE),
    ],
)
def test_what_a_sensor_that_no_activity_uses_is(name, device_class, expected):
    assert verdict(name, device_class, is_object=False) is expected


@pytest.mark.parametrize(
    ("domain", "name", "device_class", "expected"),
    [
        ("binary_sensor", "Kettle", None, Role.SIGN),
        ("binary_sensor", "Drawer", "vibration", Role.SIGN),
        ("event", "Pills", "button", Role.SIGN),
        ("event", "Bed", "button", Role.SIGN),
        ("event", "Caller", "doorbell", Role.NONE),
        ("sensor", "Load cell", "weight", Role.REST),
        ("sensor", "Pillbox", "weight", Role.SIGN),
        ("light", "Front door", None, Role.NONE),
    ],
)
def test_what_an_activitys_object_is(domain, name, device_class, expected):
    assert role_of(Facts(domain, device_class, (name,)), meanings_in("en")) is expected


@pytest.mark.parametrize(
    ("name", "device_class", "of", "expected"),
    [
        ("Door", "door", device(Trait.THERMOSTAT), LeftOut.APPLIANCE),
        ("Occupancy", "occupancy", device(Trait.THERMOSTAT), Role.SIGN),
        ("Bed", "presence", device(Trait.THERMOSTAT), Role.REST),
        ("Door", "door", device(Trait.MACHINE), LeftOut.APPLIANCE),
        ("Door", "door", device(Trait.MACHINE, model="Refrigerator"), Role.SIGN),
        ("Front door", "door", device(Trait.MOBILE), LeftOut.MOBILE),
        ("Front door", "door", device(Trait.CAMERA), Role.EXIT),
        ("Hall motion", "motion", device(Trait.CAMERA), LeftOut.CAMERA),
        ("Sofa all", "occupancy", device(Trait.BESIDE_CAMERAS), LeftOut.CAMERA),
        ("Hall motion", "motion", device(Trait.BESIDE_CAMERAS), Role.SIGN),
    ],
)
def test_what_its_device_makes_of_a_sensor(name, device_class, of, expected):
    assert verdict(name, device_class, device=of) is expected


@pytest.mark.parametrize(
    ("origin", "name", "device_class", "expected"),
    [
        (Origin.CALCULATED, "Bed", None, LeftOut.HELPER),
        (Origin.SERVICE, "Workday", None, LeftOut.HELPER),
        (Origin.THRESHOLD, "Humid", None, LeftOut.HELPER),
        (Origin.THRESHOLD, "Bed occupied", None, Role.REST),
        (Origin.TEMPLATE, "Dark", None, LeftOut.HELPER),
        (Origin.TEMPLATE, "Bed time", None, LeftOut.HELPER),
        (Origin.TEMPLATE, "Front door", None, Role.EXIT),
        (Origin.TEMPLATE, "Upstairs", "motion", Role.SIGN),
    ],
)
def test_a_helper_counts_only_where_it_passes_on_a_sensor(origin, name, device_class, expected):
    assert verdict(name, device_class, origin=origin) is expected


def test_the_users_choice_wins():
    assert verdict("Bedroom gate", "door", chosen_exit=True) is Role.EXIT
    assert verdict("Front door", "door", ignored=True) is LeftOut.IGNORED


def test_contacts_are_the_first_to_be_too_many():
    sensors = {f"b{number:03}": (Role.SIGN, "motion") for number in range(MOST_WATCHED - 1)}
    sensors |= {"a": (Role.SIGN, "door"), "y": (Role.REST, None), "z": (Role.EXIT, "door")}
    assert beyond_the_limit(sensors) == ["b098", "a"]


@pytest.mark.parametrize("code", languages())
def test_each_word_has_its_own_meaning_at_home(code):
    words = languages()[code]["care"]
    assert words.keys() == languages()["en"]["care"].keys()
    for meaning, listed in words.items():
        for word in listed.split(","):
            assert meanings_in(code)(word) == {meaning}, word
