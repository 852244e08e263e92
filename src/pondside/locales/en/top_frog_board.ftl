### Top Frog's board, its rules panel and its key to the pictures. It also uses the noun phrases of top_frog.ftl.
### A card's name may be a user's own, so no word may depend on its gender.
top_frog_board-suits = For planners and bluffers, from about ten up.
top_frog_board-lasts = 15 to 30 minutes

## Cards and stacks.

top_frog_board-coupon = Hat coupon
top_frog_board-coupon-text = Catch it to cap one of your stacks with a hat of your choice.
top_frog_board-frog = { $name }, { $colour }, weight { SAY($weights, join: "or") }
top_frog_board-frog-facts = { STARTS($colour, with: "a e i o u") ->
    [yes] An { $colour } frog: weight { SAY($weights, join: "or") }, { top_frog-points }.
   *[no] A { $colour } frog: weight { SAY($weights, join: "or") }, { top_frog-points }.
}
# What stands before a card's text.
top_frog_board-card-heading = { $name }:
top_frog_board-card-and-text = { $name }: { $text }
# The part of a card's text that is asking a question.
top_frog_board-effect = { CAPITAL($effect) }.
# The word on a Leap card, which has room for about six letters.
top_frog_board-leap-card = { $direction ->
    [east] east
    [south] south
    [west] west
   *[north] north
}
top_frog_board-played-held-frog = The held frog
top_frog_board-card-list = { SIZE($cards) ->
    [0] none
   *[other] { $cards }
}
top_frog_board-stack-contents = { $stack ->
    [1] { SIZE($cards) ->
        [0] Stack { $stack }, on the lily pad: empty
       *[other] Stack { $stack }, on the lily pad: { SAY($cards, join: "semicolon") }
    }
   *[other] { SIZE($cards) ->
        [0] Stack { $stack }: empty
       *[other] Stack { $stack }: { SAY($cards, join: "semicolon") }
    }
}
# Here and below, $gain is points with their sign, such as +3.
top_frog_board-worn-hat = the { $hat } hat, { $gain }
top_frog_board-scores-here = Scores { $gain } here.
top_frog_board-designer = Design: { $credit }
top_frog_board-no-cards = Nothing here.

## The pond. A screen reader hears each space as a list of these facts.

top_frog_board-pond = The pond
top_frog_board-space = { $space }: { SAY($facts, join: "semicolon") }
top_frog_board-space-empty = empty
top_frog_board-space-pawns = with { $names }
top_frog_board-space-aimed-at = about to be caught by { $names }
top_frog_board-space-play = choose { $play }
top_frog_board-space-answer = choose this space
# On the player's own pawn, which has room for three letters.
top_frog_board-own-pawn = You

## The river, the deck and the hats.

top_frog_board-river = The river
top_frog_board-river-cards = { SIZE($cards) ->
    [0] The river, next first: dry.
   *[other] The river, next first: { SAY($cards, join: "semicolon") }.
}
top_frog_board-deck = { top_frog-cards } in the deck
top_frog_board-deck-known = { top_frog_board-deck }, from the top: { SAY($known, join: "semicolon") }
top_frog_board-deck-seen = { top_frog_board-deck }, its top seen by { $names }
top_frog_board-next-into-pond = Next into the pond.
top_frog_board-under-deck = Under the deck.
top_frog_board-deck-top = The top of the deck
top_frog_board-deck-card = Card { $place } of the deck, seen by { $who }.
top_frog_board-hats = Hats
top_frog_board-shelf = Hats on display
top_frog_board-shelf-hats = { SIZE($hats) ->
    [0] Hats on display: none
   *[other] Hats on display: { $hats }
}
top_frog_board-hat-offers = For you now: { $offers }.
top_frog_board-hat-offer = { $gain } on stack { $stack }

## How near each ending is. A short one has room for about ten letters.

top_frog_board-endings = How near the end is
top_frog_board-ending-hats-short = { $hats ->
    [one] { $hats } hat
   *[other] { $hats } hats
}
top_frog_board-ending-hats-long = { $hats ->
    [one] { $hats } hat left
   *[other] { $hats } hats left
}
top_frog_board-ending-hats-rule = The game ends with the round in which the last hat is taken.
top_frog_board-ending-cards-short = { top_frog-cards }
top_frog_board-ending-cards-long = { top_frog-cards } to come
top_frog_board-ending-cards-rule = It ends with the round in which the river and the deck can't refill the pond.
# $worn is the most hats that one player has.
top_frog_board-ending-worn-short = { $worn }/3 worn
top_frog_board-ending-worn-long = Most hats: { $worn } of 3
top_frog_board-ending-worn-rule = It ends one round after any player wears a third hat.
top_frog_board-ending-round-short = { $last ->
    [true] Last round!
   *[false] Round { $round }
}
top_frog_board-ending-round-long = { $last ->
    [true] Last round!
   *[false] Round { $round } of { $rounds }
}
top_frog_board-ending-round-rule = It ends at the round limit.

