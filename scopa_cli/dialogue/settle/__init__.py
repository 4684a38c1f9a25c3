"""The dialogue of `scopa settle`."""
