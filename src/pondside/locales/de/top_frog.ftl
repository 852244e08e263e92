### Made by a model, and not yet checked by a native speaker.

top_frog-title = Top-Frosch
top_frog-summary = Trickse die anderen am Teich aus, staple deine Frösche und setz ihnen Hüte auf.
top_frog-option-round_limit = Rundenlimit

top_frog-gnats = { $gnats ->
    [one] { $gnats } Mücke
   *[other] { $gnats } Mücken
}
top_frog-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
top_frog-cards = { $cards ->
    [one] { $cards } Karte
   *[other] { $cards } Karten
}
top_frog-coupon = { $case ->
    [nominative] ein Gutschein
    [dative] einem Gutschein
   *[accusative] einen Gutschein
}
top_frog-empty-space = { $case ->
    [nominative] ein leeres Feld
    [dative] einem leeren Feld
   *[accusative] ein leeres Feld
}
top_frog-stack = { $stack ->
    [1] den Seerosenturm
   *[other] Turm { $stack }
}
    .dative = { $stack ->
        [1] dem Seerosenturm
       *[other] Turm { $stack }
    }
    .from = { $stack ->
        [1] vom Seerosenturm
       *[other] von Turm { $stack }
    }
top_frog-direction = { $direction ->
    [northeast] nach Nordosten
    [east] nach Osten
    [southeast] nach Südosten
    [south] nach Süden
    [southwest] nach Südwesten
    [west] nach Westen
    [northwest] nach Nordwesten
   *[north] nach Norden
}
top_frog-play-towards = { $card } { top_frog-direction }
top_frog-play-with-bonus = { $play } + { $bonus }
top_frog-play-held-frog = den Frosch aus der Hand

top_frog-laid-out = Der Teich ist ausgelegt. Diese Hüte gibt es: { $hats }.
top_frog-pads-dealt = { WHO($who) ->
    [you] { SIZE($pads) ->
        [one] Du bekommst das Seerosenblatt { $pads }.
       *[other] Du bekommst die Seerosenblätter { $pads }.
    }
   *[one] { SIZE($pads) ->
        [one] { $who } bekommt das Seerosenblatt { $pads }.
       *[other] { $who } bekommt die Seerosenblätter { $pads }.
    }
}
top_frog-pad-kept = { WHO($who) ->
    [you] Du behältst das Seerosenblatt { $pad }.
   *[one] { $who } behält das Seerosenblatt { $pad }.
}
top_frog-round = Runde { $round }.
top_frog-last-round = Runde { $round }, die letzte.
top_frog-spent = { WHO($who) ->
    [you] Du zahlst eine Mücke und holst „{ $card }“ zurück. Alle wählen neu.
   *[one] { $who } zahlt eine Mücke und holt „{ $card }“ zurück. Alle wählen neu.
}
top_frog-chose = { WHO($who) ->
    [you] Du wählst { $play }.
   *[one] { $who } wählt { $play }.
}
top_frog-revealed = { SAY($first, opens: "yes") }; { SAY($rest, join: "semicolon") }.
top_frog-plays = { WHO($who) ->
    [you] { top_frog-plays.you }
   *[one] { $who } spielt { $play }
}
    .you = { $opens ->
        [yes] Du spielst { $play }
       *[no] du spielst { $play }
    }
top_frog-leapt = { WHO($who) ->
    [you] Du springst { top_frog-direction } auf { $space }.
   *[one] { $who } springt { top_frog-direction } auf { $space }.
}
top_frog-leapt-through-whirlpool = { WHO($who) ->
    [you] Du springst { top_frog-direction } durch einen Strudel auf { $space }.
   *[one] { $who } springt { top_frog-direction } durch einen Strudel auf { $space }.
}
top_frog-leap-blocked = { WHO($who) ->
    [you] Du kommst { top_frog-direction } nicht weiter.
   *[one] { $who } kommt { top_frog-direction } nicht weiter.
}
top_frog-took-back = { WHO($who) ->
    [you] Du holst { top_frog-took-back.cards } zurück.
   *[one] { $who } holt { top_frog-took-back.cards } zurück.
}
    .cards = { SIZE($cards) ->
        [one] „{ $cards }“
       *[other] die Karten { $cards }
    }
