"""The conversations of `settle`, `record`, `learn` and `quiz`, without input or output."""
