"""Level files and packs: finding, reading and checking them."""
