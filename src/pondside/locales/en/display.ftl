### The big screen, which shows a table to the whole room.

display-title = Big screen at Pondside
display-choose-table = Show a table on this screen
display-type-code = Type the code that the players' phones show.
display-show = Show
display-own-table = { $game }: { $players }
display-full-screen = Full screen
display-stop = Stop showing this table
display-how-to-join = How to join
display-is-local = Phones can't reach this computer yet. Start Pondside with { $option } to let them in.
display-scan = Scan to join
# It follows display-scan. The line breaks after the address, and the code stands below.
display-or-open = or open { $address } and type the table's code
display-waiting-for-players = Waiting for players…
display-deserted = The game waits for its players.

## On the players' own devices

display-button = Show on a big screen
display-heading = A big screen
display-about = A TV or a tablet can show the game to the whole room. It never shows anyone's hand.
# Each of these two ends with its argument, on a line of its own.
display-step-open = In its browser, open { $address }
display-step-type = Type this table's code { $code }
display-is-on = A screen is showing this table.
display-open-here = Open it here, in a new tab
display-use-this-device = Make this device the screen
display-just-my-hand = Just my hand
display-offer-hand = A big screen is on. Show just your hand here?
display-yes = Yes
display-no = No
