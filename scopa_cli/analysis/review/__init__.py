"""What a play was worth: with all cards known, and from what the player could see."""
