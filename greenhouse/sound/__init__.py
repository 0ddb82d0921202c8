"""Samples from numpy. Nothing here needs a sound device."""
