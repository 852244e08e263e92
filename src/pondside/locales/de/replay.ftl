### Made by a model, and not yet checked by a native speaker.

replay-heading = Wiederholung: { $game }
replay-title = Wiederholung: { $game } bei Pondside

replay-open-title = Spieldatei öffnen bei Pondside
replay-open-heading = Ein Spiel ansehen
replay-about = Geh ein gespeichertes Spiel Zug für Zug durch, von einem Platz aus oder mit offenen Karten, und frag den Trainer, was schiefging.
replay-choose = Spieldatei wählen
replay-opening = Die Spieldatei wird geöffnet …
replay-that-record = Diese Spieldatei
replay-not-found = Unter dieser Adresse gibt es kein beendetes Spiel.
replay-not-fetched = Sie lässt sich gerade nicht laden.

replay-controls = Steuerung der Wiederholung
replay-back = Schritt zurück
replay-forward = Schritt vor
replay-play = Abspielen
replay-pause = Anhalten
replay-position = Position
replay-speed = Tempo { $speed }
replay-step = Schritt { $step }
replay-step-of = Schritt { $step } von { $steps }
replay-seen-by = Aus Sicht von
replay-seen-by-player = Aus Sicht von { $name }
replay-all-cards = Alle Karten offen
replay-won = { WHO($winners) ->
    [one] { $winners } hat gewonnen.
   *[others] { $winners } haben gewonnen.
}
replay-unfinished = Die Spieldatei hört hier auf, vor dem Ende des Spiels.
replay-review = Auswertung
replay-chose = { $name } wählte: { $move }.
replay-better = Besser: { $move }.

replay-back-to-table = Zurück zum Tisch
replay-join = Mitmachen
replay-table-choosing = Dein Tisch sucht das nächste Spiel aus.
replay-table-playing = An deinem Tisch läuft ein neues Spiel.
replay-new-game = Ein neues Spiel hat begonnen
replay-table-waiting = Dein Tisch wartet auf dich.
