### Made by a model, and not yet checked by a native speaker.
### Whatever is counted is feminine, unless it has a .gender. A need that stands alone and is "negative" gets "ne … aucun".
### A deed is an infinitive, unless a card's text asks for mood: "command".

## Lists

list-card-conditions = { $items } et { $last }
    .before = { $items }, { $last }
list-card-options = { $items } ou { $last }
list-card-traits = { $items } et { $last }
    .before = { $items }, { $last }
list-card-scores = { $items } ; { $last }
list-card-barred = { $items } et non { $last }

## Which frogs

card-frogs = { $form ->
    [many] grenouilles{ SIZE($colours) ->
        [0] { "" }
       *[other] { " " }{ SAY($colours, join: "or", agree: "frogs") }
    }{ SIZE($barred) ->
        [0] { "" }
       *[other] { " " }non { SAY($barred, join: "card-barred", agree: "frogs") }
    }
   *[one] grenouille{ SIZE($colours) ->
        [0] { "" }
       *[other] { " " }{ SAY($colours, join: "or", agree: "frog") }
    }{ SIZE($barred) ->
        [0] { "" }
       *[other] { " " }non { SAY($barred, join: "card-barred", agree: "frog") }
    }
}{ SIZE($traits) ->
    [0] { "" }
   *[other] { " " }{ SAY($traits, join: "card-traits") }
}
card-frogs-called = { $form ->
    [many] grenouilles « { $name } »
   *[one] grenouille « { $name } »
}
card-frogs-named = { card-frogs-called }
card-trait-odd = de poids impair
card-trait-even = de poids pair
card-trait-weight = de poids { $span }
card-trait-worth = de valeur { $span }
card-trait-power = { $power ->
    [visible] à pouvoir de sommet
    [covered] à pouvoir « quand on la couvre »
    [weight] à pouvoir de poids
    [arrival] à pouvoir d’arrivée
    [placed] à pouvoir de pose
    [end] à pouvoir de fin
   *[none] sans pouvoir
}
card-span = { $low } à { $high }
card-span-from-minus = { $low } à { $high }
card-span-or-more = { $low } ou plus
card-span-or-less = { $high } ou moins
card-a = une { $what }
card-many = { SAY($what, form: "many") }

## What is counted

card-count-colour = { $form ->
    [many] couleurs différentes
   *[one] couleur différente
}
card-count-commonest-colour = { $form ->
    [many] grenouilles de la couleur la plus présente
   *[one] grenouille de la couleur la plus présente
}
card-count-longest-run = { $form ->
    [many] grenouilles dans la plus longue suite d’une couleur
   *[one] grenouille dans la plus longue suite d’une couleur
}
card-count-colour-change = { $form ->
    [many] changements de couleur entre voisines
   *[one] changement de couleur entre voisines
}
    .gender = masculine
card-count-colour-pair = { $form ->
    [many] grenouilles posées sur la même couleur
   *[one] grenouille posée sur la même couleur
}
card-count-weight-pair = { $form ->
    [many] grenouilles posées sur le même poids
   *[one] grenouille posée sur le même poids
}
card-count-step = { $form ->
    [many] grenouilles pesant juste 1 de moins que celle du dessous
   *[one] grenouille pesant juste 1 de moins que celle du dessous
}
card-count-different-weight = { $form ->
    [many] poids différents
   *[one] poids différent
}
    .gender = masculine
card-count-total-weight = { $form ->
    [many] unités de poids
   *[one] unité de poids
}
card-count-point = { $form ->
    [many] points imprimés
   *[one] point imprimé
}
    .gender = masculine
card-count-point-of = { $form ->
    [many] points imprimés
   *[one] point imprimé
} sur les { SAY($frogs, form: "many") }
    .gender = masculine
card-count-frog-card = { $form ->
    [many] cartes grenouille
   *[one] carte grenouille
}
card-count-hat = { $form ->
    [many] chapeaux
   *[one] chapeau
}
    .gender = masculine
card-count-gnat = { $form ->
    [many] moucherons
   *[one] moucheron
}
    .gender = masculine
