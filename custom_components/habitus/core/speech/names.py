"""Turn the name of an activity or a person into the ways in which it is said."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache

from ..suggestions.library import APPLIANCES, KINDS, TEMPLATES
from ..suggestions.vocabulary import Vocabulary, templates_by_name
from .templates import expanded, languages, letters, pattern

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
    kinds = _kinds("activities", bare) or _kinds_by_thing(bare)
    is_a_meal = any(KINDS.get(kind) == "meal" for kind in kinds)
    return [*kinds, _ANY_MEAL] if is_a_meal else kinds


def activity_forms(name: str, kinds: Collection[str], language: str) -> Iterator[str]:
    """Yield templates for doing an activity: those of its kinds, and its name as a verb."""
    words = languages()[language]
    yield from (words["activities"][kind] for kind in kinds if kind in words["activities"])
    for said in filter(None, map(words_of, dict.fromkeys((name, _WHICH.sub("", name))))):
        yield _spelled(said if kinds else _conjugated(said, language))


def person_forms(name: str, language: str) -> Iterator[str]:
    """Yield templates for a person: their name, and for "Mum" also "Mom" and "my mother"."""
    if said := words_of(name):
        yield _spelled(said)
        yield from (languages()[language]["relatives"][kind] for kind in _kinds("relatives", name))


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


def _kinds(table: str, name: str) -> list[str]:
    said = letters(name)
    return [kind for kind, known in _recognisers(table).items() if said and known.fullmatch(said)]


@cache
def _recognisers(table: str) -> dict[str, re.Pattern[str]]:
    """Return for each kind what matches its forms, and its suggested names, in every language."""
    forms: dict[str, list[str]] = {}
    for words in languages().values():
        for kind, template in words[table].items():
            whole = expanded(f"[<the>] ({template})", words["rules"])
            forms.setdefault(kind, []).append(pattern(whole))
    for name, kind in templates_by_name(TEMPLATES).items():
        forms.get(kind, []).append(letters(name))
    return {kind: re.compile("|".join(patterns)) for kind, patterns in forms.items()}


def _kinds_by_thing(name: str) -> list[str]:
    """Return what is done with the one thing that a name such as "Pill box" consists of."""
    meanings = _vocabulary().meanings(name) - {"filler"}
    return [appliance.template for appliance in APPLIANCES if meanings == {appliance.thing}]


@cache
def _vocabulary() -> Vocabulary:
    return Vocabulary("en", ("words", "suggestions"))
