"""Making and sharing beds, with no window."""
