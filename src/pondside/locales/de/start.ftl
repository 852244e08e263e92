### Made by a model, and not yet checked by a native speaker.

start-motto = Drei Froschspiele für Freunde und Bots
start-default-name = Hüpfer
start-change-profile = { $name }: Name und Frosch ändern
start-play = Losspielen
start-learn = Spiel lernen
start-set-up = Neuer Tisch
start-bots = Stärke der Bots
start-have-code = Hast du einen Tischcode?
start-join = Mitmachen
start-bad-code = Ein Tischcode hat sechs Buchstaben und Ziffern.
start-big-screen = Großer Bildschirm
start-open-record = Spieldatei öffnen
start-credits = Eine inoffizielle Ausgabe. Krötenkönig (King Toad) ist von Garrett J. Donner, Brian S. Spence und Michael S. Steer (Gamewright). Kröte (Toad) ist von Richard Smith. Top-Frosch (Top Frog) ist von Eric Yadvish (Yadco Games); die meisten Karten dafür haben wir selbst entworfen, und das steht auf jeder davon, wenn du sie vergrößerst.

start-carry-on = Weiterspielen
start-more = { $count } weitere
start-show-fewer = Weniger zeigen
start-show-all = Alle { $count } zeigen
start-your-games = Deine Spiele
start-kept-for = { $days ->
    [one] Ein Tisch wird mit seinen Spielen gelöscht, wenn ihn einen Tag lang niemand benutzt.
   *[other] Ein Tisch wird mit seinen Spielen gelöscht, wenn ihn { $days } Tage lang niemand benutzt.
}
start-lobby = Warteraum
start-lesson = Lernspiel
start-won = Sieg für { $winners }
start-ended-early = Abgebrochen
start-yesterday = Gestern
start-when-and-who = { $when } · { $players }
start-entry = { $kind ->
    [lobby] { $game } (Warteraum)
    [lesson] { $game } (Lernspiel)
   *[game] { $game }
}
start-carry-on-with = Weiterspielen: { start-entry }
start-dismiss = Ausblenden
start-dismiss-entry = { start-entry } ausblenden
start-dismissed = { $game } ist nicht mehr in der Liste.
start-dismissed-note = { $game } ist nicht mehr in dieser Liste. Der Link geht aber noch.
start-undo = Rückgängig
start-restored = { $game } ist wieder in der Liste.
start-replay = Ansehen
start-table = Tisch
