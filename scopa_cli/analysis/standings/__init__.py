"""A competition's tables, from the true results of its matches."""
