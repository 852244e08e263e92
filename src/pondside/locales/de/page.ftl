### Made by a model, and not yet checked by a native speaker.

page-description = Spiele Krötenkönig, Kröte und Top-Frosch mit Freunden und Bots.
page-needs-script = Pondside braucht JavaScript.
page-too-old = Dieser Browser ist zu alt für Pondside
page-too-old-needs = Pondside braucht mindestens Safari { $safari }, Chrome { $chrome } oder Firefox { $firefox }.
page-too-old-update = Aktualisiere den Browser oder nimm ein anderes Gerät. Auf dem iPhone oder iPad aktualisierst du das System in den Einstellungen.
page-server-lost = Der Server antwortet nicht. Neuer Versuch …
page-not-loaded = Diese Seite wurde nicht geladen
page-shut = Hier geht’s nicht rein
page-screen-needs-server = Der große Bildschirm braucht einen Pondside-Server.
page-back-home = Zurück zum Teich
page-home = Startseite von Pondside
page-loading = Wir hüpfen rüber …
page-close = Schließen
page-save-record = Spieldatei speichern
page-table-code = Tischcode
page-players = Spieler
page-seconds = { $seconds } s
page-lower = { $label }: weniger
page-raise = { $label }: mehr

page-title = { $game } bei Pondside
page-title-your-turn = Du bist dran: { page-title }
page-rules = Regeln
page-how-to-play = So geht { $game }
page-sound = Ton

page-bot = Bot
page-level-bot = Bot ({ $level })
page-away = weg
page-host = Gastgeber
page-played-by = gespielt von { $name }
page-awaited = ist dran

page-level-random = Zufall
page-level-easy = leicht
page-level-normal = normal
page-level-expert = Profi
page-level-master = Meister
page-choose-level = { CAPITAL($level) }

page-waiting-for = Warten auf { $players } …
page-waiting-for-many = Warten auf { $count } Spieler …
page-to-play = { WHO($players) ->
    [one] { $players } ist dran
   *[others] { $players } sind dran
}
page-to-play-many = { $count } Spieler sind dran

page-wins = Siege
page-wins-here = Siege an diesem Tisch
page-win-count = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
page-wins-of = { $name }: { page-win-count }

page-settings = Einstellungen
page-sounds = Töne
page-tap-guard = Doppeltes Tippen ignorieren
page-auto = Auto
page-theme = Farben
page-theme-light = Tag
page-theme-dark = Nacht
page-motion = Bewegung
page-motion-full = Voll
page-motion-reduced = Wenig
page-shortcuts = Buchstaben- und Zifferntasten
page-keys = Tasten
page-keys-for-moving = Tab oder Pfeile
page-keys-for-playing = Enter oder Leertaste
page-keys-move = { $keys } wechseln die Karte
page-keys-play = { $keys } spielt sie aus
page-keys-enlarge = { $keys } vergrößert eine Karte, wie langes Drücken oder ein Rechtsklick
page-keys-take-back = { $keys } nimmt einen Zug zurück

page-sound-card = Flapp!
page-sound-shuffle = Mischen!
page-sound-tick = Tick!
page-sound-turn = Du bist dran!
page-sound-ribbit = { ribbit }
page-sound-go = QUAK!
page-sound-tongue = Schlurp!
page-sound-hop = Boing!
page-sound-bump = Rums!
page-sound-plop = Plopp!
page-sound-splash = Platsch!
page-sound-whirl = Wusch!
page-sound-gulp = Haps!
page-sound-buzz = Summ!
page-sound-snore = Chrrr
page-sound-token = Kling!
page-sound-wrong = Hoppla!
page-sound-lose = Oh nein!
page-sound-fanfare = Tada!
page-sound-win = Hurra!
