"""A note on what was not used. It names the first places, and holds all for the preview's list."""

from collections.abc import Mapping

from mcdesk.formats.listing.place import Place


class Omission(str):
    texts: Mapping[Place, str]

    def __new__(cls, note: str, texts: Mapping[Place, str]) -> "Omission":
        omission = super().__new__(cls, note)
        omission.texts = texts
        return omission
