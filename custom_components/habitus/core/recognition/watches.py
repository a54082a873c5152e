"""Live use of an activity's trees: when they are asked, and when their answer turns."""

from collections.abc import Callable, Mapping

from ..model import NEVER
from .model import Profile, Trees
from .recency import next_look
from .state import Watch


class Watches:
    """Follows each activity that has trees, from its bout's first decision to its episode's end."""

    def __init__(self, state: dict[str, Watch], profiles: Mapping[str, Profile]) -> None:
        self.open = state
        self.trees: dict[str, Trees] = {
            k: p.live_trees for k, p in profiles.items() if p.live_trees
        }

    @property
    def next_deadline(self) -> float:
        """When some trees are next to be asked."""
        return min((watch.look for watch in self.open.values()), default=NEVER)

    def take_use(self, now: float, object_id: str) -> None:
        """Take the start or the end of a use."""
        for key, watch in self.open.items():
            if object_id in self.trees[key].own or object_id in self.trees[key].others:
                watch.stirred = watch.look = now

    def take_decision(self, now: float, key: str, *, accepted: bool, running: bool) -> None:
        """Take the online classifier's decision on a bout."""
        watch = self.open.setdefault(key, Watch(on=running))
        if accepted or watch.began == NEVER:
            watch.began, watch.stirred, watch.look = min(watch.began, now), now, now
            watch.accepted = now if accepted else NEVER

    def take_close(self, now: float, key: str) -> None:
        """Take the close of a bout whose episode may go on."""
        self.open[key] = Watch(on=True, stirred=now, look=now)

    def release(self, key: str) -> None:
        """Stop following an activity whose episode is over, unless it has a bout."""
        if key in self.open and self.open[key].began == NEVER:
            del self.open[key]

    def due(self, now: float) -> list[tuple[str, Watch]]:
        """Return the watches whose trees are to be asked now, and set their next time."""
        due = [(key, watch) for key, watch in self.open.items() if watch.look <= now]
        for _, watch in due:
            watch.look = next_look(watch.stirred, now)
        return due

    def cut(self, now: float, clamped: Callable[[float], float]) -> None:
        """Move the times that are remembered."""
        for watch in self.open.values():
            watch.began, watch.accepted = clamped(watch.began), clamped(watch.accepted)
            watch.stirred = clamped(watch.stirred)
            watch.look = next_look(watch.stirred, now)
