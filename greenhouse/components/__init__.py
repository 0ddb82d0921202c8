"""Plain data and nothing else: components, resources, events and moves."""
