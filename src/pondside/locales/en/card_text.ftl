### The texts of Top Frog's cards. Users invent cards, so each text is built from noun phrases and clauses.
### The English is also the language in which cards are written, so it must read back as the same card.
###
### An argument that would be empty is left out, and SIZE() of it is then 0.
### Whatever can be counted is singular, unless a sentence asks for it with form: "many".

## Lists

list-card-conditions = { $items } and { $last }
    .before = { $items }, { $last }
list-card-options = { $items } or { $last }
list-card-traits = { $items } { $last }
list-card-scores = { $items }, { $last }
# Colours that a frog must not have.
list-card-barred = { $items }, non-{ $last }

## Which frogs

# "pink or blue frog of weight 3", or with $barred "non-pink frog".
card-frogs = { SIZE($colours) ->
    [0] { "" }
   *[other] { SAY($colours, join: "or") }{ " " }
}{ SIZE($barred) ->
    [0] { "" }
   *[other] non-{ SAY($barred, join: "card-barred") }{ " " }
}{ $form ->
    [many] frogs
   *[one] frog
}{ SIZE($traits) ->
    [0] { "" }
   *[other] { " " }{ SAY($traits, join: "card-traits") }
}
# Frogs that have a name. The second is for a name that could be misread in English.
card-frogs-called = { $form ->
    [many] { $name }s
   *[one] { $name }
}
card-frogs-named = { $form ->
    [many] frogs named { $name }
   *[one] frog named { $name }
}
card-trait-odd = of odd weight
card-trait-even = of even weight
card-trait-weight = of weight { $span }
# Its printed points.
card-trait-worth = worth { $span }
card-trait-power = { $power ->
    [visible] with a visible power
    [covered] with a covered power
    [weight] with a weight power
    [arrival] with an arrival power
    [placed] with a placed power
    [end] with an end power
   *[none] with no power
}
card-span = { $low }-{ $high }
card-span-from-minus = { $low } to { $high }
card-span-or-more = { $low } or more
card-span-or-less = { $high } or less
# One such frog.
card-a = { STARTS($what, with: "a e i o u") ->
    [yes] { STARTS($what, with: "uni eu") ->
        [yes] a
       *[no] an
    }
   *[no] a
} { $what }
card-many = { SAY($what, form: "many") }

## What is counted

card-count-colour = { $form ->
    [many] different colours
   *[one] different colour
}
card-count-commonest-colour = { $form ->
    [many] frogs of the commonest colour
   *[one] frog of the commonest colour
}
card-count-longest-run = { $form ->
    [many] frogs in the longest run of one colour
   *[one] frog in the longest run of one colour
}
card-count-colour-change = { $form ->
    [many] changes of colour from frog to frog
   *[one] change of colour from frog to frog
}
card-count-colour-pair = { $form ->
    [many] frogs sitting on the same colour
   *[one] frog sitting on the same colour
}
card-count-weight-pair = { $form ->
    [many] frogs sitting on the same weight
   *[one] frog sitting on the same weight
}
card-count-step = { $form ->
    [many] frogs exactly 1 lighter than the one below
   *[one] frog exactly 1 lighter than the one below
}
card-count-different-weight = { $form ->
    [many] different weights
   *[one] different weight
}
card-count-total-weight = { $form ->
    [many] units of weight
   *[one] unit of weight
}
card-count-point = { $form ->
    [many] printed points
   *[one] printed point
}
card-count-point-of = { $form ->
    [many] printed points of { SAY($frogs, form: "many") }
   *[one] printed point of { SAY($frogs, form: "many") }
}
# A card that counts as several frogs is still one card.
card-count-frog-card = { $form ->
    [many] frog cards
   *[one] frog card
}
card-count-hat = { $form ->
    [many] hats
   *[one] hat
}
card-count-gnat = { $form ->
    [many] gnats
   *[one] gnat
}
card-count-gnat-held = { $form ->
    [many] gnats you have
   *[one] gnat you have
}
card-count-stack = { $form ->
    [many] stacks
   *[one] stack
}
card-count-tallest = { $form ->
    [many] frogs in your tallest stack
   *[one] frog in your tallest stack
}
# One frog of each of the colours.
card-count-set = { $form ->
    [many] sets of { $colours }
   *[one] set of { $colours }
}
card-count-top = { $form ->
    [many] { SAY($frogs, form: "many") } on top
   *[one] { $frogs } on top
}
card-count-bottom = { $form ->
    [many] { SAY($frogs, form: "many") } at the bottom
   *[one] { $frogs } at the bottom
}
card-count-on = { $form ->
    [many] { SAY($frogs, form: "many") } sitting on { $below }
   *[one] { $frogs } sitting on { $below }
}
card-count-within = { $form ->
    [many] { SAY($what, form: "many") } { $where }
   *[one] { $what } { $where }
}
card-where-here = in this stack
card-where-all = in all your stacks
card-where-others = in your other stacks
card-where-rivals = in rivals' stacks
card-where-above = above this frog
card-where-below = below this frog

