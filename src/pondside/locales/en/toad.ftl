### Toad. $who is a player or "you", and $name is always a name. $red and $black count a hand's spots.

## The game and its options

toad-title = Toad
toad-summary = Take and throw cards until you hold exactly ten red spots and ten black.
# Whom the game suits.
toad-suits = For anyone who can add up to ten.
toad-lasts = 10 to 20 minutes
toad-option-open_cards = Open cards
toad-option-open_cards-own = A row each
toad-option-open_cards-shared = One shared row
toad-option-life_loss = Who loses a life
toad-option-life_loss-each_toad = All, at each toad
toad-option-life_loss-last_player = The last one left
toad-option-lives = Lives
toad-option-turn_limit = Turns each per hand
toad-preset-default = The usual way
# Totton is a place, where the game is played a little differently.
toad-preset-totton = The Totton way

## Playing cards

# The letter on an ace, a jack, a queen or a king.
toad-letter =
    { $rank ->
        [A] A
        [J] J
        [Q] Q
       *[K] K
    }
# Such a card in the log, as in "Q♥".
toad-card-short = { toad-letter }{ $sign }
# Any card in words.
toad-card =
    { $rank ->
        [A] ace
        [J] jack
        [Q] queen
        [K] king
       *[other] { $rank }
    } of { $suit ->
        [H] hearts
        [D] diamonds
        [C] clubs
       *[S] spades
    }
# The same, as the object of "take" or "discard".
toad-the-card = the { toad-card }
toad-card-title = { CAPITAL($card) }
toad-cards =
    { $cards } { $cards ->
        [one] card
       *[other] cards
    }
toad-spots = { $red } red and { $black } black

## The log. A card is named as in "10♥".

# A hand is one deal. $dealer and $who are never the same player.
toad-hand-began =
    { WHO($dealer) ->
        [you] Hand { $hand }: you deal
       *[one] Hand { $hand }: { $dealer } deals
    }, and { WHO($who) ->
        [you] you begin
       *[one] { $who } begins
    }.
toad-dealt =
    { WHO($who) ->
        [you] You are dealt { SAY($cards, join: "space") }.
       *[one] { $who } is dealt { SAY($cards, join: "space") }.
    }
toad-turned-up =
    { WHO($who) ->
        [you] Your row gets { SAY($cards, join: "space") }.
       *[one] { $who }'s row gets { SAY($cards, join: "space") }.
    }
toad-turned-up-shared = The shared row gets { SAY($cards, join: "space") }.
toad-took-row =
    { WHO($who) ->
        [you] You take { $card } from the open cards.
       *[one] { $who } takes { $card } from the open cards.
    }
toad-took-discards =
    { WHO($who) ->
        [you] You take { $card } from the discard pile.
       *[one] { $who } takes { $card } from the discard pile.
    }
toad-took-reserve =
    { WHO($who) ->
        [you] You take { $card } from the reserve.
       *[one] { $who } takes { $card } from the reserve.
    }
# The $card of toad-took-reserve, for those who don't see it.
toad-a-card = a card
toad-discarded =
    { WHO($who) ->
        [you] You discard { $card }.
       *[one] { $who } discards { $card }.
    }
toad-declined-take =
    { WHO($who) ->
        [you] You take nothing.
       *[one] { $who } takes nothing.
    }
toad-declined-discard =
    { WHO($who) ->
        [you] You discard nothing.
       *[one] { $who } discards nothing.
    }
toad-reshuffled = The discard pile is shuffled into a new reserve of { toad-cards }.
# The clause that begins each of the next three. A hand may be empty.
toad-declared =
    { WHO($who) ->
        [you] You say
       *[one] { $who } says
    } "{ ribbit }" with { SIZE($cards) ->
        [0] no cards
       *[other] { SAY($cards, join: "space") }
    }
toad-declared-false = { toad-declared }: no toad, but { toad-spots }. The hand stays face up.
toad-declared-toad = { toad-declared }: a toad!
toad-declared-maximus = { toad-declared }: Toadus Maximus!
toad-life-lost =
    { WHO($who) ->
        [you] You lose a life, leaving { $lives }.
       *[one] { $who } loses a life, leaving { $lives }.
    }
toad-last-life-lost =
    { WHO($who) ->
        [you] You are out of lives, and out of the game.
       *[one] { $who } is out of lives, and out of the game.
    }
