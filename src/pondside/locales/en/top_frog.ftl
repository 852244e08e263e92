### Top Frog: its log, the notes on moves, refusals, hints' reasons and the result.
### A card's name may be a user's own, so no word may depend on its gender. $space is a space's name, such as B2.
top_frog-title = Top Frog
top_frog-summary = Outguess the others round the pond, stack the frogs you catch, and top them with hats.
top_frog-option-round_limit = Round limit

## Things that other sentences name.

top_frog-gnats = { $gnats ->
    [one] { $gnats } gnat
   *[other] { $gnats } gnats
}
top_frog-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
top_frog-cards = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}
top_frog-coupon = a coupon
top_frog-empty-space = an empty space
# One of a player's three stacks. The first stands on the lily pad.
top_frog-stack = { $stack ->
    [1] the lily pad's stack
   *[other] stack { $stack }
}
# The way that a leap goes.
top_frog-direction = { $direction ->
    [northeast] northeast
    [east] east
    [southeast] southeast
    [south] south
    [southwest] southwest
    [west] west
    [northwest] northwest
   *[north] north
}
# A card that can leap in any direction, with the one that was chosen.
top_frog-play-towards = { $card } { top_frog-direction }
top_frog-play-with-bonus = { $play } + { $bonus }
top_frog-play-held-frog = the held frog

## The log. $source is the card whose effect it was.

top_frog-laid-out = The pond is dealt. The hats are { $hats }.
top_frog-pads-dealt = { WHO($who) ->
    [you] { SIZE($pads) ->
        [one] You get the lily pad { $pads }.
       *[other] You get the lily pads { $pads }.
    }
   *[one] { SIZE($pads) ->
        [one] { $who } gets the lily pad { $pads }.
       *[other] { $who } gets the lily pads { $pads }.
    }
}
top_frog-pad-kept = { WHO($who) ->
    [you] You keep the lily pad { $pad }.
   *[one] { $who } keeps the lily pad { $pad }.
}
top_frog-round = Round { $round }.
top_frog-last-round = Round { $round }, the last.
top_frog-spent = { WHO($who) ->
    [you] You spend a gnat to take back { $card }. Everyone chooses afresh.
   *[one] { $who } spends a gnat to take back { $card }. Everyone chooses afresh.
}
top_frog-chose = { WHO($who) ->
    [you] You choose { $play }.
   *[one] { $who } chooses { $play }.
}
# $first, and each of the $rest, is a top_frog-plays.
top_frog-revealed = { SAY($first, opens: "yes") }; { SAY($rest, join: "semicolon") }.
top_frog-plays = { WHO($who) ->
    [you] { top_frog-plays.you }
   *[one] { $who } plays { $play }
}
    .you = { $opens ->
        [yes] You play { $play }
       *[no] you play { $play }
    }
