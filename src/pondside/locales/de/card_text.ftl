### Made by a model, and not yet checked by a native speaker.
### Whatever is counted or needed is in the accusative, and is masculine unless it has a .gender. Frogs take a $case.
### A deed is an infinitive, unless a card's text asks for mood: "command".

## Lists

list-card-conditions = { $items } und { $last }
    .before = { $items }, { $last }
list-card-options = { $items } oder { $last }
list-card-traits = { $items } und { $last }
    .before = { $items }, { $last }
list-card-scores = { $items }; { $last }
list-card-barred = { $items }, nicht { $last }

## Which frogs

card-frogs = { SIZE($colours) ->
    [0] { "" }
   *[other] { card-frogs.colours }{ " " }
}{ card-frogs.noun }{ SIZE($barred) ->
    [0] { "" }
   *[other] { " " }(nicht { SAY($barred, join: "card-barred") })
}{ SIZE($traits) ->
    [0] { "" }
   *[other] { " " }mit { SAY($traits, join: "card-traits") }
}
    .noun = { $form ->
        [many] { $case ->
            [dative] Fröschen
           *[nominative] Frösche
        }
       *[one] Frosch
    }
    .colours = { $case ->
        [dative] { SAY($colours, join: "or", ending: "en") }
        [accusative] { $form ->
            [many] { SAY($colours, join: "or", ending: "e") }
           *[one] { SAY($colours, join: "or", ending: "en") }
        }
       *[nominative] { $form ->
            [many] { SAY($colours, join: "or", ending: "e") }
           *[one] { SAY($colours, join: "or", ending: "er") }
        }
    }
card-frogs-called = { $form ->
    [many] { $case ->
        [dative] Fröschen
       *[nominative] Frösche
    }
   *[one] Frosch
} namens „{ $name }“
card-frogs-named = { card-frogs-called }
card-trait-odd = ungeradem Gewicht
card-trait-even = geradem Gewicht
card-trait-weight = Gewicht { $span }
card-trait-worth = Wert { $span }
card-trait-power = { $power ->
    [visible] Oben-Kraft
    [covered] Zudeck-Kraft
    [weight] Gewichtskraft
    [arrival] Ankunftskraft
    [placed] Stapelkraft
    [end] Schlusskraft
   *[none] keiner Kraft
}
card-span = { $low }–{ $high }
card-span-from-minus = { $low } bis { $high }
card-span-or-more = { $low } oder mehr
card-span-or-less = { $high } oder weniger
card-a = { $case ->
    [accusative] einen { SAY($what, case: "accusative") }
    [dative] einem { SAY($what, case: "dative") }
   *[nominative] ein { $what }
}
card-many = { $case ->
    [dative] { SAY($what, form: "many", case: "dative") }
   *[nominative] { SAY($what, form: "many") }
}

## What is counted

card-count-colour = { $form ->
    [many] verschiedene Farben
   *[one] Farbe
}
    .gender = feminine
card-count-commonest-colour = { $form ->
    [many] Frösche der häufigsten Farbe
   *[one] Frosch der häufigsten Farbe
}
card-count-longest-run = { $form ->
    [many] Frösche in der längsten einfarbigen Folge
   *[one] Frosch in der längsten einfarbigen Folge
}
card-count-colour-change = Farbwechsel von Frosch zu Frosch
card-count-colour-pair = { $form ->
    [many] Frösche auf gleicher Farbe
   *[one] Frosch auf gleicher Farbe
}
card-count-weight-pair = { $form ->
    [many] Frösche auf gleichem Gewicht
   *[one] Frosch auf gleichem Gewicht
}
card-count-step = { $form ->
    [many] Frösche auf einem um genau 1 schwereren
   *[one] Frosch auf einem um genau 1 schwereren
}
card-count-different-weight = { $form ->
    [many] verschiedene Gewichtszahlen
   *[one] Gewichtszahl
}
    .gender = feminine
card-count-total-weight = { $form ->
    [many] Gewichtseinheiten
   *[one] Gewichtseinheit
}
    .gender = feminine
card-count-point = { $form ->
    [many] aufgedruckte Punkte
   *[one] aufgedruckten Punkt
}
card-count-point-of = { $form ->
    [many] aufgedruckte Punkte
   *[one] aufgedruckten Punkt
} auf { SAY($frogs, form: "many", case: "dative") }
card-count-frog-card = { $form ->
    [many] Froschkarten
   *[one] Froschkarte
}
    .gender = feminine
card-count-hat = { $form ->
    [many] Hüte
   *[one] Hut
}
card-count-gnat = { $form ->
    [many] Mücken
   *[one] Mücke
}
    .gender = feminine
