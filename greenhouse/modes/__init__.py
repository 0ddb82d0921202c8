"""One folder a game. Each declares one `Mode`, and `greenhouse/catalog.py` lists them."""