top_frog-leapt = { WHO($who) ->
    [you] You leap { top_frog-direction } to { $space }.
   *[one] { $who } leaps { top_frog-direction } to { $space }.
}
top_frog-leapt-through-whirlpool = { WHO($who) ->
    [you] You leap { top_frog-direction } through a whirlpool to { $space }.
   *[one] { $who } leaps { top_frog-direction } through a whirlpool to { $space }.
}
top_frog-leap-blocked = { WHO($who) ->
    [you] Your leap { top_frog-direction } is blocked.
   *[one] { $who }'s leap { top_frog-direction } is blocked.
}
top_frog-took-back = { WHO($who) ->
    [you] You take back { $cards }.
   *[one] { $who } takes back { $cards }.
}
top_frog-took-back-by-card = { WHO($who) ->
    [you] { $source }: you take back { $cards }.
   *[one] { $source }: { $who } takes back { $cards }.
}
top_frog-rested = { WHO($who) ->
    [you] You rest, taking back { top_frog-cards }.
   *[one] { $who } rests, taking back { top_frog-cards }.
}
top_frog-rested-in-company = { WHO($who) ->
    [you] You rest, taking back { top_frog-cards } and gaining { top_frog-gnats }.
   *[one] { $who } rests, taking back { top_frog-cards } and gaining { top_frog-gnats }.
}
# Several players tried to catch the same card, so nobody gets it.
top_frog-squandered = { STARTS($who, with: "you") ->
    [yes] { CAPITAL($who) } squander { $card }, and gnats land on { $spaces }.
   *[no] { $who } squander { $card }, and gnats land on { $spaces }.
}
top_frog-went-under = { CAPITAL($card) } goes under the deck.
top_frog-coupon-wasted = { WHO($who) ->
    [you] You have no stack for a hat, so the coupon goes under the deck.
   *[one] { $who } has no stack for a hat, so the coupon goes under the deck.
}
top_frog-put-under = { WHO($who) ->
    [you] You put { $card } under the deck.
   *[one] { $who } puts { $card } under the deck.
}
top_frog-caught = { WHO($who) ->
    [you] { $gnats ->
        [0] You catch { $card }.
       *[other] You catch { $card } and { top_frog-gnats }.
    }
   *[one] { $gnats ->
        [0] { $who } catches { $card }.
       *[other] { $who } catches { $card } and { top_frog-gnats }.
    }
}
top_frog-placed = { WHO($who) ->
    [you] You place { $card } on { top_frog-stack }.
   *[one] { $who } places { $card } on { top_frog-stack }.
}
top_frog-slid = { WHO($who) ->
    [you] You slide { $card } under { top_frog-stack }.
   *[one] { $who } slides { $card } under { top_frog-stack }.
}
top_frog-held = { WHO($who) ->
    [you] You hold { $card } in hand.
   *[one] { $who } holds { $card } in hand.
}
top_frog-hat-taken = { WHO($who) ->
    [you] You cap { top_frog-stack } with the { $hat } hat, for { top_frog-points }.
   *[one] { $who } caps { top_frog-stack } with the { $hat } hat, for { top_frog-points }.
}
top_frog-gained = { WHO($who) ->
    [you] { $source }: you gain { top_frog-gnats }.
   *[one] { $source }: { $who } gains { top_frog-gnats }.
}
top_frog-collected = { WHO($who) ->
    [you] { $source }: you take { top_frog-gnats } from { $spaces }.
   *[one] { $source }: { $who } takes { top_frog-gnats } from { $spaces }.
}
top_frog-stole = { WHO($who) ->
    [you] { $source }: you take { top_frog-gnats } from { $rival }.
   *[one] { $source }: { $who } takes { top_frog-gnats } from { $rival }.
}
top_frog-lost = { WHO($who) ->
    [you] { $source }: you lose { top_frog-gnats }.
   *[one] { $source }: { $who } loses { top_frog-gnats }.
}
top_frog-gathered = { $source } pulls in { top_frog-gnats } from { $spaces }.
top_frog-dropped = { SIZE($spaces) ->
    [one] { $source } puts { top_frog-gnats } on { $spaces }.
   *[other] { $source } puts { top_frog-gnats } on each of { $spaces }.
}
top_frog-got = { WHO($who) ->
    [you] { $source }: you get { $card }.
   *[one] { $source }: { $who } gets { $card }.
}
top_frog-none-left = { $source }: no { $card } is left for { $who }.
top_frog-keeps-played = { WHO($who) ->
    [you] { $source }: you keep the cards played.
   *[one] { $source }: { $who } keeps the cards played.
}
top_frog-passed-up = { WHO($who) ->
    [you] { $source }: you say no.
   *[one] { $source }: { $who } says no.
}
top_frog-hopped = { WHO($who) ->
    [you] { $source }: you hop to { $space }.
   *[one] { $source }: { $who } hops to { $space }.
}
top_frog-pushed = { WHO($who) ->
    [you] { $source }: you push { $rival } to { $space }.
   *[one] { $source }: { $who } pushes { $rival } to { $space }.
}
# The player will try to catch the card on that space.
top_frog-aimed = { WHO($who) ->
    [you] { $source }: you go for { $space }.
   *[one] { $source }: { $who } goes for { $space }.
}
top_frog-won-squander = { WHO($who) ->
    [you] Catches meet on { $space }, and you win.
   *[one] Catches meet on { $space }, and { $who } wins.
}
top_frog-deck-top = { $count ->
    [one] the deck's top card
   *[other] the deck's top { $count } cards
}
top_frog-looked = { WHO($who) ->
    [you] { $source }: you look at { top_frog-deck-top }.
   *[one] { $source }: { $who } looks at { top_frog-deck-top }.
}
top_frog-looked-and-saw = { WHO($who) ->
    [you] { $source }: you look at { top_frog-deck-top }: { $cards }.
   *[one] { $source }: { $who } looks at { top_frog-deck-top }: { $cards }.
}
top_frog-fished = { WHO($who) ->
    [you] { $source }: you take { $card } from the river.
   *[one] { $source }: { $who } takes { $card } from the river.
}
top_frog-drew = { WHO($who) ->
    [you] { $source }: you take { $card } from the deck.
   *[one] { $source }: { $who } takes { $card } from the deck.
}
top_frog-took-frog = { WHO($who) ->
    [you] { $source }: you take { $card } from { $rival }.
   *[one] { $source }: { $who } takes { $card } from { $rival }.
}
top_frog-moved-frog = { WHO($who) ->
    [you] { $source }: you move { $card } to { top_frog-stack }.
   *[one] { $source }: { $who } moves { $card } to { top_frog-stack }.
}
top_frog-swapped = { WHO($who) ->
    [you] { WHO($rival) ->
        [you] { $source }: you swap { $gave } for your { $got }.
       *[one] { $source }: you swap { $gave } for { $rival }'s { $got }.
    }
   *[one] { WHO($rival) ->
        [you] { $source }: { $who } swaps { $gave } for your { $got }.
       *[one] { $source }: { $who } swaps { $gave } for { $rival }'s { $got }.
    }
}
top_frog-joined-river = { CAPITAL($card) } joins the river.
top_frog-floated = { CAPITAL($card) } floats to { $space }.
# $pad is the lily pad's name. The rest are points.
top_frog-scored = { WHO($who) ->
    [you] You score { $total }: { $frogs } for frogs, { $hats } for hats, { $pad_points } for the lily pad { $pad } and { $gnats } for gnats.
   *[one] { $who } scores { $total }: { $frogs } for frogs, { $hats } for hats, { $pad_points } for the lily pad { $pad } and { $gnats } for gnats.
}
top_frog-game-ended = { WHO($who) ->
    [you] { top_frog-ending }, and you take the win!
    [one] { top_frog-ending }, and { $who } takes the win!
    [you-and-others] { top_frog-ending }, and { $who } share the win!
   *[others] { top_frog-ending }, and { $who } share the win!
}

