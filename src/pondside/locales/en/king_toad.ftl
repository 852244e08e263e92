### King Toad. $who is a player or "you", $name is always a name, and $number is 1 to 4.

## The game and its options

king_toad-title = King Toad
king_toad-summary = Play 1, 2, 3, 4 in turn, and race to slap the number that the King calls.
# Whom the game suits.
king_toad-suits = Ages 5 and up. Quick and silly.
king_toad-lasts = 10 to 15 minutes
king_toad-option-tokens_to_win = Toad-kens to win
# The players choose who starts, as a joke by whose tongue is longest.
king_toad-option-starter = Longest tongue starts

## Cards

# $face is a number, or K for a King Toad.
king_toad-card =
    { $face ->
        [K] King Toad
       *[other] { $face }
    }
# A card that is drawn, played or shown, as a sentence's object.
king_toad-a-card =
    { $face ->
        [K] a King Toad
        [hidden] a card
       *[other] a { $face }
    }
# Stands for a King Toad in a row of cards, as in "1 2 2 4 K".
king_toad-letter = K
king_toad-card-title =
    { $face ->
        [K] King Toad
       *[other] Number { $face }
    }
king_toad-face-down = Face down
king_toad-cards =
    { $cards } { $cards ->
        [one] card
       *[other] cards
    }
king_toad-tokens =
    { $tokens } { $tokens ->
        [one] Toad-ken
       *[other] Toad-kens
    }

## The log

king_toad-round-began =
    { WHO($who) ->
        [you] Round { $round }: you start, and a 1 is needed.
       *[one] Round { $round }: { $who } starts, and a 1 is needed.
    }
king_toad-dealt =
    { WHO($who) ->
        [you] You are dealt { SAY($cards, join: "space") }.
       *[one] { $who } is dealt { SAY($cards, join: "space") }.
    }
king_toad-played =
    { WHO($who) ->
        [you] You play a { $number }.
       *[one] { $who } plays a { $number }.
    }
king_toad-called =
    { WHO($who) ->
        [you] You play a King Toad and the call is { $number }!
       *[one] { $who } plays a King Toad and the call is { $number }!
    }
# For players who must count the King's tongue to learn his number.
king_toad-called-in-secret = { $name } plays a King Toad!
king_toad-drew =
    { WHO($who) ->
        [you] You draw { king_toad-a-card }.
       *[one] { $who } draws { king_toad-a-card }.
    }
# The card that was just drawn.
king_toad-kept =
    { WHO($who) ->
        [you] You keep it.
       *[one] { $who } keeps it.
    }
king_toad-passed =
    { WHO($who) ->
        [you] Nothing to play or draw, so you pass.
       *[one] Nothing to play or draw, so { $who } passes.
    }
king_toad-reshuffled = The play pile is shuffled into a new draw pile of { king_toad-cards }.
# To slap is to throw the called card on the pile, in a race.
king_toad-slapped =
    { WHO($who) ->
        [you] You slap!
       *[one] { $who } slaps!
    }
king_toad-sat-out =
    { WHO($who) ->
        [you] You sit this race out.
       *[one] { $who } sits this race out.
    }
king_toad-nobody-raced =
    { WHO($who) ->
        [you] Nobody plays a { $number }, so you get an extra turn.
       *[one] Nobody plays a { $number }, so { $who } gets an extra turn.
    }
king_toad-race-won =
    { WHO($who) ->
        [you] You win the race with a { $number }.
       *[one] { $who } wins the race with a { $number }.
    }
# $beaten lists the slower players, and may include "you".
king_toad-race-won-ahead =
    { WHO($who) ->
        [you] You win the race with a { $number }, ahead of { $beaten }.
       *[one] { $who } wins the race with a { $number }, ahead of { $beaten }.
    }
# $tokens is how many the winner has now.
king_toad-round-won =
    { WHO($who) ->
        [you] You win the round, with { king_toad-tokens }!
       *[one] { $who } wins the round, with { king_toad-tokens }!
    }
king_toad-game-won =
    { WHO($who) ->
        [you] You win the game, with { king_toad-tokens }!
       *[one] { $who } wins the game, with { king_toad-tokens }!
    }

## The result

