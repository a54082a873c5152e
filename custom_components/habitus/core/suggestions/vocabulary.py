"""Find what a name speaks of, in any of the languages in `words/`."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

# The meaning of a word that is in no list.
UNKNOWN = "unknown"
# In a compound with an unknown part, a shorter word would be found by chance: "oven" in "boven".
_DISTINCTIVE = 5
_SHORTEST_PART = 3
# What may follow a part of a compound, as in "Küche-n-licht" and "bed-lamp-je".
_LINKS = ("", "s", "n", "en", "e", "je")
# No word is longer, and the ways to split one grow quickly.
_LONGEST_COMPOUND = 50
_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


@cache
def languages() -> dict[str, dict[str, Any]]:
    """Read each language's file. English comes last, so it wins where two have one word."""
    paths = sorted((files(__package__) / "words").iterdir(), key=lambda p: p.name == "en.toml")
    return {p.name.removesuffix(".toml"): tomllib.loads(p.read_text("utf-8")) for p in paths}


@cache
def templates_by_name(templates: tuple[str, ...]) -> dict[str, str]:
    """Return the library's activities under their names in every language, in folded case."""
    return {
        words.get("activities", {}).get(template, template).casefold(): template
        for words, template in product(languages().values(), templates)
    }


def _tokens(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return tuple(re.findall(r"[^\W\d_]+|\d+", bare))


class Vocabulary:
    """Every language's words, since names need not be in the language of the home."""

    def __init__(self, language: str, tables: Sequence[str] = ("words",)) -> None:
        """Read the files, which blocks. `language` is the home's, such as "de" or "en-GB".

        A later one of the files' `tables` gives a word its meaning in place of an earlier one.
        """
        own = language.partition("-")[0]
        self._activities: dict[str, str] = languages().get(own, {}).get("activities", {})
        self._phrases: dict[tuple[str, ...], str] = {}
        self._parts: dict[str, str] = {}
        own_last = sorted(languages().items(), key=lambda item: item[0] == own)
        for table, (code, words) in product(tables, own_last):
            ignored = () if code == own else {_tokens(word) for word in words["homonyms"]}
            for meaning, listed in words[table].items():
                spellings = f"{listed},{listed.lower().translate(_UMLAUTS_SPELLED_OUT)}"
                for phrase in map(_tokens, spellings.split(",")):
                    if phrase not in ignored:
                        self._add(phrase, meaning, words["endings"], compounds=words["compounds"])
        self._longest = max(map(len, self._phrases))

    def _add(
        self, phrase: tuple[str, ...], meaning: str, endings: list[str], *, compounds: bool
    ) -> None:
        *first, last = phrase
        self._phrases[phrase] = meaning
        # An ending makes another word of a short one: "tee" and "teen".
        for ending in endings if len(last) > _SHORTEST_PART else endings[:1]:
            self._phrases.setdefault((*first, last + ending), meaning)
        if not first and compounds:
            self._parts[last] = meaning

    def activity_name(self, activity: str) -> str:
        """Return what one of the library's activities is called in the home's language."""
        return self._activities.get(activity, activity)

    def meanings(self, text: str) -> set[str]:
        """Return the meanings of a name's words. Numbers have none."""
        tokens, found = _tokens(text), set()
        while tokens:
            phrases = (tokens[:length] for length in range(self._longest, 0, -1))
            if phrase := next((p for p in phrases if p in self._phrases), None):
                found.add(self._phrases[phrase])
            elif not tokens[0].isdigit():
                word = tokens[0][:_LONGEST_COMPOUND]
                found.update(self._whole_compound(word) or self._within(word))
            tokens = tokens[len(phrase) if phrase else 1 :]
        return found

    def _whole_compound(self, word: str) -> list[str]:
        """Return the meanings of the known words that make up all of this one, if some do."""
        for length in range(len(word), _SHORTEST_PART - 1, -1):
            if meaning := self._parts.get(word[:length]):
                for link in _LINKS:
                    if word[length:] == link:
                        return [meaning]
                    rest = word[length + len(link) :]
                    if word.startswith(link, length) and (others := self._whole_compound(rest)):
                        return [meaning, *others]
        return []

    def _within(self, word: str) -> Iterator[str]:
        """Yield the meanings of the longest known words at the ends of a compound."""
        yield UNKNOWN
        for length in range(len(word) - _SHORTEST_PART, _DISTINCTIVE - 1, -1):
            for part, rest in ((word[-length:], word[:-length]), (word[:length], word[length:])):
                if part in self._parts:
                    yield self._parts[part]
                    yield from self._whole_compound(rest) or self._within(rest)
                    return
