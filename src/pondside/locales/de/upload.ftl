### Made by a model, and not yet checked by a native speaker.

upload-reading = Wird gelesen …
upload-folder = Ordner hochladen
upload-or-drop = oder hierher ziehen

upload-card-set = Kartenset
upload-play-with = Spielen mit
upload-your-file = Deine Datei
upload-unnamed-set = Dein Kartenset
upload-cards-now = Gespielt wird jetzt mit: { $name }.
upload-set-title = { $title }.
upload-choose-set = CSV- oder xlsx-Set hochladen
upload-own-pictures = Für eigene Bilder füge eine Spalte { $column } hinzu und lade alles als eine Zip-Datei hoch.
upload-save-ours = Unser Set als Vorlage
upload-pictures = { $count ->
    [one] { $count } Bild
   *[other] { $count } Bilder
}
upload-notes = { $count ->
    [one] { $count } Hinweis zu diesem Set (auf Englisch)
   *[other] { $count } Hinweise zu diesem Set (auf Englisch)
}
upload-count-frog = { $count ->
    [one] { $count } Frosch
   *[other] { $count } Frösche
}
upload-count-plus-frog = { $count ->
    [one] { $count } Plus-Frosch
   *[other] { $count } Plus-Frösche
}
upload-count-bonus = { $count ->
    [one] { $count } Bonuskarte
   *[other] { $count } Bonuskarten
}
upload-count-action = { $count ->
    [one] { $count } Aktionskarte
   *[other] { $count } Aktionskarten
}
upload-count-pond = { $count ->
    [one] { $count } Teichplan
   *[other] { $count } Teichpläne
}
upload-count-hat = { $count ->
    [one] { $count } Hut
   *[other] { $count } Hüte
}
upload-count-lily-pad = { $count ->
    [one] { $count } Seerosenblatt
   *[other] { $count } Seerosenblätter
}
upload-count-colour = { $count ->
    [one] { $count } Farbe
   *[other] { $count } Farben
}
upload-enough-for = Reicht für { $players } Spieler.
upload-too-small = { $name } ist zu klein für { $players } Spieler.
upload-too-small-because = { upload-too-small } { $detail }

upload-faults = Fehler
upload-has-faults = { $count ->
    [1] { $name } lässt sich nicht verwenden
   *[other] { $name } hat { $count } Fehler
}
upload-faults-heard = { upload-has-faults }.
upload-row = Zeile { $row }
upload-row-and-column = Zeile { $row }, Spalte { $detail }

upload-unopened = Die Datei ließ sich nicht öffnen. Wähle sie noch mal aus.
upload-over-megabytes = Die Datei ist größer als die erlaubten { $most } MB.
upload-refused = Der Server hat die Datei abgelehnt ({ $status }).
upload-too-many-files = Das Set hat mehr als die erlaubten { $most } Dateien.
upload-zip-unreadable = Die Zip-Datei ist beschädigt oder hat ein Passwort. Packe den Ordner des Sets noch mal.
upload-zip-over-megabytes = Die Zip-Datei ist größer als die erlaubten { $most } MB.
upload-pictures-over-megabytes = Die Bilder sind zusammen größer als die erlaubten { $most } MB.
upload-body-too-long = Eine Anfrage darf höchstens { $most } Bytes lang sein und muss ihre Länge angeben.
upload-foreign-page = Dieser Server nimmt Dateien nur von seinen eigenen Seiten an.
upload-too-many = Das sind ganz schön viele Dateien auf einmal. Warte eine Minute und versuch es noch mal.
upload-late = Die Datei kam nicht rechtzeitig an. Versuch es noch mal.
upload-busy = Der Server ist mit anderen Dateien beschäftigt. Versuch es in einer Minute noch mal.
upload-slow-to-read = Das Lesen der Datei hat zu lange gedauert.
upload-unreadable = Die Datei ließ sich nicht lesen.
upload-set-gone = Der Server hat dieses Kartenset nicht mehr. Lade es noch mal hoch.
upload-no-room-for-pictures = Heute ist kein Platz mehr für Bilder. Du kannst die Kartendatei ohne Bilder hochladen.
upload-no-pictures = Kein Tisch hat diese Bilder.
upload-no-record = Zu keinem beendeten Spiel gibt es diese Spieldatei.

upload-record-unfit = Das ist keine Spieldatei, oder sie ist beschädigt ({ $detail }).
upload-record-newer = Die Spieldatei hat das Format { $format }, dieses Pondside liest Format { $ours }. Sie braucht ein neueres Pondside.
upload-record-other-rules = Die Spieldatei folgt Version { $version } der Regeln von { $game }, dieses Pondside spielt nach Version { $ours }.
upload-record-too-long = Die Spieldatei hat { $actions } Züge. Hier lassen sich höchstens { $most } wiederholen.
upload-record-no-deal = Die Spieldatei endet, bevor alle Karten verteilt sind.

