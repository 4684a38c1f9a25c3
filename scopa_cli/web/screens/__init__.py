"""The page's screens as HTML. Each button says, as data, what a tap on it does."""
