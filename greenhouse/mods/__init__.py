"""Finding, checking and loading mods."""
