"""Thin widgets that every screen shares. They work by pointer, keyboard and controller alike."""
