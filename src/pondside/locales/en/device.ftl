### The static site, whose games run on the player's own device.

## Starting.

device-loading = Loading
device-fetching = Fetching the games… { $percent }%
device-waking = Waking the frogs…
device-begin-soon = We'll begin as soon as this is done.

## The start page.

device-friends = Friends
device-play-together = To play together on this device, set up a table and add a player for each of you.
device-play-with-friends = Play with friends
# $server is an address, such as example.org.
device-server-note = That is for playing on several devices. It needs a connection to { $server }.
device-no-server = Playing on several devices, table codes and the big screen need a Pondside server, and this site has none.
device-heading = On this device
device-offline-preparing = Getting ready to play offline…
device-offline-ready = Ready to play offline.
device-offline-failed = This browser couldn't keep Pondside for playing offline. It will try again.
device-offline-impossible = Playing offline needs an https address, in a window that isn't private.
device-install-by-menu = To keep it like an app, choose "Add to Home Screen" in your browser's menu.
device-install = Add to home screen
device-games-not-kept = Your games last only while this page is open, unless you export them.
device-games-kept = Your games are kept in this browser. Export them to move them to another.
device-games-kept-for-now = Your games are kept in this browser, which may clear them to make room. Export them to be safe.
device-licences = Licences

## Exporting and importing games.

device-export = Export games
device-export-mine = Export my games
# The games.
device-export-them = Export them
device-import = Import games
device-import-too-big = That file is too big to be an export of Pondside's games.
device-imported = { $games ->
    [0] Every game in that file is here already.
    [one] Imported { $games } game.
   *[other] Imported { $games } games.
}
# $cause is one of the three clauses below, which are about a file.
device-not-imported = That file can't be imported: { $cause }.
# $cause is one of the same three.
device-file-trouble = The trouble with their file is that { $cause }.
device-file-foreign = it isn't a file of games that Pondside exported
device-file-damaged = it is damaged
device-file-newer = it has format { $format }, and this Pondside reads up to format { $newest }
device-preparing-file = Getting the file ready…

## Trouble.

device-game-not-here = That game isn't on this device. A game stays in the browser where it was begun, so its link can't be shared.
device-not-saved = That couldn't be saved.
device-unsaved = Not saved
device-unsaved-warning = Games aren't being saved.
# It follows the sentence above.
device-unsaved-note = They are gone when you close this page.
device-unsaved-notice = Games aren't being saved. Export them on the start page to keep them.
device-trouble-download = The download was cut off
device-advice-download = Pondside needs the internet until it has loaded once. Check your connection.
device-trouble-engine = The games can't run
device-advice-engine = Your saved games are safe. If this keeps happening, update your browser or close other tabs.
device-trouble-elsewhere = Pondside is open in another tab
device-advice-elsewhere = Your games are safe there. They can be played in one tab at a time.
device-trouble-refused = This browser won't store games
device-advice-refused = It may be set to block storage. Without it, games are gone when you close the page.
device-trouble-unreadable = Your saved games can't be opened
device-advice-unreadable = They have been left as they are.
device-trouble-full = That couldn't be saved
device-advice-full = This device may be full. All that you have seen so far is safe. Make some room, and try again.
# In this tab.
device-play-here = Play here
device-try-again = Try again
device-play-unsaved = Play without saving
