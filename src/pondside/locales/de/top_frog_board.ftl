### Made by a model, and not yet checked by a native speaker.

top_frog_board-suits = Für alle ab etwa zehn, die gern planen und bluffen.
top_frog_board-lasts = 15 bis 30 Minuten

top_frog_board-coupon = Hut-Gutschein
top_frog_board-coupon-text = Fang ihn und setz einem deiner Türme einen Hut deiner Wahl auf.
top_frog_board-frog = { $name }, { $colour }, Gewicht { SAY($weights, join: "or") }
top_frog_board-frog-facts = Farbe { $colour }, Gewicht { SAY($weights, join: "or") }, { top_frog-points }.
top_frog_board-card-heading = { $name }:
top_frog_board-card-and-text = { $name }: { $text }
top_frog_board-effect = { CAPITAL($effect, mood: "command") }.
top_frog_board-leap-card = { $direction ->
    [east] Ost
    [south] Süd
    [west] West
   *[north] Nord
}
top_frog_board-played-held-frog = Der Frosch aus der Hand
top_frog_board-card-list = { SIZE($cards) ->
    [0] keine
   *[other] { $cards }
}
top_frog_board-stack-contents = { $stack ->
    [1] { SIZE($cards) ->
        [0] Turm { $stack }, auf dem Seerosenblatt: leer
       *[other] Turm { $stack }, auf dem Seerosenblatt: { SAY($cards, join: "semicolon") }
    }
   *[other] { SIZE($cards) ->
        [0] Turm { $stack }: leer
       *[other] Turm { $stack }: { SAY($cards, join: "semicolon") }
    }
}
top_frog_board-worn-hat = der Hut „{ $hat }“, { $gain }
top_frog_board-scores-here = Bringt hier { $gain }.
top_frog_board-designer = Idee: { $credit }
top_frog_board-no-cards = Hier ist nichts.

top_frog_board-pond = Der Teich
top_frog_board-space = { $space }: { SAY($facts, join: "semicolon") }
top_frog_board-space-empty = leer
top_frog_board-space-pawns = mit { $names }
top_frog_board-space-aimed-at = wird gleich von { $names } gefangen
top_frog_board-space-play = { $play } wählen
top_frog_board-space-answer = dieses Feld wählen
top_frog_board-own-pawn = Du

top_frog_board-river = Der Fluss
top_frog_board-river-cards = { SIZE($cards) ->
    [0] Der Fluss, die nächste Karte zuerst: trocken.
   *[other] Der Fluss, die nächste Karte zuerst: { SAY($cards, join: "semicolon") }.
}
top_frog_board-deck = { top_frog-cards } im Nachziehstapel
top_frog_board-deck-known = { top_frog_board-deck }, von oben: { SAY($known, join: "semicolon") }
top_frog_board-deck-seen = { top_frog_board-deck }, die obersten gesehen von { $names }
top_frog_board-next-into-pond = Kommt als Nächstes in den Teich.
top_frog_board-under-deck = Unter dem Nachziehstapel.
top_frog_board-deck-top = Oben auf dem Nachziehstapel
top_frog_board-deck-card = Karte { $place } im Nachziehstapel, gesehen von { SAY($who, case: "dative") }.
top_frog_board-hats = Hüte
top_frog_board-shelf = Hüte zur Auswahl
top_frog_board-shelf-hats = { SIZE($hats) ->
    [0] Hüte zur Auswahl: keine
   *[other] Hüte zur Auswahl: { $hats }
}
top_frog_board-hat-offers = Für dich gerade: { $offers }.
top_frog_board-hat-offer = { $gain } auf Turm { $stack }

top_frog_board-endings = Wie nah das Ende ist
top_frog_board-ending-hats-short = { $hats ->
    [one] { $hats } Hut
   *[other] { $hats } Hüte
}
top_frog_board-ending-hats-long = { $hats ->
    [one] Noch { $hats } Hut
   *[other] Noch { $hats } Hüte
}
top_frog_board-ending-hats-rule = Das Spiel endet mit der Runde, in der jemand den letzten Hut nimmt.
top_frog_board-ending-cards-short = { top_frog-cards }
top_frog_board-ending-cards-long = Noch { top_frog-cards }
top_frog_board-ending-cards-rule = Es endet mit der Runde, in der Fluss und Nachziehstapel den Teich nicht mehr auffüllen können.
top_frog_board-ending-worn-short = { $worn }/3 auf
top_frog_board-ending-worn-long = Meiste Hüte: { $worn } von 3
top_frog_board-ending-worn-rule = Es endet eine Runde, nachdem jemand den dritten Hut aufgesetzt hat.
top_frog_board-ending-round-short = { $last ->
    [true] Finale!
   *[false] Runde { $round }
}
top_frog_board-ending-round-long = { $last ->
    [true] Letzte Runde!
   *[false] Runde { $round } von { $rounds }
}
top_frog_board-ending-round-rule = Es endet spätestens mit dem Rundenlimit.

