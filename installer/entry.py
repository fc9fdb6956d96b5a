"""The script that each frozen executable starts with."""

import sys

from workings_app.frozen import main

sys.exit(main())
