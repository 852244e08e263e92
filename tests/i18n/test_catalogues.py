"""Every catalogue has every key, with the same arguments, and the code asks for exactly those keys."""

import csv
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast

from pondside.i18n import languages
from pondside.i18n.functions import FUNCTIONS
from pondside.i18n.locale import LOCALES
from tests.support.catalogues import FILES, entries, messages, nodes

ROOT = Path(__file__).parents[2]
OTHERS = [language for language in languages() if language != "en"]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
every_file = pytest.mark.parametrize("file", FILES)


def keys(language, file):
    return [entry.id.name for entry in entries(language, file) if isinstance(entry, ast.Message)]


def with_references(language, key):
    """A message, and those that it refers to, which see the same arguments."""
    found = [key]
    for name in found:
        found += {each.id.name for each in nodes(messages(language)[name], ast.MessageReference)} - set(found)
    return [messages(language)[name] for name in found]


def variables(tree):
    return Counter(each.id.name for each in nodes(tree, ast.VariableReference))


@cache
def grammar(language):
    """The arguments that a language's sentences give to each other, such as a case."""
    calls = nodes(list(messages(language).values()), ast.FunctionReference)
    return {option.name.name for call in calls for option in call.arguments.named} | {"case"}


def printed(message):
    selectors = [each.selector for each in nodes(message, ast.SelectExpression)]
    return set(variables(message) - variables(selectors))


def meanings(message):
    """The variants that say different things, as (argument, value), and not just the same in another form."""
    return {
        (select.selector.id.name, variant.key.name)
        for select in nodes(message, ast.SelectExpression)
        if isinstance(select.selector, ast.VariableReference)
        for variant in select.variants
        if isinstance(variant.key, ast.Identifier) and variant.key.name not in PLURALS
    }


def test_there_are_five_languages():
    assert {"de", "en", "es", "fr", "ja"} <= set(languages())


@every_file
@pytest.mark.parametrize("language", languages())
def test_a_file_is_sound_fluent_whose_references_all_exist(language, file):
    tree = entries(language, file)
    assert [junk.content for junk in nodes(tree, ast.Junk)] == []
    assert {call.id.name for call in nodes(tree, ast.FunctionReference)} <= set(FUNCTIONS)
    for reference in nodes(tree, ast.MessageReference | ast.TermReference):
        target = messages(language)[("-" if isinstance(reference, ast.TermReference) else "") + reference.id.name]
        assert not reference.attribute or reference.attribute.name in [each.id.name for each in target.attributes]


@pytest.mark.parametrize("language", languages())
def test_no_key_is_given_twice(language):
    counts = Counter(key for path in (LOCALES / language).glob("*.ftl") for key in keys(language, path.name))
    assert [key for key, count in counts.items() if count > 1] == []


@every_file
@pytest.mark.parametrize("language", OTHERS)
def test_a_file_has_the_english_keys_with_the_same_arguments(language, file):
    assert sorted(keys(language, file)) == sorted(keys("en", file))
    faults = {}
    for key in keys("en", file):
        english, theirs = with_references("en", key), with_references(language, key)
        unknown = set(variables(theirs)) - set(variables(english)) - grammar(language)
        unsaid = printed(english) - printed(theirs)
        untold = {each for each in meanings(english) - meanings(theirs) if each[0] not in grammar("en")}
        if unknown or unsaid or untold:
            faults[key] = unknown | unsaid | untold
    assert faults == {}


@pytest.mark.parametrize("language", OTHERS)
def test_a_language_has_a_glossary_of_the_same_terms(language):
    def glossary(language):
        return dict(csv.reader((LOCALES / language / "glossary.csv").read_text(encoding="utf-8").splitlines()))

    assert glossary(language).keys() == glossary("de").keys()
    assert all(glossary(language).values())


@cache
def source():
    paths = [*ROOT.glob("src/pondside/**/*.py"), *ROOT.glob("web/src/**/*.svelte"), *ROOT.glob("web/src/**/*.ts")]
    paths += ROOT.glob("web/build/*.ts")
    return "\n".join(path.read_text(encoding="utf-8") for path in paths if not path.name.endswith(".d.ts"))


def test_every_key_that_the_code_names_is_in_the_catalogue():
    asked = re.findall(r'(?:(?<![\w.])(?:say|t|phrase)\(\s*|<Sentence\s+key=)"([\w-]+)"', source())
    assert asked
    assert set(asked) - set(messages("en")) == set()


@every_file
def test_every_key_is_used(file):
    """By its name, by a string with gaps such as f"toad-{event}", or by another message."""
    used = set(re.findall(r'"([\w-]+)"', source()))
    used |= {each.id.name for each in nodes(list(messages("en").values()), ast.MessageReference)}
    gap = r"\$?\{[^{}]*\}"
    templates = {re.sub(gap, "*", each) for each in re.findall(rf'(?:f"|`)((?:[\w-]|{gap})+)["`]', source())}
    patterns = [each.replace("*", r"[\w-]+") for each in templates if "-" in each and re.search("[a-z]{2}", each)]
    unused = [key for key in keys("en", file) if key not in used and not re.fullmatch("|".join(patterns), key)]
    assert set(unused) - {"language-name"} == set()
