"""Turn the name of an activity or a person into the ways in which it is said."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from functools import cache

from ..suggestions import vocabulary
from ..suggestions.library import APPLIANCES, KINDS, TEMPLATES
from .templates import either, expanded, languages, letters, pattern

# A suggestion's name may end so, to tell it from another: "Sleeping (Anna)", "Lunch 2".
_WHICH = re.compile(r"\(.*\)|\d+$")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*|&")
_OWNER = re.compile(r"'s$")
_ANY_MEAL = "Eating"


def words_of(name: str) -> list[str]:
    """Return what can be said of a name, which leaves nothing that a template gives a meaning."""
    plain = unicodedata.normalize("NFC", name).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    words = _WORD.findall(plain)
    return words if letters(plain) and set(words) != {"&"} else []


def kinds_of_activity(name: str, people: Collection[str]) -> list[str]:
    """Return which of the suggestions' activities a name speaks of, in any language."""
    owners = {letters(word) for person in people for word in words_of(person)}
    words = words_of(_WHICH.sub("", name))
    bare = " ".join(word for word in words if letters(_OWNER.sub("", word)) not in owners)
    kinds = _kinds(bare, _activities()) or _kinds_by_thing(bare)
    is_a_meal = any(KINDS.get(kind) == "meal" for kind in kinds)
    return [*kinds, _ANY_MEAL] if is_a_meal else kinds


def activity_forms(name: str, kinds: Collection[str], language: str) -> Iterator[str]:
    """Yield templates for doing an activity: those of its kinds, and its name as a verb."""
    yield from (form for kind in kinds for form in _forms_of_kind(kind, language))
    for said in filter(None, map(words_of, dict.fromkeys((name, _WHICH.sub("", name))))):
        yield _spelled(said if kinds else _conjugated(said, language))


def person_forms(name: str, language: str) -> Iterator[str]:
    """Yield templates for a person: their name, and for "Mum" also "Mom" and "my mother"."""
    if said := words_of(name):
        yield _spelled(said)
        yield from (languages()[language]["relatives"][kind] for kind in _kinds(name, _relatives()))


def _spelled(words: list[str]) -> str:
    return " ".join("<and>" if word == "&" else word for word in words)


def _conjugated(words: list[str], language: str) -> list[str]:
    """Return "walk[ed|ing] [the] dog" for "Walking the dog" and for "Walk dog"."""
    verbs, rules = languages()[language]["verbs"], languages()[language]["rules"]
    verb = words[0] if verbs["first"] else words[-1]
    found = (re.subn(f"(?i)^{old}$", new, verb) for old, new in verbs["forms"])
    verb = next((f"({verb}|{forms})" for forms, count in found if count), verb)
    rest = words[1:] if verbs["first"] else words[:-1]
    if len(rest) > 1 and rest[0].casefold() in rules["the"].split("|"):
        rest = rest[1:]
    if verbs["first"] and rest:
        return [verb, f"[<the> ]{_spelled(rest)}"]
    # An article before the whole name is the same for all, and so is in the question.
    return [*rest, verb]


def _forms_of_kind(kind: str, language: str) -> list[str]:
    suggested = vocabulary.languages()[language].get("activities", {}).get(kind, kind)
    spoken = languages()[language]["activities"].get(kind, "")
    return [form for form in (spoken, _spelled(words_of(suggested))) if form]


def _kinds(name: str, recognisers: Mapping[str, re.Pattern[str]]) -> list[str]:
    return [kind for kind, known in recognisers.items() if known.fullmatch(letters(name))]


@cache
def _activities() -> dict[str, re.Pattern[str]]:
    """Return for each kind what matches any way to speak of doing it, in any language."""

    def doing(kind: str, language: str) -> str:
        slots = {"activity": either(_forms_of_kind(kind, language)), "day": "<today>"}
        return pattern(expanded("<doing>", languages()[language]["rules"] | slots))

    return {
        kind: re.compile("|".join(doing(kind, language) for language in languages()))
        for kind in TEMPLATES
    }


@cache
def _relatives() -> dict[str, re.Pattern[str]]:
    tables = [words["relatives"] for words in languages().values()]
    return {kind: re.compile(pattern(either(t[kind] for t in tables))) for kind in tables[0]}


def _kinds_by_thing(name: str) -> list[str]:
    """Return what is done with the one thing that a name such as "Pill box" consists of."""
    meanings = _vocabulary().meanings(name) - {"filler"}
    return [appliance.template for appliance in APPLIANCES if meanings == {appliance.thing}]


@cache
def _vocabulary() -> vocabulary.Vocabulary:
    return vocabulary.Vocabulary("en", ("words", "suggestions"))
