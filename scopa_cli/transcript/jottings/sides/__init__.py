"""Who played: the only place where a word becomes a name."""
