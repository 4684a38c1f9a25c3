"""The rules of Scopa. No input, no output and no prose."""
