"""The replay, the order of turns, gaps and edits."""
