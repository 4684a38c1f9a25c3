"""The voice, and the catalogues that it speaks from."""