top_frog_board-hand = Deine Karten
top_frog_board-hand-card = { $copies ->
    [1] { $discarded ->
        [true] { $name }, abgelegt
       *[false] { $name }
    }
   *[other] { $discarded ->
        [true] { $name }, { $copies } Stück, abgelegt
       *[false] { $name }, { $copies } Stück
    }
}
top_frog_board-hand-frog = Frosch auf der Hand: { $frog }
top_frog_board-stacks = Deine Türme
top_frog_board-own-stack = Dein Turm { $stack }
top_frog_board-pad-heading-now = { $name } (jetzt { $gain }):
top_frog_board-discards = { $cards ->
    [0] Ablage: leer
   *[other] Ablage
}
top_frog_board-rival-choose = { $name } wählen
top_frog_board-rival-cards = Die Karten von { $name }. Abgelegt: { top_frog_board-card-list }
top_frog_board-holdings-total = { top_frog-points }:
top_frog_board-holdings-score = { $total } { $frogs } für Frösche, { $hats } für Hüte und { $gnats } für Mücken, dazu { $pad } für das Seerosenblatt.
top_frog_board-holdings-open-score = { $total } { $frogs } für Frösche, { $hats } für Hüte und { $gnats } für Mücken. Das Seerosenblatt ist geheim.
top_frog_board-holdings-last = Zuletzt gespielt: { $play }.
top_frog_board-holdings-hand = Auf der Hand
top_frog_board-holdings-discards = Abgelegt
top_frog_board-holdings-stack = Turm { $stack }, von oben
top_frog_board-holdings-held = { $frogs ->
    [one] Frosch auf der Hand
   *[other] Frösche auf der Hand
}
top_frog_board-holdings-purple = Lila Karten

top_frog_board-keep-pad = Wähl ein Seerosenblatt: dein geheimes Turm-Ziel.
top_frog_board-prize-water = { $case ->
    [dative] freiem Wasser
   *[accusative] freies Wasser
}
top_frog_board-prize-coupon = { $case ->
    [dative] einem Gutschein
   *[accusative] einen Gutschein
}
top_frog_board-prize-with-gnats = { $case ->
    [dative] { SAY($card, case: "dative") } und { top_frog-gnats }
   *[accusative] { $card } und { top_frog-gnats }
}
top_frog_board-invite-catch = Fang { $prize } oder wähl eine andere Karte.
top_frog_board-invite = Wähl eine Karte.
top_frog_board-invite-first-leap = Tipp auf einen Frosch und spring hin. Dafür bekommst du deinen Fang für die nächste Runde.
top_frog_board-invite-without-catch = Wähl eine Karte. Mit Sprung oder Pause bekommst du deinen Fang zurück.
top_frog_board-invite-regain = Welche Karte holst du zurück?
top_frog_board-preview-frog = Staple { $name } in dieser Runde.
top_frog_board-preview-spend = Eine Mücke (1 Punkt) zahlen und { $name } zurückholen?
top_frog_board-preview-rest = { $cards ->
    [0] { $play }: Nichts zurückzuholen. Gesellschaft bringt Mücken.
   *[other] { $play }: Hol { top_frog-cards } zurück. Gesellschaft bringt Mücken.
}
top_frog_board-preview-blocked = { $play } geht nicht: Du bleibst stehen und holst nichts zurück.
top_frog_board-preview-leap = { $whirlpool ->
    [true] { $catch ->
        [there] { $play } per Strudel zu { SAY($prize, case: "dative") }, und dort fangen.
        [elsewhere] { $play } per Strudel zu { SAY($prize, case: "dative") }, dann fangen.
       *[no] { $play } per Strudel zu { SAY($prize, case: "dative") }.
    }
   *[false] { $catch ->
        [there] { $play } zu { SAY($prize, case: "dative") }, und dort fangen.
        [elsewhere] { $play } zu { SAY($prize, case: "dative") }, dann fangen.
       *[no] { $play } zu { SAY($prize, case: "dative") }.
    }
}
top_frog_board-preview-far-catch = { $play }: Nach den Sprüngen wählst du, wo du fängst.
top_frog_board-preview-other = { $play } spielen?
top_frog_board-preview-catch = { SIZE($rivals) ->
    [0] { $play }: Nimm { $prize }.
    [1] { $play }: Nimm { $prize }, außer { $rivals } fängt auch.
   *[other] { $play }: Nimm { $prize }, außer hier fängt noch jemand.
}
top_frog_board-fits-no-hat = Dir fehlt ein Turm für den Hut.
top_frog_board-fits-hat = Dein bester Hut: { $gain }.
top_frog_board-fits = { SIZE($stacks) ->
    [0] Passt auf keinen Turm.
    [3] Passt auf jeden Turm.
   *[other] Passt auf Turm { $stacks }.
}
top_frog_board-which-way = Wohin?
top_frog_board-play-it = Spielen
top_frog_board-pay-gnat = Zahlen
top_frog_board-change = Ändern
top_frog_board-change-play = Ändern: { $play }

