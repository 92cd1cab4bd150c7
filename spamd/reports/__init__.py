"""What a trial in observe mode shows."""