## A player's cards.

top_frog_board-hand = Your cards
top_frog_board-hand-card = { $copies ->
    [1] { $discarded ->
        [true] { $name }, discarded
       *[false] { $name }
    }
   *[other] { $discarded ->
        [true] { $name }, { $copies } copies, discarded
       *[false] { $name }, { $copies } copies
    }
}
top_frog_board-hand-frog = Held frog: { $frog }
top_frog_board-stacks = Your stacks
top_frog_board-own-stack = Your stack { $stack }
top_frog_board-pad-heading-now = { $name } ({ $gain } now):
top_frog_board-discards = { $cards ->
    [0] Discards: none
   *[other] Discards
}
top_frog_board-rival-choose = Choose { $name }
top_frog_board-rival-cards = { $name }'s cards. Discarded: { top_frog_board-card-list }
top_frog_board-holdings-total = { top_frog-points }:
# $total is top_frog_board-holdings-total. The rest are points.
top_frog_board-holdings-score = { $total } { $frogs } for frogs, { $hats } for hats and { $gnats } for gnats, with { $pad } for the lily pad.
top_frog_board-holdings-open-score = { $total } { $frogs } for frogs, { $hats } for hats and { $gnats } for gnats. The lily pad is a secret.
top_frog_board-holdings-last = Last played: { $play }.
top_frog_board-holdings-hand = In hand
top_frog_board-holdings-discards = Discarded
top_frog_board-holdings-stack = Stack { $stack }, from the top
top_frog_board-holdings-held = { $frogs ->
    [one] Held frog
   *[other] Held frogs
}
top_frog_board-holdings-purple = Purple cards

## Choosing a card. A prompt shares three short lines with a card's text, so keep it short.
## $play is the cards to be played, and $prize is what lies on a space.

top_frog_board-keep-pad = Keep one lily pad: your secret goal for a stack.
top_frog_board-prize-water = open water
top_frog_board-prize-coupon = a hat coupon
top_frog_board-prize-with-gnats = { $card } and { top_frog-gnats }
top_frog_board-invite-catch = Catch { $prize }, or pick another card.
top_frog_board-invite = Pick a card.
top_frog_board-invite-first-leap = Tap a frog to leap to it. Leaping wins you your Catch card for next round.
top_frog_board-invite-without-catch = Pick a card. A Leap or a Rest gets your Catch back.
top_frog_board-invite-regain = Which card do you take back?
top_frog_board-preview-frog = Stack { $name } this round.
top_frog_board-preview-spend = Pay a gnat, worth 1 point, to take { $name } back now?
top_frog_board-preview-rest = { $cards ->
    [0] { $play }: no cards to take back. Company on your space earns gnats.
   *[other] { $play }: take back { top_frog-cards }. Company on your space earns gnats.
}
top_frog_board-preview-blocked = { $play } is blocked: you stay put and take nothing back.
# $catch tells whether the player then catches on the space where they land, or on another.
top_frog_board-preview-leap = { $whirlpool ->
    [true] { $catch ->
        [there] { $play } by whirlpool to { $prize }, and catch it.
        [elsewhere] { $play } by whirlpool to { $prize }, and catch.
       *[no] { $play } by whirlpool to { $prize }.
    }
   *[false] { $catch ->
        [there] { $play } to { $prize }, and catch it.
        [elsewhere] { $play } to { $prize }, and catch.
       *[no] { $play } to { $prize }.
    }
}
top_frog_board-preview-far-catch = { $play }: you pick where to catch after the leaps.
top_frog_board-preview-other = Play { $play }?
top_frog_board-preview-catch = { SIZE($rivals) ->
    [0] { $play }: take { $prize }.
    [1] { $play }: take { $prize }, unless { $rivals } tries too.
   *[other] { $play }: take { $prize }, unless a rival here tries too.
}
top_frog_board-fits-no-hat = You have no stack for a hat.
top_frog_board-fits-hat = Your best hat: { $gain }.
top_frog_board-fits = { SIZE($stacks) ->
    [0] It fits none of your stacks.
    [1] It fits stack { $stacks }.
    [3] It fits any stack.
   *[other] It fits stacks { $stacks }.
}
top_frog_board-which-way = Which way?
top_frog_board-play-it = Play it
top_frog_board-pay-gnat = Pay a gnat
top_frog_board-change = Change
top_frog_board-change-play = Change { $play }

