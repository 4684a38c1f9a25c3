"""Entry at the table: a state machine over the bytes of a file, without input or output."""
