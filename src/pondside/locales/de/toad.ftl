### Made by a model, and not yet checked by a native speaker.

## The game and its options

toad-title = Kröte
toad-summary = Nimm Karten und wirf welche ab, bis du genau zehn rote und zehn schwarze Augen hast.
toad-suits = Für alle, die bis zehn rechnen können.
toad-lasts = 10 bis 20 Minuten
toad-option-open_cards = Offene Karten
toad-option-open_cards-own = Eigene Reihe
toad-option-open_cards-shared = Eine für alle
toad-option-life_loss = Wer ein Leben verliert
toad-option-life_loss-each_toad = Alle, bei jeder Kröte
toad-option-life_loss-last_player = Wer übrig bleibt
toad-option-lives = Leben
toad-option-turn_limit = Züge pro Person und Runde
toad-preset-default = Wie üblich
toad-preset-totton = Wie in Totton

## Playing cards

toad-letter =
    { $rank ->
        [A] A
        [J] B
        [Q] D
       *[K] K
    }
toad-card-short = { toad-letter }{ $sign }
toad-card =
    { $suit ->
        [H] Herz
        [D] Karo
        [C] Kreuz
       *[S] Pik
    }-{ $rank ->
        [A] Ass
        [J] Bube
        [Q] Dame
        [K] König
       *[other] { $rank }
    }
toad-the-card =
    { $rank ->
        [A] das { toad-card }
        [J] den { toad-card }n
        [K] den { toad-card }
       *[other] die { toad-card }
    }
toad-card-title = { CAPITAL($card) }
toad-cards =
    { $cards } { $cards ->
        [one] Karte
       *[other] Karten
    }
toad-spots = { $red } Rot und { $black } Schwarz

## The log. A card is named as in "10♥".

toad-hand-began =
    { WHO($dealer) ->
        [you] Runde { $hand }: Du gibst
       *[one] Runde { $hand }: { $dealer } gibt
    }, und { WHO($who) ->
        [you] du beginnst
       *[one] { $who } beginnt
    }.
toad-dealt =
    { WHO($who) ->
        [you] Du bekommst { SAY($cards, join: "space") }.
       *[one] { $who } bekommt { SAY($cards, join: "space") }.
    }
toad-turned-up =
    { WHO($who) ->
        [you] Deine Reihe bekommt { SAY($cards, join: "space") }.
       *[one] Die Reihe von { $who } bekommt { SAY($cards, join: "space") }.
    }
toad-turned-up-shared = Die gemeinsame Reihe bekommt { SAY($cards, join: "space") }.
toad-took-row =
    { WHO($who) ->
        [you] Du nimmst { $card } von den offenen Karten.
       *[one] { $who } nimmt { $card } von den offenen Karten.
    }
toad-took-discards =
    { WHO($who) ->
        [you] Du nimmst { $card } von der Ablage.
       *[one] { $who } nimmt { $card } von der Ablage.
    }
toad-took-reserve =
    { WHO($who) ->
        [you] Du ziehst { $card } vom Vorrat.
       *[one] { $who } zieht { $card } vom Vorrat.
    }
toad-a-card = eine Karte
toad-discarded =
    { WHO($who) ->
        [you] Du wirfst { $card } ab.
       *[one] { $who } wirft { $card } ab.
    }
toad-declined-take =
    { WHO($who) ->
        [you] Du nimmst nichts.
       *[one] { $who } nimmt nichts.
    }
toad-declined-discard =
    { WHO($who) ->
        [you] Du wirfst nichts ab.
       *[one] { $who } wirft nichts ab.
    }
toad-reshuffled = Die Ablage wird gemischt. Der neue Vorrat hat { toad-cards }.
toad-declared =
    { WHO($who) ->
        [you] Du rufst
       *[one] { $who } ruft
    } „{ ribbit }“ { SIZE($cards) ->
        [0] ohne Karten
       *[other] mit { SAY($cards, join: "space") }
    }
toad-declared-false = { toad-declared }: keine Kröte, sondern { toad-spots }. Die Hand bleibt aufgedeckt.
toad-declared-toad = { toad-declared }: eine Kröte!
toad-declared-maximus = { toad-declared }: Krötus Maximus!
toad-life-lost =
    { WHO($who) ->
        [you] Du verlierst ein Leben und hast noch { $lives }.
       *[one] { $who } verliert ein Leben und hat noch { $lives }.
    }
toad-last-life-lost =
    { WHO($who) ->
        [you] Du hast kein Leben mehr und scheidest aus.
       *[one] { $who } hat kein Leben mehr und scheidet aus.
    }
toad-life-regained =
    { WHO($who) ->
        [you] Du bekommst ein Leben zurück und hast jetzt { $lives }.
       *[one] { $who } bekommt ein Leben zurück und hat jetzt { $lives }.
    }
