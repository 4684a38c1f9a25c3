"""The words of `scopa settle`."""