top_frog-took-back-by-card = { WHO($who) ->
    [you] { $source }: Du holst { top_frog-took-back.cards } zurück.
   *[one] { $source }: { $who } holt { top_frog-took-back.cards } zurück.
}
top_frog-rested = { WHO($who) ->
    [you] Du machst Pause und holst { top_frog-cards } zurück.
   *[one] { $who } macht Pause und holt { top_frog-cards } zurück.
}
top_frog-rested-in-company = { WHO($who) ->
    [you] Du machst Pause, holst { top_frog-cards } zurück und bekommst { top_frog-gnats }.
   *[one] { $who } macht Pause, holt { top_frog-cards } zurück und bekommt { top_frog-gnats }.
}
top_frog-squandered = Gerangel zwischen { SAY($who, case: "dative") } um { $card }! Mücken landen auf { $spaces }.
top_frog-went-under = { CAPITAL($card, case: "nominative") } kommt unter den Nachziehstapel.
top_frog-coupon-wasted = { WHO($who) ->
    [you] Du hast keinen Turm für einen Hut, also kommt der Gutschein unter den Nachziehstapel.
   *[one] { $who } hat keinen Turm für einen Hut, also kommt der Gutschein unter den Nachziehstapel.
}
top_frog-put-under = { WHO($who) ->
    [you] Du legst { $card } unter den Nachziehstapel.
   *[one] { $who } legt { $card } unter den Nachziehstapel.
}
top_frog-caught = { WHO($who) ->
    [you] { $gnats ->
        [0] Du fängst { $card }.
       *[other] Du fängst { $card } und { top_frog-gnats }.
    }
   *[one] { $gnats ->
        [0] { $who } fängt { $card }.
       *[other] { $who } fängt { $card } und { top_frog-gnats }.
    }
}
top_frog-placed = { WHO($who) ->
    [you] Du setzt { $card } auf { top_frog-stack }.
   *[one] { $who } setzt { $card } auf { top_frog-stack }.
}
top_frog-slid = { WHO($who) ->
    [you] Du schiebst { $card } unter { top_frog-stack }.
   *[one] { $who } schiebt { $card } unter { top_frog-stack }.
}
top_frog-held = { WHO($who) ->
    [you] Du behältst { $card } auf der Hand.
   *[one] { $who } behält { $card } auf der Hand.
}
top_frog-hat-taken = { WHO($who) ->
    [you] Du krönst { top_frog-stack } mit dem Hut „{ $hat }“. Das bringt { top_frog-points }.
   *[one] { $who } krönt { top_frog-stack } mit dem Hut „{ $hat }“. Das bringt { top_frog-points }.
}
top_frog-gained = { WHO($who) ->
    [you] { $source }: Du bekommst { top_frog-gnats }.
   *[one] { $source }: { $who } bekommt { top_frog-gnats }.
}
top_frog-collected = { WHO($who) ->
    [you] { $source }: Du nimmst { top_frog-gnats } von { $spaces }.
   *[one] { $source }: { $who } nimmt { top_frog-gnats } von { $spaces }.
}
top_frog-stole = { WHO($who) ->
    [you] { $source }: Du stibitzt { top_frog-gnats } von { SAY($rival, case: "dative") }.
   *[one] { $source }: { $who } stibitzt { top_frog-gnats } von { SAY($rival, case: "dative") }.
}
top_frog-lost = { WHO($who) ->
    [you] { $source }: Du verlierst { top_frog-gnats }.
   *[one] { $source }: { $who } verliert { top_frog-gnats }.
}
top_frog-gathered = { $source } lockt { top_frog-gnats } von { $spaces } an.
top_frog-dropped = { SIZE($spaces) ->
    [one] { $source } legt { top_frog-gnats } auf { $spaces }.
   *[other] { $source } legt je { top_frog-gnats } auf { $spaces }.
}
top_frog-got = { WHO($who) ->
    [you] { $source }: Du bekommst die Karte „{ $card }“.
   *[one] { $source }: { $who } bekommt die Karte „{ $card }“.
}
top_frog-none-left = { $source }: Für { SAY($who, case: "accusative") } ist keine Karte „{ $card }“ mehr da.
top_frog-keeps-played = { WHO($who) ->
    [you] { $source }: Du behältst die gespielten Karten.
   *[one] { $source }: { $who } behält die gespielten Karten.
}
top_frog-passed-up = { WHO($who) ->
    [you] { $source }: Du sagst Nein.
   *[one] { $source }: { $who } sagt Nein.
}
top_frog-hopped = { WHO($who) ->
    [you] { $source }: Du hüpfst auf { $space }.
   *[one] { $source }: { $who } hüpft auf { $space }.
}
top_frog-pushed = { WHO($who) ->
    [you] { $source }: Du schubst { SAY($rival, case: "accusative") } auf { $space }.
   *[one] { $source }: { $who } schubst { SAY($rival, case: "accusative") } auf { $space }.
}
top_frog-aimed = { WHO($who) ->
    [you] { $source }: Du zielst auf { $space }.
   *[one] { $source }: { $who } zielt auf { $space }.
}
top_frog-won-squander = { WHO($who) ->
    [you] Auf { $space } gibt es ein Gerangel, und du gewinnst.
   *[one] Auf { $space } gibt es ein Gerangel, und { $who } gewinnt.
}
top_frog-deck-top = { $count ->
    [one] die oberste Karte des Nachziehstapels
   *[other] die obersten { $count } Karten des Nachziehstapels
}
top_frog-looked = { WHO($who) ->
    [you] { $source }: Du siehst dir { top_frog-deck-top } an.
   *[one] { $source }: { $who } sieht sich { top_frog-deck-top } an.
}
top_frog-looked-and-saw = { WHO($who) ->
    [you] { $source }: Du siehst dir { top_frog-deck-top } an: { $cards }.
   *[one] { $source }: { $who } sieht sich { top_frog-deck-top } an: { $cards }.
}
top_frog-fished = { WHO($who) ->
    [you] { $source }: Du nimmst { $card } aus dem Fluss.
   *[one] { $source }: { $who } nimmt { $card } aus dem Fluss.
}
top_frog-drew = { WHO($who) ->
    [you] { $source }: Du nimmst { $card } vom Nachziehstapel.
   *[one] { $source }: { $who } nimmt { $card } vom Nachziehstapel.
}
top_frog-took-frog = { WHO($who) ->
    [you] { $source }: Du nimmst { $card } von { SAY($rival, case: "dative") }.
   *[one] { $source }: { $who } nimmt { $card } von { SAY($rival, case: "dative") }.
}
top_frog-moved-frog = { WHO($who) ->
    [you] { $source }: Du setzt { $card } auf { top_frog-stack } um.
   *[one] { $source }: { $who } setzt { $card } auf { top_frog-stack } um.
}
top_frog-swapped = { WHO($who) ->
    [you] { $source }: Du tauschst { $gave } gegen { $got } von { SAY($rival, case: "dative") }.
   *[one] { $source }: { $who } tauscht { $gave } gegen { $got } von { SAY($rival, case: "dative") }.
}
top_frog-joined-river = { CAPITAL($card, case: "nominative") } kommt in den Fluss.
top_frog-floated = { CAPITAL($card, case: "nominative") } treibt nach { $space }.
top_frog-scored = { WHO($who) ->
    [you] Du kommst auf { $total }: { $frogs } für Frösche, { $hats } für Hüte, { $pad_points } für das Seerosenblatt { $pad } und { $gnats } für Mücken.
   *[one] { $who } kommt auf { $total }: { $frogs } für Frösche, { $hats } für Hüte, { $pad_points } für das Seerosenblatt { $pad } und { $gnats } für Mücken.
}
top_frog-game-ended = { WHO($who) ->
    [you] { top_frog-ending }, und du gewinnst!
    [one] { top_frog-ending }, und { $who } gewinnt!
    [you-and-others] { top_frog-ending }, und der Sieg geht an { SAY($who, case: "accusative") }!
   *[others] { top_frog-ending }, und { $who } teilen sich den Sieg!
}

