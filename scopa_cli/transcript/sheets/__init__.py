"""Spreadsheets: one match, or a list of results."""
