"""Keys and values with their places, and the transcript that they spell."""
