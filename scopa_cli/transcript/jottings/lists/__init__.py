"""Lists of results, in which each row is a finished match."""
