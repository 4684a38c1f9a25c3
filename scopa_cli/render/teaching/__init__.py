"""The words of lessons and puzzles."""
