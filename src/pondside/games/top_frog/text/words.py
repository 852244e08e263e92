"""Top Frog in plain words."""

from typing import Final

from pondside.core.words import Voice, counted, listed
from pondside.games.top_frog.cards.model import CardSet
from pondside.games.top_frog.events import Dropped, Ending, Gained, Leapt, Play, Scored, TopFrogEvent
from pondside.games.top_frog.rules.config import Config

ENDINGS: Final[dict[Ending, str]] = {
    "last_hat": "The last hat is taken",
    "pond_dry": "The pond can't be refilled",
    "third_hat": "The round after a third hat is over",
    "round_limit": "The round limit is reached",
}


def deck_card(cards: CardSet, card: int) -> str:
    return "a coupon" if card == cards.coupon else cards.label(card)


def stack_name(stack: int) -> str:
    return f"stack {stack + 1}" if stack else "the lily pad's stack"


def play_name(cards: CardSet, play: Play) -> str:
    if play["card"] is None:
        return "the held frog"
    card = cards.actions[play["card"]]
    name = f"{card.name} {play['direction']}" if len(card.directions) > 1 else card.name
    return " + ".join([name, *(cards.actions[bonus].name for bonus in play["bonuses"])])


def tell(config: Config, event: TopFrogEvent, voice: Voice) -> str:
    cards = config.cards
    match event["type"]:
        case "laid_out":
            return f"The pond is dealt. The hats are {listed([cards.hats[hat].name for hat in event['hats']])}."
        case "pads_dealt" | "pad_kept":
            does = voice.does(event["seat"], "get" if event["type"] == "pads_dealt" else "keep")
            pads = [cards.pads[pad].name for pad in event["pads"]]
            return f"{does} the lily pad{'s' if pads[1:] else ''} {listed(pads)}."
        case "round_began":
            return f"Round {event['round']}{', the last' if event['last'] else ''}."
        case "spent":
            card = cards.actions[event["card"]].name
            return f"{voice.does(event['seat'], 'spend')} a gnat to take back {card}. Everyone chooses afresh."
        case "chose":
            return f"{voice.does(event['seat'], 'choose')} {play_name(cards, event['play'])}."
        case "revealed":
            plays = enumerate(event["plays"])
            return "; ".join(f"{voice.does(seat, 'play')} {play_name(cards, play)}" for seat, play in plays) + "."
        case "leapt":
            return _leapt(config, event, voice)
        case "took_back":
            names = listed([cards.actions[card].name for card in event["cards"]])
            source = f"{event['source']}: " if event["source"] else ""
            return f"{source}{voice.does(event['seat'], 'take')} back {names}."
        case "rested":
            gnats = f" and gaining {counted(event['gnats'], 'gnat')}" if event["gnats"] else ""
            return f"{voice.does(event['seat'], 'rest')}, taking back {counted(len(event['cards']), 'card')}{gnats}."
        case "squandered":
            who, card = voice.does(event["seats"], "squander"), deck_card(cards, event["card"])
            return f"{who} {card}, and gnats land on {_spaces(config, event['gnats_on'])}."
        case "went_under":
            card = deck_card(cards, event["card"])
            if event["seat"] is None:
                return f"{card} goes under the deck."
            if event["card"] == cards.coupon:
                return f"{voice.does(event['seat'], 'have')} no stack for a hat, so the coupon goes under the deck."
            return f"{voice.does(event['seat'], 'put')} {card} under the deck."
        case "caught":
            gnats = f" and {counted(event['gnats'], 'gnat')}" if event["gnats"] else ""
            return f"{voice.does(event['seat'], 'catch')} {deck_card(cards, event['card'])}{gnats}."
        case "placed" | "slid":
            verb, where = ("place", "on") if event["type"] == "placed" else ("slide", "under")
            frog, stack = cards.label(event["card"]), stack_name(event["stack"])
            return f"{voice.does(event['seat'], verb)} {frog} {where} {stack}."
        case "held":
            return f"{voice.does(event['seat'], 'hold')} {cards.label(event['card'])} in hand."
        case "hat_taken":
            hat, points = cards.hats[event["hat"]].name, counted(event["points"], "point")
            return f"{voice.does(event['seat'], 'cap')} {stack_name(event['stack'])} with the {hat} hat, for {points}."
        case "gained":
            return _gained(config, event, voice)
        case "lost":
            return f"{event['source']}: {voice.does(event['seat'], 'lose')} {counted(event['gnats'], 'gnat')}."
        case "dropped":
            return _dropped(config, event)
        case "got":
            return f"{event['source']}: {voice.does(event['seat'], 'get')} {cards.actions[event['card']].name}."
        case "none_left":
            return f"{event['source']}: no {cards.actions[event['card']].name} is left for {voice.who(event['seat'])}."
        case "keeps_played":
            return f"{event['source']}: {voice.does(event['seat'], 'keep')} the cards played."
        case "passed_up":
            return f"{event['source']}: {voice.does(event['seat'], 'say')} no."
        case "pawn_moved":
            verb, whom = ("hop", "") if event["pawn"] == event["seat"] else ("push", f" {voice.who(event['pawn'])}")
            return f"{event['source']}: {voice.does(event['seat'], verb)}{whom} to {config.layout.name(event['end'])}."
        case "aimed":
            return f"{event['source']}: {voice.does(event['seat'], 'go')} for {config.layout.name(event['space'])}."
        case "won_squander":
            return f"Catches meet on {config.layout.name(event['space'])}, and {voice.does(event['seat'], 'win')}."
        case "looked":
            seen = f": {listed([deck_card(cards, card) for card in event['cards']])}" if event["cards"] else ""
            top = f"top {event['count']} cards" if event["count"] > 1 else "top card"
            return f"{event['source']}: {voice.does(event['seat'], 'look')} at the deck's {top}{seen}."
        case "fished" | "drew":
            card, pile = deck_card(cards, event["card"]), "river" if event["type"] == "fished" else "deck"
            return f"{event['source']}: {voice.does(event['seat'], 'take')} {card} from the {pile}."
        case "took_frog":
            takes, rival = voice.does(event["seat"], "take"), voice.who(event["rival"])
            return f"{event['source']}: {takes} {cards.label(event['card'])} from {rival}."
        case "moved_frog":
            moves = voice.does(event["seat"], "move")
            return f"{event['source']}: {moves} {cards.label(event['card'])} to {stack_name(event['end'])}."
        case "swapped":
            gives, got = voice.does(event["seat"], "swap"), f"{voice.whose(event['rival'])} {cards.label(event['got'])}"
            return f"{event['source']}: {gives} {cards.label(event['gave'])} for {got}."
        case "arrived":
            where = "joins the river" if event["space"] is None else f"floats to {config.layout.name(event['space'])}"
            return f"{deck_card(cards, event['card'])} {where}."
        case "scored":
            return _scored(cards, event, voice)
        case "game_ended":
            verb = "share" if event["winners"][1:] else "take"
            return f"{ENDINGS[event['ending']]}, and {voice.does(event['winners'], verb)} the win!"


