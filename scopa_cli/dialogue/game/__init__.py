"""The edits of a game as questions, and the game at a prompt."""
