"""The prompts and keys of the commands that hold a conversation."""
