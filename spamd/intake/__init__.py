"""What every front end does with a message: score it, hold what is to be held, and record it."""
