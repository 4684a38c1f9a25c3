"""Holds a transcript against the engine, and reports."""
