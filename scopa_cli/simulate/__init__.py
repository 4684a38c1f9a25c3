"""The one seeded generator of games."""
