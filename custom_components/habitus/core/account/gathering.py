"""Gather a day's account."""

from dataclasses import replace

from ..history import Snapshot
from ..model import NoticeKind
from . import signs
from .activities import activity_days
from .day import Day
from .facts import Account, Hidden, LiveFacts
from .sleepers import nights
from .usual import UsualDay

NOTHING_HIDDEN = Hidden()


def account_of(
    snapshot: Snapshot,
    live: LiveFacts,
    usual: UsualDay,
    hidden: Hidden = NOTHING_HIDDEN,
    *,
    lives_alone: bool = False,
) -> Account:
    """Return the account of the day that `usual` is of, which is today or before.

    Unless the user has said that somebody `lives_alone`, two residents or sleepers are a family.
    """
    day = Day(snapshot, live, usual, hidden)
    slept, with_signs = tuple(nights(day)), not hidden.signs
    is_family = not lives_alone and max(len(live.residents), len(usual.nights)) > 1
    if is_family or len(usual.nights) > 1:
        # Whoever moves in the night may be someone else.
        slept = tuple(replace(n, trips=None, usual_trips=None, has_many_trips=False) for n in slept)
    notices = (
        notice
        for notice in (live.notices if day.is_today else ())
        if notice.kind is not NoticeKind.CHECK_IN
        and (notice.activity not in hidden.keys if notice.activity else with_signs)
    )
    return Account(
        date=day.date,
        span=day.span,
        now=day.now,
        is_family=is_family,
        usual_days=usual.days,
        status=signs.status(day, slept, is_family=is_family)
        if day.is_today and with_signs
        else None,
        notices=tuple(notices),
        people=tuple(signs.whereabouts(day)) if day.is_today and is_family else (),
        nights=slept,
        first_sign=signs.first_sign(day) if with_signs else None,
        outings=signs.outings(day) if with_signs and not hidden.outings else (),
        stillnesses=signs.stillnesses(day) if with_signs else (),
        activities=activity_days(day, slept),
        rooms=tuple(signs.rooms(day)) if with_signs else (),
        blind_spots=tuple(dict.fromkeys(signs.blind_spots(day))),
    )
