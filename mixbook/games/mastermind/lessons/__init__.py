"""The problems of the Mastermind lessons, one module to a lesson."""
