"""One game being played, with no window: its history, its controller and its frame."""
