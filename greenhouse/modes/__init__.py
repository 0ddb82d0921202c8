"""One folder a game. Each declares one `FullMode`, and `greenhouse/catalog.py` lists them."""
