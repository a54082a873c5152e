"""What the guided check asks the user to do, and for how long."""

from typing import NamedTuple

from .check import SETTLING, Step
from .objects import ObjectKind

USES = 5
# In seconds. Sitting down takes longer than picking up, and so does telling that it happened.
_LEAVE, _WALK_PAST = 30.0, 20.0
_USE = {ObjectKind.HANDHELD: 5.0, ObjectKind.COVERED: 10.0, ObjectKind.SWITCH: 5.0}


class Prompt(NamedTuple):
    """One thing to do. With no step, it is to let go, which is not judged."""

    step: Step | None
    seconds: float
    # Which use it is or follows, from 1.
    use: int | None = None


def prompts(kind: ObjectKind) -> list[Prompt]:
    """Return the check of an object: leave it, use it several times, walk past."""
    uses = (
        prompt
        for use in range(1, USES + 1)
        for prompt in (Prompt(Step.USE, _USE[kind], use), Prompt(None, SETTLING, use))
    )
    return [Prompt(Step.LEAVE, _LEAVE), *uses, Prompt(Step.WALK_PAST, _WALK_PAST)]