## Why a card can't be played.

top_frog_board-why-chosen = Your choice is in.
top_frog_board-why-wait = Wait for the next round.
top_frog_board-why-regain = { $kind ->
    [rest] Pick a discarded Rest card.
   *[catch] Pick a discarded Catch card.
}
top_frog_board-why-question = First answer { $source }: { $question }
top_frog_board-why-bonus = { $kind ->
    [leap] { $name } is a bonus card: pick a Leap first, then add it.
    [rest] { $name } is a bonus card: pick a Rest first, then add it.
    [catch] { $name } is a bonus card: pick a Catch first, then add it.
   *[any] { $name } is a bonus card: pick an action first, then add it.
}
top_frog_board-why-discarded = { $remedy ->
    [leap] { $name } is in your discard pile. Leap to get it back.
    [either] { $name } is in your discard pile. Leap or Rest to get it back.
   *[rest] { $name } is in your discard pile. Rest to get it back.
}
top_frog_board-why-spent = You have spent this round's gnat.
top_frog_board-why-no-gnat = You have no gnat to buy it with.
top_frog_board-why-frog-waits = It waits in your hand.

## A caught frog or coupon. The tag on a stack has room for about six letters a line.

top_frog_board-place-frog = Tap a stack for { $name }.
top_frog_board-slide-frog = { $name } fits on none of your stacks, but can slide under.
top_frog_board-misfit-frog = { $name } fits none of your stacks. Hold it to stack in a later round, or let it go.
top_frog_board-slide-under = Under { $stack }
# What a move would add to the lily pad's points.
top_frog_board-pad-gain = pad { $gain }
top_frog_board-release = Let it go
top_frog_board-hold = Hold it
top_frog_board-hold-instead = Hold, drop { $name }
top_frog_board-pick-hat = Pick a hat, then tap a stack.
top_frog_board-tag-here = Here
top_frog_board-tag-move = Move
top_frog_board-tag-give = Give
top_frog_board-tag-fits = fits
top_frog_board-tagged-stack = { $tag }. { $stack }

## Answering a card's question.

top_frog_board-you-move = You move { $name }.
top_frog_board-you-get = You get { $name }.
top_frog_board-tap-space = Tap a space.
top_frog_board-answers = Answers
top_frog_board-yes = Yes
top_frog_board-no = No
top_frog_board-confirm-space = There
top_frog_board-confirm-card = Take it
# $answer is a top_frog-answer, or something that a card does.
top_frog_board-answer-option = { CAPITAL($answer) }
top_frog_board-answer-preview = { $gnats ->
    [0] { $source }: { $answer }.
   *[other] { $source }: { $answer } with { top_frog-gnats }.
}
top_frog_board-answer-frog = { $frog }, on stack { $stack }
top_frog_board-answer-rival = { $name }, on { $space }, { top_frog-gnats }

## What the others are told while a card asks a player something.

top_frog_board-choosing-yes = { $name } is choosing whether to use a card…
top_frog_board-choosing-option = { $name } is choosing what to do…
top_frog_board-choosing-seat = { $name } is choosing a rival…
top_frog_board-choosing-space = { WHO($rival) ->
    [nobody] { $name } is choosing a space…
   *[one] { $name } is choosing where to push { $rival }…
}
top_frog_board-choosing-stack = { $name } is choosing one of their own stacks…
top_frog_board-choosing-their-stack = { $name } is choosing one of { $rival }'s frogs…
top_frog_board-choosing-river = { $name } is choosing a frog from the river…
top_frog_board-choosing-top = { $name } is choosing one of the deck's top cards…
top_frog_board-choosing-regain = { $name } is choosing a card to take back…

## The steps of a round, which stand in one row, and the words that pop up during them.

top_frog_board-steps = The round
top_frog_board-step-reveal = Reveal
top_frog_board-step-leaps = Leaps
top_frog_board-step-rests = Rests
top_frog_board-step-other = Other
top_frog_board-step-squanders = Squanders
top_frog_board-step-catches = Catches
top_frog_board-step-refill = Refill
top_frog_board-pop-last-round = Last round!
top_frog_board-pop-reveal = Reveal!
top_frog_board-pop-squandered = Squandered!
top_frog_board-pop-wins = { $name } wins it!
top_frog_board-pop-no = No, thanks
top_frog_board-pop-none-left = No { $name } left
top_frog_board-pop-blocked = Blocked!
top_frog_board-pop-hat = { $gain }!
top_frog_board-pop-pad = { $name } { $gain }

