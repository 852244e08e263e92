### Made by a model, and not yet checked by a native speaker.
### Whatever is counted is feminine, unless it has a .gender. A need that stands alone and is "negative" gets "no … ningún".
### A deed is an infinitive, unless a card's text asks for mood: "command".

## Lists

list-card-conditions = { list-and }
    .before = { $items }, { $last }
list-card-options = { list-or }
list-card-traits = { $items } y { $last }
    .before = { $items }, { $last }
list-card-scores = { $items }; { $last }
list-card-barred = { $items } ni { $last }

## Which frogs

card-frogs = { $form ->
    [many] ranas{ SIZE($colours) ->
        [0] { "" }
       *[other] { " " }{ SAY($colours, join: "or", agree: "frogs") }
    }
   *[one] rana{ SIZE($colours) ->
        [0] { "" }
       *[other] { " " }{ SAY($colours, join: "or", agree: "frog") }
    }
}{ SIZE($traits) ->
    [0] { "" }
   *[other] { " " }{ SAY($traits, join: "card-traits") }
}{ SIZE($barred) ->
    [0] { "" }
   *[other] { " " }{ $form ->
        [many] que no sean { SAY($barred, join: "card-barred", agree: "frogs") }
       *[one] que no sea { SAY($barred, join: "card-barred", agree: "frog") }
    }
}
card-frogs-called = { $form ->
    [many] ranas «{ $name }»
   *[one] rana «{ $name }»
}
card-frogs-named = { card-frogs-called }
card-trait-odd = de peso impar
card-trait-even = de peso par
card-trait-weight = de peso { $span }
card-trait-worth = de valor { $span }
card-trait-power = { $power ->
    [visible] con poder «arriba»
    [covered] con poder «al cubrirla»
    [weight] con poder de peso
    [arrival] con poder de llegada
    [placed] con poder «al colocarla»
    [end] con poder final
   *[none] sin poder
}
card-span = { $low }-{ $high }
card-span-from-minus = { $low } a { $high }
card-span-or-more = { $low } o más
card-span-or-less = { $high } o menos
card-a = una { $what }
card-many = { SAY($what, form: "many") }

## What is counted

card-count-colour = { $form ->
    [many] colores distintos
   *[one] color distinto
}
    .gender = masculine
card-count-commonest-colour = { $form ->
    [many] ranas del color más repetido
   *[one] rana del color más repetido
}
card-count-longest-run = { $form ->
    [many] ranas en la racha más larga de un color
   *[one] rana en la racha más larga de un color
}
card-count-colour-change = { $form ->
    [many] cambios de color de rana a rana
   *[one] cambio de color de rana a rana
}
    .gender = masculine
card-count-colour-pair = { $form ->
    [many] ranas sobre otra de su color
   *[one] rana sobre otra de su color
}
card-count-weight-pair = { $form ->
    [many] ranas sobre otra de su peso
   *[one] rana sobre otra de su peso
}
card-count-step = { $form ->
    [many] ranas que pesen justo 1 menos que la de debajo
   *[one] rana que pese justo 1 menos que la de debajo
}
card-count-different-weight = { $form ->
    [many] pesos distintos
   *[one] peso distinto
}
    .gender = masculine
card-count-total-weight = { $form ->
    [many] unidades de peso
   *[one] unidad de peso
}
card-count-point = { $form ->
    [many] puntos impresos
   *[one] punto impreso
}
    .gender = masculine
card-count-point-of = { $form ->
    [many] puntos impresos
   *[one] punto impreso
} en { SAY($frogs, form: "many") }
    .gender = masculine
card-count-frog-card = { $form ->
    [many] cartas de rana
   *[one] carta de rana
}
card-count-hat = { $form ->
    [many] sombreros
   *[one] sombrero
}
    .gender = masculine
card-count-gnat = { $form ->
    [many] mosquitos
   *[one] mosquito
}
    .gender = masculine
card-count-gnat-held = { $form ->
    [many] mosquitos que tengas
   *[one] mosquito que tengas
}
    .gender = masculine
card-count-stack = { $form ->
    [many] torres
   *[one] torre
}
card-count-tallest = { $form ->
    [many] ranas en tu torre más alta
   *[one] rana en tu torre más alta
}
card-count-set = { $form ->
    [many] grupos de { $colours }
   *[one] grupo de { $colours }
}
    .gender = masculine
