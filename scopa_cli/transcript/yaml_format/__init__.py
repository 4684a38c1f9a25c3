"""YAML: its parser, and the one writer."""
