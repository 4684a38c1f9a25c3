"""A score in words."""
