"""Evidence, claims and points."""
