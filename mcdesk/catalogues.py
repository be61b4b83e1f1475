"""The languages on offer: English, and one for each .po file in resources/languages."""

import gettext
import io
from functools import cache

from babel import Locale

from mcdesk.assets import resource
from mcdesk.wording.language import ENGLISH, Language


def language_codes() -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in resource("languages").glob("*.po"))]


@cache
def language_of(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    ready = resource("languages", f"{code}.mo")  # a bundle has it, to start sooner
    data = ready.read_bytes() if ready.exists() else compiled(code)
    return Language(Locale(code), gettext.GNUTranslations(io.BytesIO(data)))


def compiled(code: str) -> bytes:
    from babel.messages import mofile, pofile

    data = io.BytesIO()
    with resource("languages", f"{code}.po").open("rb") as source:
        mofile.write_mo(data, pofile.read_po(source))
    return data.getvalue()
