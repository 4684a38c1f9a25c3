"""What follows from a few facts about the piles, since all of them come from one pack."""
