"""The panel's languages stay in step. The compiler checks that each key in use has a text."""

import json
import re
from pathlib import Path

import pytest

from custom_components.habitus.core.history import Mode
from custom_components.habitus.core.model import CorrectionKind
from custom_components.habitus.core.recognition import Step
from custom_components.habitus.core.review import Hold
from custom_components.habitus.core.sources.rfid import ReaderProblem
from custom_components.habitus.core.sources.rfid.check import Reason
from custom_components.habitus.core.suggestions import library, offers

SOURCE = Path(__file__).parents[1] / "frontend/src"
LANGUAGES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in (SOURCE / "languages").glob("*.json")
}
ENGLISH = LANGUAGES["en"]


def forms(entry):
    return entry if isinstance(entry, dict) else {"other": entry}


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}?", text))


@pytest.mark.parametrize("language", sorted(LANGUAGES))
def test_a_language_has_every_key_with_the_same_placeholders(language):
    assert list(LANGUAGES[language]) == sorted(ENGLISH)
    for key, entry in LANGUAGES[language].items():
        wanted = placeholders(forms(ENGLISH[key])["other"])
        assert isinstance(entry, str) or ("other" in entry and "{count}" in wanted), key
        for text in forms(entry).values():
            assert text.strip(), key
            assert placeholders(text) == wanted, key


def test_every_text_is_used():
    code = "".join(path.read_text(encoding="utf-8") for path in SOURCE.glob("*.ts"))
    built = tuple(re.findall(r"`([a-z_.]+\.)\$\{", code))
    assert [key for key in ENGLISH if f'"{key}"' not in code and not key.startswith(built)] == []


@pytest.mark.parametrize(
    ("prefix", "codes"),
    [
        ("hold", Hold),
        ("hold", Step),
        ("mode", Mode),
        ("undo", CorrectionKind),
        ("tags.problem", ReaderProblem),
        ("tags.reason", Reason),
        ("suggestions.reason", library.Reason),
        ("suggestions.sensor", offers.ONE_MORE_SENSOR),
    ],
)
def test_every_code_that_the_server_sends_has_words(prefix, codes):
    assert {f"{prefix}.{code}" for code in codes} <= ENGLISH.keys()
