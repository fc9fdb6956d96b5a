"""What the engine knows of algebra."""
