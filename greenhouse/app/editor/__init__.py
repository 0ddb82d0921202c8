"""The bed editor's screens."""
