"""The day's account: its facts, and the same in sentences."""

from .facts import Account, Hidden, LiveFacts
from .gathering import account_of
from .phrases import Phrases
from .story import Story, Storyteller
from .usual import UsualDay, usual_day

__all__ = [
    "Account",
    "Hidden",
    "LiveFacts",
    "Phrases",
    "Story",
    "Storyteller",
    "UsualDay",
    "account_of",
    "usual_day",
]
