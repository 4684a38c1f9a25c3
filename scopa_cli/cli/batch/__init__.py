"""Many files at once: archives, workers and progress."""
