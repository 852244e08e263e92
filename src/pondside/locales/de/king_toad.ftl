### Made by a model, and not yet checked by a native speaker.

## The game and its options

king_toad-title = Krötenkönig
king_toad-summary = Leg 1, 2, 3, 4 der Reihe nach, und sei blitzschnell, wenn der König eine Zahl ansagt.
king_toad-suits = Ab 5 Jahren. Flott und albern.
king_toad-lasts = 10 bis 15 Minuten
king_toad-option-tokens_to_win = Krötentaler zum Sieg
king_toad-option-starter = Die längste Zunge beginnt

## Cards

king_toad-card =
    { $face ->
        [K] Krötenkönig
       *[other] { $face }
    }
king_toad-a-card =
    { $face ->
        [K] einen Krötenkönig
        [hidden] eine Karte
       *[other] eine { $face }
    }
king_toad-letter = K
king_toad-card-title =
    { $face ->
        [K] Krötenkönig
       *[other] Die Zahl { $face }
    }
king_toad-face-down = Verdeckt
king_toad-cards =
    { $cards } { $cards ->
        [one] Karte
       *[other] Karten
    }
king_toad-tokens =
    { $tokens } { $tokens ->
        [one] Krötentaler
       *[other] Krötentalern
    }

## The log

king_toad-round-began =
    { WHO($who) ->
        [you] Runde { $round }: Du beginnst, und eine 1 wird gebraucht.
       *[one] Runde { $round }: { $who } beginnt, und eine 1 wird gebraucht.
    }
king_toad-dealt =
    { WHO($who) ->
        [you] Du bekommst { SAY($cards, join: "space") }.
       *[one] { $who } bekommt { SAY($cards, join: "space") }.
    }
king_toad-played =
    { WHO($who) ->
        [you] Du legst eine { $number }.
       *[one] { $who } legt eine { $number }.
    }
king_toad-called =
    { WHO($who) ->
        [you] Du legst einen Krötenkönig und sagst die { $number } an!
       *[one] { $who } legt einen Krötenkönig und sagt die { $number } an!
    }
king_toad-called-in-secret = { $name } legt einen Krötenkönig!
king_toad-drew =
    { WHO($who) ->
        [you] Du ziehst { king_toad-a-card }.
       *[one] { $who } zieht { king_toad-a-card }.
    }
king_toad-kept =
    { WHO($who) ->
        [you] Du behältst die Karte.
       *[one] { $who } behält die Karte.
    }
king_toad-passed =
    { WHO($who) ->
        [you] Nichts zu legen und nichts zu ziehen: Du passt.
       *[one] Nichts zu legen und nichts zu ziehen: { $who } passt.
    }
king_toad-reshuffled = Die gelegten Karten werden gemischt. Der neue Nachziehstapel hat { king_toad-cards }.
king_toad-slapped =
    { WHO($who) ->
        [you] Du flitzt los!
       *[one] { $who } flitzt los!
    }
king_toad-sat-out =
    { WHO($who) ->
        [you] Du lässt dieses Wettrennen aus.
       *[one] { $who } lässt dieses Wettrennen aus.
    }
king_toad-nobody-raced =
    { WHO($who) ->
        [you] Niemand legt eine { $number }, also bist du noch mal dran.
       *[one] Niemand legt eine { $number }, also ist { $who } noch mal dran.
    }
king_toad-race-won =
    { WHO($who) ->
        [you] Du gewinnst das Wettrennen mit einer { $number }.
       *[one] { $who } gewinnt das Wettrennen mit einer { $number }.
    }
king_toad-race-won-ahead =
    { WHO($who) ->
        [you] Du gewinnst das Wettrennen mit einer { $number }, vor { SAY($beaten, case: "dative") }.
       *[one] { $who } gewinnt das Wettrennen mit einer { $number }, vor { SAY($beaten, case: "dative") }.
    }
king_toad-round-won =
    { WHO($who) ->
        [you] Du gewinnst die Runde und hast jetzt { $tokens } Krötentaler!
       *[one] { $who } gewinnt die Runde und hat jetzt { $tokens } Krötentaler!
    }
king_toad-game-won =
    { WHO($who) ->
        [you] Du gewinnst das Spiel mit { king_toad-tokens }!
       *[one] { $who } gewinnt das Spiel mit { king_toad-tokens }!
    }

## The result

king_toad-result =
    Zuerst bei { king_toad-tokens }, nach { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }.
