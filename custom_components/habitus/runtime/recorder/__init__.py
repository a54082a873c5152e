"""What Habitus reads from Home Assistant's recorder, and erases from it."""