top_frog_board-why-chosen = Du hast schon gewählt.
top_frog_board-why-wait = Warte auf die nächste Runde.
top_frog_board-why-regain = { $kind ->
    [rest] Wähl eine abgelegte Pause.
   *[catch] Wähl einen abgelegten Fang.
}
top_frog_board-why-question = Antworte erst auf { $source }: { $question }
top_frog_board-why-bonus = { $kind ->
    [leap] { $name } ist eine Bonuskarte: Wähl erst einen Sprung und leg sie dann dazu.
    [rest] { $name } ist eine Bonuskarte: Wähl erst eine Pause und leg sie dann dazu.
    [catch] { $name } ist eine Bonuskarte: Wähl erst einen Fang und leg sie dann dazu.
   *[any] { $name } ist eine Bonuskarte: Wähl erst eine Aktion und leg sie dann dazu.
}
top_frog_board-why-discarded = { $remedy ->
    [leap] { $name } liegt in deiner Ablage. Ein Sprung holt die Karte zurück.
    [either] { $name } liegt in deiner Ablage. Sprung oder Pause holt die Karte zurück.
   *[rest] { $name } liegt in deiner Ablage. Eine Pause holt die Karte zurück.
}
top_frog_board-why-spent = In dieser Runde hast du schon eine Mücke gezahlt.
top_frog_board-why-no-gnat = Zum Zurückkaufen fehlt dir eine Mücke.
top_frog_board-why-frog-waits = Er wartet auf deiner Hand.

top_frog_board-place-frog = Tipp auf einen Turm für { $name }.
top_frog_board-slide-frog = { $name } passt auf keinen Turm, aber darunter.
top_frog_board-misfit-frog = { $name } passt auf keinen Turm. Behalte den Frosch für später oder lass ihn frei.
top_frog_board-slide-under = Unter { $stack }
top_frog_board-pad-gain = Blatt { $gain }
top_frog_board-release = Freilassen
top_frog_board-hold = Behalten
top_frog_board-hold-instead = Behalten statt { $name }
top_frog_board-pick-hat = Wähl einen Hut, dann einen Turm.
top_frog_board-tag-here = Hier
top_frog_board-tag-move = Von hier
top_frog_board-tag-give = Geben
top_frog_board-tag-fits = passt
top_frog_board-tagged-stack = { $tag }. { $stack }

top_frog_board-you-move = Du setzt { $name } um.
top_frog_board-you-get = Du bekommst { $name }.
top_frog_board-tap-space = Tipp auf ein Feld.
top_frog_board-answers = Antworten
top_frog_board-yes = Ja
top_frog_board-no = Nein
top_frog_board-confirm-space = Dort
top_frog_board-confirm-card = Nehmen
top_frog_board-answer-option = { CAPITAL($answer) }
top_frog_board-answer-preview = { $gnats ->
    [0] { $source }: { $answer }.
   *[other] { $source }: { $answer } (mit { top_frog-gnats }).
}
top_frog_board-answer-frog = { $frog }, auf Turm { $stack }
top_frog_board-answer-rival = { $name }, auf { $space }, { top_frog-gnats }

