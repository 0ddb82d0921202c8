"""Changes to a rules world that several systems share."""