card-count-top = { $form ->
    [many] { SAY($frogs, form: "many") } en la cima
   *[one] { $frogs } en la cima
}
card-count-bottom = { $form ->
    [many] { SAY($frogs, form: "many") } en la base
   *[one] { $frogs } en la base
}
card-count-on = { $form ->
    [many] { SAY($frogs, form: "many") } justo sobre { $below }
   *[one] { $frogs } justo sobre { $below }
}
card-count-within = { $form ->
    [many] { SAY($what, form: "many") } { $where }
   *[one] { $what } { $where }
}
    .gender = { GENDER($what) }
card-where-here = en esta torre
card-where-all = entre todas tus torres
card-where-others = en tus otras torres
card-where-rivals = en las torres rivales
card-where-above = por encima de esta rana
card-where-below = por debajo de esta rana

## What a stack or a player must have

card-amount = { $n } { $n ->
    [1] { $what }
   *[other] { SAY($what, form: "many") }
}
card-need-at-least = al menos { card-amount }
card-need-at-most = como mucho { card-amount }
card-need-exactly = exactamente { card-amount }
card-need-no = { $form ->
    [none] { GENDER($what) ->
        [masculine] ningún
       *[feminine] ninguna
    } { $what }
   *[zero] cero { SAY($what, form: "many") }
}
    .gender = negative