king_toad-column-tokens = Krötentaler
king_toad-column-cards = Karten übrig

## Moves' names, and notes on what they do

king_toad-move-play = eine { $number } legen
king_toad-move-call = einen Krötenkönig legen und die { $number } ansagen
king_toad-move-draw = ziehen
king_toad-move-keep = die Karte behalten
king_toad-move-slap = mitrennen
king_toad-move-pass = passen
king_toad-note-draw = du kannst nichts legen
king_toad-note-keep = die gezogene Karte behalten
king_toad-note-slap = mit deiner { $number } mitrennen
king_toad-note-sit-out = dieses Wettrennen auslassen
king_toad-note-pass = es gibt nichts zu ziehen

## The coach's reasons. They have no full stop.

king_toad-reason-needs = die nächste Person braucht eine { $number }
king_toad-reason-needs-and-lacks = die nächste Person braucht eine { $number }, die sie nicht haben kann
king_toad-reason-needs-and-may-lack = die nächste Person braucht eine { $number }, die ihr nach ihren Zügen wohl fehlt
king_toad-reason-draw = Du hast keine Karte, die du legen darfst
king_toad-reason-keep =
    Du behältst { $face ->
        [K] den Krötenkönig
       *[other] die { $face }
    }, und { $needs }
king_toad-reason-slap = Landet deine { $number } zuerst, hast du noch { king_toad-cards }
king_toad-reason-slap-wins = Landet deine { $number } zuerst, gewinnst du die Runde
king_toad-reason-pass = Du kannst nichts legen, und es gibt nichts zu ziehen
king_toad-reason-cannot-race = Du hast keine { $number } für das Wettrennen
king_toad-reason-sit-out = Wenn du nicht mitrennst, behältst du deine { $number }
king_toad-reason-last-card = Das ist deine letzte Karte, also gewinnst du die Runde
king_toad-reason-play-blocks = Du legst die { $number }, und { $needs }
king_toad-reason-play-saves-king = Mit der { $number } sparst du deinen Krötenkönig für einen Zug auf, in dem sonst nichts passt
king_toad-reason-play-comes-round = Wenn alle anderen eine Zahl legen, brauchst du danach eine { $number }, und die hast du
king_toad-reason-play = Dann hast du noch { king_toad-cards }, und { $needs }
king_toad-reason-call-nobody-has = Niemand sonst kann eine { $number } haben, also bist du noch mal dran
king_toad-reason-call-nobody-seems-to-have = Bisher sieht es so aus, als hätte sonst niemand eine { $number }, und wenn keine kommt, bist du noch mal dran
king_toad-reason-call-safe = Wer nur noch eine Karte hat, kann keine { $number } haben
king_toad-reason-call-follows = Kommt eine { $number }, passt danach deine { $next }, und kommt keine, bist du noch mal dran
king_toad-reason-call-odds =
    Die { $number } steckt { $copies }-mal in { $unseen } { $unseen ->
        [one] unbekannter Karte
       *[other] unbekannten Karten
    }, und wenn keine kommt, bist du noch mal dran

## The board

king_toad-your-hand = Deine Hand
king_toad-hand-of = Die Hand von { $name }
king_toad-hand-shown = { king_toad-hand-of }:
king_toad-held = { king_toad-card }, du hast { $count } davon
king_toad-playable = Kann gelegt werden
king_toad-tally =
    { $have } von { $of } { $of ->
        [one] Krötentaler
       *[other] Krötentalern
    }
king_toad-draw-pile = Nachziehstapel, { king_toad-cards }
king_toad-play-pile = Der Stapel in der Mitte zeigt { king_toad-a-card }
king_toad-play-pile-empty = Der Stapel in der Mitte ist leer
king_toad-play-pile-remark = Hier werden die Karten gelegt.
king_toad-track-called = Angesagt ist die { $number }
king_toad-track-any = Jede Zahl passt
king_toad-track-needed = Eine { $number } wird gebraucht
king_toad-calls = Die Ansage des Königs
king_toad-call = { $number } ansagen
king_toad-tickle = Den König kitzeln
king_toad-keep-it = Behalten
king_toad-sit-out = Auslassen
king_toad-race-times = Die Zeiten im Wettrennen
king_toad-racers = Wer mitgerannt ist
king_toad-seconds = { $seconds } s
king_toad-penalty = mit Strafzeit
king_toad-head-start = minus { $time } Vorsprung

