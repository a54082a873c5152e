"""Going over a recording with the live tracker, to collect what the gates would have seen."""

from array import array
from collections.abc import Collection, Iterable, Sequence

import numpy as np

from ..model import NEVER
from ..spans import Floats
from .memory import Bout, Memory
from .model import Features, Profile
from .recording import Recording
from .tracker import Tracker

LOOKS_PER_BOUT = 8


class Table:
    """Rows of features, stored sparsely, each with the time and the bout that it describes."""

    def __init__(self) -> None:
        self.times: list[float] = []
        self.bouts: list[Bout] = []
        self._columns: dict[str, int] = {}
        self._indices, self._values, self._sizes = array("H"), array("f"), array("H")

    def add(self, now: float, bout: Bout, features: Features) -> None:
        """Append a row."""
        columns = self._columns
        self.times.append(now)
        self.bouts.append(bout)
        self._indices.extend([columns.setdefault(name, len(columns)) for name in features])
        self._values.extend(features.values())
        self._sizes.append(len(features))

    def dense(self, required: Sequence[str], most: int) -> tuple[list[str], Floats]:
        """Return the names and values of the required features and then of the commonest."""
        indices, values = np.array(self._indices), np.array(self._values)
        totals, known = np.bincount(indices, values), list(self._columns)
        commonest = (known[index] for index in np.argsort(-totals, kind="stable"))
        names = list(dict.fromkeys([*required, *commonest]))[:most]
        places = dict(zip(names, range(most), strict=False))
        columns = np.array([places.get(name, len(names)) for name in known])[indices]
        matrix = np.zeros((len(self.times), len(names) + 1))
        matrix[np.repeat(np.arange(len(self.times)), self._sizes), columns] = values
        return names, matrix[:, :-1]


class Review(Tracker):
    """The first looks at each bout of `watched` activities, and each closed bout of `judged`."""

    def __init__(
        self,
        recording: Recording,
        profiles: Collection[Profile],
        *,
        watched: Iterable[str] = (),
        judged: Iterable[str] = (),
        since: float = -NEVER,
        unfinished: bool = False,
    ) -> None:
        super().__init__(Memory(), profiles, recording.zone, recording.machines)
        self.looks = {key: Table() for key in watched}
        self.closed = {key: Table() for key in judged}
        for event in recording.events(since):
            self._take(*event)
        self._meet_deadlines(recording.now)
        for key, bout in self._memory.bouts.items():
            bout.close = recording.now
            if unfinished:
                self._closing(self._profiles[key], bout)
                bout.quiet = recording.now

    def _judge(self, now: float, profile: Profile, bout: Bout) -> bool:
        if (table := self.looks.get(profile.definition.id)) is None:
            return True
        table.add(now, bout, self._describe(now, profile.definition))
        return len(table.bouts) >= LOOKS_PER_BOUT and table.bouts[-LOOKS_PER_BOUT] is bout

    def _closing(self, profile: Profile, bout: Bout) -> None:
        table = self.closed.get(profile.definition.id)
        if table is not None and bout.eligible < NEVER:
            table.add(bout.close, bout, self._describe(bout.close, profile.definition))
