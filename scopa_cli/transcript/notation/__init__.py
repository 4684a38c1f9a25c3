"""Cards, plays, figures and names, as people type them."""
