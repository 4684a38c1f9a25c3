"""The screens of a game. Whatever was told is in view, and a tap on it changes it."""
