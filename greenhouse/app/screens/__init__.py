"""The screens and cards that every game shares. A screen shows things and asks for moves; it holds no rules."""
