### The start page.

start-motto = Three frog games, for friends and bots
# A frog's name, for a player who hasn't chosen one.
start-default-name = Hopper
start-change-profile = { $name }: change name and frog
start-play = Play now
start-learn = Learn to play
start-set-up = Set up a table
# The level of the bots that "Play now" brings.
start-bots = Bots to play
start-have-code = Have a table's code?
start-join = Join
start-bad-code = A table's code is six letters and digits.
start-big-screen = Big screen
start-open-record = Open a record
start-credits = An unofficial edition. King Toad is by Garrett J. Donner, Brian S. Spence and Michael S. Steer (Gamewright). Toad is by Richard Smith. Top Frog is by Eric Yadvish (Yadco Games); most of its cards here are our own design, and each says so when enlarged.

## This browser's lists of games

start-carry-on = Carry on
start-more = { $count } more
start-show-fewer = Show fewer
start-show-all = Show all { $count }
start-your-games = Your games
start-kept-for = { $days ->
    [one] A table and its games are removed when nobody has used it for { $days } day.
   *[other] A table and its games are removed when nobody has used it for { $days } days.
}
start-lobby = Lobby
start-lesson = Lesson
start-won = { $winners } won
start-ended-early = Ended early
start-yesterday = Yesterday
start-when-and-who = { $when } · { $players }
# An entry's name, for a screen reader.
start-entry = { $kind ->
    [lobby] { $game } Lobby
    [lesson] { $game } Lesson
   *[game] { $game }
}
start-carry-on-with = Carry on: { start-entry }
start-dismiss = Dismiss
start-dismiss-entry = Dismiss { start-entry }
start-dismissed = { $game } is off the list.
start-dismissed-note = { $game } is off this list. Its link still works.
start-undo = Undo
start-restored = { $game } is back on the list.
start-replay = Replay
start-table = Table
