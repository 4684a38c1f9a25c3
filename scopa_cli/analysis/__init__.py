"""Why, and what if: the questions that come after an audit."""