top_frog_board-choosing-yes = { $name } überlegt, eine Karte zu nutzen …
top_frog_board-choosing-option = { $name } wählt, was passiert …
top_frog_board-choosing-seat = { $name } wählt einen Mitspieler …
top_frog_board-choosing-space = { WHO($rival) ->
    [nobody] { $name } wählt ein Feld …
   *[one] { $name } wählt ein Feld für { $rival } …
}
top_frog_board-choosing-stack = { $name } wählt einen eigenen Turm …
top_frog_board-choosing-their-stack = { $name } wählt einen Frosch von { $rival } …
top_frog_board-choosing-river = { $name } wählt einen Frosch aus dem Fluss …
top_frog_board-choosing-top = { $name } wählt eine Karte vom Nachziehstapel …
top_frog_board-choosing-regain = { $name } holt eine Karte zurück …

top_frog_board-steps = Die Runde
top_frog_board-step-reveal = Zeigen
top_frog_board-step-leaps = Sprünge
top_frog_board-step-rests = Pausen
top_frog_board-step-other = Andere
top_frog_board-step-squanders = Gerangel
top_frog_board-step-catches = Fänge
top_frog_board-step-refill = Auffüllen
top_frog_board-pop-last-round = Letzte Runde!
top_frog_board-pop-reveal = Aufdecken!
top_frog_board-pop-squandered = Gerangel!
top_frog_board-pop-wins = { $name } gewinnt!
top_frog_board-pop-no = Nein, danke
top_frog_board-pop-none-left = { $name } ist aus
top_frog_board-pop-blocked = Versperrt!
top_frog_board-pop-hat = { $gain }!
top_frog_board-pop-pad = { $name } { $gain }

top_frog_board-move-keep = { $name } behalten
top_frog_board-move-spend = eine Mücke für { $name } zahlen
top_frog_board-move-regain = { $name } zurückholen
top_frog_board-move-place = auf { top_frog-stack } setzen
top_frog_board-move-slide = unter { top_frog-stack } schieben
top_frog_board-move-hat = den Hut „{ $name }“ auf { top_frog-stack } setzen
top_frog_board-move-with = { $play } mit { $bonuses }
top_frog_board-move-frog = den Frosch aus der Hand spielen
top_frog_board-move-second-frog = den zweiten Frosch aus der Hand spielen
top_frog_board-move-yes = Ja sagen
top_frog_board-move-no = Nein sagen
top_frog_board-ordinal = { $place ->
    [1] erste
    [2] zweite
    [3] dritte
    [4] vierte
    [5] fünfte
   *[other] sechste
}
top_frog_board-move-option = die { top_frog_board-ordinal } Möglichkeit wählen
top_frog_board-move-seat = { $name } wählen
top_frog_board-player = Spieler { $number }
top_frog_board-move-space = { $space } wählen
top_frog_board-move-stack = { top_frog-stack } wählen
top_frog_board-move-their-stack = den Frosch vom fremden Turm { $stack } nehmen
top_frog_board-move-river = die { top_frog_board-ordinal } Karte im Fluss nehmen
top_frog_board-move-top = die { top_frog_board-ordinal } Karte vom Nachziehstapel nehmen
top_frog_board-move-hold = auf der Hand behalten
top_frog_board-move-release = freilassen

