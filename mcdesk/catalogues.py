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
    from babel.messages import mofile, pofile  # which a start in English does not wait for

    compiled = io.BytesIO()
    with resource("languages", f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return Language(Locale(code), gettext.GNUTranslations(compiled))
