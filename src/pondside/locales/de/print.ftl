### Made by a model, and not yet checked by a native speaker.

print-title = { top_frog-title }: { $set }
print-tooltip = { $name }. { $text }

## Cards

print-power = { $power ->
    [visible] Oben-Kraft
    [covered] Zudeck-Kraft
    [weight] Gewichtskraft
    [arrival] Ankunftskraft
    [placed] Stapelkraft
   *[end] Schlusskraft
}
print-plus-frog = Plus-Frosch
print-frog = { CAPITAL($colour) }, Gewicht { SAY($weights, join: "or") }, { $points } { $points ->
    [one] Punkt
   *[other] Punkte
}. { $text }
print-hat = Hut
print-pad = Seerosenblatt
print-coupon = Hutgutschein
print-coupon-text = Nimm einen Hut aus der Auslage und setze ihn auf einen deiner Türme, der einen Frosch und keinen Hut hat.
print-with-direction = mit Richtungsmarke
print-bonus-card = Bonuskarte
print-action-card = Aktionskarte
print-player = Spieler { $n }

## Tokens

print-pawn-text = Eine Figur.
print-tongue = Zunge { $n }
print-tongue-text = Zeigt das Feld, auf dem gefangen wird.
print-whirlpool = Strudel
print-whirlpool-text = Wer hineinspringt, kommt am anderen Ende der Linie heraus.
print-direction = { $way ->
    [north] Nord
    [northeast] Nordost
    [east] Ost
    [southeast] Südost
    [south] Süd
    [southwest] Südwest
    [west] West
   *[northwest] Nordwest
}
print-direction-text = Legt geheim die Richtung eines lila Sprungs fest.
print-gnats = { $n } { $n ->
    [one] Mücke
   *[other] Mücken
}
print-gnats-text = Jede Mücke zählt am Ende einen Punkt.

## Piles and bags in Tabletop Simulator

print-pile-frogs = Frösche
print-pile-plus-frogs = Plus-Frösche
print-pile-coupons = Hutgutscheine
print-pile-hats = Hüte
print-pile-pads = Seerosenblätter
print-directions = Richtungsmarken
print-directions-text = Für alle, die einen lila Sprung haben.
print-rules = Aufbau und Regeln
print-rules-text = Auf der Rückseite geht es weiter.

## The front of the rules

print-set-up = Aufbau für { SAY($counts, join: "or") } Spieler
print-pond-players = { $n } Spieler
print-pond-supply = { $hats } { $hats ->
    [one] Hut
   *[other] Hüte
}, { $river } im Fluss
print-pond-plus = Mit Plus-Fröschen
print-pond-no-plus = Ohne Plus-Frösche
print-pond-lots = Spieler 1 auslosen
print-set-up-pond = Mischt die Frösche und legt den Teich offen aus. Stellt die Strudel und die nummerierten Figuren wie im Bild auf. Norden ist oben.
print-set-up-hats = Deckt die Hüte zufällig auf. Mischt ebenso viele Gutscheine in den Nachziehstapel und legt den Fluss offen aus.
print-set-up-powers = Führt die Ankunftskräfte im Teich aus, Reihe für Reihe. Legt die lila Karten als Vorrat bereit.
print-set-up-hand = Nimm deine Pause und deine vier Sprünge. Dein Fang liegt zu Beginn offen auf deiner Ablage.
print-set-up-pads = Sieh dir zwei Seerosenblätter an und behalte eines geheim.
print-round = Eine Runde
print-round-choosing = Alle legen verdeckt eine Aktionskarte, gern mit passenden Bonuskarten, oder den Frosch von ihrer Hand. Einmal pro Runde darfst du eine Mücke zahlen, um eine Karte aus deiner Ablage zurückzuholen; dann dürfen alle neu wählen. Hast du nichts zu spielen, hol deine ganze Ablage zurück. Deckt gleichzeitig auf und geht in dieser Reihenfolge vor:
print-round-leaps = Sprünge führen ein Feld weit oder durch einen Strudel ans andere Ende der Linie und holen eine Pause und einen Fang zurück. An jedem anderen Rand bleibst du stehen und bekommst nichts zurück.
print-round-rests = Pausen holen deine Ablage zurück. In Gesellschaft bekommst du eine Mücke, und eine zweite, wenn dort jemand einen Fang gespielt hat.
print-round-others = Jetzt wirken lila Aktionen, die weder Sprung noch Pause noch Fang sind.
print-round-squanders = Treffen Fänge aufeinander, gibt es ein Gerangel, und alle scheitern: Legt eine Mücke auf jede Karte neben diesem Feld. Ein Gutschein kommt dann unter den Nachziehstapel, zu zweit auch ein Frosch.
print-round-catches = Ein einzelner Fang nimmt die Karte samt Mücken. Staple einen Frosch, behalte ihn auf der Hand (höchstens einen) oder leg ihn unter den Nachziehstapel. Für einen Gutschein musst du einen Hut nehmen; hast du keinen Turm dafür, kommt er unter den Nachziehstapel.
print-round-frogs = Von der Hand gespielte Frösche kommen auf einen Turm.
print-round-clean-up = Legt die gespielten Karten auf eure Ablagen. Füllt jedes leere Feld von vorn aus dem Fluss, führt dabei Ankunftskräfte aus und füllt den Fluss vom Nachziehstapel auf.
print-stacks = Türme
print-stacks-text = Du hast drei Türme, einen davon auf deinem Seerosenblatt. Kein Frosch darf auf einem leichteren sitzen, und auf einen Hut kommt nichts mehr. Eine lila Karte wirkt nur, wenn ihre Aktion gelingt. Lila Karten legst du ab und holst du zurück wie die anderen.
print-end = Das Ende
print-end-text = Die letzte Runde ist die, in der sich der Teich nicht mehr füllen lässt oder der letzte Hut genommen wird, oder die Runde, nachdem jemand den dritten Hut genommen hat. Zähle zusammen: die Punkte deiner gestapelten Frösche und ihrer Schlusskräfte, jeden Hut für seinen Turm, dein Seerosenblatt, wenn ein Frosch darauf sitzt, und einen Punkt pro Mücke. Bei Gleichstand entscheiden die meisten Hüte, dann der höchste Turm.
print-credit = Top Frog ist ein Spiel von Eric Yadvish, erschienen bei Yadco Games. Diese Bögen, ihre Texte und Zeichnungen stammen von Pondside. { language-note }