card-count-gnat-held = { $form ->
    [many] moucherons que tu as
   *[one] moucheron que tu as
}
    .gender = masculine
card-count-stack = { $form ->
    [many] piles
   *[one] pile
}
card-count-tallest = { $form ->
    [many] grenouilles dans ta plus haute pile
   *[one] grenouille dans ta plus haute pile
}
card-count-set = { $form ->
    [many] séries { $colours }
   *[one] série { $colours }
}
card-count-top = { $form ->
    [many] { SAY($frogs, form: "many") } au sommet
   *[one] { $frogs } au sommet
}
card-count-bottom = { $form ->
    [many] { SAY($frogs, form: "many") } tout en bas
   *[one] { $frogs } tout en bas
}
card-count-on = { $form ->
    [many] { SAY($frogs, form: "many") } posées sur { $below }
   *[one] { $frogs } posée sur { $below }
}
card-count-within = { $form ->
    [many] { SAY($what, form: "many") } { $where }
   *[one] { $what } { $where }
}
    .gender = { GENDER($what) }
card-where-here = dans cette pile
card-where-all = dans l’ensemble de tes piles
card-where-others = dans tes autres piles
card-where-rivals = dans les piles adverses
card-where-above = au-dessus de cette grenouille
card-where-below = en dessous de cette grenouille

## What a stack or a player must have

card-amount = { $n } { $n ->
    [one] { $what }
   *[other] { SAY($what, form: "many") }
}
card-need-at-least = au moins { card-amount }
card-need-at-most = au plus { card-amount }
card-need-exactly = exactement { card-amount }
card-need-no = { $form ->
    [none] { GENDER($what) ->
        [masculine] aucun
       *[feminine] aucune
    }
   *[zero] zéro
} { $what }
    .gender = negative
