### Who sits where, and seats that change hands. $name is the seat's player, and $other is another person.

## Why a seat can't be had or changed.

seating-locked = The host has locked this table, so nobody else can sit down.
seating-too-many-seats = Only the host's device can seat more than { $most } players.
seating-full = All { $seats } seats are taken, but you can watch.
seating-founder-not-renamed = { $name } set this table up, and can't be renamed.
seating-founder-not-removed = { $name } set this table up, and can't be removed.
seating-not-idle = { $name } is here, and isn't keeping anyone waiting.
seating-is-played = { $name } is here, and is playing that seat.
seating-not-yours = That isn't your seat.
seating-gone = That seat is no longer at the table.
seating-barred = The host has removed you, so you can't take a seat at this table.
seating-already-readmitted = That guest has already been let back in.
seating-nothing-to-hand-over = This device has no seat to hand over.
seating-link-spent = That link has been used, or is too old. Make a new one on the other device.

## What everyone is told when a seat changes hands.

seating-now-removed = { $name } has been removed, and a bot has the seat.
seating-now-person = { $name } has taken over from a bot.
seating-now-moved = { $name } has moved to another device.
seating-now-back = The seat has gone back to { $name }.
seating-now-elsewhere = { $name } is now playing on another device.
seating-bot-plays-for = A bot is playing for { $name }.
seating-person-plays-for = { $other } is playing for { $name }.
seating-device-plays-for = Another device is playing for { $name }.

## Asking for a seat.

seating-play-here = Play here
seating-play-here-as = Play here as { $name }
seating-seat = Seat
seating-your-name = Your name
seating-outlook-at-once = You can play at once. Its owner can always take the seat back.
seating-outlook-ask = We will ask { $host }.
seating-outlook-ask-host = We will ask the host.
seating-outlook-locked = This table is locked, so you must wait for one of its players to let you in.
seating-outlook-deserted = No player is here. Unless one returns, the seat is yours within a minute.
seating-take = Take this seat
seating-ask = Ask for this seat
seating-all-played = Every seat is being played now.
seating-host-asked = The host has been asked for { $name }'s seat.
seating-waiting-for-player = Waiting for a player to let you in.
seating-yours-soon = { $name }'s seat is yours within a minute.
seating-cancel = Cancel
seating-ok = OK
seating-is-this = Is this { $name } on a new device?
seating-asks-for = { $other } asks for { $name }'s seat.
# This button and the next share a narrow line with a notice.
seating-allow = Allow
seating-refuse = Refuse
seating-granted = The seat is yours. You are playing as { $name }.
seating-refused = The host said no.
seating-refused-already = The host has already said no.
seating-withdrawn = That request has been withdrawn.

## Players who are away, and those who watch.

# $names is a list of one or two.
seating-away = { SIZE($names) ->
    [one] { $names } is away.
   *[other] { $names } are away.
}
# There are three or more.
seating-many-away = { $count } players are away.
seating-idle = { $name } hasn't moved for a while.
seating-let-bot = Let a bot play
seating-let-bot-for = Let a bot play for { $name }
seating-reclaim = Take seat back
seating-reclaim-mine = Take my seat back
seating-watching = You are watching.
seating-you-removed = The host has removed you. You can still watch.

## The host's say in who sits.

seating-remove = Remove
seating-remove-named = Remove { $name }
seating-remove-sure = Yes, remove
seating-remove-sure-named = Yes, remove { $name }
# It stands beside a guest's name.
seating-removed = removed
seating-readmit = Let back in
seating-readmit-named = Let back in: { $name }
seating-lock = Lock the table
seating-lock-note = Nobody new can take a seat, unless you allow it.
seating-new-link = Make a new link
seating-new-link-sure = Yes, and send any watchers away
seating-new-link-made = The old link now works only for the players.

## Moving to another device.

seating-continue = Continue on another device
seating-continue-as = Open this link on the other device to carry on there as { $names }.
seating-continue-as-host = Open this link on the other device to carry on there as the host.
seating-one-time-link = The one-time link
seating-one-time-note = It works once, within { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}. Don't share it: whoever opens it gets your cards.
# $button and $menu are the names of two buttons.
seating-is-one-you = Is one of these you? Press { $button } under { $menu } on your other device.