## The result.

top_frog-ending = { $ending ->
    [pond_dry] The pond can't be refilled
    [third_hat] The round after a third hat is over
    [round_limit] The round limit is reached
   *[last_hat] The last hat is taken
}
top_frog-result = { $rounds ->
    [one] { top_frog-ending }, after { $rounds } round.
   *[other] { top_frog-ending }, after { $rounds } rounds.
}
top_frog-tie-to-hats = The tie goes to most hats.
top_frog-tie-to-tallest = The tie goes to the tallest stack.
top_frog-column-frogs = Frogs
top_frog-column-hats = Hats
top_frog-column-pad = Lily pad
top_frog-column-gnats = Gnats
top_frog-column-total = Total

## What a move would do, in a few words and with no full stop.

top_frog-note-blocked = blocked: stay put and take nothing back
top_frog-note-leap = to { $space }, { $card }
top_frog-note-catch-later = choose where to catch after the leaps
top_frog-note-catch = try for { $card }
top_frog-note-rest = take back your discard pile
top_frog-note-frog = stack { $card } from your hand
top_frog-note-spend = pay a gnat to take this card back
top_frog-note-regain = take this card back
top_frog-note-place = on { top_frog-stack }
top_frog-note-slide = under { top_frog-stack }
top_frog-note-place-for = on { top_frog-stack }, for { top_frog-points }
top_frog-note-slide-for = under { top_frog-stack }, for { top_frog-points }
top_frog-note-hold = keep it in hand
top_frog-note-hold-instead = keep it in hand, in place of { $card }
top_frog-note-release = put it under the deck

