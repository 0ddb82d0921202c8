"""The systems that decide what happens. They see no clock and no screen."""
