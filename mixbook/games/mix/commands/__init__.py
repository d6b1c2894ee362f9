"""What MIX adds to the `mixbook` command."""
