"""The tables of `scopa standings`, and the words under them."""
