"""What a page keeps in view above a question."""