card-count-gnat-held = { $form ->
    [many] eigene Mücken
   *[one] eigene Mücke
}
    .gender = feminine
card-count-stack = { $form ->
    [many] Türme
   *[one] Turm
}
card-count-tallest = { $form ->
    [many] Frösche in deinem höchsten Turm
   *[one] Frosch in deinem höchsten Turm
}
card-count-set = { $form ->
    [many] Farbsätze ({ $colours })
   *[one] Farbsatz ({ $colours })
}
card-count-top = { $form ->
    [many] { SAY($frogs, form: "many", case: "accusative") } ganz oben
   *[one] { SAY($frogs, case: "accusative") } ganz oben
}
card-count-bottom = { $form ->
    [many] { SAY($frogs, form: "many", case: "accusative") } ganz unten
   *[one] { SAY($frogs, case: "accusative") } ganz unten
}
card-count-on = { $form ->
    [many] { SAY($frogs, form: "many", case: "accusative") } direkt auf { SAY($below, case: "dative") }
   *[one] { SAY($frogs, case: "accusative") } direkt auf { SAY($below, case: "dative") }
}
card-count-within = { $form ->
    [many] { SAY($what, form: "many", case: "accusative") } { $where }
   *[one] { SAY($what, case: "accusative") } { $where }
}
    .gender = { GENDER($what) }
card-where-here = in diesem Turm
card-where-all = in all deinen Türmen
card-where-others = in deinen anderen Türmen
card-where-rivals = in fremden Türmen
card-where-above = über diesem Frosch
card-where-below = unter diesem Frosch

## What a stack or a player must have

