"""Reads when a card acts: from its columns, or from the words that lead in to its effects, as on the card itself."""

import re
from typing import Final, NamedTuple, cast

from pondside.core.errors import shown
from pondside.core.notation import normalised
from pondside.games.top_frog.cards import measures
from pondside.games.top_frog.cards.effects import DIAGONAL, QUESTIONS, THAT_RIVAL, Effect, with_parts
from pondside.games.top_frog.cards.faults import Mistake
from pondside.games.top_frog.cards.filters import ANY_FROG, Filter
from pondside.games.top_frog.cards.model import ActionCard, ActionKind, Power
from pondside.games.top_frog.cards.parse.effects import ALWAYS, AT_A_MOMENT, OF_WEIGHT, ON_ARRIVAL, parse_effects
from pondside.games.top_frog.cards.parse.grammar import GRAMMAR
from pondside.games.top_frog.cards.parse.matcher import Parts
from pondside.games.top_frog.cards.parse.phrases import Names, clauses, one_of
from pondside.games.top_frog.cards.parse.row import Row
from pondside.games.top_frog.cards.parse.scoring import parse_terms
from pondside.games.top_frog.cards.scoring import Term
from pondside.games.top_frog.cards.traits import POWERS, WILD, PowerKind
from pondside.games.top_frog.layout import DIAGONALS, DIRECTIONS

_STARTS_A_LEAD: Final = re.compile(r"(?:when|while|on entering|at the)\b[^:]*:?")
_EXAMPLES: Final = {
    AT_A_MOMENT: "gain 1 gnat",
    ALWAYS: "wrap at every edge",
    OF_WEIGHT: "counts as 3 or 6",
    ON_ARRIVAL: "drop 1 gnat here",
}


class _Trigger(NamedTuple):
    moment: str = ""
    other: Filter | None = None


@GRAMMAR.meaning_of("MOMENT")
@GRAMMAR.meaning_of("COVER")
def _trigger(form: str, parts: Parts) -> _Trigger:
    return _Trigger(form, parts.get("OTHER_FROG"))


@GRAMMAR.meaning_of("POWER_LEAD")
def _power_lead(form: str, parts: Parts) -> Power:
    """A power that has no effects yet. "Covered by a frog" is just "covered"."""
    moment, other = (*parts.every("MOMENT", "COVER"), _Trigger("", parts.get("OTHER_FROG")))[0]
    return Power(
        cast(PowerKind, form), (), moment, None if form == "covered" and other and other.is_any_frog() else other
    )


@GRAMMAR.meaning_of("PURPLE_LEAD")
def _purple_lead(form: str, parts: Parts) -> tuple[str, str]:
    return form, parts.get("ACTION", "leap" if form == "diagonal" else "other")


def _effects(row: Row, text: str, setting: str, example: str) -> tuple[Effect, ...]:
    if says_nothing(text):
        return ()
    found = row.each_clause(text, lambda clause, names: parse_effects(clause, names, setting), example)
    return tuple(effect for effects in found for effect in effects)


def says_nothing(text: str) -> bool:
    return normalised(text).removesuffix(".") in ("nothing", "no power", "scores nothing")


def terms_of(row: Row, found: list[Term], has_points: bool = False) -> tuple[Term, ...]:
    """The terms in the order in which they are worked out."""
    if found and not has_points and all(term.multiplies_card() for term in found):
        row.fault("effect", "this card has no points to multiply", "add a term, or write 'double frogs'")
    return tuple(sorted(found, key=Term.multiplies_card))


def _check_moment(row: Row, effects: tuple[Effect, ...], moment: str) -> None:
    for effect in with_parts(effects):
        if effect.what == THAT_RIVAL and effect.form in QUESTIONS and moment != "rival catch":
            row.fault("effect", f"{THAT_RIVAL!r} needs the moment 'rival catch'", "write 'a rival'")


def _from_columns(row: Row, kind: PowerKind) -> Power:
    """A power that has no effects yet."""
    when, trigger = row.cells["when"], None
    if kind not in ("visible", "covered", "placed"):
        row.must_be_empty(
            "when",
            "a frog with no power has no moment" if kind == "none" else f"a power of the kind {kind} has no moment",
        )
    elif when and kind == "visible":
        trigger = row.phrase("when", when, lambda text, names: GRAMMAR.read("WHEN", text, names, "moment", "MOMENT"))
        trigger = trigger or _Trigger("leap")  # after a fault, the effects are still checked as those of a moment
    elif when:
        trigger = row.phrase("when", when, _cover if kind == "covered" else _below)
    return Power(kind, (), *(trigger or _Trigger()))


def _cover(text: str, names: Names) -> _Trigger:
    found: _Trigger = GRAMMAR.read("COVER", text, names, "description of frogs")
    return found


def _below(text: str, names: Names) -> _Trigger:
    return _Trigger("", GRAMMAR.read("OTHER_FROG", text, names, "description of frogs"))


