"""Lessons and drills. No input, no output, and every answer from the engine."""
