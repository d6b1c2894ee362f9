"""The mini-games, sandboxes and whole games of MIX."""
