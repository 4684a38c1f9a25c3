"""Notes, in which a line takes its headings from the lines above."""
