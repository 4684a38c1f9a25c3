"""One module a command, with its options and its help."""
