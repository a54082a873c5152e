"""What is usual, and what is late or long."""

from .habits import RoutineModel, habit, train_routine
from .standings import Routine, RoutineProgress

__all__ = ["Routine", "RoutineModel", "RoutineProgress", "habit", "train_routine"]
