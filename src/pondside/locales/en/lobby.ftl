### A table between games.

lobby-game = Game
lobby-preset = Way to play
# Left to chance.
lobby-by-lot = By lot
lobby-start = Start the game
lobby-waiting-for = Waiting for { $host } to start…
lobby-waiting-for-host = Waiting for the host to start…
lobby-add-to-begin = Add a player or a bot to begin.
lobby-invite-to-begin = Invite a friend or add a bot to begin.

## Seats

lobby-take-a-seat = Take a seat
lobby-sit-down = Sit down
lobby-have-a-seat = I already have a seat here
lobby-locked = The host has locked this table, so nobody new can sit down.
lobby-add-bot = Add a bot
lobby-add-player = Add a player on this device
lobby-another-player = Another player here
lobby-watching = { $count } watching
lobby-name-taken = Someone here is already called { $name }.
lobby-name-and-frog = Name and frog
lobby-name = Name
lobby-frog = Frog
lobby-frog-colour = { $colour ->
    [blue] blue frog
    [pink] pink frog
    [orange] orange frog
    [purple] purple frog
    [yellow] yellow frog
    [red] red frog
    [teal] teal frog
   *[green] green frog
}
lobby-save = Save
lobby-reclaim = Take my seat back
lobby-change = Change
lobby-change-player = Change { $name }
lobby-level-of = { $name }'s level
lobby-play-here = Play here
lobby-play-here-as = Play here as { $name }
lobby-remove = Remove { $name }

## The tally of wins

lobby-new-tally = Start a new tally
lobby-new-tally-question = Start a new tally?
lobby-new-tally-warning = Everyone's wins at this table go back to 0.
lobby-clear-wins = Clear the wins

## Inviting

lobby-invite = Invite friends
lobby-link = The table's link
lobby-qr-code = QR code of the link
lobby-copy-link = Copy link
lobby-link-copied = The link is copied.
lobby-link-selected = The link is selected: copy it from there.
lobby-link-is-local = This link works only on this computer. For other devices, start Pondside with { $option }.

## House rules

lobby-house-rules = House rules
lobby-only-host = Only the host can change these.
lobby-pace = Pace
lobby-pace-slow = Slow
lobby-pace-normal = Normal
lobby-pace-quick = Quick
lobby-pace-instant = Instant
lobby-turn-timer = Turn timer
# No time at all.
lobby-off = Off
lobby-hints = Hints allowed
lobby-spot-counter = Count everyone's spots for them
lobby-help-count = Help me count
lobby-races = Races
lobby-quickest-tap = Quickest tap
lobby-head-start = Head start for { $name }
