"""The machine formats."""
