"""Conditions decide when an accepted bout starts and ends, live and with hindsight alike."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...activity import Activity
from ...conditions import Requirement, precedence, requirements
from ...model import NEVER, ObjectDefinition
from ..bouts import Rejection, Step


class Candidate(NamedTuple):
    """A bout, which would be an episode if its activity had no gate."""

    began: float
    accepted: bool
    # Whether an object that can start it is in use, and whether any of its objects is.
    starting: bool
    active: bool


class Verdict(NamedTuple):
    """An episode starts or ends, as of a moment that may have passed."""

    activity: str
    starts: bool
    as_of: float


@dataclass(slots=True)
class Gate:
    """How one activity stands against its conditions, while it has a candidate or an episode."""

    # The candidate's own start, and since when it has also met the conditions.
    began: float = NEVER
    admitted: float = NEVER
    # The seconds since then in which a condition failed, which do not count towards At least.
    lapsed: float = 0.0
    # Since when each failing requirement has failed, by key.
    failing: dict[str, float] = field(default_factory=dict)
    # When a timeout runs out, or the candidate has lasted long enough.
    deadline: float = NEVER
    # The user has started the episode, so no condition ends it.
    by_hand: bool = False


class Gates:
    """Follows the gated activities. It is told of the home anew at each `settle`."""

    def __init__(
        self,
        state: dict[str, Gate],
        activities: Iterable[Activity],
        objects: Mapping[str, ObjectDefinition],
    ) -> None:
        self._gates = state
        self.activities = {a.id: a for a in precedence(activities) if a.is_gated}
        self.requirements = {k: requirements(a, objects) for k, a in self.activities.items()}
        for key in state.keys() - self.activities.keys():
            del state[key]

    def settle(
        self,
        now: float,
        candidate_of: Callable[[str], Candidate | None],
        running: Container[str],
        fails: Callable[[Requirement], bool],
    ) -> Iterator[Verdict]:
        """Yield what starts and ends. The caller applies each to `running` before the next."""
        ended: set[str] = set()
        unsettled = True
        while unsettled:
            unsettled = False
            # Nothing starts again at the moment when it ended, so even a loop comes to rest.
            for key in (key for key in self.activities if key not in ended):
                if (candidate := candidate_of(key)) is None and key not in running:
                    self._gates.pop(key, None)
                elif verdict := self._judge(now, key, candidate, key in running, fails):
                    unsettled = True
                    if not verdict.starts:
                        ended.add(key)
                    yield verdict

    @property
    def next_deadline(self) -> float:
        """When to `settle` again if nothing happens before."""
        return min((gate.deadline for gate in self._gates.values()), default=NEVER)

    def lapse(self, key: str) -> tuple[float, float]:
        """Return when a failing requirement will end the episode, and since when it has failed."""
        if (gate := self._gates.get(key)) is None or not gate.failing:
            return NEVER, NEVER
        failing = (
            (r, gate.failing[r.key]) for r in self.requirements[key] if r.key in gate.failing
        )
        due = ((since + r.timeout_after(since - gate.admitted), since) for r, since in failing)
        return min(due, default=(NEVER, NEVER))

    def rejection(self, key: str) -> Rejection | None:
        """Return what holds a candidate back, if a condition does."""
        if (gate := self._gates.get(key)) is None:
            return None
        activity = self.activities[key]
        for step, named in (
            (Step.PERSON, (activity.person,) if activity.person else ()),
            (Step.ONLY_WHILE, activity.only_while + activity.only_with),
            (Step.NOT_WHILE, activity.not_while + activity.not_with),
        ):
            if failing := tuple(each for each in named if each in gate.failing):
                return Rejection(step, failing)
        return Rejection(Step.AT_LEAST) if activity.at_least else None

    def overrule(self, key: str) -> None:
        """Let an episode that the user has started run, whatever its conditions."""
        if key in self.activities:
            self._gates[key] = Gate(by_hand=True)

    def cut(self, clamped: Callable[[float], float]) -> None:
        """Move the times that are remembered."""
        for gate in self._gates.values():
            gate.began, gate.admitted = clamped(gate.began), clamped(gate.admitted)
            gate.failing = {key: clamped(since) for key, since in gate.failing.items()}

    def _judge(
        self,
        now: float,
        key: str,
        candidate: Candidate | None,
        is_running: bool,
        fails: Callable[[Requirement], bool],
    ) -> Verdict | None:
        gate = self._gates.get(key) or self._gates.setdefault(key, Gate())
        gate.by_hand &= is_running
        failing = () if gate.by_hand else filter(fails, self.requirements[key])
        before = gate.failing
        gate.failing = {failed.key: before.get(failed.key, now) for failed in failing}
        if before and not gate.failing:
            gate.lapsed += max(0, now - max(min(before.values()), gate.admitted))
        if candidate and candidate.began != gate.began:
            gate.began, gate.admitted = candidate.began, NEVER if gate.failing else candidate.began
            gate.lapsed = 0.0
        (due, since), least = self.lapse(key), self.activities[key].at_least
        if due <= now:
            gate.admitted, gate.lapsed = NEVER, 0.0
        elif candidate and candidate.starting and not gate.failing:
            gate.admitted = min(gate.admitted, now)
        ripe = gate.admitted + least + (gate.lapsed if least else 0)
        gate.deadline = min((moment for moment in (due, ripe) if moment > now), default=NEVER)
        if is_running:
            return Verdict(key, starts=False, as_of=since) if due <= now else None
        if candidate and candidate.accepted and not gate.failing and ripe <= now:
            going_on = candidate.active or not least
            return Verdict(key, starts=True, as_of=gate.admitted) if going_on else None
        return None
