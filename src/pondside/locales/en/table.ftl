### What a table says: set phrases, bots, and why a request is refused.

## The set phrases that players can say to each other. The frog's noise is in common.ftl.

# Well played.
table-reaction-well-hopped = Well hopped!
table-reaction-oh-no = Oh no!
table-reaction-ha-ha = Ha ha!
# A friendly "hurry up".
table-reaction-hop-to-it = Hop to it!
table-reaction-good-game = Good game!
table-reaction-said = { $name } says “{ $words }”

## What each bot is like.

table-bot-random = plays any legal move
table-bot-easy = makes a beginner's mistakes
table-bot-normal = plays sensibly
table-bot-expert = thinks ahead, and reads your play
table-bot-master = has taught itself, and thinks ahead
# One that whoever runs the server has added.
table-bot-own = the host's own bot

## During a game.

table-time-up = { WHO($who) ->
    [you] Your time ran out, so a bot finishes the turn.
   *[one] { $who }'s time ran out, so a bot finishes the turn.
}
table-taken-back = Taken back. Choose again.
table-choosing-again = { $name } is choosing again.
table-no-game = No game is being played.
table-other-game = That was for another game.
table-late-for-race = That didn't count: that race is over.
table-late-move = That didn't count: the game had moved on.
# Wherever $detail appears, it is technical detail in English. Put a sentence before it. Here: the rules forbid that move.
table-illegal-move = { $detail }
table-move-stands = That move stands: it can't be taken back now.
table-race-called-off = That race was called off.
table-race-answered = You have already answered this race.
table-race-wrong-number = That isn't the called number.
table-race-too-early = Too early! That costs you a moment.
table-race-wrong-card = Wrong card! That costs you a moment.
table-race-impossible-time = That tap arrived before the time that it claims.
table-race-too-quick = Nobody is that quick. Tap again!
table-pause-only-alone = Only someone who plays alone against bots can pause the game.
table-hints-off = Hints are turned off at this table.
table-no-hints-now = There are no hints in a race or a lesson.
table-moved-on = The game has moved on.
table-hint-late = The game moved on before the hint was ready.
table-hint-failed = The coach couldn't think of a hint. Try again.
table-only-players-react = Only a player can react, and only from their own seat.

## Setting a table up.

table-only-host = Only the host can do that.
table-only-between-games = That can only be done between games.
table-already-begun = The game has already begun.
table-founder-just-left = The player who set this table up has only just left. You can end the game after two minutes.
table-needs-two = A game needs at least two players. Invite a friend or add a bot.
# The game can't be played with those options.
table-bad-option = { $detail }
# $bot is the name of a bot that whoever runs the server has added.
table-bot-cannot-play = The { $bot } bot can't play { $game }.
# There are always at least two players.
table-bot-cannot-play-with = The { $bot } bot can't play { $game } with { $players } players.
table-no-card-sets = { $game } has no card sets.

## Names.

table-name-length = A name is 1 to { $most } characters that can be seen.
# It is the English word "you" that can't be a name, whatever the player's language.
table-name-is-you = The game calls every player "you", so please pick another name.
table-name-taken = Someone here is already called { $name }.
table-frog-taken = { $frog ->
   *[green] { $name } already has the green frog.
    [blue] { $name } already has the blue frog.
    [pink] { $name } already has the pink frog.
    [orange] { $name } already has the orange frog.
    [purple] { $name } already has the purple frog.
    [yellow] { $name } already has the yellow frog.
    [red] { $name } already has the red frog.
    [teal] { $name } already has the teal frog.
}

## Finding a table.

table-unknown-code = No table has that code. Check it, and try again.
table-cleared-away = Nobody had used this table for a long time, so it has been cleared away.
table-damaged = This table's saved game is damaged, and can't be opened.
table-new-link = This table has a new link. Ask its host for it.

## Limits and failures. Each limit is more than one.

table-too-many-watchers = This table already has { $most } spectators.
table-too-many-screens = This table already has { $most } screens and replays open.
table-server-full = This server is full: it runs { $most } tables at once.
table-message-too-long = A message is at most { $most } bytes.
table-too-many-messages = That is too many messages at once. Slow down a little.
table-too-many-requests = That is too many requests at once. Try again in a moment.
table-too-many-fetches = That is too many requests at once.
table-too-many-connections = There are too many connections from your address.
table-too-many-games = That is a lot of new games. Wait a few minutes.
table-too-many-hints = That is a lot of hints. Wait a moment.
table-too-many-links = That is a lot of new links. Wait a few minutes.
table-too-many-reactions = That is a lot of croaking. Wait a moment.
table-too-many-tables = That is a lot of new tables. Use one that you have, or wait a few minutes.
table-too-many-codes = That is too many wrong codes. Wait a minute, and try again.
table-join-first = Join a table first.
table-not-saved = The server couldn't save that, so it didn't happen. Try again.
table-fault = Something went wrong in Pondside.
table-unreachable = The server can't be reached just now.

## Notices, and calling a player who isn't looking.

table-notice = Notice
table-notices = Notices
table-notices-count = Notices: { $count }
table-notices-more = Notices: { $count } more
table-vibrate = Vibrate on my turn
table-notify = Notify me on my turn
table-notifications-blocked = This browser blocks Pondside's notifications. Allow them in its site settings.
