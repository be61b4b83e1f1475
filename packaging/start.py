"""The bundle's entry point."""

import sys

from mcdesk.__main__ import main

sys.exit(main())
