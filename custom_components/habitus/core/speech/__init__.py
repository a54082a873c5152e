"""Spoken questions about the day: their sentences, their meaning and their answers."""

from .answers import Answerer
from .grammar import Grammar, Household, Question, Topic

__all__ = ["Answerer", "Grammar", "Household", "Question", "Topic"]
