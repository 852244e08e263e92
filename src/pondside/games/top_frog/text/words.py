"""Top Frog in plain words."""

from pondside.core.words import Voice
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.events import Dropped, Gained, Leapt, Play, Scored, TopFrogEvent
from pondside.games.top_frog.rules.config import Config
from pondside.games.top_frog.text.card_names import action_name, card_name, frog_label
from pondside.i18n import Argument, Words, say


def deck_card(cards: CardSet, card: int) -> Words:
    return say("top_frog-coupon") if card == cards.coupon else frog_label(cards, card)


def play_name(cards: CardSet, play: Play) -> Words:
    if play["card"] is None:
        return say("top_frog-play-held-frog")
    name = action_name(cards, play["card"])
    if play["direction"] and len(cards.actions[play["card"]].directions) > 1:
        name = say("top_frog-play-towards", card=name, direction=play["direction"])
    for bonus in play["bonuses"]:
        name = say("top_frog-play-with-bonus", play=name, bonus=action_name(cards, bonus))
    return name


def tell(config: Config, event: TopFrogEvent, voice: Voice) -> Words:
    cards, space = config.cards, config.layout.name

    def by_card(key: str, source: str, seat: int, **args: Argument) -> Words:
        return say(key, source=card_name(cards, source), who=voice.who(seat), **args)

    match event["type"]:
        case "laid_out":
            return say("top_frog-laid-out", hats=[card_name(cards, cards.hats[hat].name) for hat in event["hats"]])
        case "pads_dealt" | "pad_kept":
            who, pads = voice.who(event["seat"]), [card_name(cards, cards.pads[pad].name) for pad in event["pads"]]
            if event["type"] == "pad_kept":
                return say("top_frog-pad-kept", who=who, pad=pads[0])
            return say("top_frog-pads-dealt", who=who, pads=pads)
        case "round_began":
            return say("top_frog-last-round" if event["last"] else "top_frog-round", round=event["round"])
        case "spent":
            return say("top_frog-spent", who=voice.who(event["seat"]), card=action_name(cards, event["card"]))
        case "chose":
            return say("top_frog-chose", who=voice.who(event["seat"]), play=play_name(cards, event["play"]))
        case "revealed":
            plays = enumerate(event["plays"])
            first, *rest = [
                say("top_frog-plays", who=voice.who(seat), play=play_name(cards, play)) for seat, play in plays
            ]
            return say("top_frog-revealed", first=first, rest=rest)
        case "leapt":
            return _leapt(config, event, voice)
        case "took_back":
            names = [action_name(cards, card) for card in event["cards"]]
            if event["source"]:
                return by_card("top_frog-took-back-by-card", event["source"], event["seat"], cards=names)
            return say("top_frog-took-back", who=voice.who(event["seat"]), cards=names)
        case "rested":
            who, count = voice.who(event["seat"]), len(event["cards"])
            if event["gnats"]:
                return say("top_frog-rested-in-company", who=who, cards=count, gnats=event["gnats"])
            return say("top_frog-rested", who=who, cards=count)
        case "squandered":
            card, spaces = deck_card(cards, event["card"]), _spaces(config, event["gnats_on"])
            return say("top_frog-squandered", who=voice.each(event["seats"]), card=card, spaces=spaces)
        case "went_under":
            if event["seat"] is None:
                return say("top_frog-went-under", card=deck_card(cards, event["card"]))
            if event["card"] == cards.coupon:
                return say("top_frog-coupon-wasted", who=voice.who(event["seat"]))
            return say("top_frog-put-under", who=voice.who(event["seat"]), card=frog_label(cards, event["card"]))
        case "caught":
            return say(
                "top_frog-caught",
                who=voice.who(event["seat"]),
                card=deck_card(cards, event["card"]),
                gnats=event["gnats"],
            )
        case "placed" | "slid":
            key = "top_frog-placed" if event["type"] == "placed" else "top_frog-slid"
            return say(
                key, who=voice.who(event["seat"]), card=frog_label(cards, event["card"]), stack=event["stack"] + 1
            )
        case "held":
            return say("top_frog-held", who=voice.who(event["seat"]), card=frog_label(cards, event["card"]))
        case "hat_taken":
            who, hat = voice.who(event["seat"]), card_name(cards, cards.hats[event["hat"]].name)
            return say("top_frog-hat-taken", who=who, stack=event["stack"] + 1, hat=hat, points=event["points"])
        case "gained":
            return _gained(config, event, voice)
        case "lost":
            return by_card("top_frog-lost", event["source"], event["seat"], gnats=event["gnats"])
        case "dropped":
            return _dropped(config, event)
        case "got" | "none_left":
            key = "top_frog-got" if event["type"] == "got" else "top_frog-none-left"
            return by_card(key, event["source"], event["seat"], card=action_name(cards, event["card"]))
        case "keeps_played":
            return by_card("top_frog-keeps-played", event["source"], event["seat"])
        case "passed_up":
            return by_card("top_frog-passed-up", event["source"], event["seat"])
        case "pawn_moved":
            end = space(event["end"])
            if event["pawn"] == event["seat"]:
                return by_card("top_frog-hopped", event["source"], event["seat"], space=end)
            return by_card("top_frog-pushed", event["source"], event["seat"], rival=voice.who(event["pawn"]), space=end)
        case "aimed":
            return by_card("top_frog-aimed", event["source"], event["seat"], space=space(event["space"]))
        case "won_squander":
            return say("top_frog-won-squander", who=voice.who(event["seat"]), space=space(event["space"]))
        case "looked":
            if not event["cards"]:
                return by_card("top_frog-looked", event["source"], event["seat"], count=event["count"])
            seen = [deck_card(cards, card) for card in event["cards"]]
            return by_card("top_frog-looked-and-saw", event["source"], event["seat"], count=event["count"], cards=seen)
        case "fished" | "drew":
            key = "top_frog-fished" if event["type"] == "fished" else "top_frog-drew"
            return by_card(key, event["source"], event["seat"], card=deck_card(cards, event["card"]))
        case "took_frog":
            card, rival = frog_label(cards, event["card"]), voice.who(event["rival"])
            return by_card("top_frog-took-frog", event["source"], event["seat"], card=card, rival=rival)
        case "moved_frog":
            card = frog_label(cards, event["card"])
            return by_card("top_frog-moved-frog", event["source"], event["seat"], card=card, stack=event["end"] + 1)
        case "swapped":
            gave, got, rival = (
                frog_label(cards, event["gave"]),
                frog_label(cards, event["got"]),
                voice.who(event["rival"]),
            )
            return by_card("top_frog-swapped", event["source"], event["seat"], gave=gave, got=got, rival=rival)
        case "arrived":
            if event["space"] is None:
                return say("top_frog-joined-river", card=deck_card(cards, event["card"]))
            return say("top_frog-floated", card=deck_card(cards, event["card"]), space=space(event["space"]))
        case "scored":
            return _scored(cards, event, voice)
        case "game_ended":
            return say("top_frog-game-ended", ending=event["ending"], who=voice.each(event["winners"]))


