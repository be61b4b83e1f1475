"""Moved."""

from mcdesk.formats.listing.place import errors_naming
from mcdesk.formats.opening.archive import *  # noqa: F403

about = errors_naming
