"""Turns a parsed Fluent message into Python functions that word it.

Fluent's own runtime needs Babel's 11 MB of data, which would more than double a device's download.
"""

from collections.abc import Callable
from typing import Any

from fluent.syntax import FluentParser, ast

from pondside.i18n.functions import FUNCTIONS, worded
from pondside.i18n.locale import Arguments, Locale, Pattern

Expression = Callable[[Arguments], Any]
"""It gives None for an argument that wasn't passed."""


def compiled(source: str, locale: Locale) -> dict[str, Pattern]:
    """The attributes of the entry that `source` begins with, and its value under ""."""
    entry = FluentParser(with_spans=False).parse_entry(source)
    if not isinstance(entry, ast.Message | ast.Term):
        raise ValueError(f"the {locale.language} catalogue has a fault in {source.partition('=')[0].strip()}")
    patterns = {attribute.id.name: attribute.value for attribute in entry.attributes} | {"": entry.value}
    return {name: _pattern(pattern, locale) for name, pattern in patterns.items() if pattern is not None}


def _pattern(pattern: ast.Pattern, locale: Locale) -> Pattern:
    template, placeables = "", []
    for part in pattern.elements:
        if isinstance(part, ast.TextElement):
            template += part.value  # Fluent's text holds no braces
        else:
            template += "{}"
            placeables.append(_expression(part, locale))
    if not placeables:
        return lambda _: template
    return lambda args: template.format(*[worded(locale, placeable(args)) for placeable in placeables])


def _expression(node: ast.SyntaxNode, locale: Locale) -> Expression:
    match node:
        case ast.Placeable():
            return _expression(node.expression, locale)
        case ast.StringLiteral() | ast.NumberLiteral():
            value = _literal(node)
            return lambda _: value
        case ast.VariableReference():
            name = node.id.name
            return lambda args: args.get(name)
        case ast.MessageReference():
            return lambda args: locale.entry(node.id.name)[_attribute(node)](args)
        case ast.TermReference():
            given = _options(node.arguments)
            return lambda _: locale.entry(f"-{node.id.name}")[_attribute(node)](given)
        case ast.FunctionReference():
            function, options = FUNCTIONS[node.id.name], _options(node.arguments)
            (subject,) = (_expression(part, locale) for part in node.arguments.positional)
            return lambda args: function(locale, subject(args), options)
        case ast.SelectExpression():
            return _selection(node, locale)
    raise NotImplementedError(type(node).__name__)


def _attribute(node: ast.MessageReference | ast.TermReference) -> str:
    return node.attribute.name if node.attribute else ""


def _literal(node: ast.StringLiteral | ast.NumberLiteral) -> str | int:
    return str(node.parse()["value"]) if isinstance(node, ast.StringLiteral) else int(node.value)


def _options(arguments: ast.CallArguments | None) -> Arguments:
    return {option.name.name: _literal(option.value) for option in arguments.named} if arguments else {}


def _selection(node: ast.SelectExpression, locale: Locale) -> Pattern:
    """A number takes the first variant that is either that number or its plural category."""
    selector = _expression(node.selector, locale)
    variants = {
        each.key.name if isinstance(each.key, ast.Identifier) else _literal(each.key): _pattern(each.value, locale)
        for each in node.variants
    }
    (default,) = (variant for variant, each in zip(variants.values(), node.variants, strict=True) if each.default)

    def select(args: Arguments) -> str:
        value = selector(args)
        if type(value) is bool:
            value = "true" if value else "false"
        elif type(value) is int:
            category = locale.plural(value)
            value = next((key for key in variants if key in (value, category)), None)
        elif type(value) is not str:
            value = None
        return variants.get(value, default)(args)

    return select
