"""A generated home of an older person who lives alone, seen through ordinary sensors."""
