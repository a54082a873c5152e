"""What the sensors reported, in arrays, and what that shows of objects and places."""
