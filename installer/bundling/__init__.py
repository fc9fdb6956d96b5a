"""What workings.spec does. It runs under PyInstaller, in the environment that is being frozen."""

Entry = tuple[str, str, str]  # as PyInstaller lists a file: its place in the bundle, its source and its kind