toad-life-regained =
    { WHO($who) ->
        [you] You take a life back, making { $lives }.
       *[one] { $who } takes a life back, making { $lives }.
    }
# $hands has one toad-stalemate-hand for each player.
toad-stalemate =
    { WHO($who) ->
        [you] Stalemate: { SAY($hands, join: "semicolon") }; so you are farthest from a toad.
       *[one] Stalemate: { SAY($hands, join: "semicolon") }; so { $who } is farthest from a toad.
    }
toad-stalemate-hand =
    { WHO($who) ->
        [you] you have { toad-spots }
       *[one] { $who } has { toad-spots }
    }
toad-game-won =
    { WHO($who) ->
        [you] You win the game!
       *[one] { $who } wins the game!
    }

## The result

toad-result =
    The last with a life, after { $hands } { $hands ->
        [one] hand
       *[other] hands
    }.
toad-column-lives = Lives left
toad-column-toads = Toads made

## Moves' names, and notes on what they do

toad-move-take = take { toad-the-card }
toad-move-discard = discard { toad-the-card }
toad-move-draw = draw from the reserve
toad-move-skip = take nothing
toad-move-keep = keep every card
toad-move-toad = declare a toad
toad-move-maximus = declare Toadus Maximus
toad-move-end = end the turn
toad-note-draw = take the top card of the reserve
toad-note-toad = say "{ ribbit }" and show your hand
toad-note-maximus = show Toadus Maximus and take a life back
toad-note-end = end your turn
# The spots that a move would leave.
toad-note-spots = { $red } red, { $black } black

## The coach's reasons. They have no full stop.

# What a player holds, in other reasons.
toad-reason-a-toad =
    { $maximus ->
        [true] Toadus Maximus
       *[false] a toad: ten red and ten black
    }
toad-reason-leaves-toad = It leaves you { toad-reason-a-toad }
toad-reason-leaves = It leaves you { toad-spots }
toad-reason-gives = It gives you { toad-spots }
toad-reason-waits = Then { $card } from the open cards would finish your toad next turn
# $good of the $cards cards would do.
toad-reason-odds =
    { $good } of the { $cards } unseen { $cards ->
        [one] card
       *[other] cards
    } would finish your toad
toad-reason-odds-of-discards =
    { $good } of the { $cards } { $cards ->
        [one] discard
       *[other] discards
    }, once shuffled, would finish your toad
toad-reason-odds-of-ten =
    { $good } of the { $cards } unseen { $cards ->
        [one] card
       *[other] cards
    } would let you hold exactly ten of one colour
# This clause or the next is the $plan of the three that follow: what to do after taking a card.
toad-reason-plan-keep = Keep every card
toad-reason-plan-throw = Then throw { $card }
toad-reason-plan-toad = { $plan }, and you have { toad-reason-a-toad }
toad-reason-plan-waits = { $plan }, and { $card } from the open cards would finish your toad next turn
toad-reason-plan-odds = { $plan }, and { toad-reason-odds }
toad-reason-maximus = A red ten and a black ten are Toadus Maximus, which takes a life back
toad-reason-holds-toad = You hold { toad-reason-a-toad }
toad-reason-passes-up-toad = It passes up the toad that you hold
toad-reason-no-toad = You have { toad-spots }, which is no toad
toad-reason-false-claim = With { toad-spots } the claim is false, and your hand stays face up

## The board

toad-your-hand = Your hand
toad-your-spots = Your spots
# This and the next label the figure $count in the spot counter.
toad-counter-red =
    { $count ->
       *[other] red
    }
toad-counter-black =
    { $count ->
       *[other] black
    }
# So many spots above ten. Keep it very short.
toad-counter-over = { $count } over
toad-tally = { $have } of { $of } lives
# This and the next two are small tags on a player's seat.
toad-status-face_up = face up
toad-status-declared = Toad!
toad-status-out = out
# This and the next stand under a pile, with room for about nine letters.
toad-reserve = Reserve
toad-discards = Discards
toad-reserve-label = Reserve, { toad-cards }
toad-discards-label = Discards, { $card } on top
toad-discards-empty = Discards, none
# Heads the discards, with the top card first.
toad-from-the-top = From the top
toad-row-label = Open cards to take
toad-row-own = Your open cards
toad-row-shared = Shared open cards
toad-row-gap = A gap
toad-stalemate-soon =
    Stalemate in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
