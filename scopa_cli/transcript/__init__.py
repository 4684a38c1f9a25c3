"""From bytes to a typed transcript, and back."""
