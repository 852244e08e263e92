### Made by a model, and not yet checked by a native speaker.

seating-locked = Der Gastgeber hat den Tisch abgeschlossen. Es kann sich niemand mehr dazusetzen.
seating-too-many-seats = Nur am Gerät des Gastgebers können mehr als { $most } Spieler sitzen.
seating-full = Alle { $seats } Plätze sind besetzt, aber du kannst zuschauen.
seating-founder-not-renamed = { $name } hat diesen Tisch eröffnet und kann nicht umbenannt werden.
seating-founder-not-removed = { $name } hat diesen Tisch eröffnet und kann nicht entfernt werden.
seating-not-idle = { $name } ist da und lässt niemanden warten.
seating-is-played = { $name } ist da und spielt auf diesem Platz.
seating-not-yours = Das ist nicht dein Platz.
seating-gone = Diesen Platz gibt es am Tisch nicht mehr.
seating-barred = Der Gastgeber hat dich entfernt, darum kannst du dich nicht an diesen Tisch setzen.
seating-already-readmitted = Dieser Gast darf schon wieder mitmachen.
seating-nothing-to-hand-over = Dieses Gerät hat keinen Platz zum Weitergeben.
seating-link-spent = Dieser Link wurde schon benutzt oder ist zu alt. Mach auf dem anderen Gerät einen neuen.

seating-now-removed = { $name } wurde entfernt. Ein Bot übernimmt den Platz.
seating-now-person = { $name } hat einen Bot abgelöst.
seating-now-moved = { $name } hat das Gerät gewechselt.
seating-now-back = { $name } hat den Platz wieder.
seating-now-elsewhere = { $name } spielt jetzt auf einem anderen Gerät.
seating-bot-plays-for = Ein Bot spielt für { $name }.
seating-person-plays-for = { $other } spielt für { $name }.
seating-device-plays-for = Ein anderes Gerät spielt für { $name }.

seating-play-here = Hier spielen
seating-play-here-as = Hier spielen als { $name }
seating-seat = Platz
seating-your-name = Dein Name
seating-outlook-at-once = Du kannst sofort spielen. Wem der Platz gehört, kann ihn jederzeit zurückholen.
seating-outlook-ask = Wir fragen { $host }.
seating-outlook-ask-host = Wir fragen den Gastgeber.
seating-outlook-locked = Der Tisch ist abgeschlossen. Du musst warten, bis dich jemand vom Tisch hereinlässt.
seating-outlook-deserted = Es ist niemand da. Kommt keiner zurück, hast du den Platz in spätestens einer Minute.
seating-take = Platz nehmen
seating-ask = Um den Platz bitten
seating-all-played = Auf allen Plätzen wird jetzt gespielt.
seating-host-asked = Der Gastgeber wurde um den Platz von { $name } gebeten.
seating-waiting-for-player = Warte, bis dich jemand hereinlässt.
seating-yours-soon = Den Platz von { $name } hast du in einer Minute.
seating-cancel = Abbrechen
seating-ok = OK
seating-is-this = Ist das { $name } auf einem neuen Gerät?
seating-asks-for = { $other } möchte den Platz von { $name }.
seating-allow = Ja
seating-refuse = Nein
seating-granted = Der Platz gehört dir. Du spielst als { $name }.
seating-refused = Der Gastgeber hat Nein gesagt.
seating-refused-already = Der Gastgeber hat schon Nein gesagt.
seating-withdrawn = Diese Bitte wurde zurückgezogen.

seating-away = { SIZE($names) ->
    [one] { $names } ist weg.
   *[other] { $names } sind weg.
}
seating-many-away = { $count } Spieler sind weg.
seating-idle = { $name } hat länger nicht gezogen.
seating-let-bot = Bot einsetzen
seating-let-bot-for = Bot einsetzen für { $name }
seating-reclaim = Zurückholen
seating-reclaim-mine = Platz zurückholen
seating-watching = Du schaust zu.
seating-you-removed = Der Gastgeber hat dich entfernt. Zuschauen kannst du noch.

seating-remove = Entfernen
seating-remove-named = { $name } entfernen
seating-remove-sure = Ja, entfernen
seating-remove-sure-named = Ja, { $name } entfernen
seating-removed = entfernt
seating-readmit = Wieder zulassen
seating-readmit-named = Wieder zulassen: { $name }
seating-lock = Tisch abschließen
seating-lock-note = Neue können sich nur setzen, wenn du es erlaubst.
seating-new-link = Neuen Link machen
seating-new-link-sure = Ja, und Zuschauer wegschicken
seating-new-link-made = Der alte Link geht jetzt nur noch für die Spieler.

seating-continue = Auf anderem Gerät weiterspielen
seating-continue-as = Öffne diesen Link auf dem anderen Gerät, um dort als { $names } weiterzuspielen.
seating-continue-as-host = Öffne diesen Link auf dem anderen Gerät, um dort als Gastgeber weiterzumachen.
seating-one-time-link = Der Einmal-Link
seating-one-time-note = Er geht nur einmal, und nur { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
} lang. Gib ihn nicht weiter: Wer ihn öffnet, bekommt deine Karten.
seating-is-one-you = Bist du hier dabei? Dann tippe auf deinem anderen Gerät unter { $menu } auf { $button }.