upload-other-format = Das ist { $kind }. So etwas kann Pondside nicht lesen.
upload-kind-ods = eine OpenDocument-Datei (.ods)
upload-kind-numbers = eine Numbers-Datei
upload-kind-xlsb = eine binäre Arbeitsmappe (.xlsb)
upload-kind-word = ein Word-Dokument
upload-kind-xls = eine alte Excel-Datei (.xls) oder eine Arbeitsmappe mit Passwort
upload-kind-pdf = eine PDF-Datei
upload-kind-rtf = eine RTF-Datei
upload-kind-xml = eine XML-Datei
upload-other-archive = Diese Art von Archiv kann Pondside nicht lesen.
upload-not-text = Die Datei ist weder eine xlsx-Arbeitsmappe noch Text in UTF-8, UTF-16 oder Windows-1252.
upload-no-cards = In der Datei sind keine Karten.
upload-no-header = Keine Zeile nennt die Namen der Spalten.
upload-no-header-in-set = In keiner CSV- oder xlsx-Datei des Sets nennt eine Zeile die Namen der Spalten.
upload-no-spreadsheet = Im Set ist keine CSV- oder xlsx-Datei.
upload-workbook-damaged = Die Arbeitsmappe ist beschädigt oder unvollständig.
upload-workbook-over-bytes = Die Arbeitsmappe ist entpackt größer als die erlaubten { $most } Bytes.
upload-workbook-over-parts = Die Arbeitsmappe hat mehr als die erlaubten { $most } Teile.
upload-workbook-over-cells = Die Arbeitsmappe hat zu viele Zeilen, Zellen und Formate.
upload-workbook-over-sheets = Die Arbeitsmappe hat mehr als die erlaubten { $most } Blätter.
upload-workbook-over-rows = Die Arbeitsmappe hat mehr als die erlaubten { $most } Zeilen.
upload-file-over-bytes = Die Datei ist größer als die erlaubten { $most } Bytes.
upload-file-over-rows = Die Datei hat mehr als { $most } Zeilen.
upload-set-over-rows = Ein Kartenset hat höchstens { $most } Zeilen.
upload-set-over-headers = Das Set hat mehr als die erlaubten { $most } Kopfzeilen.
upload-set-over-files = Das Set hat mehr als die erlaubten { $most } Dateien und Ordner.
upload-set-over-spreadsheets = Das Set hat mehr als die erlaubten { $most } Tabellen.
upload-spreadsheets-over-bytes = Die Tabellen sind zusammen größer als die erlaubten { $most } Bytes.
upload-set-over-pictures = Das Set hat { $count } Bilder, erlaubt sind { $most }.
upload-pictures-over-bytes = Die Bilder sind zusammen größer als die erlaubten { $most } Bytes.
upload-pictures-over-pixels = Die Bilder haben zusammen mehr als die erlaubten { $most } Pixel.
upload-shrunk-over-bytes = Auch verkleinert sind die Bilder größer als die erlaubten { $most } Bytes.
upload-zip-over-bytes = Die Zip-Datei ist größer als die erlaubten { $most } Bytes.
upload-zip-password = Die Zip-Datei hat ein Passwort.
upload-zip-unusual = Die Zip-Datei ist ungewöhnlich gepackt.
upload-zip-damaged = Die Zip-Datei ist beschädigt oder unvollständig.
upload-zip-damaged-at = Die Zip-Datei ist bei { $file } beschädigt.

upload-try-save-as = Speichere oder exportiere die Datei in deinem Tabellenprogramm als xlsx oder CSV.
upload-try-save-again = Speichere sie noch mal als „CSV UTF-8“ oder xlsx.
upload-try-new-workbook = Kopiere nur die Karten in eine neue Arbeitsmappe, oder speichere sie als CSV.
upload-try-fewer-sheets = Lass andere Blätter weg, und leg Bilder neben die Datei in einen Ordner oder eine Zip-Datei.
upload-try-zip = Packe das Set als Zip-Datei.
upload-try-zip-again = Packe den Ordner des Sets noch mal, mit der Zip-Funktion deines Computers.
upload-try-no-password = Packe den Ordner des Sets noch mal ohne Passwort.
upload-try-export = Mit `pondside cards export` bekommst du ein Set als Vorlage.
upload-try-export-file = Mit `pondside cards export` bekommst du eine Vorlage.
upload-try-header = Die Kopfzeile lautet: { $detail }. { upload-try-export }
upload-try-one-header = Schreib die Karten unter eine einzige.
upload-try-fewer-rows = Ein Kartenset hat höchstens { $most }.
upload-try-copies = Nimm für gleiche Karten die Spalte „copies“.
upload-try-own-folder = Leg die Kartendatei und ihre Bilder in einen eigenen Ordner.
upload-try-fewer-spreadsheets = Behalte nur die mit den Karten.
upload-try-shared-pictures = Nimm für manche Karten dasselbe Bild.
upload-try-smaller-pictures = Mach sie kleiner: 1.000 Pixel Breite reichen zum Drucken.
upload-try-smaller-zip = Mach die Bilder darin kleiner.
