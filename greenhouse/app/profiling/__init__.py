"""The frame-stats HUD and `greenhouse profile`. Their text is for developers, so it is not in data/text.toml."""
