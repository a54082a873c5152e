import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.habitus.core.suggestions.candidates import ROOMS, THINGS, vocabulary_in
from custom_components.habitus.core.suggestions.library import APPLIANCES, TEMPLATES
from custom_components.habitus.core.suggestions.vocabulary import Vocabulary, languages

VOCABULARIES = {code: Vocabulary(code) for code in languages()}
MEANINGS = languages()["en"]["words"].keys()


def meanings(text, language="en"):
    return VOCABULARIES[language].meanings(text) - {"unknown", "filler", "opening"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Kühlschranktür", {"fridge"}),
        ("KUEHLSCHRANK", {"fridge"}),
        ("kuhlschrank_tur", {"fridge"}),
        ("Küchenschrank", {"kitchen", "cupboard"}),
        ("Kinderbett", {"bed"}),
        ("Boxspringmatratze", {"bed"}),
        ("Bettlampe", {"bed", "unrelated"}),
        ("Haartrockner", {"grooming"}),
        ("Geschirrspülersteckdose", {"dishwasher"}),
        ("Waschküche", {"other_room"}),
        ("Koffiezetapparaat", {"coffee"}),
        ("Badkamersensor", {"bathroom"}),
        ("Bedlampje", {"bed", "unrelated"}),
        ("Overloop boven", {"hall"}),
        ("Bediening", set()),
        ("Sèche-linge", {"washer"}),
        ("seche_cheveux", {"grooming"}),
        ("Porte d’entrée", {"front_door"}),  # noqa: RUF001
        ("Coffee table", {"unrelated"}),
        ("PS5", {"console"}),
        ("Bedroom", {"other_room"}),
        ("Zone four is lit by the power bank", {"unrelated"}),
    ],
)
def test_what_a_name_means_in_any_home(text, expected):
    assert meanings(text) == expected


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [("Four", "fr", "cooker"), ("Bad", "de", "bathroom"), ("Bad", "nl", "bathtub")],
)
def test_a_homonym_counts_only_in_its_own_language(text, language, expected):
    assert meanings(text, language) == {expected}
    assert meanings(text) == set()


@pytest.mark.parametrize("code", languages())
def test_each_word_has_its_own_meaning_at_home(code):
    words = languages()[code]["words"]
    assert words.keys() == MEANINGS
    for meaning, listed in words.items():
        for word in listed.split(","):
            assert VOCABULARIES[code].meanings(word) == {meaning}, word


@pytest.mark.parametrize("code", sorted(languages().keys() - {"en"}))
def test_each_activity_has_a_name_of_its_own(code):
    names = languages()[code]["activities"]
    assert sorted(names) == sorted(TEMPLATES)
    assert len(set(names.values())) == len(names)


@pytest.mark.parametrize("code", languages())
def test_every_thing_and_room_has_words_that_suggestions_read(code):
    words = languages()[code]
    assert words["suggestions"].keys() == languages()["en"]["suggestions"].keys()
    for meaning in (*THINGS, *ROOMS):
        listed = ",".join(words[t].get(meaning, "") for t in ("care", "words", "suggestions"))
        assert {meaning} in map(vocabulary_in(code).meanings, listed.split(",")), meaning
    assert {appliance.thing for appliance in APPLIANCES} <= set(THINGS)


def test_a_regional_or_unknown_language():
    assert Vocabulary("de-CH").activity_name("Sleeping") == "Schlafen"
    assert Vocabulary("cs").activity_name("Sleeping") == "Sleeping"


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text() | st.lists(st.sampled_from(["bett", "en", "pil", "len", "s"])).map("".join))
def test_any_text_can_be_read(text):
    assert meanings(text * 20, "nl") <= MEANINGS
