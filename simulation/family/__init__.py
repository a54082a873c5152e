"""A generated family in an ordinary home: two adults, a child, a cat, and no reader."""
