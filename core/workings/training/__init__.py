"""Labels, generated problems and the training loop."""
