### The printed sheets of Top Frog, and its pieces in Tabletop Simulator. Text is made smaller until it fits.
# $set is a card set's title.
print-title = { top_frog-title }: { $set }
# What a pointer shows over a piece.
print-tooltip = { $name }. { $text }

## Cards

# Above a frog's text, in capitals.
print-power = { $power ->
    [visible] visible power
    [covered] covered power
    [weight] weight power
    [arrival] arrival power
    [placed] placed power
   *[end] end power
}
# A frog that only some numbers of players use.
print-plus-frog = plus frog
print-frog = { CAPITAL($colour) }, weight { SAY($weights, join: "or") }, { $points } { $points ->
    [1] point
   *[other] points
}. { $text }
print-hat = Hat
print-pad = Lily pad
print-coupon = Hat coupon
print-coupon-text = Take a hat from the display, and put it on one of your stacks that has a frog and no hat.
print-with-direction = with a direction token
print-bonus-card = Bonus card
print-action-card = Action card
print-player = Player { $n }

## Tokens

print-pawn-text = A pawn.
print-tongue = Tongue { $n }
print-tongue-text = Marks the space that this player catches on.
print-whirlpool = Whirlpool
print-whirlpool-text = A leap through it comes out at the far end of the line.
print-direction = { $way ->
    [north] North
    [northeast] Northeast
    [east] East
    [southeast] Southeast
    [south] South
    [southwest] Southwest
    [west] West
   *[northwest] Northwest
}
print-direction-text = Seals the direction of a purple leap.
print-gnats = { $n } { $n ->
    [one] gnat
   *[other] gnats
}
print-gnats-text = Each gnat is a point at the end.

## Piles and bags in Tabletop Simulator

print-pile-frogs = Frogs
print-pile-plus-frogs = Plus frogs
print-pile-coupons = Hat coupons
print-pile-hats = Hats
print-pile-pads = Lily pads
print-directions = Direction tokens
print-directions-text = For a player with a purple leap.
print-rules = Set-up and rules
print-rules-text = Flip it for more.

## The front of the rules

print-set-up = Set-up for { SAY($counts, join: "or") } players
print-pond-players = { $n } players
# $river is how many cards it holds.
print-pond-supply = { $hats } { $hats ->
    [one] hat
   *[other] hats
}, river of { $river }
print-pond-plus = With plus frogs
print-pond-no-plus = No plus frogs
print-pond-lots = Draw lots for player 1
print-set-up-pond = Shuffle the frogs and deal the pond face up. Place the whirlpools and the numbered pawns as shown. North is up.
print-set-up-hats = Turn up the hats at random. Shuffle as many coupons into the deck, and deal the river face up.
print-set-up-powers = Carry out the arrival powers in the pond, row by row. Lay out the purple cards as a supply.
print-set-up-hand = Take your Rest and four Leaps. Your Catch starts face up, in your discard pile.
print-set-up-pads = Look at two lily pads, and keep one in secret.
print-round = A round
print-round-choosing = Everyone lays one action card face down, with any bonus cards that go with it, or else the frog in their hand. Once a round you may pay a gnat to take back a discard, and then everyone may choose again. If you have nothing to play, take back all your discards. Reveal together, and resolve in this order:
print-round-leaps = Leaps move one space, or through a whirlpool to the far end of the line, and bring back one Rest and one Catch. At any other edge you stay, and get nothing back.
print-round-rests = Rests bring back your discards. Gain a gnat if you have company, and a second if any of them played a Catch.
print-round-others = Purple actions that are no Leap, Rest or Catch act now.
print-round-squanders = Catches that meet are squandered: put a gnat on each card next to that space. A squandered coupon goes under the deck, and with two players so does a frog.
print-round-catches = A lone Catch takes the card and its gnats. Stack a frog, hold it in your hand (one at most), or put it under the deck. A coupon must buy a hat; if you have no stack for one, it goes under the deck.
print-round-frogs = Frogs played from hand join a stack.
print-round-clean-up = Discard what you played. Fill each empty space from the front of the river, carrying out arrival powers, and top up the river from the deck.
print-stacks = Stacks
print-stacks-text = You have three stacks, one of them on your lily pad. No frog can sit on a lighter one, and nothing goes on top of a hat. A purple card's effects happen only if its action works. You discard and take back purple cards like your others.
print-end = The end
print-end-text = The last round is the one in which the pond can't be filled or the last hat is taken, or the one after someone's third hat. Add the points on your stacked frogs and from their end powers, each hat's score for its own stack, your lily pad's score if it has a frog, and one for each gnat. Most hats breaks a tie, and then the tallest stack.
# A translation also says who made it.
print-credit = Top Frog is designed by Eric Yadvish and published by Yadco Games. These sheets, their wording and their drawings are Pondside's.

