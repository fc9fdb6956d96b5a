"""What the engine knows of solids."""
