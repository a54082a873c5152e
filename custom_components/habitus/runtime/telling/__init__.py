"""Ask the resident whether they are all right, and tell those who look after them."""
