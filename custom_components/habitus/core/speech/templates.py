"""Sentence templates as Assist reads them: `(either|or)`, `[optional]` and `<rule>`."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

RULE = re.compile(r"<(\w+)>")
_AS_PATTERN = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "<": "<", ">": ">"}


@cache
def languages() -> dict[str, dict[str, Any]]:
    """Read each language's file, which blocks the first time."""
    paths = sorted((files(__package__) / "words").iterdir(), key=lambda path: path.name)
    return {p.name.removesuffix(".toml"): tomllib.loads(p.read_text("utf-8")) for p in paths}


def either(templates: Iterable[str]) -> str:
    """Return a template that takes any one of these."""
    return f"({'|'.join(dict.fromkeys(templates))})"


def expanded(template: str, rules: Mapping[str, str]) -> str:
    """Return a template on one line, with those of its rules written out that are given."""

    def written_out(rule: re.Match[str]) -> str:
        return f"({expanded(rules[rule[1]], rules)})" if rule[1] in rules else rule[0]

    return RULE.sub(written_out, " ".join(template.replace("|\n", "|").split()))


def letters(text: str) -> str:
    """Return only the letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def pattern(template: str) -> str:
    """Return a regular expression for the `letters` of every sentence that a template takes.

    Assist overlooks some punctuation and spacing. This overlooks all, so it never takes less.
    """
    parts = re.split(r"([][()|<>])", template)
    return "".join(_AS_PATTERN.get(part) or letters(part) for part in parts)


def takes(template: str, text: str) -> bool:
    """Return whether a template without rules takes a text."""
    return re.fullmatch(pattern(template), letters(text)) is not None
