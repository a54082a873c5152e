"""What differs between the kinds of activity. Each kind is one subclass in one file."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from ...activity import Activity
from ...model import MINUTE
from ...spans import Spans
from ..bouts import Bouts
from ..labels import Labels
from ..model import BoutRules, Limits, Profile
from ..state import Bout
from ..uses.table import UseTable

type Trials = Iterator[tuple[BoutRules, Spans, float]]

# A bout with this many objects is the whole of an activity.
FULL_EFFORT = 4
# Started by hand, it lasts at least this, unless its objects take over.
BY_HAND = 30 * MINUTE


class Kind(ABC):
    """One activity's rules of segmentation, which the event and the array form both read."""

    # Whether it goes on while nothing is used, as an absence does. The end of a use then opens a
    # bout too, none waits for its hours to begin, and no rival competes for its objects.
    still: bool = False
    # A bout that opens this soon after the last one closed is someone coming back.
    return_window: float = 0
    # A sensor that no definition names may report this long after a bout began, and not end it.
    bystander_lag: float = 0
    # The limit of an object that corrections add, and those to try for all its objects.
    added_limit: float = 0
    trial_limits: tuple[float, ...] = ()

    def __init__(self, activity: Activity) -> None:
        self.activity = activity

    @abstractmethod
    def assumed(self) -> Profile:
        """Return what the definition alone implies."""

    @abstractmethod
    def bouts(self, table: UseTable, rules: BoutRules) -> Spans:
        """Return each bout from `eligible` to `active_until`, as the segmenter would."""

    @abstractmethod
    def candidates(self, table: UseTable, *, contested: bool) -> Bouts:
        """Return its bouts, and which are likely episodes before any rival explains one away."""

    @abstractmethod
    def trials(self, table: UseTable, labels: Labels, limits: Limits) -> Trials:
        """Yield rules to try, each with the episodes that it gives and a penalty on its score."""

    def limits(self, table: UseTable) -> Limits:
        """Return the seconds after which each object has merely been left on or open."""
        return self.assumed().rules.limits

    def deadline(self, bout: Bout, rules: BoutRules) -> float:
        """Return when a bout closes if nothing interrupts it."""
        return bout.quiet + rules.timeout

    def grace(self, rules: BoutRules) -> float:
        """Return the seconds after its last use in which an interruption does not close a bout."""
        return rules.grace

    def active_until(self, bout: Bout) -> float:
        """Return the end of the part of a bout that shows the activity going on."""
        return bout.quiet

    def start_by_hand(self, now: float, bout: Bout, profile: Profile) -> None:
        """Time a bout that the user has started."""
        if bout.quiet <= now:
            bout.quiet = bout.close = now + max(BY_HAND, profile.usual_duration)
            bout.by_hand = True

    def is_return(self, age: float, *, allowed: bool) -> bool:
        """Return whether a use of its own object closes a bout of this age."""
        return False

    def lingering(self, rules: BoutRules) -> float | None:
        """Return the seconds for which an episode outlasts its bout, if it does."""
        return None

    def effort(self, bout: Bout) -> float:
        """Return how much of the activity a closed bout was. With 0 it is not remembered."""
        return len(bout.uses)
