"""Scores as people jot them down: notes, sheets, workbooks and lists of results."""