card-need-one = { GENDER($what) ->
    [masculine] algún
   *[feminine] alguna
} { $what }
card-need-odd = un número impar de { SAY($what, form: "many") }
card-need-even = un número par de { SAY($what, form: "many") }
card-need-only = solo { SAY($what, form: "many") }
card-need-more = más { SAY($what, form: "many") } que { SAY($other, form: "many") }
card-need-as-many = el mismo número de { SAY($what, form: "many") } que de { SAY($other, form: "many") }
card-need-most = más { SAY($what, form: "many") } que { $stacks ->
    [true] cualquier torre rival
   *[false] cualquier rival
}
card-need-fewest = menos { SAY($what, form: "many") } que { $stacks ->
    [true] cualquier torre rival
   *[false] cualquier rival
}
card-need-same-colour = todas las ranas del mismo color{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-all-colours = todas las ranas de colores distintos{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-all-weights = todas las ranas de pesos distintos{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
}
card-need-any = { SAY($options, join: "card-options") }
card-need-either = ({ SAY($options, join: "card-options") })
card-need-first-option = { $need }
card-needs = { SAY($needs, join: "card-conditions") }
    .has = { GENDER($needs) ->
        [negative] no tiene { SAY($needs, form: "none") }
       *[other] tiene { card-needs }
    }

## Clauses that follow "if"

card-has = { $whose ->
    [you] { GENDER($needs) ->
        [negative] no tienes { SAY($needs, form: "none") }
       *[other] tienes { card-needs }
    }
    [seen] { GENDER($needs) ->
        [negative] no ves { SAY($needs, form: "none") }
       *[other] ves { card-needs }
    }
    [this] esta torre { card-needs.has }
    [pad] su torre { card-needs.has }
   *[stack] la torre { card-needs.has }
}
card-has-all = { SAY($clauses, join: "card-conditions") }
card-has-any = { SAY($options, join: "card-options") }
card-has-either = ({ SAY($options, join: "card-options") })

## Scores

card-rate = por cada { SIZE($n) ->
    [0] { $what }
   *[other] { $n } { SAY($what, form: "many") }
}
card-most-points = { SIZE($limit) ->
    [0] { "" }
   *[other] { " " }(hasta { $limit } { $limit ->
        [one] punto
       *[other] puntos
    })
}
card-score = { $points }
card-score-always = { $points } con cualquier torre
card-score-for = { $points } si la torre { card-needs.has }
card-score-per = { $points } { card-rate }{ card-most-points }
card-score-ladder = { $points } por { $counts } o más { SAY($what, form: "many") }
card-score-times-card = esta carta vale { $times ->
    [3] el triple
   *[2] el doble
}
card-score-times = las { SAY($frogs, form: "many") }{ SIZE($where) ->
    [0] { "" }
   *[other] { " " }{ $where }
} valen { $times ->
    [3] el triple
   *[2] el doble
}{ card-most-points }
card-score-if = { $score } si { $condition }
card-scores = { SAY($scores, join: "card-scores") }

## Places in the pond

card-each-here = { $arrival ->
    [true] ella
   *[false] tu casilla
}
card-each-beside = cada carta junto a { $arrival ->
    [true] ella
   *[false] ti
}
card-each-diagonally = cada carta en diagonal junto a { $arrival ->
    [true] ella
   *[false] ti
}
card-each-in-row = cada una de las demás cartas de { $arrival ->
    [true] su
   *[false] tu
} fila
card-each-in-column = cada una de las demás cartas de { $arrival ->
    [true] su
   *[false] tu
} columna
card-each-in-corners = cada esquina del estanque
card-each-at-whirlpools = cada carta junto a un remolino
card-each-everywhere = cada una de las demás cartas del estanque
card-each-on-coupons = cada cupón del estanque
card-each-on = cada { $frogs } del estanque
card-one-here = la carta de tu casilla
card-one-beside = una carta junto a ti
card-one-diagonally = una carta en diagonal junto a ti
card-one-in-row = una carta de tu fila
card-one-in-column = una carta de tu columna
card-one-in-corners = una carta de una esquina
card-one-at-whirlpools = una carta junto a un remolino
card-one-everywhere = una carta del estanque
card-one-on-coupons = un cupón del estanque
card-one-on = una { $frogs } del estanque
card-rival-any = un rival
card-rival-here = un rival de tu casilla
card-rival-that = ese rival

## What a player does

card-gnats = { $n } { $n ->
    [one] mosquito
   *[other] mosquitos
}
card-deed-gain = { $mood ->
    [command] gana
   *[infinitive] ganar
} { card-gnats }
card-deed-steal = { $mood ->
    [command] quita
   *[infinitive] quitar
} { card-gnats } a cada rival de tu casilla
card-deed-steal-around = { $mood ->
    [command] quita
   *[infinitive] quitar
} { card-gnats } a cada rival
card-deed-steal-from = { $mood ->
    [command] quita
   *[infinitive] quitar
} { card-gnats } a { $rival }
card-deed-lose = { $mood ->
    [command] pierde
   *[infinitive] perder
} { card-gnats }
card-deed-drop = { $mood ->
    [command] pon
   *[infinitive] poner
} { card-gnats } en { $places }
card-deed-collect = { $mood ->
    [command] toma
   *[infinitive] tomar
} los mosquitos de { $places }
card-deed-gather = { $mood ->
    [command] atrae
   *[infinitive] atraer
} los mosquitos de { $places }
card-deed-get = { $mood ->
    [command] toma
   *[infinitive] tomar
} una carta «{ $card }»
card-deed-get-any = { $mood ->
    [command] toma
   *[infinitive] tomar
} una carta morada
card-deed-take-back = { $mood ->
    [command] recupera
   *[infinitive] recuperar
} { $kind ->
    [leap] tus Saltos
    [rest] tus Descansos
    [catch] tus Capturas
   *[all] todos tus descartes
}
card-deed-take-back-one = { $mood ->
    [command] recupera
   *[infinitive] recuperar
} tu carta «{ $card }»
card-deed-take-back-any = { $mood ->
    [command] recupera
   *[infinitive] recuperar
} la carta que quieras
card-deed-keep = { $mood ->
    [command] conserva
   *[infinitive] conservar
} las cartas que has jugado
card-deed-go = { $mood ->
    [command] avanza
   *[infinitive] avanzar
} { $n } casillas
card-deed-wrap = { $mood ->
    [command] todos los bordes son remolinos para ti
   *[infinitive] usar cualquier borde como remolino
}
card-deed-diagonal = { $mood ->
    [command] salta
   *[infinitive] saltar
} en diagonal
card-deed-push = { $mood ->
    [command] empuja
   *[infinitive] empujar
} una casilla a { $rival }
card-deed-take-frog = { $mood ->
    [command] quita
   *[infinitive] quitar
} a { $rival } { $frog } de la cima de una torre
card-deed-swap = { $mood ->
    [command] intercambia
   *[infinitive] intercambiar
} una rana de la cima con { $rival }
card-deed-win = { $mood ->
    [command] ganas
   *[infinitive] ganar
} los choques
card-deed-move = { $mood ->
    [command] pasa
   *[infinitive] pasar
} una rana de la cima a otra de tus torres
card-deed-fish = { $mood ->
    [command] toma
   *[infinitive] tomar
} del río { $frog }
card-deed-look = { $mood ->
    [command] mira
   *[infinitive] mirar
} { $n ->
    [one] la primera carta
   *[other] las { $n } primeras cartas
} del mazo
card-deed-draw = { $mood ->
    [command] toma
   *[infinitive] tomar
} { $n ->
    [one] la primera carta
   *[other] una de las { $n } primeras cartas
} del mazo
card-deed-hold-two = { $mood ->
    [command] puedes guardar
   *[infinitive] guardar
} dos ranas en la mano
card-deed-hop = { $mood ->
    [command] brinca
   *[infinitive] brincar
} a { $place }
card-deed-catch = { $mood ->
    [command] atrapa
   *[infinitive] atrapar
} { $place }
card-deed-choose = { $mood ->
    [command] elige: { SAY($deeds, join: "or", mood: "command") }
   *[infinitive] elegir: { SAY($deeds, join: "or") }
}
card-deed-pay = { $mood ->
    [command] paga
   *[infinitive] pagar
} { card-gnats } para { $deeds }
card-deed-per = { $mood ->
    [command] { SAY($deed, mood: "command") }
   *[infinitive] { $deed }
} { card-rate }{ SIZE($limit) ->
    [0] { "" }
   *[other] { " " }(hasta { $limit } { $limit ->
        [one] mosquito
       *[other] mosquitos
    })
}
card-deed-may = { $mood ->
    [command] puedes { $deed }
   *[infinitive] { $deed } (si quieres)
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

card-deed-weighs = pesa { SAY($weights, join: "or") }, según convenga
card-deed-size = cuenta como { $n } ranas
card-deed-slides = puede colarse bajo cualquiera de tus torres
card-deed-carries = aguanta una rana de peso { $n } o menos
card-deed-carries-nothing = no aguanta ninguna rana
card-deed-carries-only = solo aguanta { SAY($frogs, form: "many") }
card-deed-carries-any = aguanta cualquier { $frogs }, pese lo que pese
card-deed-sits-on = se sienta sobre cualquier { $frogs }, pese lo que pese
card-deed-sits-only-on = solo puede empezar una torre o sentarse sobre { $frog }

## When a power acts

card-when-leap = cuando saltes
card-when-whirlpool = cuando saltes por un remolino
card-when-blocked-leap = cuando tu salto quede bloqueado
card-when-crowded-leap = cuando saltes a una casilla con alguien
card-when-rest = cuando descanses
card-when-lone-rest = cuando descanses a solas
card-when-crowded-rest = cuando descanses en compañía
card-when-squander = cuando tu Captura falle por un choque
card-when-spend = cuando gastes un mosquito
card-when-catch = cuando atrapes { SIZE($frog) ->
    [0] algo
   *[other] { $frog }
}
card-when-catch-coupon = cuando atrapes un cupón
card-when-rival-catch = cuando un rival atrape { SIZE($frog) ->
    [0] algo
   *[other] { $frog }
}
card-when-hat = cuando tomes un sombrero

## Whole texts

card-text-plain = Sin poder.
card-text-wild = Cuenta como todos los colores.
card-text-wild-and = Cuenta como todos los colores. { $power }
card-text-weight = { CAPITAL($does) }.
card-text-visible = Mientras esté arriba: { SAY($does, mood: "command") }.
card-text-moment = Mientras esté arriba: { $moment }, { SAY($does, mood: "command") }.
card-text-arrival = Al llegar al estanque: { SAY($does, mood: "command") }.
card-text-covered = Al cubrirla con { $frog }: { SAY($does, mood: "command") }.
card-text-hat-on = Al cubrirla con un sombrero: { SAY($does, mood: "command") }.
card-text-placed = Al colocarla{ SIZE($frog) ->
    [0] { "" }
   *[other] { " " }sobre { $frog }
}: { SAY($does, mood: "command") }.
card-text-end = Al final: { $score }.
card-text-scores = { CAPITAL($score) }.
card-text-no-score = No da puntos.
card-text-goal = { $points } si { $condition }.
card-text-basic-rest = Recupera tus descartes. Gana un mosquito si tienes compañía, y otro si alguien juega ahí una Captura.
card-text-basic-catch = Toma la carta de tu casilla y sus mosquitos, salvo que alguien más juegue ahí una Captura.
card-text-basic-leap = Avanza una casilla y recupera un Descanso y una Captura.
card-text-kind = { $kind }.
card-text-purple = { $kind }: { SAY($does, mood: "command") }.
card-text-landed = { $kind }. Si sale bien, { SAY($does, mood: "command") }.
card-joins-any = Juégala con cualquier acción
card-joins-leap = Juégala con un Salto
card-joins-rest = Juégala con un Descanso
card-joins-catch = Juégala con una Captura
card-is-leap = Un Salto en cualquier dirección
card-is-diagonal = Un Salto en diagonal
card-is-rest = Un Descanso
card-is-catch = Una Captura
card-is-other = Juégala como tu acción

## Words between the small pictures on a card

card-sign-all = todas
card-sign-only = solo
card-sign-no = sin
card-sign-odd = impar
card-sign-even = par
card-sign-if = si
card-sign-or = o
card-sign-max = máx.
card-sign-for = por
card-sign-of = de
card-sign-on = sobre
card-sign-onto = en
card-sign-at = en
