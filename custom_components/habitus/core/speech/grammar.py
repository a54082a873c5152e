"""The sentences that can be asked about one home, and what each of them asks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import count

from .names import activity_forms, kinds_of_activity, person_forms
from .templates import RULE, either, expanded, languages, letters, pattern, takes


class Topic(StrEnum):
    """What is asked."""

    # Of an activity.
    WHETHER = "whether"
    WHEN = "when"
    HOW_LONG = "how_long"
    HOW_OFTEN = "how_often"
    # Of a person.
    DAY = "day"
    UP = "up"
    AT_HOME = "at_home"


@dataclass(frozen=True, slots=True)
class Household:
    """All that can be asked about, each with its names."""

    activities: Mapping[str, tuple[str, ...]]
    # The key None is whoever lives here alone.
    people: Mapping[str | None, tuple[str, ...]]
    # Assist itself says whether these are at home.
    located: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    """The meaning of a sentence."""

    topic: Topic
    language: str
    activities: tuple[str, ...] = ()
    # Those whom it names, of a family.
    people: tuple[str, ...] = ()
    is_about_speaker: bool = False
    # None if it names no day.
    days_ago: int | None = None


class Grammar:
    """One language's questions, with every name spelled out. Making it blocks.

    Assist matches `sentences`, but does not say which names it heard, so `read` matches again.
    """

    def __init__(self, household: Household, language: str) -> None:
        self._language, self._words = language, languages()[language]
        self._rules: Mapping[str, str] = self._words["rules"]
        everyone = [name for names in household.people.values() for name in names]
        self._activities = {
            key: [
                expanded(form, self._rules)
                for name in names
                for form in activity_forms(name, kinds_of_activity(name, everyone), language)
            ]
            for key, names in household.activities.items()
        }
        self._people = {
            key: [
                expanded(form, self._rules)
                for name in names
                for form in person_forms(name, language)
            ]
            for key, names in household.people.items()
        }
        self.sentences = list(self._sentences(household.located))
        slots = self._slots()
        self._patterns = {
            topic: _with_groups(expanded(template, self._rules), slots)
            for topic, template in self._questions()
        }

    def read(self, sentence: str) -> Question | None:
        """Return what a sentence asks, if it is one of these."""
        for topic, known in self._patterns.items():
            if found := known.fullmatch(letters(sentence)):
                said = {
                    group.rstrip("0123456789"): text
                    for group, text in found.groupdict().items()
                    if text
                }
                return self._question(topic, said)
        return None

    def _question(self, topic: Topic, said: Mapping[str, str]) -> Question:
        def named[K](forms: Mapping[K, list[str]], slot: str) -> list[K]:
            return [key for key in forms if slot in said and takes(either(forms[key]), said[slot])]

        days = {0: [self._rules["today"]], 1: [self._rules["yesterday"]]}
        return Question(
            topic,
            self._language,
            tuple(named(self._activities, "activity")),
            tuple(filter(None, named(self._people, "person"))),
            "speaker" in said,
            next(iter(named(days, "day")), None),
        )

    def _questions(self) -> Iterator[tuple[Topic, str]]:
        if any(self._people.values()):
            yield from ((Topic(key), whole) for key, whole in self._words["of_a_person"].items())
        if any(self._activities.values()):
            for key, opening in self._words["of_an_activity"].items():
                yield Topic(key), f"({opening}) <doing>"

    def _sentences(self, located: tuple[str, ...]) -> Iterator[str]:
        openings, asked = self._words["of_an_activity"], dict(self._questions())
        for topic in sorted(asked.keys() - openings.keys()):
            slots = self._slots(but=located if topic is Topic.AT_HOME else ())
            yield expanded(asked[topic], {**self._rules, **slots})
        if asked.keys() & openings.keys():
            # One sentence for all topics, so that Assist parses the activities once.
            yield expanded(f"{either(openings.values())} <doing>", {**self._rules, **self._slots()})

    def _slots(self, but: tuple[str, ...] = ()) -> dict[str, str]:
        """Return the rules of which it matters what they matched."""
        people = (form for forms in self._people.values() for form in forms)
        kept = (form for form in people if not any(takes(form, name) for name in but))
        return {
            "activity": either(form for forms in self._activities.values() for form in forms),
            "person": either([*kept, self._rules["she"]]),
            "speaker": self._rules["i"],
            "day": either([self._rules["today"], self._rules["yesterday"]]),
        }


def _with_groups(template: str, slots: Mapping[str, str]) -> re.Pattern[str]:
    """Return a template's pattern, with a numbered group wherever it has a slot."""
    numbers = count()

    def group(slot: re.Match[str]) -> str:
        return f"(?P<{slot[1]}{next(numbers)}>{pattern(slots[slot[1]])})"

    return re.compile(RULE.sub(group, pattern(template)))