top_frog_board-rule-goal = Frösche stapeln, Punkte sammeln
top_frog_board-rule-goal-text = Fang Frösche aus dem Teich und staple sie zu drei Türmen. Die schwarze Zahl ist das Gewicht eines Frosches, der Stern zeigt seine Punkte. Auch Hüte, dein Seerosenblatt und Mücken zählen. Wer die meisten Punkte hat, gewinnt.
top_frog_board-rule-round = Alle wählen gleichzeitig eine Karte
top_frog_board-rule-round-text = Du kannst deine Wahl ändern, bis alle gewählt haben. Dann werden die Karten zusammen aufgedeckt: Zuerst kommen die Sprünge, dann die Pausen, dann die Fänge. Eine gespielte Karte kommt in deine Ablage, die alle sehen können. Dort liegt am Anfang auch dein Fang.
top_frog_board-rule-leap = Sprung
top_frog_board-rule-leap-text = Spring ein Feld weit und hol einen Fang und eine Pause zurück. Ein Strudel trägt dich auf die andere Seite. Überall sonst ist das Ufer im Weg: Du bleibst stehen und holst nichts zurück.
top_frog_board-rule-rest = Pause
top_frog_board-rule-rest-text = Hol deine ganze Ablage zurück. Steht noch jemand auf deinem Feld, bekommst du eine Mücke, und sogar zwei, wenn dort ein Fang gespielt wurde.
top_frog_board-rule-catch = Fangen, wenn es kein Gerangel gibt
top_frog_board-rule-catch-text = Fängst nur du, bekommst du die Karte auf deinem Feld samt ihren Mücken. Bei zwei Fängen gibt es ein Gerangel: Niemand bekommt die Karte, und auf jeder Karte daneben landet eine Mücke. Zu zweit kommt die Karte dann unter den Nachziehstapel. Ab drei Spielern bleibt ein Frosch liegen, und nur ein Gutschein kommt darunter. Der Fluss füllt den Teich wieder auf.
top_frog_board-rule-weight = Schwere Frösche zuerst
top_frog_board-rule-weight-text = Ein Frosch kann nicht auf einem leichteren sitzen. Du darfst ihn stattdessen freilassen, oder du behältst einen Frosch auf der Hand und spielst ihn in einer späteren Runde als deine Karte. Auf der Hand bringt er keine Punkte, und seine Kraft wirkt nicht.
top_frog_board-rule-table = So liest du den Tisch
top_frog_board-rule-table-text = Unter jedem Frosch steht seine Kraft in Bildern. Die Legende am Ende erklärt sie. Halte eine Karte gedrückt, um ihren Text zu lesen, und tipp auf einen Spieler, um seine Karten zu sehen. Wer einen Fang auf der Hand hat, dessen Figur streckt die Zunge heraus. Fragt dich eine Karte etwas, tipp auf deine Antwort.
top_frog_board-rule-hats = Für Gutscheine gibt es Hüte
top_frog_board-rule-hats-text = Fang einen Gutschein und setz einem Turm einen der ausliegenden Hüte auf. Ein Hut bringt Punkte für die Farben darunter, und danach passt nichts mehr drauf. Jede Farbe hat ihr eigenes Zeichen auf dem Bauch.
top_frog_board-rule-gnats = Mücken und lila Karten
top_frog_board-rule-gnats-text = Eine Mücke ist einen Punkt wert. Einmal pro Runde darfst du eine zahlen, um eine abgelegte Karte zurückzuholen. Dann wählen alle neu. Manche Frösche bringen lila Karten. Eine mit + spielst du zusammen mit einer anderen Karte.
top_frog_board-rule-end = Das Ende
top_frog_board-rule-end-text = Das Spiel endet, wenn der letzte Hut vergeben ist, wenn sich der Teich nicht mehr auffüllen lässt, oder eine Runde, nachdem jemand den dritten Hut bekommen hat. Dann zählt dein geheimes Seerosenblatt, wenn der Turm darauf sein Ziel erfüllt. Bei Gleichstand gewinnt, wer mehr Hüte hat, danach der höchste Turm.

