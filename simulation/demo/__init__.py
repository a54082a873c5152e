"""The demo: a flat with a simulated R420, a family or Mum's home, in a real Home Assistant."""
