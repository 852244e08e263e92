### Watching a recorded game.

replay-heading = { $game } replay
replay-title = { $game } replay at Pondside

## Opening a record

replay-open-title = Open a record at Pondside
replay-open-heading = Replay a game
replay-about = Step through a saved record, from one seat or with all cards shown, and ask the coach what went wrong.
replay-choose = Choose a record
replay-opening = Opening the record…
# Stands where a file's name would.
replay-that-record = That record
replay-not-found = There is no finished game at that address.
replay-not-fetched = It can't be fetched just now.

## Watching

replay-controls = Replay controls
replay-back = Step back
replay-forward = Step forward
replay-play = Play
replay-pause = Pause
replay-position = Position
replay-speed = Speed { $speed }
replay-step = Step { $step }
replay-step-of = Step { $step } of { $steps }
replay-seen-by = Seen by
replay-seen-by-player = Seen by { $name }
replay-all-cards = All cards shown
replay-won = { $winners } won.
replay-unfinished = The record stops here, before the end of the game.
replay-review = Review
replay-chose = { $name } chose: { $move }.
replay-better = Better: { $move }.

## The table that the game was played at

replay-back-to-table = Back to the table
replay-join = Join
replay-table-choosing = Your table is choosing its next game.
replay-table-playing = A new game has begun at your table.
replay-new-game = A new game has begun
replay-table-waiting = Your table is waiting for you.
