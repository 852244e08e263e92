"""The Fluent catalogues as syntax trees."""

from functools import cache

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from pondside.i18n import say
from pondside.i18n.locale import LOCALES

FILES = sorted(path.name for path in (LOCALES / "en").glob("*.ftl"))


@cache
def entries(language, file):
    return FluentParser(with_spans=False).parse((LOCALES / language / file).read_text(encoding="utf-8")).body


@cache
def messages(language):
    """Every message and term of a language, by the name with which a sentence refers to it."""
    return {
        ("-" if isinstance(entry, ast.Term) else "") + entry.id.name: entry
        for path in (LOCALES / language).glob("*.ftl")
        for entry in entries(language, path.name)
        if isinstance(entry, ast.Message | ast.Term)
    }


def as_phrase(data):
    """An `object_hook` for JSON, which turns a keyed sentence back into a phrase."""
    is_keyed = isinstance(data.get("key"), str) and data.keys() <= {"key", "args"}
    return say(data["key"], **data.get("args", {})) if is_keyed else data


def nodes(tree, kind):
    found = []

    class Collector(Visitor):
        def generic_visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().generic_visit(node)

    Collector().visit(tree)
    return found
