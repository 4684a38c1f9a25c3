"""From tokens to entries, by named phrases."""