toad-stalemate =
    { WHO($who) ->
        [you] Patt: { SAY($hands, join: "semicolon") }. Du bist am weitesten von einer Kröte entfernt.
       *[one] Patt: { SAY($hands, join: "semicolon") }. { $who } ist am weitesten von einer Kröte entfernt.
    }
toad-stalemate-hand =
    { WHO($who) ->
        [you] du hast { toad-spots }
       *[one] { $who } hat { toad-spots }
    }
toad-game-won =
    { WHO($who) ->
        [you] Du gewinnst das Spiel!
       *[one] { $who } gewinnt das Spiel!
    }

## The result

toad-result =
    Bis zuletzt im Spiel, nach { $hands } { $hands ->
        [one] Runde
       *[other] Runden
    }.
toad-column-lives = Leben übrig
toad-column-toads = Kröten

## Moves' names, and notes on what they do

toad-move-take = { toad-the-card } nehmen
toad-move-discard = { toad-the-card } abwerfen
toad-move-draw = vom Vorrat ziehen
toad-move-skip = nichts nehmen
toad-move-keep = alle Karten behalten
toad-move-toad = eine Kröte melden
toad-move-maximus = Krötus Maximus melden
toad-move-end = den Zug beenden
toad-note-draw = die oberste Karte vom Vorrat ziehen
toad-note-toad = „{ ribbit }“ rufen und deine Hand zeigen
toad-note-maximus = Krötus Maximus zeigen und ein Leben zurückbekommen
toad-note-end = deinen Zug beenden
toad-note-spots = { $red } Rot, { $black } Schwarz

## The coach's reasons. They have no full stop.

toad-reason-a-toad =
    { $maximus ->
        [true] Krötus Maximus
       *[false] eine Kröte: zehn Rot und zehn Schwarz
    }
toad-reason-leaves-toad = Dann hast du { toad-reason-a-toad }
toad-reason-leaves = Dir bleiben { toad-spots }
toad-reason-gives = Dann hast du { toad-spots }
toad-reason-waits = Dann macht { $card } aus den offenen Karten deine Kröte im nächsten Zug fertig
toad-reason-odds =
    { $good } von { $cards } { $cards ->
        [one] unbekannter Karte
       *[other] unbekannten Karten
    } { $good ->
        [one] würde
       *[other] würden
    } deine Kröte fertig machen
toad-reason-odds-of-discards =
    Nach dem Mischen { $good ->
        [one] würde
       *[other] würden
    } { $good } von { toad-cards } aus der Ablage deine Kröte fertig machen
toad-reason-odds-of-ten =
    Mit { $good } von { $cards } { $cards ->
        [one] unbekannter Karte
       *[other] unbekannten Karten
    } kämst du in einer Farbe auf genau zehn
toad-reason-plan-keep = Behalte alle Karten
toad-reason-plan-throw = Wirf danach { $card } ab
toad-reason-plan-toad = { $plan }, dann hast du { toad-reason-a-toad }
toad-reason-plan-waits = { $plan }, dann macht { $card } aus den offenen Karten deine Kröte im nächsten Zug fertig
toad-reason-plan-odds = { $plan }, und { toad-reason-odds }
toad-reason-maximus = Eine rote und eine schwarze Zehn sind Krötus Maximus, und der bringt ein Leben zurück
toad-reason-holds-toad = Du hast { toad-reason-a-toad }
toad-reason-passes-up-toad = Damit lässt du dir deine Kröte entgehen
toad-reason-no-toad = Du hast { toad-spots }, und das ist keine Kröte
toad-reason-false-claim = Mit { toad-spots } ist es keine Kröte, und deine Hand bleibt aufgedeckt

## The board

toad-your-hand = Deine Hand
toad-your-spots = Deine Augen
toad-counter-red = Rot
toad-counter-black = Schwarz
toad-counter-over = { $count } zu viel
toad-tally = { $have } von { $of } Leben
toad-status-face_up = aufgedeckt
toad-status-declared = Kröte!
toad-status-out = raus
toad-reserve = Vorrat
toad-discards = Ablage
toad-reserve-label = Vorrat, { toad-cards }
toad-discards-label = Ablage, oben liegt { $card }
toad-discards-empty = Ablage, leer
toad-from-the-top = Von oben nach unten
toad-row-label = Offene Karten zum Nehmen
toad-row-own = Deine offenen Karten
toad-row-shared = Offene Karten für alle
toad-row-gap = Eine Lücke
toad-stalemate-soon =
    Patt in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }
toad-tap-takes = Nehmen
toad-tap-discards = Abwerfen
toad-tap-leaves = { $does }: { $spots }
toad-hidden-cards =
    { $cards } verdeckte { $cards ->
        [one] Karte
       *[other] Karten
    }
