"""A whole match, against the computer or for two on one device, with the coach."""
