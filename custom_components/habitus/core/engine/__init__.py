"""The one engine, and what it saves."""

from .engine import Engine
from .live import NOBODY
from .state import EngineState

__all__ = ["NOBODY", "Engine", "EngineState"]
