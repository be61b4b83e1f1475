"""The Info.plist entries that let Finder open files with the app."""

# Identifier, title, suffix and the kind of text that it is.
OWN_TYPES = (
    ("app.mcdesk.tournament", "mcdesk tournament", "mcdesk", "public.json"),
    ("app.mcdesk.lesson", "mcdesk lesson", "mclesson", "public.json"),
)
OTHERS_TYPES = (
    ("com.apple.chess.pgn", "Chess games", "pgn", "public.plain-text"),
    ("app.mcdesk.trf", "FIDE tournament report", "trf", "public.plain-text"),
)

FileType = tuple[str, str, str, str]


def _declaration(kind: FileType) -> dict[str, object]:
    identifier, title, suffix, parent = kind
    return {
        "UTTypeIdentifier": identifier,
        "UTTypeDescription": title,
        "UTTypeConformsTo": [parent],
        "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
    }


def _document(kind: FileType) -> dict[str, object]:
    is_own = kind in OWN_TYPES
    return {
        "CFBundleTypeName": kind[1],
        "LSItemContentTypes": [kind[0]],
        "CFBundleTypeRole": "Editor" if is_own else "Viewer",
        "LSHandlerRank": "Owner" if is_own else "Alternate",
    }


def info_plist(languages: list[str]) -> dict[str, object]:
    return {
        "CFBundleDocumentTypes": [_document(kind) for kind in OWN_TYPES + OTHERS_TYPES],
        "UTExportedTypeDeclarations": [_declaration(kind) for kind in OWN_TYPES],
        "UTImportedTypeDeclarations": [_declaration(kind) for kind in OTHERS_TYPES],
        "CFBundleLocalizations": languages,  # or the system's own dialogs stay English
    }