def _spaces(config: Config, spaces: list[int]) -> str:
    return listed([config.layout.name(space) for space in spaces])


def _leapt(config: Config, event: Leapt, voice: Voice) -> str:
    if event["blocked"]:
        return f"{voice.whose(event['seat'])} leap {event['direction']} is blocked."
    through = " through a whirlpool" if event["whirlpool"] else ""
    return f"{voice.does(event['seat'], 'leap')} {event['direction']}{through} to {config.layout.name(event['end'])}."


def _gained(config: Config, event: Gained, voice: Voice) -> str:
    victim, gnats = event["from_seat"], counted(event["gnats"], "gnat")
    giver = _spaces(config, event["from_spaces"]) if victim is None else voice.who(victim)
    does = voice.does(event["seat"], "take" if giver else "gain")
    return f"{event['source']}: {does} {gnats}{f' from {giver}' if giver else ''}."


def _dropped(config: Config, event: Dropped) -> str:
    gnats = counted(event["gnats"], "gnat")
    if event["from_spaces"]:
        return f"{event['source']} pulls in {gnats} from {_spaces(config, event['from_spaces'])}."
    each = "each of " if event["spaces"][1:] else ""
    return f"{event['source']} puts {gnats} on {each}{_spaces(config, event['spaces'])}."


def _scored(cards: CardSet, event: Scored, voice: Voice) -> str:
    score = event["score"]
    return (
        f"{voice.does(event['seat'], 'score')} {score['total']}: {score['frogs']} for frogs, {score['hats']} for hats,"
        f" {score['pad']} for the lily pad {cards.pads[event['pad']].name} and {score['gnats']} for gnats."
    )
