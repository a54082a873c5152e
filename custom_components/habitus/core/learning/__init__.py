"""Pure functions of the history, which run outside the event loop."""
