"""What the rules say of a deal or a match that is only partly known."""
