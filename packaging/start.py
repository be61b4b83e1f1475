"""The bundle's entry point."""

import multiprocessing
import sys

from mcdesk.__main__ import main

multiprocessing.freeze_support()  # a large Swiss is paired in a second process
sys.exit(main())