## What a card asks its player. $rival is one whom an earlier answer chose.

top_frog-ask-yes = Will you?
top_frog-ask-steal-from = Steal from whom?
top_frog-ask-push-whom = Push whom?
top_frog-ask-push-where = { WHO($rival) ->
    [nobody] Push them where?
   *[one] Push { $rival } where?
}
top_frog-ask-take-from = Take from whom?
top_frog-ask-take-frog = Take which frog?
top_frog-ask-swap-with = Swap with whom?
top_frog-ask-swap-take = { WHO($rival) ->
    [nobody] Take which of their frogs?
   *[one] Take which of { $rival }'s frogs?
}
top_frog-ask-swap-give = Give which of your frogs?
top_frog-ask-move-frog = Move which frog?
top_frog-ask-move-where = Move it to which stack?
top_frog-ask-fish = Take which frog from the river?
top_frog-ask-draw = Take which card?
top_frog-ask-take-back = Take back which card?
top_frog-ask-hop = Hop where?
top_frog-ask-catch = Catch where?
top_frog-ask-option = Which will you do?

## What an answer to a card's question would do. Each follows "Trick lets you" or "Trick:".

top_frog-answer-no = leave things as they are
top_frog-answer-regain = take back your { $card }
top_frog-answer-seat = choose the rival on { $space } who has { top_frog-gnats }
top_frog-answer-hop = hop to { $space }, { $card }
top_frog-answer-push = push them to { $space }, { $card }
top_frog-answer-catch = catch on { $space }, { $card }
top_frog-answer-put = put it on { top_frog-stack }
top_frog-answer-move = move { $card } from { top_frog-stack }
top_frog-answer-give = give { $card } from { top_frog-stack }
top_frog-answer-take = take { $card }

## Why a card can't go on top of a stack. $below is the stack's top frog.

top_frog-refusal-has-hat = That stack already wears a hat.
top_frog-refusal-no-frog = A hat needs a frog to sit on.
top_frog-refusal-capped = A hat caps that stack, so nothing more goes on top.
top_frog-refusal-carries-nothing = { $below } carries no frog.
top_frog-refusal-carries-only = { $below } carries only { SAY($frogs, join: "or", form: "many") }.
top_frog-refusal-sits-only-on = { $frog } sits only on { SAY($frogs, join: "or") }.
top_frog-refusal-carries-less = { $frog } is too heavy for { $below }, which carries up to { $most }.
top_frog-refusal-too-heavy = { $frog } is too heavy to sit on { $below }.
top_frog-weighed = { $name } ({ SAY($weights, join: "or") })

## Why a hint suggests a move, with no final full stop. "It" is the move.
## $effect is what a card does. $threat is a top_frog-threat, $prize a card, and $use a top_frog-use that tells of that card.

