"""The phrases of `words/`, and times, lengths and lists in one language."""

import tomllib
from collections.abc import Iterable
from datetime import date, datetime, tzinfo
from functools import cache
from importlib.resources import files
from typing import Any

from ..localtime import local_date
from ..model import DAY, HOUR, MINUTE


@cache
def languages() -> dict[str, dict[str, Any]]:
    """Read each language's file, which blocks the first time."""
    paths = (files(__package__) / "words").iterdir()
    return {p.name.removesuffix(".toml"): tomllib.loads(p.read_text("utf-8")) for p in paths}


class Phrases:
    """Writes in a language such as "de" or "en-GB", and in English if there is no such file."""

    def __init__(self, language: str, zone: tzinfo, now: float) -> None:
        self._words = languages().get(language.partition("-")[0], languages()["en"])
        self._zone, self._now = zone, now

    def say(self, key: str, /, **values: object) -> str:
        """Return a phrase. The values are never read as a template."""
        return str(self._words["phrases"][key]).format(**values)

    def counted(self, key: str, count: int, /, **values: object) -> str:
        """Return the form of a phrase that goes with a count."""
        return self.say(f"{key}_one" if count == 1 else key, count=count, **values)

    def clock(self, moment: float) -> str:
        """Return "08:09"."""
        return f"{datetime.fromtimestamp(moment, self._zone):%H:%M}"

    def when(self, moment: float, day: date, preposition: str = "at") -> str:
        """Return "at 08:09", or so with another preposition, and the date unless it is `day`."""
        own, today = local_date(moment, self._zone), local_date(self._now, self._zone)
        time = self.say(preposition, time=self.clock(moment))
        if own == day:
            return time
        near = {-1: "yesterday", 1: "tomorrow"}.get((own - today).days) if day == today else None
        return self.say(near or "on_date", time=time, date=self.date(own))

    def date(self, day: date) -> str:
        """Return "4 January"."""
        return self.say("date", day=day.day, month=self._words["months"][day.month - 1])

    def length(self, seconds: float) -> str:
        """Return "2 hours 5 minutes". From two days, it is whole days."""
        if seconds >= 2 * DAY:
            return self.counted("days", int(seconds // DAY))
        if seconds < MINUTE:
            return self.say("under_a_minute")
        parts = ("hours", int(seconds // HOUR)), ("minutes", int(seconds % HOUR // MINUTE))
        return " ".join(self.counted(unit, count) for unit, count in parts if count)

    def ago(self, moment: float) -> str:
        """Return "9 minutes ago"."""
        seconds = self._now - moment
        if seconds >= 2 * DAY:
            return self.say("days_ago", count=int(seconds // DAY))
        return self.say("ago" if seconds >= MINUTE else "just_now", length=self.length(seconds))

    def place(self, name: str) -> str:
        """Return "in the hall". The grammar of a name that is not listed is unknown."""
        return str(self._words["places"].get(name.casefold()) or self.say("place", name=name))

    def listed(self, parts: Iterable[str]) -> str:
        """Return "a, b and c"."""
        *most, last = parts
        return self.say("and", most=", ".join(most), last=last) if most else last