king_toad-result =
    First to { king_toad-tokens }, after { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
king_toad-column-tokens = Toad-kens
king_toad-column-cards = Cards left

## Moves' names, and notes on what they do

king_toad-move-play = play a { $number }
king_toad-move-call = play a King Toad and call { $number }
king_toad-move-draw = draw
king_toad-move-keep = keep the card
king_toad-move-slap = race
king_toad-move-pass = pass
king_toad-note-draw = you have no legal play
king_toad-note-keep = keep the card you drew
king_toad-note-slap = race with your { $number }
king_toad-note-sit-out = sit this race out
king_toad-note-pass = there is nothing to draw

## The coach's reasons. They have no full stop.

# This clause and the next two are the $needs of other reasons.
king_toad-reason-needs = the next player needs a { $number }
king_toad-reason-needs-and-lacks = the next player needs a { $number }, which they can't have
king_toad-reason-needs-and-may-lack = the next player needs a { $number }, which their play suggests they lack
king_toad-reason-draw = You have no card that you may play
king_toad-reason-keep = You keep the { king_toad-card }, and { $needs }
king_toad-reason-slap = Landing your { $number } leaves you { king_toad-cards }
king_toad-reason-slap-wins = Landing your { $number } wins the round
king_toad-reason-pass = You have nothing to play, and there is nothing to draw
king_toad-reason-cannot-race = You have no { $number } to race with
king_toad-reason-sit-out = Sitting out keeps your { $number }
king_toad-reason-last-card = It is your last card, so it wins the round
king_toad-reason-play-blocks = After your { $number }, { $needs }
king_toad-reason-play-saves-king = Playing the { $number } saves your King Toad for a turn when nothing else fits
king_toad-reason-play-comes-round = If everyone else plays one number, you need a { $number } next, and you hold one
king_toad-reason-play = It leaves you { king_toad-cards }, and { $needs }
king_toad-reason-call-nobody-has = Nobody else can have a { $number }, so you will go again
king_toad-reason-call-nobody-seems-to-have = Play so far suggests that nobody else has a { $number }, and if none comes you go again
king_toad-reason-call-safe = Nobody who is down to one card can have a { $number }
# $next is the number after $number.
king_toad-reason-call-follows = If a { $number } comes, your { $next } follows it, and if none does you go again
# $copies of the $unseen cards show $number.
king_toad-reason-call-odds =
    { $copies } of the { $unseen } unseen { $unseen ->
        [one] card
       *[other] cards
    } { $copies ->
        [one] is a { $number }
       *[other] are { $number }s
    }, and if none comes you go again

## The board

king_toad-your-hand = Your hand
king_toad-hand-of = { $name }'s hand
# The cards follow.
king_toad-hand-shown = { king_toad-hand-of }:
king_toad-held = { king_toad-card }, you hold { $count }
king_toad-playable = Can be played
king_toad-tally = { $have } of { $of } Toad-kens
king_toad-draw-pile = Draw pile, { king_toad-cards }
king_toad-play-pile = The play pile shows { king_toad-a-card }
king_toad-play-pile-empty = The play pile shows nothing
king_toad-play-pile-remark = Cards are played here.
king_toad-track-called = The call is { $number }
king_toad-track-any = Any number fits
king_toad-track-needed = A { $number } is needed
king_toad-calls = The King's call
king_toad-call = Call { $number }
king_toad-tickle = Tickle the King
# A button, for the card that was just drawn.
king_toad-keep-it = Keep it
# A button, to stay out of a race.
king_toad-sit-out = Sit this one out
king_toad-race-times = Race times
king_toad-racers = Who raced
king_toad-seconds = { $seconds } s
# This and the next stand in small print under a racer's time.
king_toad-penalty = with a penalty
king_toad-head-start = less a { $time } start

## Speech bubbles and comic-strip words. Each has room for about eight letters.

# The second, loud "Ribbit!", which starts a race.
king_toad-says-go = RIBBIT!
# The King sticks his tongue out.
king_toad-says-tongue = Blup!
king_toad-says-tickled = Hee hee!
# Nobody raced.
king_toad-says-puzzled = Huh?
king_toad-says-pass = Pass

## Prompts

# Starts a race for a screen reader.
king_toad-prompt-go = { ribbit } Go!
king_toad-prompt-count = Count his tongue!
king_toad-prompt-count-and-tap = Count his tongue, then tap that number!
king_toad-prompt-count-for-lot = Count his tongue! A lot settles the race.
king_toad-prompt-calls =
    { WHO($who) ->
        [you] You call { $number }!
       *[one] { $who } calls { $number }!
    }
king_toad-prompt-raced = Who was quickest?
king_toad-prompt-cannot-race = You have no { $number }.
king_toad-prompt-race = Tap your { $number } at the second { ribbit }
# The race is settled by drawing lots.
king_toad-prompt-in-lot = Your { $number } is in the lot.
king_toad-prompt-call = Which number does the King call?
king_toad-prompt-drew = You drew { king_toad-a-card }.
king_toad-prompt-drew-fitting = You drew { king_toad-a-card }!
king_toad-prompt-draw = Nothing fits, so draw a card.
king_toad-prompt-pass = Nothing to play or draw.
king_toad-prompt-extra-turn = Extra turn: any number fits!
# $cards lists those that fit, each as in king_toad-a-card.
king_toad-prompt-play = Your turn: play { SAY($cards, join: "or") }.

## Why a tap does nothing

king_toad-refused-king-races = The King doesn't race. Watch the others!
king_toad-refused-not-your-turn = It isn't your turn yet.
king_toad-refused-second-draw = You draw only one card on a turn.
king_toad-refused-nothing-to-draw = Nothing is left to draw.
king_toad-refused-can-play = You may draw only when you can't play.
king_toad-refused-lot = This race is drawn by lot, so there's no need to tap.
king_toad-refused-over = The game is over.
king_toad-refused-not-drawn = After a draw, only the drawn card may be played, if it fits.
king_toad-refused-king-last = A King Toad can't be your last card.
king_toad-refused-wrong-number = You need a { $number } or a King Toad.

## The rules

king_toad-rule-goal-title = Get rid of your cards
king_toad-rule-goal = Everyone has six cards. Play your last one to win the round and a Toad-ken. Three Toad-kens win the game, unless the host has chosen another number.
king_toad-rule-count-title = Count 1, 2, 3, 4
king_toad-rule-count = On your turn, play the next number: after a 4 comes a 1 again. The lily pads show which is needed, and your cards that fit light up.
king_toad-rule-draw-title = Nothing fits? Draw
king_toad-rule-draw = Draw one card. If it fits, you may play it at once or keep it.
king_toad-rule-call-title = King Toad calls a number
king_toad-rule-call = A King Toad fits on anything, but can't be your last card. Choose a number: he says “{ ribbit }”, sticks out his tongue that many times, and says “{ ribbit }” again. The others must count, unless the host has turned on “{ lobby-help-count }”.
king_toad-rule-race-title = Race!
king_toad-rule-race = At the second “{ ribbit }” everyone else races to tap that number, or to press its key. Only the quickest card stays, and the count goes on from it. Too early or the wrong card costs you a moment.
king_toad-rule-again-title = Nobody has it? Go again
king_toad-rule-again = If nobody races, whoever played the King has an extra turn, and any number fits.