toad-seat-hand = Hand: { $hand }.
toad-seat-hand-and-row = { toad-seat-hand } Offene Karten: { $open }.
toad-cards-of = Die Karten von { $name }
toad-in-hand =
    { $cards ->
        [0] Auf der Hand
       *[other] Auf der Hand, dazu { toad-hidden-cards }
    }
toad-open-cards = Offene Karten
toad-no-cards = Keine.

## Buttons. Up to three share a row.

toad-take-none = Keine nehmen
toad-keep-all = Alle behalten
toad-then-ribbit = Dann { ribbit }
toad-claim-maximus = Krötus Maximus!
toad-end-turn = Fertig

## Prompts

toad-prompt-take = Du bist dran: Nimm eine.
toad-prompt-discard = Eine abwerfen?
toad-prompt-keep-toad = Eine Kröte! Behalte sie.
toad-prompt-claim = Eine Kröte! Ruf:
toad-prompt-unsure = Zehn Rot, zehn Schwarz?

## Why a tap does nothing

toad-refused-over = Das Spiel ist vorbei.
toad-refused-watching = Du schaust nur zu.
toad-refused-out = Du hast kein Leben mehr und schaust nur zu.
toad-refused-declared = Du bist eine Kröte und bis zur nächsten Runde sicher.
toad-refused-not-your-turn = Du bist noch nicht dran.
toad-refused-discard-now = Nehmen darfst du nur zu Beginn des Zugs. Wirf jetzt eine Karte ab, oder behalte alle.
toad-refused-claim-now = Melde jetzt eine Kröte, oder beende deinen Zug.
toad-refused-take-first = Nimm zuerst eine Karte, oder wähl „{ toad-take-none }“.
toad-refused-card = Diese Karte kannst du nicht nehmen.
toad-refused-gap = Da liegt keine Karte.

## The showdown, when hands are shown after a claim or a stalemate

toad-showdown = Karten auf den Tisch
toad-showdown-claim = { $name }: „{ ribbit }“
toad-showdown-verdict =
    { $verdict ->
        [false] Keine Kröte!
        [maximus] Krötus Maximus!
       *[toad] Eine Kröte!
    }
toad-showdown-verdict-on = { $name }: { toad-showdown-verdict }
toad-showdown-stalemate = Patt!
toad-showdown-who-is-farthest = Patt! Wer ist am weitesten von einer Kröte weg?
toad-showdown-loses = verliert ein Leben
toad-showdown-one-loses = { $name } verliert ein Leben.
toad-showdown-several-lose = { $players } verlieren ein Leben.

## The rules

toad-rule-goal-title = Mach deine Kaulquappe zur Kröte
toad-rule-goal = Eine Kröte ist eine ganze Hand mit genau 10 roten und genau 10 schwarzen Augen, egal aus wie vielen Karten.
toad-rule-spots-title = Zähl die Augen
toad-rule-spots = Herz und Karo sind rote Augen, Kreuz und Pik schwarze. Ein Ass zählt 1, eine Bildkarte 2. Deine Kaulquappe zählt für dich, wenn der Gastgeber den Augenzähler nicht ausgeschaltet hat.
toad-rule-turn-title = Eine nehmen, eine abwerfen
toad-rule-turn = Nimm eine offene Karte, die oberste vom Vorrat, die oberste von der Ablage oder gar keine. Wirf dann eine Karte ab, oder behalte alle. Alle haben vier eigene offene Karten. Bei „{ toad-preset-totton }“ teilen sich alle eine Reihe.
toad-rule-claim-title = Ruf „{ ribbit }“
toad-rule-claim = Zeig am Ende deines Zugs eine Kröte, dann bist du sicher. Alle, die noch in der Runde sind, verlieren ein Leben, bei „{ toad-preset-totton }“ nur, wer übrig bleibt. Wer zuletzt noch ein Leben hat, gewinnt.
toad-rule-false-title = Zähl genau!
toad-rule-false = Nach einem falschen „{ ribbit }“ spielst du mit aufgedeckter Hand. Ohne Zähler hast du nach dem Abwerfen ein paar Sekunden zum Rufen. Oder du lässt dir Zeit und drückst vor dem Abwerfen „{ toad-then-ribbit }“.
toad-rule-maximus-title = Krötus Maximus
toad-rule-maximus = Eine rote Zehn und eine schwarze Zehn, und sonst nichts: Das bringt dir auch ein verlorenes Leben zurück.
toad-rule-stalemate-title = Patt
toad-rule-stalemate = Sind alle Züge verbraucht, verliert ein Leben, wer am weitesten von zehn und zehn entfernt ist. Dann wird neu gegeben.
