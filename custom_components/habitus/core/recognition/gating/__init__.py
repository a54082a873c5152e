"""The last stage, live and in the log: Only while, Not while, At least and Whose."""
