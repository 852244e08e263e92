### Made by a model, and not yet checked by a native speaker.

table-reaction-well-hopped = Gut gehüpft!
table-reaction-oh-no = Oh nein!
table-reaction-ha-ha = Haha!
table-reaction-hop-to-it = Hopp, hopp!
table-reaction-good-game = Schönes Spiel!
table-reaction-said = { $name } sagt: „{ $words }“

table-bot-random = macht irgendeinen erlaubten Zug
table-bot-easy = macht Anfängerfehler
table-bot-normal = spielt vernünftig
table-bot-expert = denkt voraus und durchschaut dich
table-bot-master = hat es sich selbst beigebracht und denkt voraus
table-bot-own = ein eigener Bot dieses Servers

table-time-up = { WHO($who) ->
    [you] Deine Zeit ist um. Ein Bot spielt den Zug zu Ende.
   *[one] Die Zeit für { $who } ist um. Ein Bot spielt den Zug zu Ende.
}
table-taken-back = Zurückgenommen. Wähle noch mal.
table-choosing-again = { $name } wählt noch mal.
table-no-game = Gerade läuft kein Spiel.
table-other-game = Das war für ein anderes Spiel.
table-late-for-race = Das zählt nicht: Das Wettrennen ist schon vorbei.
table-late-move = Das zählt nicht: Das Spiel war schon weiter.
table-illegal-move = Dieser Zug geht gerade nicht. ({ $detail })
table-move-stands = Der Zug gilt: Du kannst ihn nicht mehr zurücknehmen.
table-race-called-off = Das Wettrennen wurde abgebrochen.
table-race-answered = In diesem Wettrennen hast du schon geantwortet.
table-race-wrong-number = Das ist nicht die angesagte Zahl.
table-race-too-early = Zu früh! Das kostet dich einen Moment.
table-race-wrong-card = Falsche Karte! Das kostet dich einen Moment.
table-race-impossible-time = Bei diesem Tippen kann die Zeit nicht stimmen.
table-race-too-quick = So schnell ist niemand. Tippe noch mal!
table-pause-only-alone = Anhalten kann das Spiel nur, wer allein gegen Bots spielt.
table-hints-off = An diesem Tisch sind Tipps ausgeschaltet.
table-no-hints-now = Im Wettrennen und im Lernspiel gibt es keine Tipps.
table-moved-on = Das Spiel ist schon weiter.
table-hint-late = Das Spiel ging weiter, bevor der Tipp fertig war.
table-hint-failed = Das hat mit dem Tipp nicht geklappt. Versuch es noch mal.
table-only-players-react = Etwas sagen kann nur, wer mitspielt, und nur vom eigenen Platz aus.

table-only-host = Das kann nur der Gastgeber.
table-only-between-games = Das geht nur zwischen zwei Spielen.
table-already-begun = Das Spiel hat schon angefangen.
table-founder-just-left = Wer diesen Tisch eröffnet hat, ist gerade erst gegangen. Nach zwei Minuten kannst du das Spiel beenden.
table-needs-two = Ein Spiel braucht mindestens zwei Spieler. Lade jemanden ein oder hol einen Bot dazu.
table-bad-option = Mit diesen Einstellungen geht das Spiel nicht. ({ $detail })
table-bot-cannot-play = Der Bot { $bot } kann { $game } nicht spielen.
table-bot-cannot-play-with = Der Bot { $bot } kann { $game } nicht mit { $players } Spielern spielen.
table-no-card-sets = Für { $game } gibt es keine Kartensets.

table-name-length = Ein Name hat 1 bis { $most } sichtbare Zeichen.
table-name-is-you = Auf Englisch sagt das Spiel zu allen „you“. Such dir bitte einen anderen Namen aus.
table-name-taken = Hier heißt schon jemand { $name }.
table-frog-taken = { $frog ->
   *[green] { $name } hat schon den grünen Frosch.
    [blue] { $name } hat schon den blauen Frosch.
    [pink] { $name } hat schon den rosa Frosch.
    [orange] { $name } hat schon den orangen Frosch.
    [purple] { $name } hat schon den lila Frosch.
    [yellow] { $name } hat schon den gelben Frosch.
    [red] { $name } hat schon den roten Frosch.
    [teal] { $name } hat schon den türkisen Frosch.
}

table-unknown-code = Kein Tisch hat diesen Code. Prüf ihn und versuch es noch mal.
table-cleared-away = An diesem Tisch war lange niemand mehr, darum wurde er abgeräumt.
table-damaged = Das gespeicherte Spiel dieses Tisches ist beschädigt und lässt sich nicht öffnen.
table-new-link = Dieser Tisch hat einen neuen Link. Frag den Gastgeber danach.

table-too-many-watchers = An diesem Tisch sind schon { $most } Zuschauer.
table-too-many-screens = Für diesen Tisch sind schon { $most } Bildschirme und Wiederholungen offen.
table-server-full = Dieser Server ist voll. Mehr Tische auf einmal als { $most } schafft er nicht.
table-message-too-long = Das ist zu lang: Eine Nachricht hat höchstens { $most } Bytes.
table-too-many-messages = Das sind zu viele Nachrichten auf einmal. Mach etwas langsamer.
table-too-many-requests = Das sind zu viele Anfragen auf einmal. Versuch es gleich noch mal.
table-too-many-fetches = Das sind zu viele Anfragen auf einmal.
table-too-many-connections = Von deiner Adresse kommen zu viele Verbindungen.
table-too-many-games = Das sind ganz schön viele neue Spiele. Warte ein paar Minuten.
table-too-many-hints = Das sind ganz schön viele Tipps. Warte einen Moment.
table-too-many-links = Das sind ganz schön viele neue Links. Warte ein paar Minuten.
table-too-many-reactions = Das ist ganz schön viel Gequake. Warte einen Moment.
table-too-many-tables = Das sind ganz schön viele neue Tische. Nimm einen, den du schon hast, oder warte ein paar Minuten.
table-too-many-codes = Das waren zu viele falsche Codes. Warte eine Minute und versuch es noch mal.
table-join-first = Geh zuerst an einen Tisch.
table-not-saved = Der Server konnte das nicht speichern, darum gilt es nicht. Versuch es noch mal.
table-fault = In Pondside ist etwas schiefgegangen.
table-unreachable = Der Server ist gerade nicht erreichbar.

table-notice = Hinweis
table-notices = Hinweise
table-notices-count = Hinweise: { $count }
table-notices-more = Hinweise: noch { $count }
table-vibrate = Vibrieren, wenn ich dran bin
table-notify = Melden, wenn ich dran bin
table-notifications-blocked = Dieser Browser blockiert Mitteilungen von Pondside. Erlaube sie in seinen Website-Einstellungen.