## Moves, as hints and reviews name them.

top_frog_board-move-keep = keep { $name }
top_frog_board-move-spend = spend a gnat on { $name }
top_frog_board-move-regain = take back { $name }
top_frog_board-move-place = put it on { top_frog-stack }
top_frog_board-move-slide = slide it under { top_frog-stack }
top_frog_board-move-hat = put the { $name } hat on { top_frog-stack }
top_frog_board-move-with = { $play } with { $bonuses }
top_frog_board-move-frog = play the held frog
top_frog_board-move-second-frog = play the second held frog
top_frog_board-move-yes = say yes
top_frog_board-move-no = say no
top_frog_board-ordinal = { $place ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
   *[other] sixth
}
top_frog_board-move-option = do the { top_frog_board-ordinal } thing
top_frog_board-move-seat = choose { $name }
top_frog_board-player = player { $number }
top_frog_board-move-space = choose { $space }
top_frog_board-move-stack = choose { top_frog-stack }
top_frog_board-move-their-stack = take the frog on their stack { $stack }
top_frog_board-move-river = take the river's { top_frog_board-ordinal } card
top_frog_board-move-top = take the deck's { top_frog_board-ordinal } card
top_frog_board-move-hold = hold it in hand
top_frog_board-move-release = let it go

## The rules panel.

top_frog_board-rule-goal = Stack frogs, score most
top_frog_board-rule-goal-text = Catch frogs from the pond and pile them into three stacks. The black number is a frog's weight, and the star is its points. Hats, your lily pad and gnats score too.
top_frog_board-rule-round = Everyone picks a card at once
top_frog_board-rule-round-text = You can change your choice until the last player has chosen. Then the cards are revealed together: Leaps happen first, then Rests, then Catches. A played card goes to your discard pile, which everyone can see. Your Catch starts there.
top_frog_board-rule-leap = Leap
top_frog_board-rule-leap-text = Move one space, and take back a Catch and a Rest. A whirlpool carries you to the far side. Any other edge blocks you: you stay put and take nothing back.
top_frog_board-rule-rest = Rest
top_frog_board-rule-rest-text = Take back all your discards. With someone else on your space, gain a gnat, or two if they played a Catch.
top_frog_board-rule-catch = Catch, unless it is squandered
top_frog_board-rule-catch-text = A lone Catch takes the card on your space, with its gnats. Two Catches there squander it: nobody gets it, and a gnat lands on each card beside it. With two players the squandered card goes under the deck. With three or more, a frog stays where it is, and only a coupon goes under. The river refills the pond.
top_frog_board-rule-weight = Heavy frogs go first
top_frog_board-rule-weight-text = A frog can't sit on a lighter one. You may instead let it go, or hold one frog to play as your card in a later round. A held frog scores nothing, and its power doesn't act.
top_frog_board-rule-table = Reading the table
top_frog_board-rule-table-text = A frog's power is pictured under it. The key at the end explains the pictures. Press and hold any card to read it in words, and tap a player to see their cards. A pawn sticks its tongue out while its player holds a Catch. If a card asks you something, tap your answer.
top_frog_board-rule-hats = Coupons buy hats
top_frog_board-rule-hats-text = Catch a coupon to cap a stack with any hat on display. A hat scores the colours below it, and nothing more goes on top. Each colour has its own shape, worn on the belly.
top_frog_board-rule-gnats = Gnats and purple cards
top_frog_board-rule-gnats-text = A gnat is worth a point. Once a round you may pay one to take back any discard, and everyone then chooses afresh. Some frogs give purple cards; one marked + is played along with another card.
top_frog_board-rule-end = The end
top_frog_board-rule-end-text = The game ends when the last hat is taken, when the pond can't be refilled, or one round after someone's third hat. Your secret lily pad then scores if the stack on it meets its goal. Ties go to most hats, then the tallest stack.

## The key to the pictures. $one and $other are colours.

