"""How MIX looks and what it says."""
