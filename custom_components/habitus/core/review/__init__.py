"""What Habitus asks of the user, and what it answers when the user asks "why not?"."""

from .also_used import also_used
from .choice import choose_questions
from .obstacles import Hold, Obstacle, why_not
from .questions import QUESTIONS_A_DAY, Agenda, Question, Result, answered

__all__ = [
    "QUESTIONS_A_DAY",
    "Agenda",
    "Hold",
    "Obstacle",
    "Question",
    "Result",
    "also_used",
    "answered",
    "choose_questions",
    "why_not",
]
