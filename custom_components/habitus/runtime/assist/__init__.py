"""Answer questions about the day that are put to Assist."""
