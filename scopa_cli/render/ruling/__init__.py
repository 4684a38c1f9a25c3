"""The ruling and its parts, worded for people who have never seen the program."""
