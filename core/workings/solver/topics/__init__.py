"""Kinds of exercise, each with its own answers, steps and checks."""
