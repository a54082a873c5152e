"""What the user has defined, as the core's types."""
