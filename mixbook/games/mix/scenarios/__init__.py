"""Ten-minute games: prepared positions that are played to the end of one attack."""
