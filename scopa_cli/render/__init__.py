"""Turns reports into words, JSON and HTML. Every sentence about a game is made here."""