top_frog-ending = { $ending ->
    [pond_dry] Der Teich lässt sich nicht mehr auffüllen
    [third_hat] Die Runde nach dem dritten Hut ist vorbei
    [round_limit] Das Rundenlimit ist erreicht
   *[last_hat] Der letzte Hut ist vergeben
}
top_frog-result = { $rounds ->
    [one] { top_frog-ending }. Das Spiel hat { $rounds } Runde gedauert.
   *[other] { top_frog-ending }. Das Spiel hat { $rounds } Runden gedauert.
}
top_frog-tie-to-hats = Bei Gleichstand gewinnt, wer mehr Hüte hat.
top_frog-tie-to-tallest = Bei Gleichstand gewinnt der höchste Turm.
top_frog-column-frogs = Frösche
top_frog-column-hats = Hüte
top_frog-column-pad = Blatt
top_frog-column-gnats = Mücken
top_frog-column-total = Summe

top_frog-note-blocked = versperrt: stehen bleiben und nichts zurückholen
top_frog-note-leap = auf { $space }, zu { SAY($card, case: "dative") }
top_frog-note-catch-later = nach den Sprüngen wählen, wo du fängst
top_frog-note-catch = nach { SAY($card, case: "dative") } schnappen
top_frog-note-rest = deine Ablage zurückholen
top_frog-note-frog = { $card } aus deiner Hand stapeln
top_frog-note-spend = eine Mücke zahlen und diese Karte zurückholen
top_frog-note-regain = diese Karte zurückholen
top_frog-note-place = auf { top_frog-stack }
top_frog-note-slide = unter { top_frog-stack }
top_frog-note-place-for = auf { top_frog-stack }, für { top_frog-points }
top_frog-note-slide-for = unter { top_frog-stack }, für { top_frog-points }
top_frog-note-hold = auf der Hand behalten
top_frog-note-hold-instead = statt { $card } auf der Hand behalten
top_frog-note-release = unter den Nachziehstapel legen

