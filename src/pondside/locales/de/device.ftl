### Made by a model, and not yet checked by a native speaker.

device-loading = Laden
device-fetching = Die Spiele werden geladen … { $percent } %
device-waking = Die Frösche wachen auf …
device-begin-soon = Danach geht es sofort los.

device-friends = Freunde
device-play-together = Wollt ihr zusammen an diesem Gerät spielen? Dann eröffne einen Tisch und füge alle als Spieler hinzu.
device-play-with-friends = Mit Freunden spielen
device-server-note = Damit spielt ihr auf mehreren Geräten. Dafür braucht es eine Verbindung zu { $server }.
device-no-server = Für mehrere Geräte, Tischcodes und den großen Bildschirm braucht es einen Pondside-Server. Diese Seite hat keinen.
device-heading = Auf diesem Gerät
device-offline-preparing = Das Spielen ohne Internet wird vorbereitet …
device-offline-ready = Du kannst jetzt ohne Internet spielen.
device-offline-failed = Dieser Browser konnte Pondside nicht für das Spielen ohne Internet speichern. Er versucht es wieder.
device-offline-impossible = Ohne Internet spielen geht nur mit einer https-Adresse und nicht in einem privaten Fenster.
device-install-by-menu = Willst du es wie eine App haben? Dann wähle im Browser-Menü „Zum Home-Bildschirm“.
device-install = Zum Startbildschirm
device-games-not-kept = Deine Spiele bleiben nur, solange diese Seite offen ist, außer du exportierst sie.
device-games-kept = Deine Spiele sind in diesem Browser gespeichert. Exportiere sie, um sie in einen anderen mitzunehmen.
device-games-kept-for-now = Deine Spiele sind in diesem Browser gespeichert. Wenn er Platz braucht, löscht er sie vielleicht. Exportiere sie zur Sicherheit.
device-licences = Lizenzen

device-export = Spiele exportieren
device-export-mine = Meine Spiele exportieren
device-export-them = Exportieren
device-import = Spiele importieren
device-import-too-big = Diese Datei ist zu groß für einen Export von Pondside-Spielen.
device-imported = { $games ->
    [0] Alle Spiele aus dieser Datei sind schon da.
    [one] { $games } Spiel importiert.
   *[other] { $games } Spiele importiert.
}
device-not-imported = Diese Datei lässt sich nicht importieren: { CAPITAL($cause) }.
device-file-trouble = Mit ihrer Datei stimmt etwas nicht: { CAPITAL($cause) }.
device-file-foreign = sie ist kein Export von Pondside-Spielen
device-file-damaged = sie ist beschädigt
device-file-newer = sie hat das Format { $format }, und dieses Pondside liest nur bis Format { $newest }
device-preparing-file = Die Datei wird vorbereitet …

device-game-not-here = Dieses Spiel ist nicht auf diesem Gerät. Ein Spiel bleibt in dem Browser, in dem es begonnen wurde. Seinen Link kann man darum nicht teilen.
device-not-saved = Das ließ sich nicht speichern.
device-unsaved = Nicht gespeichert
device-unsaved-warning = Spiele werden nicht gespeichert.
device-unsaved-note = Sie sind weg, wenn du diese Seite schließt.
device-unsaved-notice = Spiele werden nicht gespeichert. Exportiere sie auf der Startseite.
device-trouble-download = Das Laden wurde unterbrochen
device-advice-download = Pondside braucht das Internet, bis es einmal ganz geladen ist. Prüf deine Verbindung.
device-trouble-engine = Die Spiele starten nicht
device-advice-engine = Deine gespeicherten Spiele sind sicher. Passiert das öfter, aktualisiere den Browser oder schließe andere Tabs.
device-trouble-elsewhere = Pondside ist in einem anderen Tab offen
device-advice-elsewhere = Deine Spiele sind dort sicher. Spielen geht immer nur in einem Tab.
device-trouble-refused = Dieser Browser speichert keine Spiele
device-advice-refused = Vielleicht ist das Speichern gesperrt. Dann sind die Spiele weg, wenn du die Seite schließt.
device-trouble-unreadable = Deine Spiele lassen sich nicht öffnen
device-advice-unreadable = Sie bleiben, wie sie sind.
device-trouble-full = Das ließ sich nicht speichern
device-advice-full = Vielleicht ist das Gerät voll. Alles, was du bisher gesehen hast, ist sicher. Schaff etwas Platz und versuch es noch mal.
device-play-here = Hier spielen
device-try-again = Noch mal versuchen
device-play-unsaved = Ohne Speichern spielen
