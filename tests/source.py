"""The source as syntax trees, and the phrases in it."""

import ast
from functools import cache
from pathlib import Path

import mcdesk


@cache
def trees():
    package = Path(mcdesk.__file__).parent
    return {
        path.relative_to(package.parent).as_posix(): ast.parse(path.read_text("utf-8"))
        for path in sorted(package.rglob("*.py"))
    }


def calls(*names):
    for path, tree in trees().items():
        every = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
        for call in sorted(every, key=lambda node: node.lineno):
            if getattr(call.func, "id", "") in names:
                yield f"{path}:{call.lineno}", call


@cache
def phrases():
    """Each as a text, or as the pair of its singular and its plural, with the files that use it."""
    found = {}
    for at, call in calls("say", "phrase", "say_count"):
        texts = call.args[: 1 + (call.func.id == "say_count")]
        if all(isinstance(text, ast.Constant) for text in texts):
            english = tuple(text.value for text in texts) if texts[1:] else texts[0].value
            found.setdefault(english, set()).add(at.partition(":")[0])
    return found
