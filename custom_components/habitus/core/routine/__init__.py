"""What is usual, and what is late or long."""

from .habits import RoutineModel, train_routine
from .routine import Routine
from .state import RoutineProgress

__all__ = ["Routine", "RoutineModel", "RoutineProgress", "train_routine"]
