"""The parts of the window. Each is given data to show, and none talks to the tutor."""