top_frog_board-key = Was die Bilder bedeuten
top_frog_board-key-frog = So liest du einen Frosch
top_frog_board-key-frog-rest = Solange er oben ist, bei deiner Pause: Nimm 2 Mücken.
top_frog_board-key-frog-card = Wenn du ihn stapelst: Nimm diese lila Karte.
top_frog_board-key-frog-drop = Setz eine Mücke auf jede Karte daneben.
top_frog_board-key-frog-collect = Nimm die Mücken von diesen Karten.
top_frog_board-key-frog-carries = Er trägt nur Frösche der Farbe { $other }.
top_frog_board-key-frog-spend = Wenn du eine Mücke zahlst.
top_frog_board-key-frog-squander = Wenn dein Fang im Gerangel endet.
top_frog_board-key-frog-move = Du darfst einen Frosch umsetzen.
top_frog_board-key-hat = So liest du Hut und Seerosenblatt
top_frog_board-key-hat-each = 2 Punkte pro Frosch der Farbe { $one }.
top_frog_board-key-hat-lose = 1 Minuspunkt pro Frosch der Farbe { $other }.
top_frog_board-key-hat-least = 7 Punkte für mindestens 3 Frösche der Farbe { $one }.
top_frog_board-key-hat-either = Ein Frosch, der { $one } oder { $other } ist.
top_frog_board-key-hat-without = Mit { $one }, aber ohne { $other }.
top_frog_board-key-hat-weights = Ein Frosch mit Gewicht 1, 2 oder 3.
top_frog_board-key-colours = Farben
top_frog_board-key-wild = { $colour }: jede Farbe
top_frog_board-key-when = Wann die Kraft eines Frosches wirkt
top_frog_board-sign-placed = wenn du ihn stapelst
top_frog_board-sign-visible = solange er oben ist, ohne Hut
top_frog_board-sign-covered = wenn du einen Frosch daraufsetzt
top_frog_board-sign-arrival = wenn er in den Teich kommt
top_frog_board-sign-weight = wenn Gewichte verglichen oder Frösche gezählt werden
top_frog_board-sign-end = er punktet am Spielende
top_frog_board-key-actions = Was du tust
top_frog_board-sign-leap = ein Sprung
top_frog_board-sign-rest = eine Pause
top_frog_board-sign-catch = ein Fang
top_frog_board-sign-whirlpool = ein Strudel
top_frog_board-sign-blocked = ein versperrter Sprung
top_frog_board-sign-company = mit jemandem auf deinem Feld
top_frog_board-key-effects = Was eine Kraft bewirkt
top_frog_board-sign-may = du darfst, wenn du willst
top_frog_board-sign-gnat = Mücken
top_frog_board-sign-steal = stibitzen: bei allen auf deinem Feld, wenn kein Mitspieler abgebildet ist
top_frog_board-sign-gather = Mücken zu diesem Frosch locken
top_frog_board-sign-take-back = aus deiner Ablage zurückholen
top_frog_board-sign-keep = gespielte Karten behalten
top_frog_board-sign-rival = ein beliebiger Mitspieler
top_frog_board-sign-that-rival = wer gerade gefangen hat
top_frog_board-sign-push = eine Figur ein Feld weit schubsen
top_frog_board-sign-hop = auf ein Feld hüpfen
top_frog_board-sign-swap = oberste Frösche tauschen
top_frog_board-sign-move = einen obersten Frosch umsetzen
top_frog_board-sign-win = Gerangel gewinnen
top_frog_board-sign-river = aus dem Fluss nehmen
top_frog_board-sign-look = so viele Karten vom Stapel ansehen
top_frog_board-sign-draw = eine von so vielen Karten vom Stapel nehmen
top_frog_board-sign-hold-two = zwei Frösche auf der Hand behalten
top_frog_board-sign-cards = Karten
top_frog_board-sign-any-way = an jedem Ufer
top_frog_board-sign-carries = er trägt diese Frösche
top_frog_board-sign-sits-on = er sitzt auf diesen Fröschen
top_frog_board-sign-slides = er darf unter einen Turm
top_frog_board-key-places = Wo im Teich
top_frog_board-sign-here = auf diesem Feld
top_frog_board-sign-beside = daneben
top_frog_board-sign-diagonally = schräg daneben
top_frog_board-sign-in-row = sonst in dieser Reihe
top_frog_board-sign-in-column = sonst in dieser Spalte
top_frog_board-sign-in-corners = in den Ecken des Teichs
top_frog_board-sign-everywhere = überall sonst
top_frog_board-sign-coupon = ein Hut-Gutschein
top_frog_board-key-counts = Was in einem Turm gezählt wird
top_frog_board-sign-frog = jeder Frosch
top_frog_board-sign-namesake = ein Frosch mit demselben Namen
top_frog_board-sign-top = der oberste Frosch
top_frog_board-sign-bottom = der unterste Frosch
top_frog_board-sign-plain = ein Frosch ohne Kraft
top_frog_board-sign-above = die Frösche über diesem
top_frog_board-sign-below = die Frösche unter diesem
top_frog_board-sign-stacks = in all deinen Türmen
top_frog_board-sign-other-stacks = in deinen anderen Türmen
top_frog_board-sign-rivals-stacks = in den Türmen der Mitspieler
top_frog_board-sign-stack-count = Türme mit einem Frosch
top_frog_board-sign-tallest = die Frösche in deinem höchsten Turm
top_frog_board-sign-most = mehr als alle Mitspieler
top_frog_board-sign-fewest = weniger als alle Mitspieler
top_frog_board-sign-hat = ein Hut
top_frog_board-sign-point = aufgedruckte Punkte
top_frog_board-sign-colours = verschiedene Farben
top_frog_board-sign-commonest-colour = Frösche der häufigsten Farbe
top_frog_board-sign-longest-run = die längste Folge einer Farbe
top_frog_board-sign-colour-pair = ein Frosch auf derselben Farbe
top_frog_board-sign-colour-change = ein Frosch auf einer anderen Farbe
top_frog_board-sign-weight-pair = ein Frosch auf demselben Gewicht
top_frog_board-sign-step = ein Frosch, um 1 leichter als der darunter
top_frog_board-sign-different-weight = verschiedene Gewichte
top_frog_board-sign-total-weight = alle Gewichte zusammen