# This and the next are a card's tooltip.
toad-tap-takes = Take it
toad-tap-discards = Discard it
# $does is one of those two, and $spots is toad-note-spots.
toad-tap-leaves = { $does }: { $spots }
toad-hidden-cards =
    { $cards } hidden { $cards ->
        [one] card
       *[other] cards
    }
# Another player's cards, for a screen reader. $hand and $open are lists.
toad-seat-hand = Hand: { $hand }.
toad-seat-hand-and-row = { toad-seat-hand } Open cards: { $open }.
toad-cards-of = { $name }'s cards
# Heads the known cards of a hand. $cards more are hidden.
toad-in-hand =
    { $cards ->
        [0] In hand
       *[other] In hand, besides { toad-hidden-cards }
    }
toad-open-cards = Open cards
toad-no-cards = None.

## Buttons. Up to three share a row.

toad-take-none = Take none
toad-keep-all = Keep all
# Pressed before discarding, it makes the claim afterwards.
toad-then-ribbit = Then { ribbit }
toad-claim-maximus = Toadus Maximus!
toad-end-turn = End turn

## Prompts

toad-prompt-take = Your turn: take a card.
toad-prompt-discard = Discard one?
toad-prompt-keep-toad = That's a toad! Keep it.
# The button "Ribbit!" follows.
toad-prompt-claim = A toad! Say it:
toad-prompt-unsure = Ten red and ten black?

## Why a tap does nothing

toad-refused-over = The game is over.
toad-refused-watching = You are only watching.
toad-refused-out = You are out of lives, so you only watch.
toad-refused-declared = You are a toad, and safe until the next deal.
toad-refused-not-your-turn = It isn't your turn yet.
toad-refused-discard-now = You take only at the start of a turn. Now discard a card, or keep all.
toad-refused-claim-now = Now claim a toad, or end your turn.
toad-refused-take-first = First take a card, or take none.
toad-refused-card = That card can't be taken.
toad-refused-gap = There is no card there.

## The showdown, when hands are shown after a claim or a stalemate

toad-showdown = The showdown
toad-showdown-claim = { $name }: “{ ribbit }”
toad-showdown-verdict =
    { $verdict ->
        [false] No toad!
        [maximus] Toadus Maximus!
       *[toad] A toad!
    }
toad-showdown-verdict-on = { $name }: { toad-showdown-verdict }
toad-showdown-stalemate = Stalemate!
toad-showdown-who-is-farthest = Stalemate! Who is farthest from a toad?
# Ends the loser's row in a table of hands, for a screen reader.
toad-showdown-loses = loses a life
toad-showdown-one-loses = { $name } loses a life.
# $players is at least 2.
toad-showdown-several-lose = { $players } lose a life.

## The rules

toad-rule-goal-title = Turn your tadpole into a toad
toad-rule-goal = A toad is a whole hand, of any size, with exactly 10 red spots and exactly 10 black.
toad-rule-spots-title = Count the spots
toad-rule-spots = Hearts and diamonds are red spots, and clubs and spades black. An ace is 1, and a picture card is 2. Your tadpole counts for you, unless the host has turned the spot counter off.
toad-rule-turn-title = Take one, discard one
toad-rule-turn = Take an open card, the top of the reserve or the top discard, or take none. Then discard a card, or keep all. Each player has four open cards of their own; in the Totton telling, everyone shares one row.
toad-rule-claim-title = Say “{ ribbit }”
toad-rule-claim = Show a toad at the end of your turn and you are safe. Everyone still in the hand loses a life; in the Totton telling, only the last one left does. The last player with a life wins.
toad-rule-false-title = Be sure!
toad-rule-false = After a false claim, you play with your hand face up. Without the counter, you have a few seconds to claim after discarding; or take your time, and press “{ toad-then-ribbit }” before you discard.
toad-rule-maximus-title = Toadus Maximus
toad-rule-maximus = A red ten with a black ten, and nothing else, also wins back a lost life.
toad-rule-stalemate-title = Stalemate
toad-rule-stalemate = If the turns run out, whoever is farthest from ten and ten loses a life, and the cards are dealt again.
