"""Set Workings up in .venv, then open its window or run its tests.

This file keeps to syntax that Python 2 can parse, so that every old Python reaches the message below.
"""

import platform
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            "Workings needs Python 3.11 or later, and this is Python "
            + platform.python_version()
            + ".\nInstall a newer one (https://www.python.org/downloads/) and run this command with it."
        )

    from bootstrapping.commands import main

    sys.exit(main(sys.argv[1:]))
