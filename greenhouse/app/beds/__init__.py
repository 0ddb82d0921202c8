"""The player's own levels and packs: listing, tidying, sharing and receiving them."""
