"""From entries to the tree that YAML gives."""
