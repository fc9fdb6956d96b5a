"""Build an installer: python installer/build.py deb | windows | macos. docs/building.md has the rest."""

import sys

from building.commands import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
