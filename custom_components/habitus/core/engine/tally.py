"""When each activity was last done, and how much of it today."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import reduce

from ..history.log import Log
from ..history.pages import whole_milliseconds
from ..model import HOUR, NEVER, VISITOR, Episode, Span
from ..recognition import Recogniser

# An episode that goes on past midnight gives the day its minutes this long before the day ends.
LAST_CALL = 1.0
# No learned end delay is longer. An episode with a longer fixed one is counted from this time on.
LOOK_AHEAD = 2 * HOUR


@dataclass(frozen=True, slots=True)
class Tally:
    """An episode counts on the day that it ends, and each of its seconds on its own day."""

    today: Span
    last_done: float | None = None
    count: int = 0
    seconds: float = 0.0

    def including(self, episode: Episode) -> Tally:
        """Return the figures with one more episode that touches today."""
        if episode.person == VISITOR:
            return self
        start, end = self.today
        seconds = self.seconds + max(0, min(episode.end, end) - max(episode.start, start))
        if not start <= episode.end < end:
            return replace(self, seconds=seconds)
        return Tally(self.today, max(episode.end, self.last_done or 0), self.count + 1, seconds)


class Tallies:
    """Counts from the log, and adds what the log will have of today only tomorrow."""

    def __init__(self, log: Log, today: Span) -> None:
        self._log, self.today = log, today
        self._counted: dict[str, Tally] = {}
        # For each activity that is counted, when the last of today's episodes ended.
        self._free_from: dict[str, float] = {}
        self._overnight: dict[str, Episode] = {}

    def of(self, now: float, activity: str) -> Tally:
        """Return an activity's figures."""
        if (tally := self._counted.get(activity)) is None:
            episodes = self._log.between(self.today.start, self.today.end, {activity})
            tally = reduce(Tally.including, episodes, Tally(self.today))
            self._free_from[activity] = max([self.today.start, *(e.end for e in episodes)])
            if not tally.count:
                tally = replace(tally, last_done=self._log.last_end(activity, now))
            self._counted[activity] = tally
        overnight = self._overnight.get(activity)
        return tally.including(overnight) if overnight else tally

    def add(self, logged: Episode) -> None:
        """Count an episode that has been logged, by itself if it meets nothing that is there."""
        key, start, end = logged.activity, *map(whole_milliseconds, (logged.start, logged.end))
        tally = self._counted.pop(key, None)
        if (
            tally
            and start > self._free_from[key]
            and not self._log.corrections_touching(start, end)
        ):
            self._counted[key] = tally.including(Episode(key, start, end, person=logged.person))
            self._free_from[key] = end

    def begin_day(self, today: Span) -> None:
        """Start from nothing at midnight, for the activities that the log has none of today."""
        over = (item for item in self._counted.items() if self._free_from[item[0]] < today.start)
        self.today, self._counted = today, {key: Tally(today, old.last_done) for key, old in over}
        self._free_from = dict.fromkeys(self._counted, today.start)

    def recount(self, activities: Iterable[str] | None = None) -> None:
        """Take note that the log has changed, for some activities or for any."""
        for key in list(self._counted) if activities is None else activities:
            self._counted.pop(key, None)

    def recount_unless_done_after(self, moment: float) -> None:
        """Take note that the log has changed before a moment."""
        if moment > self.today.start:
            self.recount()
        self.recount([k for k, tally in self._counted.items() if (tally.last_done or 0) <= moment])

    def next_deadline(self, now: float, in_progress: Mapping[str, Episode]) -> float:
        """Return the last call if anything is in progress, and otherwise midnight."""
        last_call = self.today.end - LAST_CALL
        return last_call if in_progress and now < last_call else self.today.end

    def follow(self, now: float, recogniser: Recogniser) -> list[str]:
        """Note the episodes that will not be logged today. Return the activities that changed."""
        midnight, overnight = self.today.end, {}
        if now < midnight - LOOK_AHEAD and not self._overnight:
            return []
        for key, episode in recogniser.in_progress.items():
            end, told = recogniser.resting(key) or (NEVER, NEVER)
            if end < midnight <= told:
                overnight[key] = Episode(key, episode.start, end, person=episode.person)
            elif now >= midnight - LAST_CALL:
                overnight[key] = Episode(key, episode.start, person=episode.person)
        before, self._overnight = self._overnight, overnight
        if before == overnight:
            return []
        return [key for key in before | overnight if before.get(key) != overnight.get(key)]
