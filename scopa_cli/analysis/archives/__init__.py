"""What many games from one source show together, and the games that test every rule."""
