"""Mastermind in words and pictures."""
