"""Settling an argument by question and answer, without input or output."""
