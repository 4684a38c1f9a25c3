"""From text to tokens: figures, names, and the words of the lexicon."""
