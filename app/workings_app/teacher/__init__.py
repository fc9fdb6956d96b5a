"""Fixing a reading, and the teacher's dialogs."""