## What a stack or a player must have

# $n of $what, for the next three.
card-amount = { $n } { $n ->
    [0] { $what }
    [one] { $what }
   *[other] { SAY($what, form: "many") }
}
card-need-at-least = at least { card-amount }
card-need-at-most = at most { card-amount }
card-need-exactly = exactly { card-amount }
card-need-no = no { $what }
# One or more.
card-need-one = { card-a }
card-need-odd = an odd number of { SAY($what, form: "many") }
card-need-even = an even number of { SAY($what, form: "many") }
card-need-only = only { SAY($what, form: "many") }
card-need-more = more { SAY($what, form: "many") } than { SAY($other, form: "many") }
card-need-as-many = exactly as many { SAY($what, form: "many") } as { SAY($other, form: "many") }
# With $stacks, one stack is set against each of theirs.
card-need-most = more { SAY($what, form: "many") } than { $stacks ->
    [true] any rival's stack
   *[false] any rival
}
card-need-fewest = fewer { SAY($what, form: "many") } than { $stacks ->
    [true] any rival's stack
   *[false] any rival
}
card-need-same-colour = frogs all of the same colour{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-all-colours = frogs all of different colours{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-all-weights = frogs all of different weights{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
# At least one of the options. The second is one need among others, so its limits must be clear.
card-need-any = { SAY($options, join: "card-options") }
card-need-either = either { SAY($options, join: "card-options") }
# Begins the first option of card-has-either.
card-need-first-option = either { $need }
card-needs = { SAY($needs, join: "card-conditions") }

## Clauses that follow "if"

# "pad" is the stack on a lily pad, and "seen" is for what rivals have. With $again, the last clause had the same subject.
card-has = { SIZE($again) ->
    [1] { card-needs }
   *[0] { $whose ->
        [you] you have { card-needs }
        [seen] you can see { card-needs }
        [this] this stack has { card-needs }
        [pad] the stack on it has { card-needs }
       *[stack] the stack has { card-needs }
    }
}
card-has-all = { SAY($clauses, join: "card-conditions") }
# At least one of the options. The second is one clause among others, so its limits must be clear.
card-has-any = { SAY($options, join: "card-options") }
card-has-either = { SAY($options, join: "card-options") }

## Scores. $points has its sign, as in "+2".

# For each $what, or for each $n of them.
card-rate = per { SIZE($n) ->
    [0] { $what }
   *[other] { $n } { SAY($what, form: "many") }
}
card-most-points = { SIZE($limit) ->
    [0] { "" }
   *[other] { " " }(up to { $limit } { $limit ->
        [one] point
       *[other] points
    })
}
card-score = { $points }
card-score-always = { $points } for any stack
card-score-for = { $points } for { card-needs }
card-score-per = { $points } { card-rate }{ card-most-points }
# "+1/+3/+6 for 1/2/3 or more pink frogs".
card-score-ladder = { $points } for { $counts } or more { SAY($what, form: "many") }
card-score-times-card = { $times ->
    [3] triple this card's points
   *[2] double this card's points
}
card-score-times = { $times ->
    [3] triple
   *[2] double
} the points of { SAY($frogs, form: "many") }{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}{ card-most-points }
card-score-if = { $score } if { $condition }
card-scores = { SAY($scores, join: "card-scores") }

## Places in the pond. With $arrival they are around the frog that arrives, and not around the player.

card-each-here = { $arrival ->
    [true] it
   *[false] your space
}
card-each-beside = { $arrival ->
    [true] each card beside it
   *[false] each card beside you
}
card-each-diagonally = { $arrival ->
    [true] each card diagonally next to it
   *[false] each card diagonally next to you
}
card-each-in-row = { $arrival ->
    [true] each other card in its row
   *[false] each other card in your row
}
card-each-in-column = { $arrival ->
    [true] each other card in its column
   *[false] each other card in your column
}
card-each-in-corners = each corner of the pond
card-each-at-whirlpools = each card at a whirlpool
card-each-everywhere = each other card in the pond
card-each-on-coupons = each coupon in the pond
card-each-on = each { $frogs } in the pond
card-one-here = the card on your space
card-one-beside = a card beside you
card-one-diagonally = a card diagonally next to you
card-one-in-row = a card in your row
card-one-in-column = a card in your column
card-one-in-corners = a corner of the pond
card-one-at-whirlpools = a card at a whirlpool
card-one-everywhere = a card in the pond
card-one-on-coupons = a coupon in the pond
card-one-on = { STARTS($frogs, with: "a e i o u") ->
    [yes] an
   *[no] a
} { $frogs } in the pond

card-rival-any = a rival
card-rival-here = a rival on your space
card-rival-that = that rival

## What a player does. These also stand on buttons and follow "you may" or "it lets you".
## A language may give the infinitive, and have a card's text ask for another form, as in mood: "command".

card-gnats = { $n } { $n ->
    [one] gnat
   *[other] gnats
}
card-deed-gain = gain { card-gnats }
card-deed-steal = steal { card-gnats } from each player on your space
card-deed-steal-around = steal { card-gnats } from every other player
card-deed-steal-from = steal { card-gnats } from { $rival }
card-deed-lose = lose { card-gnats }
card-deed-drop = put { card-gnats } on { $places }
card-deed-collect = take the gnats on { $places }
# They move onto the frog that arrives.
card-deed-gather = pull in the gnats from { $places }
card-deed-get = get { STARTS($card, with: "a e i o u") ->
    [yes] an
   *[no] a
} { $card } card
card-deed-get-any = get a purple card
card-deed-take-back = take back your { $kind ->
    [leap] Leaps
    [rest] Rests
    [catch] Catches
   *[all] whole discard pile
}
card-deed-take-back-one = take back your { $card }
card-deed-take-back-any = take back a card of your choice
card-deed-keep = keep the cards you played
card-deed-go = go { $n } spaces
card-deed-wrap = every edge is a whirlpool for you
card-deed-diagonal = leap diagonally
card-deed-push = push { $rival } one space
card-deed-take-frog = take { $frog } from the top of a stack of { $rival }
card-deed-swap = swap a top frog with { $rival }
card-deed-win = you win squanders
card-deed-move = move a top frog to another of your stacks
card-deed-fish = take { $frog } from the river
card-deed-look = { $n ->
    [one] look at the deck's top card
   *[other] look at the deck's top { $n } cards
}
card-deed-draw = { $n ->
    [one] take the deck's top card
   *[other] take one of the deck's top { $n } cards
}
card-deed-hold-two = you can hold two frogs
card-deed-hop = hop to { $place }
card-deed-catch = catch { $place }
card-deed-choose = choose one: { SAY($deeds, join: "or") }
card-deed-pay = pay { card-gnats } to { $deeds }
# $deed gains, loses or moves some gnats, and is done once for each $what.
card-deed-per = { $deed } { card-rate }{ SIZE($limit) ->
    [0] { "" }
   *[other] { " " }(up to { $limit } { $limit ->
        [one] gnat
       *[other] gnats
    })
}
card-deed-may = you may { $deed }
card-deed-if = { $deed } if { $condition }
card-deeds = { $deeds }
card-deeds-apart = { SAY($deeds, join: "semicolon") }

## What a frog with a weight power does. The frog is the subject.

card-deed-weighs = weighs { SAY($weights, join: "or") }, whichever suits
card-deed-size = counts as { $n } frogs
card-deed-slides = may slide under any of your stacks
card-deed-carries = carries a frog of weight up to { $n }
card-deed-carries-nothing = carries no frog
card-deed-carries-only = carries only { SAY($frogs, form: "many") }
card-deed-carries-any = carries any { $frogs }, whatever the weights
card-deed-sits-on = sits on any { $frogs }, whatever the weights
card-deed-sits-only-on = can start a stack, or sit only on { $frog }

## When a power acts

card-when-leap = when you leap
card-when-whirlpool = when you leap through a whirlpool
card-when-blocked-leap = when your leap is blocked
card-when-crowded-leap = when you leap into company
card-when-rest = when you rest
card-when-lone-rest = when you rest alone
card-when-crowded-rest = when you rest in company
card-when-squander = when your Catch is squandered
card-when-spend = when you spend a gnat
card-when-catch = when you catch{ SIZE($frog) ->
    [0] { "" }
   *[other] { " " }{ $frog }
}
card-when-catch-coupon = when you catch a coupon
card-when-rival-catch = when a rival catches{ SIZE($frog) ->
    [0] { "" }
   *[other] { " " }{ $frog }
}
card-when-hat = when you take a hat

## Whole texts

card-text-plain = No power.
card-text-wild = Counts as every colour.
card-text-wild-and = Counts as every colour. { $power }
card-text-weight = { CAPITAL($does) }.
card-text-visible = While on top: { $does }.
card-text-moment = While on top: { $moment }, { $does }.
card-text-arrival = On entering the pond: { $does }.
card-text-covered = When covered by { $frog }: { $does }.
card-text-hat-on = When covered by a hat: { $does }.
card-text-placed = { SIZE($frog) ->
    [0] When placed: { $does }.
   *[other] When placed on { $frog }: { $does }.
}
card-text-end = At the end: { $score }.
card-text-scores = { CAPITAL($score) }.
card-text-no-score = Scores nothing.
card-text-goal = { $points } if { $condition }.
card-text-basic-rest = Take back your discard pile. Gain a gnat in company, and another if someone there plays a Catch.
card-text-basic-catch = Take the card on your space and its gnats, unless someone else there plays a Catch too.
card-text-basic-leap = Move one space, then take back a Rest and a Catch.
# Purple cards. $kind is one of those below.
card-text-kind = { $kind }.
card-text-purple = { $kind }: { $does }.
# A Catch lands if it gets its card.
card-text-landed = { $kind }. If it lands, { $does }.
card-joins-any = Play with any action
card-joins-leap = Play with a Leap
card-joins-rest = Play with a Rest
card-joins-catch = Play with a Catch
card-is-leap = A Leap in any direction
card-is-diagonal = A diagonal Leap
card-is-rest = A Rest
card-is-catch = A Catch
card-is-other = Play as your action

## Words between the small pictures on a card, which keep the English order. A few letters at most.

card-sign-all = all
card-sign-only = only
card-sign-no = no
card-sign-odd = odd
card-sign-even = even
card-sign-if = if
card-sign-or = or
card-sign-max = max
# [1/3/6] for [pink]
card-sign-for = for
# [points] of [pink]
card-sign-of = of
# [pink] on [blue]
card-sign-on = on
# [gnat] on [coupon]
card-sign-onto = on
# [gnat] at [whirlpool]
card-sign-at = at