## The back of the rules

print-secret = So bleibt deine Wahl geheim
print-secret-backs = Frösche, Gutscheine und Aktionskarten haben dieselbe Rückseite, damit niemand einen gespielten Frosch von einer Aktion unterscheiden kann. Deck deine Wahl mit der Hand ab, damit niemand deine Bonuskarten zählen kann.
print-secret-direction = Die Richtung für { SAY($leaps, join: "or") } legst du mit einer Richtungsmarke fest. Nimm einen Satz davon, wenn du so eine Karte bekommst. Solange du die Karte auf der Hand hast, versteck beim Wählen immer eine Marke in der Faust, egal was du spielst, und halte die übrigen verborgen. Öffne die Faust beim Aufdecken.
print-secret-reach = Ein Fang auf einem anderen Feld ist nicht geheim. Wähle das Feld offen und markiere es mit deiner Zunge. Für einen lila Fang wählt ihr, kurz bevor die Fänge aufeinandertreffen, in der Reihenfolge eurer Nummern. Fängt dort noch jemand, gibt es ein Gerangel. Nachdem die Fänge aufeinandergetroffen sind, nimmt jeder weitere Fang seine Karte sofort.
print-frog-layout = Ein Frosch zeigt links sein Gewicht, in der Mitte seine Farbe und im Stern seine Punkte.
print-power-visible = Eine Oben-Kraft wirkt, solange ihr Frosch ganz oben sitzt und keinen Hut trägt.
print-power-covered = Eine Zudeck-Kraft wirkt, wenn du einen Frosch direkt auf diesen setzt, und zwar vor dessen Stapelkraft.
print-power-placed = Eine Stapelkraft wirkt, wenn der Frosch auf einen Turm kommt.
print-power-arrival = Eine Ankunftskraft wirkt, wenn der Frosch in den Teich kommt.
print-power-weight = Eine Gewichtskraft gilt immer, wenn Gewichte verglichen oder Frösche gezählt werden. Ein Frosch mit mehreren Gewichten nimmt das, was gerade passt; sein aufgedrucktes Gewicht steht vorn oder hat ein Sternchen.
print-power-end = Eine Schlusskraft bringt am Ende Punkte, egal wo im Turm, auch unter einem Hut.
print-wild = Ein bunter Frosch hat alle Farben zugleich, im Guten wie im Schlechten. Mit seinem Nachbarn bildet er ein Farbpaar und zugleich einen Farbwechsel. Er erhöht die Zahl der verschiedenen Farben um eins und füllt einen Platz in einem Farbsatz.
print-order = Die Reihenfolge der Effekte
print-order-steps = Erst springen alle Figuren, und erst verlassen alle gefangenen Karten den Teich; dann wirken die Kräfte des jeweiligen Schritts.
print-order-players = In jedem Schritt seid ihr nach euren Nummern dran, nur beim Fangen geht es Reihe für Reihe von Nordwesten aus. Zuerst wirken deine lila Karten, dann deine Oben-Kräfte, beginnend mit dem Turm auf deinem Seerosenblatt.
print-order-effects = Die Effekte einer Karte wirken der Reihe nach. Führe jeden ganz aus, mit allem, was er auslöst, bevor der nächste kommt.
print-ruling-win = Gewinnt auf einem Feld genau eine Person jedes Gerangel, fängt sie, und es werden keine Mücken verteilt. Die Fänge der anderen gelten als im Gerangel gescheitert.
print-ruling-catch = Auch wer durch einen Sprung oder eine andere Aktion fängt, kann in ein Gerangel geraten.
print-ruling-push = Eine geschubste Figur fängt dort, wo sie landet.
print-ruling-take = Einen Frosch, den du nimmst, musst du sofort stapeln, auf der Hand behalten oder freilassen.
print-ruling-top = Nur ein oberster Frosch ohne Hut lässt sich nehmen, tauschen oder versetzen. Ein getauschter oder versetzter Frosch muss passen und löst keine Kraft aus.
print-ruling-look = Karten, die du ansiehst und nicht nimmst, bleiben in ihrer Reihenfolge oben auf dem Nachziehstapel.
print-ruling-slide = Schlüpft ein Frosch unter einen Turm, sind Gewichte und Hüte egal, und er löst keine Kraft aus.
print-ruling-diagonal = Ein schräger Sprung nutzt keinen Strudel, außer jeder Rand ist für dich einer.
print-ruling-ties = Für die meisten, die wenigsten, den höchsten oder den niedrigsten Turm reicht ein Gleichstand nicht.
print-printing = Drucken
print-printing-text = Druck mit 100 % und prüfe, ob der Balken unten 5 cm lang ist. Schneide an den Marken. Die Karten sind 63 × 88 mm groß und passen in übliche Hüllen. Nimm Hüllen oder blickdichtes Papier.