top_frog-ask-yes = Willst du?
top_frog-ask-steal-from = Bei wem stibitzt du?
top_frog-ask-push-whom = Wen schubst du?
top_frog-ask-push-where = { WHO($rival) ->
    [nobody] Wohin schubst du die Figur?
   *[one] Wohin schubst du { $rival }?
}
top_frog-ask-take-from = Von wem nimmst du?
top_frog-ask-take-frog = Welchen Frosch nimmst du?
top_frog-ask-swap-with = Mit wem tauschst du?
top_frog-ask-swap-take = { WHO($rival) ->
    [nobody] Welchen Frosch nimmst du?
   *[one] Welchen Frosch von { $rival } nimmst du?
}
top_frog-ask-swap-give = Welchen Frosch gibst du ab?
top_frog-ask-move-frog = Welchen Frosch setzt du um?
top_frog-ask-move-where = Auf welchen Turm?
top_frog-ask-fish = Welchen Frosch aus dem Fluss?
top_frog-ask-draw = Welche Karte nimmst du?
top_frog-ask-take-back = Welche Karte holst du zurück?
top_frog-ask-hop = Wohin hüpfst du?
top_frog-ask-catch = Wo fängst du?
top_frog-ask-option = Was machst du?

top_frog-answer-no = alles so lassen, wie es ist
top_frog-answer-regain = „{ $card }“ zurückholen
top_frog-answer-seat = den Mitspieler auf { $space } mit { top_frog-gnats } wählen
top_frog-answer-hop = auf { $space } zu { SAY($card, case: "dative") } hüpfen
top_frog-answer-push = die Figur auf { $space } zu { SAY($card, case: "dative") } schubsen
top_frog-answer-catch = { $card } auf { $space } fangen
top_frog-answer-put = ihn auf { top_frog-stack } setzen
top_frog-answer-move = { $card } { top_frog-stack.from } umsetzen
top_frog-answer-give = { $card } { top_frog-stack.from } abgeben
top_frog-answer-take = { $card } nehmen

top_frog-refusal-has-hat = Dieser Turm trägt schon einen Hut.
top_frog-refusal-no-frog = Ein Hut braucht einen Frosch, der ihn trägt.
top_frog-refusal-capped = Auf diesem Turm sitzt ein Hut, da passt nichts mehr drauf.
top_frog-refusal-carries-nothing = { $below } trägt keinen Frosch.
top_frog-refusal-carries-only = { $below } trägt nur { SAY($frogs, join: "or", form: "many", case: "accusative") }.
top_frog-refusal-sits-only-on = { $frog } setzt sich nur auf { SAY($frogs, join: "or", case: "accusative") }.
top_frog-refusal-carries-less = { $frog } ist zu schwer: { $below } trägt höchstens { $most }.
top_frog-refusal-too-heavy = { $frog } ist zu schwer für { $below }.
top_frog-weighed = { $name } ({ SAY($weights, join: "or") })

