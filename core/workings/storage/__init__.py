"""What the user keeps: history, corrections and settings."""
