"""A game that is being kept or recorded, its edits, and its file."""