## The back of the rules

print-secret = Keeping a choice secret
print-secret-backs = Frogs, coupons and action cards share one back, so nobody can tell a played frog from an action. Cover your choice with your hand, so that nobody can count your bonus cards.
print-secret-direction = Seal the direction of { SAY($leaps, join: "or") } with a direction token. Take a set of these when you get such a card. Whenever the card is in your hand, hide one token in your fist as you choose, whatever you play, and keep the others out of sight. Open your fist when the cards are revealed.
print-secret-reach = A catch that reaches another space isn't sealed. Choose the space in the open, and mark it with your tongue token. A purple Catch chooses just before Catches meet, in the order of the players' numbers. The catch is squandered if another is made on that space. Once the Catches have met, a further catch takes its card at once.
print-frog-layout = A frog has its weight on the left, its colour in the middle, and its points in the star.
print-power-visible = A visible power works while its frog is on top and has no hat.
print-power-covered = A covered power acts when you put a frog straight on this one, before that frog's placed power.
print-power-placed = A placed power acts when the frog joins a stack.
print-power-arrival = An arrival power acts when the frog enters the pond.
print-power-weight = A weight power counts whenever weights are compared or frogs are counted. A frog with several weights uses whichever suits; its printed weight comes first, or has an asterisk.
print-power-end = An end power scores at the end, from anywhere in a stack, even under a hat.
print-wild = A wild frog is every colour at once, for better or worse. It makes both a pair and a change of colour with its neighbour, adds one to the number of different colours, and fills one place in one set.
print-order = The order of effects
print-order-steps = All pawns leap, and all caught cards leave the pond, before any power of that step acts.
print-order-players = Within a step, players act by their numbers, except that catchers act row by row from the north-west. Your purple cards act first, and then your visible powers, starting with the stack on your lily pad.
print-order-effects = A card's effects act as they are written. Finish each, with all that it sets off, before the next.
print-ruling-win = If just one of the catchers on a space wins squanders, that player catches and no gnats scatter. The others' Catches count as squandered.
print-ruling-catch = A catch that a leap or another action makes can be squandered, as a Catch can.
print-ruling-push = A pushed pawn catches where it lands.
print-ruling-take = Stack, hold or let go a frog that you take, at once.
print-ruling-top = Only a top frog with no hat can be taken, swapped or moved. A swapped or moved frog must fit, and sets off no power.
print-ruling-look = Cards that you look at and don't take stay on top of the deck, in order.
print-ruling-slide = A frog that slides under a stack ignores weights and hats, and sets off no power.
print-ruling-diagonal = A diagonal leap uses no whirlpool, unless every edge is one for you.
print-ruling-ties = For the most, the fewest, the tallest or the shortest, a tie with a rival isn't enough.
print-printing = Printing
print-printing-text = Print at 100%, and check that the bar below is 5 cm long. Cut along the marks. Cards are 63 by 88 mm, and fit standard sleeves. Use sleeves, or paper that nobody can see through.