def _lead_in(text: str, names: Names) -> tuple[Power | None, str]:
    lead, rest = GRAMMAR.read_start("POWER_LEAD", text, names)
    if lead is None and _STARTS_A_LEAD.match(normalised(text)):  # this raises, and says where the words go wrong
        GRAMMAR.read("POWER_LEAD", text, names, "kind of power", "POWER_LEAD")
    return lead, rest


def _is_of_weight(row: Row, text: str) -> bool:
    try:
        return all(parse_effects(clause, row.names, OF_WEIGHT) for clause in clauses(text))
    except Mistake:
        return False


def _when(power: Power) -> tuple[object, ...]:
    """Equal for two powers of one kind that act at the same times."""
    other = power.other or (ANY_FROG if power.is_set_off_by_a_frog() else None)
    return power.moment, other and other.key()


def _opening(row: Row, lead: Power | None, text: str) -> Power | None:
    """When the power acts. The columns and the lead-in must agree where both say so. None after a fault."""
    if lead is None and not row.cells["power"]:
        if not text or says_nothing(text):
            return _from_columns(row, "none")
        if _is_of_weight(row, text):
            return _from_columns(row, "weight")
    kind = lead.kind if lead and not row.cells["power"] else cast(PowerKind, row.word("power", (*POWERS, "none")))
    if not kind:
        return None
    if lead is None:
        return _from_columns(row, kind)
    opening = _from_columns(row, kind) if row.cells["when"] and kind == lead.kind else lead
    if kind != lead.kind or (row.sound and _when(opening) != _when(lead)):
        column = "when" if kind == lead.kind else "power"
        row.fault(column, f"{shown(row.cells[column])} isn't what the effect's first words say", "clear the cell")
    return opening if row.sound else lead


def read_power(row: Row, colour: str) -> Power:
    wild, text = GRAMMAR.read_start("WILD_LEAD", row.cells["effect"], row.names)
    if wild is not None and colour != WILD:
        row.fault("colour", "a frog that counts as every colour has none of its own", f"write {WILD}")
    text = text or ("" if wild is None else "nothing")
    found = row.phrase("effect", text, _lead_in)
    if found is None:
        return Power("none", ())
    lead, text = found
    opening = _opening(row, lead, text)
    if opening is None:
        row.each_clause("" if says_nothing(text) else text, parse_effects)
        return Power("none", ())
    if says_nothing(text):
        return opening
    if opening.kind == "none":
        if text:
            row.fault("power", "a frog with no power has no effect", f"choose from {', '.join(POWERS)}")
        return opening
    if opening.kind == "end":
        row.names = row.names._replace(wheres=(*row.names.wheres, measures.ABOVE, measures.BELOW))
        terms = [term for terms in row.each_clause(text, parse_terms, "2 per pink") for term in terms]
        return Power("end", (), terms=terms_of(row, terms, has_points=True))
    always = ALWAYS if opening.kind == "visible" and not opening.moment else AT_A_MOMENT
    setting = {"weight": OF_WEIGHT, "arrival": ON_ARRIVAL}.get(opening.kind, always)
    effects = _effects(row, text, setting, _EXAMPLES[setting])
    _check_moment(row, effects, opening.moment)
    return Power(opening.kind, effects, opening.moment, opening.other)


def read_purple(row: Row) -> ActionCard:
    row.names = row.names._replace(wheres=(measures.ALL, measures.RIVALS))
    bonus = row.type == "bonus"
    lead, text = GRAMMAR.read_start("PURPLE_LEAD", row.cells["effect"], row.names)
    form, said = lead or ("", "")
    kinds = ("leap", "rest", "catch", "any" if bonus else "other")
    if lead and ((form == "bonus") != bonus or said not in kinds):
        row.fault(
            "type", "the effect's first words are those of another type", f"write {'action' if bonus else 'bonus'}"
        )
        said = "leap"
    kind = cast(ActionKind, row.read("when", lambda when: one_of("action", when or said, kinds), "leap"))
    if lead and row.sound and kind != said:
        row.fault("when", f"{shown(kind)} isn't what the effect's first words say", "clear the cell")
    settings = {"leap": "a bonus for a leap" if bonus else "a purple leap", "catch": "a purple card for a catch"}
    example = "gain 1 gnat" if (bonus or kind == "other") and not lead else ""
    effects = _effects(row, text, settings.get(kind, "any other purple card"), example)
    _check_moment(row, effects, kind)
    diagonal = form == "diagonal" or any(effect.form == DIAGONAL for effect in effects)
    effects = (*[Effect(DIAGONAL)] * diagonal, *(effect for effect in effects if effect.form != DIAGONAL))
    directions = () if kind != "leap" or bonus else DIAGONALS if diagonal else DIRECTIONS
    return ActionCard(row.name, kind, directions, bonus, effects, row.copies(), row.credit, row.art)
