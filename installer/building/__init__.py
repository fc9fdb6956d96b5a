"""What build.py does. It makes the environment that it builds in, so it uses the standard library alone."""
