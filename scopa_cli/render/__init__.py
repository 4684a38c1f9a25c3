"""Turns reports into words, tables, JSON and HTML. Every sentence is made here."""
