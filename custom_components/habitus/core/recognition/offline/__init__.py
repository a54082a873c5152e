"""The log: whole bouts are classified with knowledge of what came after."""