card-need-one = { GENDER($what) ->
    [masculine] un
   *[feminine] une
} { $what }
card-need-odd = un nombre impair { STARTS($what, with: "a e é i o u") ->
    [yes] d’
   *[no] de{ " " }
}{ SAY($what, form: "many") }
card-need-even = un nombre pair { STARTS($what, with: "a e é i o u") ->
    [yes] d’
   *[no] de{ " " }
}{ SAY($what, form: "many") }
card-need-only = uniquement des { SAY($what, form: "many") }
card-need-more = plus { STARTS($what, with: "a e é i o u") ->
    [yes] d’
   *[no] de{ " " }
}{ SAY($what, form: "many") } que { STARTS($other, with: "a e é i o u") ->
    [yes] d’
   *[no] de{ " " }
}{ SAY($other, form: "many") }
card-need-as-many = exactement autant { STARTS($what, with: "a e é i o u") ->
    [yes] d’
   *[no] de{ " " }
}{ SAY($what, form: "many") } que { STARTS($other, with: "a e é i o u") ->
    [yes] d’
   *[no] de{ " " }
}{ SAY($other, form: "many") }
card-need-most = plus { STARTS($what, with: "a e é i o u") ->
    [yes] d’
   *[no] de{ " " }
}{ SAY($what, form: "many") } que { $stacks ->
    [true] chaque pile adverse
   *[false] chaque adversaire
}
card-need-fewest = moins { STARTS($what, with: "a e é i o u") ->
    [yes] d’
   *[no] de{ " " }
}{ SAY($what, form: "many") } que { $stacks ->
    [true] chaque pile adverse
   *[false] chaque adversaire
}
card-need-same-colour = des grenouilles toutes de la même couleur{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-all-colours = des grenouilles toutes de couleurs différentes{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-all-weights = des grenouilles toutes de poids différents{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-any = { SAY($options, join: "card-options") }
card-need-either = ({ SAY($options, join: "card-options") })
card-need-first-option = { $need }
card-needs = { SAY($needs, join: "card-conditions") }
    .has = { GENDER($needs) ->
        [negative] n’a { SAY($needs, form: "none") }
       *[other] a { card-needs }
    }

## Clauses that follow "if"

card-has = { $whose ->
    [you] { GENDER($needs) ->
        [negative] tu n’as { SAY($needs, form: "none") }
       *[other] tu as { card-needs }
    }
    [seen] { GENDER($needs) ->
        [negative] tu ne vois { SAY($needs, form: "none") }
       *[other] tu vois { card-needs }
    }
    [this] cette pile { card-needs.has }
    [pad] sa pile { card-needs.has }
   *[stack] la pile { card-needs.has }
}
card-has-all = { SAY($clauses, join: "card-conditions") }
card-has-any = { SAY($options, join: "card-options") }
card-has-either = ({ SAY($options, join: "card-options") })

## Scores

card-rate = { SIZE($n) ->
    [0] par { $what }
   *[other] par lot de { $n } { SAY($what, form: "many") }
}
card-most-points = { SIZE($limit) ->
    [0] { "" }
   *[other] { " " }(jusqu’à { $limit } { $limit ->
        [one] point
       *[other] points
    })
}
card-score = { $points }
card-score-always = { $points } pour n’importe quelle pile
card-score-for = { $points } si la pile { card-needs.has }
card-score-per = { $points } { card-rate }{ card-most-points }
card-score-ladder = { $points } pour { $counts } { SAY($what, form: "many") } ou plus
card-score-times-card = cette carte compte { $times ->
    [3] triple
   *[2] double
}
card-score-times = les { SAY($frogs, form: "many") }{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
} comptent { $times ->
    [3] triple
   *[2] double
}{ card-most-points }
card-score-if = { $score } si { $condition }
card-scores = { SAY($scores, join: "card-scores") }

## Places in the pond

card-each-here = { $arrival ->
    [true] elle
   *[false] ta case
}
card-each-beside = chaque carte à côté { $arrival ->
    [true] d’elle
   *[false] de toi
}
card-each-diagonally = chaque carte voisine { $arrival ->
    [true] d’elle
   *[false] de toi
} en diagonale
card-each-in-row = chaque autre carte de { $arrival ->
    [true] sa
   *[false] ta
} rangée
card-each-in-column = chaque autre carte de { $arrival ->
    [true] sa
   *[false] ta
} colonne
card-each-in-corners = chaque coin de la mare
card-each-at-whirlpools = chaque carte au bord d’un tourbillon
card-each-everywhere = chaque autre carte de la mare
card-each-on-coupons = chaque bon de la mare
card-each-on = chaque { $frogs } de la mare
card-one-here = la carte de ta case
card-one-beside = une carte à côté de toi
card-one-diagonally = une carte voisine en diagonale
card-one-in-row = une carte de ta rangée
card-one-in-column = une carte de ta colonne
card-one-in-corners = une carte d’un coin de la mare
card-one-at-whirlpools = une carte au bord d’un tourbillon
card-one-everywhere = une carte de la mare
card-one-on-coupons = un bon de la mare
card-one-on = une { $frogs } de la mare
card-rival-any = un adversaire
card-rival-here = un adversaire sur ta case
card-rival-that = cet adversaire

## What a player does

card-gnats = { $n } { $n ->
    [one] moucheron
   *[other] moucherons
}
card-deed-gain = { $mood ->
    [command] gagne
   *[infinitive] gagner
} { card-gnats }
card-deed-steal = { $mood ->
    [command] chipe
   *[infinitive] chiper
} { card-gnats } à chaque adversaire sur ta case
card-deed-steal-around = { $mood ->
    [command] chipe
   *[infinitive] chiper
} { card-gnats } à chaque adversaire
card-deed-steal-from = { $mood ->
    [command] chipe
   *[infinitive] chiper
} { card-gnats } à { $rival }
card-deed-lose = { $mood ->
    [command] perds
   *[infinitive] perdre
} { card-gnats }
card-deed-drop = { $mood ->
    [command] pose
   *[infinitive] poser
} { card-gnats } sur { $places }
card-deed-collect = { $mood ->
    [command] prends
   *[infinitive] prendre
} les moucherons sur { $places }
card-deed-gather = { $mood ->
    [command] elle attire
   *[infinitive] attirer
} les moucherons posés sur { $places }
card-deed-get = { $mood ->
    [command] prends
   *[infinitive] prendre
} une carte « { $card } »
card-deed-get-any = { $mood ->
    [command] prends
   *[infinitive] prendre
} une carte violette
card-deed-take-back = { $mood ->
    [command] reprends
   *[infinitive] reprendre
} { $kind ->
    [leap] tes Sauts
    [rest] tes Repos
    [catch] tes Prises
   *[all] toute ta défausse
}
card-deed-take-back-one = { $mood ->
    [command] reprends
   *[infinitive] reprendre
} ta carte « { $card } »
card-deed-take-back-any = { $mood ->
    [command] reprends
   *[infinitive] reprendre
} une carte de ton choix
card-deed-keep = { $mood ->
    [command] garde
   *[infinitive] garder
} les cartes que tu as jouées
card-deed-go = { $mood ->
    [command] avance
   *[infinitive] avancer
} de { $n } cases
card-deed-wrap = { $mood ->
    [command] chaque bord est un tourbillon pour toi
   *[infinitive] traverser chaque bord comme un tourbillon
}
card-deed-diagonal = { $mood ->
    [command] saute
   *[infinitive] sauter
} en diagonale
card-deed-push = { $mood ->
    [command] pousse
   *[infinitive] pousser
} d’une case { $rival }
card-deed-take-frog = { $mood ->
    [command] prends
   *[infinitive] prendre
} à { $rival } { $frog } au sommet d’une pile
card-deed-swap = { $mood ->
    [command] échange
   *[infinitive] échanger
} une grenouille du sommet avec { $rival }
card-deed-win = { $mood ->
    [command] tu gagnes
   *[infinitive] gagner
} les bousculades
card-deed-move = { $mood ->
    [command] déplace
   *[infinitive] déplacer
} une grenouille du sommet sur une autre de tes piles
card-deed-fish = { $mood ->
    [command] prends
   *[infinitive] prendre
} { $frog } dans la rivière
card-deed-look = { $mood ->
    [command] regarde
   *[infinitive] regarder
} { $n ->
    [one] la première carte
   *[other] les { $n } premières cartes
} de la pioche
card-deed-draw = { $mood ->
    [command] prends
   *[infinitive] prendre
} { $n ->
    [one] la première carte
   *[other] une des { $n } premières cartes
} de la pioche
card-deed-hold-two = { $mood ->
    [command] tu peux garder
   *[infinitive] garder
} deux grenouilles en main
card-deed-hop = { $mood ->
    [command] bondis
   *[infinitive] bondir
} sur { $place }
card-deed-catch = { $mood ->
    [command] attrape
   *[infinitive] attraper
} { $place }
card-deed-choose = { $mood ->
    [command] au choix, { SAY($deeds, join: "or", mood: "command") }
   *[infinitive] choisir : { SAY($deeds, join: "or") }
}
card-deed-pay = { $mood ->
    [command] paie
   *[infinitive] payer
} { card-gnats } pour { $deeds }
card-deed-per = { $mood ->
    [command] { SAY($deed, mood: "command") }
   *[infinitive] { $deed }
} { card-rate }{ SIZE($limit) ->
    [0] { "" }
   *[other] { " " }(jusqu’à { $limit } { $limit ->
        [one] moucheron
       *[other] moucherons
    })
}
card-deed-may = { $mood ->
    [command] tu peux { $deed }
   *[infinitive] { $deed } (si tu veux)
}
card-deed-if = { $mood ->
    [command] { SAY($deed, mood: "command") }
   *[infinitive] { $deed }
} si { $condition }
card-deeds = { $mood ->
    [command] { SAY($deeds, mood: "command") }
   *[infinitive] { $deeds }
}
card-deeds-apart = { $mood ->
    [command] { SAY($deeds, join: "semicolon", mood: "command") }
   *[infinitive] { SAY($deeds, join: "semicolon") }
}

## What a frog with a weight power does

card-deed-weighs = pèse { SAY($weights, join: "or") }, comme ça t’arrange
card-deed-size = compte pour { $n } grenouilles
card-deed-slides = peut se glisser sous n’importe laquelle de tes piles
card-deed-carries = porte une grenouille de poids { $n } ou moins
card-deed-carries-nothing = ne porte aucune grenouille
card-deed-carries-only = ne porte que des { SAY($frogs, form: "many") }
card-deed-carries-any = porte toute { $frogs }, quel que soit le poids
card-deed-sits-on = se pose sur toute { $frogs }, quel que soit le poids
card-deed-sits-only-on = peut seulement commencer une pile ou se poser sur { $frog }

## When a power acts

card-when-leap = quand tu sautes
card-when-whirlpool = quand tu sautes par un tourbillon
card-when-blocked-leap = quand ton saut est bloqué
card-when-crowded-leap = quand tu sautes sur une case occupée
card-when-rest = quand tu te reposes
card-when-lone-rest = quand tu te reposes sans compagnie
card-when-crowded-rest = quand tu te reposes en compagnie
card-when-squander = quand ta Prise rate dans une bousculade
card-when-spend = quand tu dépenses un moucheron
card-when-catch = quand tu attrapes { SIZE($frog) ->
    [0] une carte
   *[other] { $frog }
}
card-when-catch-coupon = quand tu attrapes un bon
card-when-rival-catch = quand un adversaire attrape { SIZE($frog) ->
    [0] une carte
   *[other] { $frog }
}
card-when-hat = quand tu prends un chapeau

## Whole texts

card-text-plain = Aucun pouvoir.
card-text-wild = Compte pour toutes les couleurs.
card-text-wild-and = Compte pour toutes les couleurs. { $power }
card-text-weight = { CAPITAL($does) }.
card-text-visible = Tant qu’elle est au sommet : { SAY($does, mood: "command") }.
card-text-moment = Tant qu’elle est au sommet : { $moment }, { SAY($does, mood: "command") }.
card-text-arrival = En arrivant dans la mare : { SAY($does, mood: "command") }.
card-text-covered = Quand on la couvre d’{ $frog } : { SAY($does, mood: "command") }.
card-text-hat-on = Quand on la couvre d’un chapeau : { SAY($does, mood: "command") }.
card-text-placed = Quand on la pose{ SIZE($frog) ->
    [0] { "" }
   *[other] { " " }sur { $frog }
} : { SAY($does, mood: "command") }.
card-text-end = À la fin : { $score }.
card-text-scores = { CAPITAL($score) }.
card-text-no-score = Ne rapporte rien.
card-text-goal = { $points } si { $condition }.
card-text-basic-rest = Reprends ta défausse. Gagne un moucheron si tu as de la compagnie, et un autre si quelqu’un y joue une Prise.
card-text-basic-catch = Prends la carte de ta case et ses moucherons, sauf si quelqu’un d’autre y joue aussi une Prise.
card-text-basic-leap = Avance d’une case, puis reprends un Repos et une Prise.
card-text-kind = { $kind }.
card-text-purple = { $kind } : { SAY($does, mood: "command") }.
card-text-landed = { $kind }. Si elle réussit, { SAY($does, mood: "command") }.
card-joins-any = À jouer avec n’importe quelle action
card-joins-leap = À jouer avec un Saut
card-joins-rest = À jouer avec un Repos
card-joins-catch = À jouer avec une Prise
card-is-leap = Un Saut dans la direction de ton choix
card-is-diagonal = Un Saut en diagonale
card-is-rest = Un Repos
card-is-catch = Une Prise
card-is-other = À jouer comme action

## Words between the small pictures on a card

card-sign-all = toutes
card-sign-only = que
card-sign-no = sans
card-sign-odd = impair
card-sign-even = pair
card-sign-if = si
card-sign-or = ou
card-sign-max = max
card-sign-for = pour
card-sign-of = de
card-sign-on = sur
card-sign-onto = sur
card-sign-at = à
