"""The dialogue of `scopa record`."""