## Speech bubbles and comic-strip words. Each has room for about eight letters.

king_toad-says-go = QUAK!
king_toad-says-tongue = Schlurp!
king_toad-says-tickled = Hihi!
king_toad-says-puzzled = Nanu?
king_toad-says-pass = Ich passe

## Prompts

king_toad-prompt-go = { ribbit } Los!
king_toad-prompt-count = Wie oft kommt die Zunge? Zähl mit!
king_toad-prompt-count-and-tap = Zähl mit, dann tippe auf diese Zahl!
king_toad-prompt-count-for-lot = Zähl mit! Das Los entscheidet.
king_toad-prompt-calls =
    { WHO($who) ->
        [you] Du sagst die { $number } an!
       *[one] { $who } sagt die { $number } an!
    }
king_toad-prompt-raced = Wer war am schnellsten?
king_toad-prompt-cannot-race = Du hast keine { $number }.
king_toad-prompt-race = Tippe beim zweiten „{ ribbit }“ auf die { $number }!
king_toad-prompt-in-lot = Deine { $number } ist im Lostopf.
king_toad-prompt-call = Welche Zahl sagt der König an?
king_toad-prompt-drew = Du ziehst { king_toad-a-card }.
king_toad-prompt-drew-fitting = Du ziehst { king_toad-a-card }!
king_toad-prompt-draw = Nichts passt, also zieh eine Karte.
king_toad-prompt-pass = Nichts zu legen, nichts zu ziehen.
king_toad-prompt-extra-turn = Noch mal du: Jede Zahl passt!
king_toad-prompt-play = Du bist dran: Leg { SAY($cards, join: "or") }.

## Why a tap does nothing

king_toad-refused-king-races = Der König rennt nicht mit. Schau den anderen zu!
king_toad-refused-not-your-turn = Du bist noch nicht dran.
king_toad-refused-second-draw = Du ziehst nur eine Karte pro Zug.
king_toad-refused-nothing-to-draw = Es gibt nichts mehr zu ziehen.
king_toad-refused-can-play = Du darfst nur ziehen, wenn du nichts legen kannst.
king_toad-refused-lot = Hier entscheidet das Los, du musst nicht tippen.
king_toad-refused-over = Das Spiel ist vorbei.
king_toad-refused-not-drawn = Nach dem Ziehen darfst du nur die neue Karte legen, wenn sie passt.
king_toad-refused-king-last = Ein Krötenkönig darf nicht deine letzte Karte sein.
king_toad-refused-wrong-number = Du brauchst eine { $number } oder einen Krötenkönig.

## The rules

king_toad-rule-goal-title = Werde deine Karten los
king_toad-rule-goal = Alle haben sechs Karten. Legst du deine letzte, gewinnst du die Runde und einen Krötentaler. Mit drei Krötentalern gewinnst du das Spiel, wenn der Gastgeber keine andere Zahl gewählt hat.
king_toad-rule-count-title = Zähl 1, 2, 3, 4
king_toad-rule-count = Wenn du dran bist, legst du die nächste Zahl. Nach der 4 kommt wieder die 1. Die Seerosenblätter zeigen, welche Zahl gebraucht wird, und deine passenden Karten leuchten.
king_toad-rule-draw-title = Nichts passt? Zieh
king_toad-rule-draw = Zieh eine Karte. Wenn sie passt, darfst du sie sofort legen oder behalten.
king_toad-rule-call-title = Der Krötenkönig sagt eine Zahl an
king_toad-rule-call = Ein Krötenkönig passt immer, darf aber nicht deine letzte Karte sein. Wähl eine Zahl: Er ruft „{ ribbit }“, streckt so oft die Zunge heraus und ruft noch mal „{ ribbit }“. Die anderen müssen mitzählen, wenn der Gastgeber nicht „{ lobby-help-count }“ eingeschaltet hat.
king_toad-rule-race-title = Wettrennen!
king_toad-rule-race = Beim zweiten „{ ribbit }“ tippen alle anderen ganz schnell auf diese Zahl oder drücken ihre Taste. Nur die schnellste Karte bleibt liegen, und von ihr aus wird weitergezählt. Wer zu früh oder falsch tippt, verliert einen Moment.
king_toad-rule-again-title = Niemand hat sie? Noch mal du
king_toad-rule-again = Rennt niemand mit, ist noch mal dran, wer den König gelegt hat. Dann passt jede Zahl.