top_frog-reason-other = It keeps you on { $space }, and lets you { $effect }
top_frog-reason-answer = { $source } lets you { $answer }
top_frog-reason-frog = { $card } scores nothing in your hand, and { top_frog-points } in a stack
top_frog-reason-pad = { $pad } scores { $scoring }
top_frog-reason-pad-goal = { $pad } scores { top_frog-points } for { $goal }
top_frog-reason-regain = It puts your { $card } back in your hand for the next round
top_frog-reason-catch = It goes for { $prize }, { $use }, and { $threat }
top_frog-reason-risky-catch = It goes for { $prize }, { $use }, though { $threat }
top_frog-reason-far-catch = It lets you { $effect }, which you choose after the leaps
top_frog-reason-rest-by-catcher = A Catch played on your space earns your Rest 2 gnats, and { $threat }
top_frog-reason-rest-in-place = It keeps you on { $space }, where company would earn your Rest a gnat
# $near is the card on the player's space.
top_frog-reason-rest-for-card = It brings back your { $card } and keeps you by { $near }
top_frog-reason-rest-for-cards = { $catch ->
    [true] It brings back { top_frog-cards }, a Catch among them, and keeps you by { $near }
   *[false] It brings back { top_frog-cards } and keeps you by { $near }
}
top_frog-reason-blocked = The edge blocks it, so you stay on { $space } and play neither a Rest nor a Catch
top_frog-reason-leap = { $catch ->
    [true] It brings back a Catch and takes you to { $space } and { $prize }, { $use }
   *[false] It takes you to { $space } and { $prize }, { $use }
}
top_frog-reason-spend-for-catch = It buys back your { $card }, to try for { $prize }, { $use }
top_frog-reason-spend-for-rest = It buys back your { $card }, and { $threat }
top_frog-reason-spend = It buys back your { $card } in time to play it this round
top_frog-reason-meets-goal = It scores { top_frog-points } and meets the goal of { $pad }, which is worth { $more } more
top_frog-reason-adds-to-pad = It scores { top_frog-points } and adds { $more } more to { $pad }
top_frog-reason-slide = It scores { top_frog-points } and leaves the top of { top_frog-stack } as it is
top_frog-reason-gifts = It scores { top_frog-points } and brings you { $gifts }
top_frog-gift = { STARTS($card, with: "a e i o u") ->
    [yes] an { $card } card
   *[no] a { $card } card
}
top_frog-reason-stack = It scores { top_frog-points }, and { top_frog-to-come }
top_frog-to-come = { $left ->
    [one] { $fitting } of the { $left } frog left in the pond, river and deck could go on top of it
   *[other] { $fitting } of the { $left } frogs left in the pond, river and deck could go on top of it
}
top_frog-reason-hold-misfit = { $card } fits none of your stacks, so it waits in your hand
top_frog-reason-release-misfit = { $card } fits none of your stacks, so it goes under the deck
top_frog-reason-hold = It saves { $card } for later: stacked now, { top_frog-to-come }
top_frog-reason-release = It leaves your stacks as they are: with { $card } stacked, { top_frog-to-come }
top_frog-reason-hat = The { $hat } hat scores { top_frog-points } on { top_frog-stack }
top_frog-reason-hat-for-pad = { $goal ->
    [true] { top_frog-reason-hat }, and meets your lily pad's goal
   *[false] { top_frog-reason-hat }, and adds to your lily pad's points
}
top_frog-reason-last-hat = { top_frog-reason-hat }, and as the last hat it ends the game
top_frog-threat-catchers = { $rivals ->
    [one] { $rivals } rival on { $space } has a Catch in hand
   *[other] { $rivals } rivals on { $space } have a Catch in hand
}
top_frog-threat-harmless = no rival on { $space } has a Catch in hand
top_frog-threat-alone = you are alone on { $space }
top_frog-prize-with-gnats = { $card } with { top_frog-gnats } on it

## What good a card would be. These are relative clauses in English, and may be sentences of their own in another language.

top_frog-use-hat = which would buy a hat of up to { top_frog-points }
top_frog-use-no-hat = which would buy no hat, as you have no stack for one
top_frog-use-misfit = which fits none of your stacks
top_frog-use-pad = { $goal ->
    [true] which would meet your lily pad's goal
   *[false] which would add to your lily pad's points
}
top_frog-use-stack = which you can stack for { top_frog-points }
