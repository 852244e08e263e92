### Made by a model, and not yet checked by a native speaker.

play-board = Der Tisch
play-seats = Plätze
play-your-turn = Du bist dran
play-waiting-for-you = { $game } wartet auf dich.
play-log = Was passiert ist
play-latest = Was passiert ist:
play-say = Sagen
play-take-back = Zurücknehmen
play-change-choice = Anders wählen
play-no-take-back = Zurücknehmen geht nur, bis etwas Neues aufgedeckt wird.

play-menu = Tisch
play-this-table = Dieser Tisch
play-on-this-device = Auf diesem Gerät
play-end-game = Spiel beenden
play-end-game-sure = Ja, für alle beenden

play-pass-device = Gerät weitergeben
play-pass-to = Gib weiter an { $name }
play-pass-to-aloud = Gib weiter an { $name }.
play-show-my-cards = Ich bin { $name }: Karten zeigen
play-look = Meine Karten ansehen
play-hide = Meine Karten verdecken
play-next = Jetzt kommt { $name }.
play-pass-on = Weitergeben
play-who-looks = Wer schaut?
play-why-look = Sieh dir zwischendurch deine Karten an oder ändere deine geheime Wahl.
play-i-am = Ich bin { $name }

play-result = Ergebnis
play-counting = Wir zählen …
play-winners = { WHO($winners) ->
    [one] { $winners } gewinnt!
   *[others] { $winners } gewinnen gemeinsam!
}
play-many-winners = { $count } teilen sich den Sieg!
play-player = Spieler
play-again = Noch mal spielen
play-real-game = Jetzt richtig spielen
play-can-start = { $host } kann ein neues Spiel starten.
play-host-can-start = Der Gastgeber kann ein neues Spiel starten.
play-replay = Ansehen, auswerten
play-see-table = Tisch ansehen
play-change-game = Spiel oder Plätze ändern
play-show-result = Ergebnis zeigen
