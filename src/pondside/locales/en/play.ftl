### The page round a game's board.

play-board = The table
play-seats = Seats
play-your-turn = Your turn
play-waiting-for-you = { $game } is waiting for you.
play-log = What happened
# A screen reader says it before the log's last line.
play-latest = What happened:
# Opens the set phrases.
play-say = Say
play-take-back = Take back
play-change-choice = Change my choice
play-no-take-back = A move can be taken back only until something new is revealed.

## The table's menu

play-menu = Table
play-this-table = This table
play-on-this-device = On this device
play-end-game = End this game
play-end-game-sure = Yes, end it for everyone

## Several players on one device

play-pass-device = Pass the device
play-pass-to = Pass to { $name }
play-pass-to-aloud = Pass to { $name }.
play-show-my-cards = I'm { $name }: show my cards
play-look = Look at my cards
play-hide = Hide my cards
play-next = { $name } is next.
play-pass-on = Pass it on
play-who-looks = Who is looking?
play-why-look = Look at your cards out of turn, or change a choice that you have sealed.
play-i-am = I'm { $name }

## The result

play-result = Result
play-counting = Counting up…
play-winners = { WHO($winners) ->
    [one] { $winners } wins!
   *[others] { $winners } share the win!
}
# Three or more.
play-many-winners = { $count } players share the win!
play-player = Player
play-again = Play again
play-real-game = Play a real game
play-can-start = { $host } can start another game.
play-host-can-start = The host can start another game.
play-replay = Replay and review
play-see-table = See the table
play-change-game = Change game or seats
play-show-result = Show the result