top_frog_board-key = Key to the pictures
top_frog_board-key-frog = Reading a frog
top_frog_board-key-frog-rest = While it is on top, when you rest: gain 2 gnats.
top_frog_board-key-frog-card = When you stack it: get this purple card.
top_frog_board-key-frog-drop = Put a gnat on each card beside it.
top_frog_board-key-frog-collect = Take the gnats from those cards.
top_frog_board-key-frog-carries = It carries only { $other } frogs.
top_frog_board-key-frog-spend = When you spend a gnat.
top_frog_board-key-frog-squander = When your Catch is squandered.
top_frog_board-key-frog-move = You may move a frog.
top_frog_board-key-hat = Reading a hat or a lily pad
top_frog_board-key-hat-each = 2 points for each { $one } frog.
top_frog_board-key-hat-lose = Lose a point for each { $other } frog.
top_frog_board-key-hat-least = 7 points for at least 3 { $one } frogs.
top_frog_board-key-hat-either = A frog that is { $one } or { $other }.
top_frog_board-key-hat-without = Some { $one }, and no { $other }.
top_frog_board-key-hat-weights = A frog of weight 1, 2 or 3.
top_frog_board-key-colours = Colours
top_frog_board-key-wild = { $colour }: every colour
top_frog_board-key-when = When a frog's power acts
top_frog_board-sign-placed = when you put it on a stack
top_frog_board-sign-visible = while it is on top, with no hat
top_frog_board-sign-covered = when you put a frog on it
top_frog_board-sign-arrival = when it enters the pond
top_frog_board-sign-weight = whenever weights are compared, or frogs counted
top_frog_board-sign-end = it scores at the end of the game
top_frog_board-key-actions = What you do
top_frog_board-sign-leap = a Leap
top_frog_board-sign-rest = a Rest
top_frog_board-sign-catch = a Catch
top_frog_board-sign-whirlpool = a whirlpool
top_frog_board-sign-blocked = a blocked Leap
top_frog_board-sign-company = with someone on your space
top_frog_board-key-effects = What a power does
top_frog_board-sign-may = you may, if you like
top_frog_board-sign-gnat = gnats
top_frog_board-sign-steal = steal, from those on your space unless a rival is pictured
top_frog_board-sign-gather = pull gnats on to this frog
top_frog_board-sign-take-back = take back from your discards
top_frog_board-sign-keep = keep what you played
top_frog_board-sign-rival = any rival
top_frog_board-sign-that-rival = the rival who caught
top_frog_board-sign-push = push a pawn one space
top_frog_board-sign-hop = hop your pawn to a space
top_frog_board-sign-swap = swap top frogs
top_frog_board-sign-move = move a top frog to another stack
top_frog_board-sign-win = win squanders
top_frog_board-sign-river = take from the river
top_frog_board-sign-look = look at so many of the deck's top cards
top_frog_board-sign-draw = take one of so many of the deck's top cards
top_frog_board-sign-hold-two = hold two frogs
top_frog_board-sign-cards = cards
top_frog_board-sign-any-way = at every edge
top_frog_board-sign-carries = it carries these frogs
top_frog_board-sign-sits-on = it sits on these frogs
top_frog_board-sign-slides = it may slide under a stack
top_frog_board-key-places = Where in the pond
top_frog_board-sign-here = on this space
top_frog_board-sign-beside = beside it
top_frog_board-sign-diagonally = diagonally next to it
top_frog_board-sign-in-row = elsewhere in its row
top_frog_board-sign-in-column = elsewhere in its column
top_frog_board-sign-in-corners = in the pond's corners
top_frog_board-sign-everywhere = everywhere else
top_frog_board-sign-coupon = a hat coupon
top_frog_board-key-counts = What is counted in a stack
top_frog_board-sign-frog = any frog
top_frog_board-sign-namesake = a frog with the same name
top_frog_board-sign-top = the top frog
top_frog_board-sign-bottom = the bottom frog
top_frog_board-sign-plain = a frog with no power
top_frog_board-sign-above = the frogs above this one
top_frog_board-sign-below = the frogs below this one
top_frog_board-sign-stacks = counted in all your stacks
top_frog_board-sign-other-stacks = counted in your other stacks
top_frog_board-sign-rivals-stacks = counted in rivals' stacks
top_frog_board-sign-stack-count = stacks that have a frog
top_frog_board-sign-tallest = the frogs in your tallest stack
top_frog_board-sign-most = more than any rival
top_frog_board-sign-fewest = fewer than any rival
top_frog_board-sign-hat = a hat
top_frog_board-sign-point = printed points
top_frog_board-sign-colours = different colours
top_frog_board-sign-commonest-colour = frogs of the commonest colour
top_frog_board-sign-longest-run = the longest run of one colour
top_frog_board-sign-colour-pair = a frog on the same colour
top_frog_board-sign-colour-change = a frog on another colour
top_frog_board-sign-weight-pair = a frog on the same weight
top_frog_board-sign-step = a frog 1 lighter than the one below
top_frog_board-sign-different-weight = different weights
top_frog_board-sign-total-weight = all the weights added up
