"""Notes as they are typed on a phone."""
