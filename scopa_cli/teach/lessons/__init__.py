"""Lessons as files: read with the reader of transcripts, and checked by the audit."""
