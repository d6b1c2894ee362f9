"""What Mastermind adds to the `mixbook` command."""
