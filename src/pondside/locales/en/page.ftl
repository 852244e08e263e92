### The words that several pages share.

page-description = Play King Toad, Toad and Top Frog with friends and bots.
page-needs-script = Pondside needs JavaScript.
page-too-old = This browser is too old for Pondside
page-too-old-needs = Pondside needs at least Safari { $safari }, Chrome { $chrome } or Firefox { $firefox }.
page-too-old-update = Update this browser, or try another device. On an iPhone or an iPad, update the system in Settings.
page-server-lost = The server can't be reached. Trying again…
# The heading when a table can't be opened.
page-not-loaded = This page didn't load
page-shut = No way in
page-screen-needs-server = The big screen needs a Pondside server.
# Goes to the start page.
page-back-home = Back to the pond
page-home = Pondside's start page
page-loading = Hopping over…
page-close = Close
page-save-record = Save the record
page-table-code = Table code
page-players = Players
page-seconds = { $seconds } s
# The buttons beside a number. $label is that number's name.
page-lower = Lower { $label }
page-raise = Raise { $label }

## The bar over a table, and the browser's tab

page-title = { $game } at Pondside
page-title-your-turn = Your turn: { page-title }
page-rules = Rules
page-how-to-play = How to play { $game }
page-sound = Sound

## Beside a player's name

page-bot = bot
page-level-bot = { $level } bot
page-away = away
page-host = host
page-played-by = played by { $name }
page-awaited = is awaited

## The bots' levels

page-level-random = random
page-level-easy = easy
page-level-normal = normal
page-level-expert = expert
page-level-master = master
# A level as a button or in a menu.
page-choose-level = { CAPITAL($level) }

## Who has yet to move. A replay says "to play", and more than three are only counted.

page-waiting-for = Waiting for { $players }…
page-waiting-for-many = Waiting for { $count } players…
page-to-play = { $players } to play
page-to-play-many = { $count } players to play

## The tally of games won

page-wins = Wins
page-wins-here = Wins at this table
page-win-count = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
page-wins-of = { $name }: { page-win-count }

## This device's settings

page-settings = Settings
page-sounds = Sounds
page-tap-guard = Ignore double taps
page-auto = Auto
page-theme = Theme
page-theme-light = Day
page-theme-dark = Night
page-motion = Motion
page-motion-full = Full
page-motion-reduced = Reduced
page-shortcuts = Letter and number keys
page-keys = Keys
page-keys-for-moving = Tab or arrows
page-keys-for-playing = Enter or Space
page-keys-move = { $keys } move between cards
page-keys-play = { $keys } plays
page-keys-enlarge = { $keys } enlarges a card, as a long press or a right click does
page-keys-take-back = { $keys } takes a move back

## The comic-strip word that shows each sound

page-sound-card = Flip!
page-sound-shuffle = Shuffle!
page-sound-tick = Tick!
page-sound-turn = Your turn!
page-sound-ribbit = { ribbit }
# The loud one that starts a race.
page-sound-go = RIBBIT!
page-sound-tongue = Blup!
page-sound-hop = Boing!
page-sound-bump = Bonk!
page-sound-plop = Plop!
page-sound-splash = Splash!
page-sound-whirl = Whoosh!
page-sound-gulp = Gulp!
page-sound-buzz = Bzz!
page-sound-snore = Zzz
page-sound-token = Ding!
page-sound-wrong = Oops!
page-sound-lose = Oh no!
page-sound-fanfare = Ta-da!
page-sound-win = Hooray!
