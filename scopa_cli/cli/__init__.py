"""The command line: options, the console, dialogues in a terminal, and files that are saved."""
