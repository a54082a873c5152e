"""The demo: a flat with a simulated R420, or a family with none, in a real Home Assistant."""