top_frog-reason-other = Du bleibst auf { $space }, und die Karte sagt: { SAY($effect, mood: "command") }
top_frog-reason-answer = Mit „{ $source }“ kannst du { $answer }
top_frog-reason-frog = { $card } bringt auf der Hand nichts, im Turm aber { top_frog-points }
top_frog-reason-pad = { $pad } zählt so: { $scoring }
top_frog-reason-pad-goal = { $pad } bringt { top_frog-points }. Dafür brauchst du { SAY($goal, case: "accusative") }
top_frog-reason-regain = So hast du „{ $card }“ in der nächsten Runde wieder auf der Hand
top_frog-reason-catch = Du schnappst nach { SAY($prize, case: "dative") }, und { $threat }. { $use }
top_frog-reason-risky-catch = Du schnappst nach { SAY($prize, case: "dative") }, aber { $threat }. { $use }
top_frog-reason-far-catch = Die Karte sagt: { SAY($effect, mood: "command") }. Das Feld wählst du nach den Sprüngen
top_frog-reason-rest-by-catcher = Ein Fang auf deinem Feld bringt deiner Pause 2 Mücken, und { $threat }
top_frog-reason-rest-in-place = Du bleibst auf { $space }. In Gesellschaft bringt deine Pause dort eine Mücke
top_frog-reason-rest-for-card = Du holst „{ $card }“ zurück und bleibst bei { SAY($near, case: "dative") }
top_frog-reason-rest-for-cards = { $catch ->
    [true] Du holst { top_frog-cards } zurück, darunter einen Fang, und bleibst bei { SAY($near, case: "dative") }
   *[false] Du holst { top_frog-cards } zurück und bleibst bei { SAY($near, case: "dative") }
}
top_frog-reason-blocked = Der Teichrand ist im Weg. So bleibst du auf { $space }, ohne Pause oder Fang zu spielen
top_frog-reason-leap = { $catch ->
    [true] Du holst einen Fang zurück und landest auf { $space } bei { SAY($prize, case: "dative") }. { $use }
   *[false] Du landest auf { $space } bei { SAY($prize, case: "dative") }. { $use }
}
top_frog-reason-spend-for-catch = Du kaufst „{ $card }“ zurück und kannst nach { SAY($prize, case: "dative") } schnappen. { $use }
top_frog-reason-spend-for-rest = Du kaufst „{ $card }“ zurück, und { $threat }
top_frog-reason-spend = Du kaufst „{ $card }“ zurück und kannst die Karte noch in dieser Runde spielen
top_frog-reason-meets-goal = Das bringt { top_frog-points } und erfüllt das Ziel von „{ $pad }“. Dafür gibt es noch { $more } dazu
top_frog-reason-adds-to-pad = Das bringt { top_frog-points } und noch { $more } dazu für { $pad }
top_frog-reason-slide = Das bringt { top_frog-points }, und oben auf { top_frog-stack.dative } bleibt alles, wie es ist
top_frog-reason-gifts = Das bringt { top_frog-points } und dazu { $gifts }
top_frog-gift = eine Karte „{ $card }“
top_frog-reason-stack = Das bringt { top_frog-points }. Darauf { top_frog-to-come }
top_frog-to-come = { $fitting ->
    [one] passt
   *[other] passen
} { $fitting } von { $left } { $left ->
    [one] Frosch
   *[other] Fröschen
} aus Teich, Fluss und Nachziehstapel
top_frog-reason-hold-misfit = { $card } passt auf keinen deiner Türme und wartet deshalb auf deiner Hand
top_frog-reason-release-misfit = { $card } passt auf keinen deiner Türme und kommt deshalb unter den Nachziehstapel
top_frog-reason-hold = So hebst du { $card } für später auf. Stapelst du jetzt, { top_frog-to-come } darauf
top_frog-reason-release = Deine Türme bleiben, wie sie sind. Stapelst du { $card }, { top_frog-to-come } darauf
top_frog-reason-hat = Der Hut „{ $hat }“ bringt { top_frog-points } auf { top_frog-stack.dative }
top_frog-reason-hat-for-pad = { $goal ->
    [true] { top_frog-reason-hat } und erfüllt das Ziel deines Seerosenblatts
   *[false] { top_frog-reason-hat } und macht dein Seerosenblatt wertvoller
}
top_frog-reason-last-hat = { top_frog-reason-hat }, und als letzter Hut beendet er das Spiel
top_frog-threat-catchers = { $rivals ->
    [one] auf { $space } hat { $rivals } Mitspieler einen Fang auf der Hand
   *[other] auf { $space } haben { $rivals } Mitspieler einen Fang auf der Hand
}
top_frog-threat-harmless = auf { $space } hat kein Mitspieler einen Fang auf der Hand
top_frog-threat-alone = du bist auf { $space } allein
top_frog-prize-with-gnats = { SAY($card, case: "dative") } mit { top_frog-gnats } darauf

top_frog-use-hat = Dafür gäbe es einen Hut, der bis zu { top_frog-points } bringt
top_frog-use-no-hat = Dafür gäbe es keinen Hut, denn dir fehlt ein passender Turm
top_frog-use-misfit = Dieser Frosch passt auf keinen deiner Türme
top_frog-use-pad = { $goal ->
    [true] Dieser Frosch würde das Ziel deines Seerosenblatts erfüllen
   *[false] Dieser Frosch würde dein Seerosenblatt wertvoller machen
}
top_frog-use-stack = Diesen Frosch kannst du für { top_frog-points } stapeln
