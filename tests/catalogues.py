"""Brings the .po files in step with the source. Name a language, such as `de`, to start one.

A new phrase is left empty for a translator, and one that is no longer used is dropped.
"""

import sys

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from mcdesk.assets import resource
from mcdesk.catalogues import language_codes
from tests.source import phrases


def phrases_in_source():
    template = Catalog()
    for english, files in phrases().items():
        template.add(english, locations=[(file, None) for file in sorted(files)])
    return template


def update(code, template):
    path = resource("languages", f"{code}.po")
    catalogue = Catalog(code, project="mcdesk", fuzzy=False)
    if path.exists():
        catalogue = read_po(path.read_text("utf-8").splitlines())
    for message in list(catalogue):  # Babel would keep the old translation of a reworded plural
        if message.id and message.id not in phrases():
            catalogue.delete(message.id)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "95% of" for a format
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    empty = sum(not all(m.string if m.pluralizable else [m.string]) for m in catalogue if m.id)
    print(f"{path.name}: {len(catalogue)} phrases, {empty} to translate")


if __name__ == "__main__":
    source = phrases_in_source()
    for each in sys.argv[1:] or language_codes()[1:]:
        update(each, source)
