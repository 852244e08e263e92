### Made by a model, and not yet checked by a native speaker.

lobby-game = Spiel
lobby-preset = Spielweise
lobby-by-lot = Per Los
lobby-start = Spiel starten
lobby-waiting-for = Warten, bis { $host } startet …
lobby-waiting-for-host = Warten, bis der Gastgeber startet …
lobby-add-to-begin = Hol noch jemanden oder einen Bot dazu.
lobby-invite-to-begin = Lade jemanden ein oder hol einen Bot dazu.

lobby-take-a-seat = Nimm Platz
lobby-sit-down = Hinsetzen
lobby-have-a-seat = Ich habe hier schon einen Platz
lobby-locked = Der Gastgeber hat den Tisch gesperrt. Es kann sich niemand mehr dazusetzen.
lobby-add-bot = Bot dazuholen
lobby-add-player = Noch jemand an diesem Gerät
lobby-another-player = Noch jemand hier
lobby-watching = { $count ->
    [one] { $count } schaut zu
   *[other] { $count } schauen zu
}
lobby-name-taken = Hier heißt schon jemand { $name }.
lobby-name-and-frog = Name und Frosch
lobby-name = Name
lobby-frog = Frosch
lobby-frog-colour = { $colour ->
    [blue] blauer Frosch
    [pink] rosa Frosch
    [orange] oranger Frosch
    [purple] lila Frosch
    [yellow] gelber Frosch
    [red] roter Frosch
    [teal] türkiser Frosch
   *[green] grüner Frosch
}
lobby-save = Speichern
lobby-reclaim = Platz zurückholen
lobby-change = Ändern
lobby-change-player = { $name } ändern
lobby-level-of = Stärke von { $name }
lobby-play-here = Hier spielen
lobby-play-here-as = Hier spielen als { $name }
lobby-remove = { $name } entfernen

lobby-new-tally = Siege neu zählen
lobby-new-tally-question = Siege neu zählen?
lobby-new-tally-warning = Alle an diesem Tisch haben dann wieder 0 Siege.
lobby-clear-wins = Siege löschen

lobby-invite = Freunde einladen
lobby-link = Link zum Tisch
lobby-qr-code = QR-Code des Links
lobby-copy-link = Link kopieren
lobby-link-copied = Der Link ist kopiert.
lobby-link-selected = Der Link ist markiert: Kopiere ihn von dort.
lobby-link-is-local = Dieser Link geht nur auf diesem Computer. Starte Pondside für andere Geräte mit { $option }.

lobby-house-rules = Hausregeln
lobby-only-host = Das kann nur der Gastgeber ändern.
lobby-pace = Tempo
lobby-pace-slow = Ruhig
lobby-pace-normal = Normal
lobby-pace-quick = Flott
lobby-pace-instant = Sofort
lobby-turn-timer = Zeit pro Zug
lobby-off = Aus
lobby-hints = Tipps erlaubt
lobby-spot-counter = Augen für alle mitzählen
lobby-help-count = Hilf mir zählen
lobby-races = Wettrennen
lobby-quickest-tap = Wer zuerst tippt
lobby-head-start = Vorsprung für { $name }
