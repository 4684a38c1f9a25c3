"""Blocks, and their three layouts."""