def _spaces(config: Config, spaces: list[int]) -> list[str]:
    return [config.layout.name(space) for space in spaces]


def _leapt(config: Config, event: Leapt, voice: Voice) -> Words:
    who, direction = voice.who(event["seat"]), event["direction"]
    if event["blocked"]:
        return say("top_frog-leap-blocked", who=who, direction=direction)
    key = "top_frog-leapt-through-whirlpool" if event["whirlpool"] else "top_frog-leapt"
    return say(key, who=who, direction=direction, space=config.layout.name(event["end"]))


def _gained(config: Config, event: Gained, voice: Voice) -> Words:
    source, who, gnats = card_name(config.cards, event["source"]), voice.who(event["seat"]), event["gnats"]
    if event["from_seat"] is not None:
        return say("top_frog-stole", source=source, who=who, gnats=gnats, rival=voice.who(event["from_seat"]))
    if event["from_spaces"]:
        return say(
            "top_frog-collected", source=source, who=who, gnats=gnats, spaces=_spaces(config, event["from_spaces"])
        )
    return say("top_frog-gained", source=source, who=who, gnats=gnats)


def _dropped(config: Config, event: Dropped) -> Words:
    key = "top_frog-gathered" if event["from_spaces"] else "top_frog-dropped"
    spaces = _spaces(config, event["from_spaces"] or event["spaces"])
    return say(key, source=card_name(config.cards, event["source"]), gnats=event["gnats"], spaces=spaces)


def _scored(cards: CardSet, event: Scored, voice: Voice) -> Words:
    score = event["score"]
    return say(
        "top_frog-scored",
        who=voice.who(event["seat"]),
        total=score["total"],
        frogs=score["frogs"],
        hats=score["hats"],
        pad_points=score["pad"],
        pad=card_name(cards, cards.pads[event["pad"]].name),
        gnats=score["gnats"],
    )
