"""What the engine knows of geometry."""
