"""The words for what many games show together."""