card-amount = { $n } { $n ->
    [one] { SAY($what, case: "accusative") }
   *[other] { SAY($what, form: "many", case: "accusative") }
}
card-need-at-least = mindestens { card-amount }
card-need-at-most = höchstens { card-amount }
card-need-exactly = genau { card-amount }
card-need-no = { GENDER($what) ->
    [feminine] keine
   *[masculine] keinen
} { SAY($what, case: "accusative") }
card-need-one = { GENDER($what) ->
    [feminine] eine
   *[masculine] einen
} { SAY($what, case: "accusative") }
card-need-odd = eine ungerade Anzahl { SAY($what, form: "many", case: "accusative") }
card-need-even = eine gerade Anzahl { SAY($what, form: "many", case: "accusative") }
card-need-only = nur { SAY($what, form: "many", case: "accusative") }
card-need-more = mehr { SAY($what, form: "many", case: "accusative") } als { SAY($other, form: "many", case: "accusative") }
card-need-as-many = genauso viele { SAY($what, form: "many", case: "accusative") } wie { SAY($other, form: "many", case: "accusative") }
card-need-most = mehr { SAY($what, form: "many", case: "accusative") } als { $stacks ->
    [true] jeder fremde Turm
   *[false] jeder Mitspieler
}
card-need-fewest = weniger { SAY($what, form: "many", case: "accusative") } als { $stacks ->
    [true] jeder fremde Turm
   *[false] jeder Mitspieler
}
card-need-same-colour = nur Frösche einer Farbe{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-all-colours = lauter verschiedenfarbige Frösche{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-all-weights = lauter verschieden schwere Frösche{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-any = { SAY($options, join: "card-options") }
card-need-either = ({ SAY($options, join: "card-options") })
card-need-first-option = { $need }
card-needs = { SAY($needs, join: "card-conditions") }

## Clauses that follow "if"

card-has = { $whose ->
    [you] du { card-needs } hast
    [seen] du { card-needs } siehst
    [this] dieser Turm { card-needs } hat
    [pad] der Turm darauf { card-needs } hat
   *[stack] der Turm { card-needs } hat
}
card-has-all = { SAY($clauses, join: "card-conditions") }
card-has-any = { SAY($options, join: "card-options") }
card-has-either = ({ SAY($options, join: "card-options") })

## Scores

card-rate = { SIZE($n) ->
    [0] pro { SAY($what, case: "accusative") }
   *[other] je { $n } { SAY($what, form: "many", case: "accusative") }
}
card-most-points = { SIZE($limit) ->
    [0] { "" }
   *[other] { " " }(höchstens { $limit } { $limit ->
        [one] Punkt
       *[other] Punkte
    })
}
card-score = { $points }
card-score-always = { $points } für jeden beliebigen Turm
card-score-for = { $points }, wenn der Turm { card-needs } hat
card-score-per = { $points } { card-rate }{ card-most-points }
card-score-ladder = { $points } für { $counts } oder mehr { SAY($what, form: "many", case: "accusative") }
card-score-times-card = diese Karte zählt { $times ->
    [3] dreifach
   *[2] doppelt
}
card-score-times = { SAY($frogs, form: "many") }{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
} zählen { $times ->
    [3] dreifach
   *[2] doppelt
}{ card-most-points }
card-score-if = { $score }, wenn { $condition }
card-scores = { SAY($scores, join: "card-scores") }

## Places in the pond

card-each-here = { $arrival ->
    [true] { $case ->
        [dative] diesem
       *[accusative] diesen
    } Frosch
   *[false] { $case ->
        [dative] deinem
       *[accusative] dein
    } Feld
}
card-each-beside = { $case ->
    [dative] jeder
   *[accusative] jede
} Karte neben { $arrival ->
    [true] ihm
   *[false] dir
}
card-each-diagonally = { $case ->
    [dative] jeder
   *[accusative] jede
} Karte schräg neben { $arrival ->
    [true] ihm
   *[false] dir
}
card-each-in-row = { $case ->
    [dative] jeder anderen
   *[accusative] jede andere
} Karte in { $arrival ->
    [true] seiner
   *[false] deiner
} Reihe
card-each-in-column = { $case ->
    [dative] jeder anderen
   *[accusative] jede andere
} Karte in { $arrival ->
    [true] seiner
   *[false] deiner
} Spalte
card-each-in-corners = { $case ->
    [dative] jeder
   *[accusative] jede
} Ecke des Teichs
card-each-at-whirlpools = { $case ->
    [dative] jeder
   *[accusative] jede
} Karte an einem Strudel
card-each-everywhere = { $case ->
    [dative] jeder anderen
   *[accusative] jede andere
} Karte im Teich
card-each-on-coupons = { $case ->
    [dative] jedem
   *[accusative] jeden
} Gutschein im Teich
card-each-on = { $case ->
    [dative] jedem { SAY($frogs, case: "dative") }
   *[accusative] jeden { SAY($frogs, case: "accusative") }
} im Teich
card-one-here = die Karte auf deinem Feld
card-one-beside = eine Karte neben dir
card-one-diagonally = eine Karte schräg neben dir
card-one-in-row = eine Karte in deiner Reihe
card-one-in-column = eine Karte in deiner Spalte
card-one-in-corners = eine Eckkarte des Teichs
card-one-at-whirlpools = eine Karte an einem Strudel
card-one-everywhere = eine Karte im Teich
card-one-on-coupons = einen Gutschein im Teich
card-one-on = einen { SAY($frogs, case: "accusative") } im Teich
card-rival-any = { $case ->
    [accusative] einen
   *[dative] einem
} Mitspieler
card-rival-here = { $case ->
    [accusative] einen
   *[dative] einem
} Mitspieler auf deinem Feld
card-rival-that = { $case ->
    [accusative] diesen
   *[dative] diesem
} Mitspieler

## What a player does

card-gnats = { $n } { $n ->
    [one] Mücke
   *[other] Mücken
}
card-deed-gain = { $mood ->
    [command] nimm { card-gnats }
   *[infinitive] { card-gnats } nehmen
}
card-deed-steal = { $mood ->
    [command] stibitze jedem Mitspieler auf deinem Feld { card-gnats }
   *[infinitive] jedem Mitspieler auf deinem Feld { card-gnats } stibitzen
}
card-deed-steal-around = { $mood ->
    [command] stibitze jedem Mitspieler { card-gnats }
   *[infinitive] jedem Mitspieler { card-gnats } stibitzen
}
card-deed-steal-from = { $mood ->
    [command] stibitze { $rival } { card-gnats }
   *[infinitive] { $rival } { card-gnats } stibitzen
}
card-deed-lose = { $mood ->
    [command] verliere { card-gnats }
   *[infinitive] { card-gnats } abgeben
}
card-deed-drop = { $mood ->
    [command] lege { card-gnats } auf { $places }
   *[infinitive] { card-gnats } auf { $places } legen
}
card-deed-collect = { $mood ->
    [command] nimm die Mücken von { SAY($places, case: "dative") }
   *[infinitive] die Mücken von { SAY($places, case: "dative") } nehmen
}
card-deed-gather = { $mood ->
    [command] er lockt die Mücken von { SAY($places, case: "dative") } an
   *[infinitive] die Mücken von { SAY($places, case: "dative") } anlocken
}
card-deed-get = { $mood ->
    [command] nimm eine Karte „{ $card }“
   *[infinitive] eine Karte „{ $card }“ nehmen
}
card-deed-get-any = { $mood ->
    [command] nimm eine lila Karte
   *[infinitive] eine lila Karte nehmen
}
card-deed-take-back = { $mood ->
    [command] hol { card-deed-take-back.cards } zurück
   *[infinitive] { card-deed-take-back.cards } zurückholen
}
    .cards = { $kind ->
        [leap] deine Sprünge
        [rest] deine Pausen
        [catch] deine Fänge
       *[all] deine ganze Ablage
    }
card-deed-take-back-one = { $mood ->
    [command] hol deine Karte „{ $card }“ zurück
   *[infinitive] deine Karte „{ $card }“ zurückholen
}
card-deed-take-back-any = { $mood ->
    [command] hol eine Karte deiner Wahl zurück
   *[infinitive] eine Karte deiner Wahl zurückholen
}
card-deed-keep = { $mood ->
    [command] behalte die gespielten Karten
   *[infinitive] die gespielten Karten behalten
}
card-deed-go = { $mood ->
    [command] spring { $n } Felder weit
   *[infinitive] { $n } Felder weit springen
}
card-deed-wrap = { $mood ->
    [command] jeder Rand ist für dich ein Strudel
   *[infinitive] jeden Rand als Strudel nutzen
}
card-deed-diagonal = { $mood ->
    [command] spring schräg
   *[infinitive] schräg springen
}
card-deed-push = { $mood ->
    [command] schubse { SAY($rival, case: "accusative") } ein Feld weit
   *[infinitive] { SAY($rival, case: "accusative") } ein Feld weit schubsen
}
card-deed-take-frog = { $mood ->
    [command] nimm { $rival } { SAY($frog, case: "accusative") } oben vom Turm
   *[infinitive] { $rival } { SAY($frog, case: "accusative") } oben vom Turm nehmen
}
card-deed-swap = { $mood ->
    [command] tausche einen obersten Frosch mit { $rival }
   *[infinitive] einen obersten Frosch mit { $rival } tauschen
}
card-deed-win = { $mood ->
    [command] du gewinnst jedes Gerangel
   *[infinitive] jedes Gerangel gewinnen
}
card-deed-move = { $mood ->
    [command] setze einen obersten Frosch auf einen anderen deiner Türme
   *[infinitive] einen obersten Frosch auf einen anderen deiner Türme setzen
}
card-deed-fish = { $mood ->
    [command] nimm { SAY($frog, case: "accusative") } aus dem Fluss
   *[infinitive] { SAY($frog, case: "accusative") } aus dem Fluss nehmen
}
card-deed-look = { $mood ->
    [command] sieh dir { card-deed-look.cards } des Nachziehstapels an
   *[infinitive] { card-deed-look.cards } des Nachziehstapels ansehen
}
    .cards = { $n ->
        [one] die oberste Karte
       *[other] die obersten { $n } Karten
    }
card-deed-draw = { $mood ->
    [command] nimm { card-deed-draw.card } des Nachziehstapels
   *[infinitive] { card-deed-draw.card } des Nachziehstapels nehmen
}
    .card = { $n ->
        [one] die oberste Karte
       *[other] eine der obersten { $n } Karten
    }
card-deed-hold-two = { $mood ->
    [command] du darfst zwei Frösche auf der Hand behalten
   *[infinitive] zwei Frösche auf der Hand behalten
}
card-deed-hop = { $mood ->
    [command] hüpfe auf { $place }
   *[infinitive] auf { $place } hüpfen
}
card-deed-catch = { $mood ->
    [command] fange { $place }
   *[infinitive] { $place } fangen
}
card-deed-choose = { $mood ->
    [command] wähle: { SAY($deeds, join: "or", mood: "command") }
   *[infinitive] wählen: { SAY($deeds, join: "or") }
}
card-deed-pay = { card-gnats } zahlen und dafür { $deeds }
card-deed-per = { $mood ->
    [command] { SAY($deed, mood: "command") } { card-rate }
   *[infinitive] { card-rate } { $deed }
}{ SIZE($limit) ->
    [0] { "" }
   *[other] { " " }(höchstens { $limit } { $limit ->
        [one] Mücke
       *[other] Mücken
    })
}
card-deed-may = { $mood ->
    [command] du darfst { $deed }
   *[infinitive] auf Wunsch { $deed }
}
card-deed-if = { $mood ->
    [command] { SAY($deed, mood: "command") }
   *[infinitive] { $deed }
}, wenn { $condition }
card-deeds = { $mood ->
    [command] { SAY($deeds, mood: "command") }
   *[infinitive] { $deeds }
}
card-deeds-apart = { $mood ->
    [command] { SAY($deeds, join: "semicolon", mood: "command") }
   *[infinitive] { SAY($deeds, join: "semicolon") }
}

## What a frog with a weight power does

card-deed-weighs = wiegt { SAY($weights, join: "or") }, wie es gerade passt
card-deed-size = zählt als { $n } Frösche
card-deed-slides = darf unter jeden deiner Türme schlüpfen
card-deed-carries = trägt einen Frosch bis Gewicht { $n }
card-deed-carries-nothing = trägt keinen Frosch
card-deed-carries-only = trägt nur { SAY($frogs, form: "many", case: "accusative") }
card-deed-carries-any = trägt jeden { SAY($frogs, case: "accusative") }, egal wie schwer
card-deed-sits-on = sitzt auf jedem { SAY($frogs, case: "dative") }, egal wie leicht
card-deed-sits-only-on = beginnt einen Turm oder sitzt nur auf { SAY($frog, case: "dative") }

## When a power acts

card-when-leap = wenn du springst
card-when-whirlpool = wenn du durch einen Strudel springst
card-when-blocked-leap = wenn dein Sprung blockiert ist
card-when-crowded-leap = wenn du in Gesellschaft landest
card-when-rest = wenn du Pause machst
card-when-lone-rest = wenn du allein Pause machst
card-when-crowded-rest = wenn du in Gesellschaft Pause machst
card-when-squander = wenn dein Fang im Gerangel scheitert
card-when-spend = wenn du eine Mücke ausgibst
card-when-catch = wenn du { SIZE($frog) ->
    [0] etwas
   *[other] { SAY($frog, case: "accusative") }
} fängst
card-when-catch-coupon = wenn du einen Gutschein fängst
card-when-rival-catch = wenn ein Mitspieler { SIZE($frog) ->
    [0] etwas
   *[other] { SAY($frog, case: "accusative") }
} fängt
card-when-hat = wenn du einen Hut nimmst

## Whole texts

card-text-plain = Keine Kraft.
card-text-wild = Zählt als jede Farbe.
card-text-wild-and = Zählt als jede Farbe. { $power }
card-text-weight = { CAPITAL($does) }.
card-text-visible = Solange oben: { CAPITAL($does, mood: "command") }.
card-text-moment = Solange oben, { $moment }: { CAPITAL($does, mood: "command") }.
card-text-arrival = Bei der Ankunft im Teich: { CAPITAL($does, mood: "command") }.
card-text-covered = Beim Zudecken mit { SAY($frog, case: "dative") }: { CAPITAL($does, mood: "command") }.
card-text-hat-on = Beim Zudecken mit einem Hut: { CAPITAL($does, mood: "command") }.
card-text-placed = Beim Stapeln{ SIZE($frog) ->
    [0] { "" }
   *[other] { " " }auf { SAY($frog, case: "accusative") }
}: { CAPITAL($does, mood: "command") }.
card-text-end = Am Ende: { CAPITAL($score) }.
card-text-scores = { CAPITAL($score) }.
card-text-no-score = Bringt keine Punkte.
card-text-goal = { $points }, wenn { $condition }.
card-text-basic-rest = Hol deine Ablage zurück. In Gesellschaft bekommst du eine Mücke, und noch eine, wenn dort jemand einen Fang spielt.
card-text-basic-catch = Nimm die Karte auf deinem Feld samt Mücken, außer dort spielt noch jemand einen Fang.
card-text-basic-leap = Spring ein Feld weit, und hol dann eine Pause und einen Fang zurück.
card-text-kind = { $kind }.
card-text-purple = { $kind }: { CAPITAL($does, mood: "command") }.
card-text-landed = { $kind }. Wenn er gelingt: { CAPITAL($does, mood: "command") }.
card-joins-any = Zu jeder Aktion
card-joins-leap = Zu einem Sprung
card-joins-rest = Zu einer Pause
card-joins-catch = Zu einem Fang
card-is-leap = Ein Sprung in beliebige Richtung
card-is-diagonal = Ein schräger Sprung
card-is-rest = Eine Pause
card-is-catch = Ein Fang
card-is-other = Als deine Aktion

## Words between the small pictures on a card

card-sign-all = alle
card-sign-only = nur
card-sign-no = kein
card-sign-odd = unger.
card-sign-even = gerade
card-sign-if = wenn
card-sign-or = oder
card-sign-max = max.
card-sign-for = für
card-sign-of = von
card-sign-on = auf
card-sign-onto = auf
card-sign-at = an
