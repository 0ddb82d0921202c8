"""Translation, plurals, numbers and dates for the window. The commands always print English."""
