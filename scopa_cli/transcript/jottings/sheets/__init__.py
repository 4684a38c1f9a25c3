"""Sheets, in which a cell takes its headings from its row and its column."""
