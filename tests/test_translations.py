"""The other languages keep in step with English."""

import json
import re
from pathlib import Path

import pytest

INTEGRATION = Path(__file__).parents[1] / "custom_components/habitus"
OTHERS = ("de", "fr", "nl")


def flat(tree, path=""):
    for key, value in tree.items():
        yield from (
            flat(value, f"{path}{key}.") if isinstance(value, dict) else [(path + key, value)]
        )


def texts(language):
    return dict(flat(json.loads((INTEGRATION / f"translations/{language}.json").read_text())))


def marks(text):
    """Return the placeholders and the Markdown."""
    return sorted(re.findall(r"\{\w*\}|[{}`]|\*\*|\n\n", text))


ENGLISH = texts("en")


def test_dialogs_and_suggestions_have_the_same_languages():
    for folder in ("translations", "core/suggestions/words"):
        assert {path.stem for path in (INTEGRATION / folder).iterdir()} == {"en", *OTHERS}


@pytest.mark.parametrize("language", OTHERS)
def test_keys_and_placeholders_are_those_of_english(language):
    translated = texts(language)
    assert translated.keys() == ENGLISH.keys()
    for key, text in translated.items():
        assert marks(text) == marks(ENGLISH[key]), key
        assert text == text.strip() != "", key
        # The frontend takes an apostrophe before a brace as an escape.
        assert not re.search(r"<\w|'\{", text), key


@pytest.mark.parametrize("language", OTHERS)
def test_no_sentence_is_left_in_english(language):
    left = [key for key, text in texts(language).items() if text == ENGLISH.get(key)]
    assert [key for key in left if ENGLISH[key].count(" ") > 1] == []


@pytest.mark.parametrize("language", OTHERS)
def test_a_label_that_a_text_quotes_is_quoted_as_it_is_translated(language):
    translated = texts(language)
    for key, text in ENGLISH.items():
        for label in re.findall(r"“([^{”]+)”", text):
            labels = {translated[other] for other in ENGLISH if ENGLISH[other] == label}
            assert not labels or any(found in translated[key] for found in labels), key


def test_every_text_that_the_code_words_itself_is_there():
    source = "".join(path.read_text() for path in INTEGRATION.rglob("*.py"))
    keys = set(re.findall(r"""\btext\([\w.]*hass, ["'](\w+)""", source))
    assert set() < {f"common.{key}" for key in keys} <= ENGLISH.keys()
