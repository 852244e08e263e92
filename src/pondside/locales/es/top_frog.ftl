### Made by a model, and not yet checked by a native speaker.

top_frog-title = Superrana
top_frog-summary = Adivina qué harán los demás en el estanque, apila las ranas que atrapes y ponles sombrero.
top_frog-option-round_limit = Límite de rondas

top_frog-gnats = { $gnats ->
    [one] { $gnats } mosquito
   *[other] { $gnats } mosquitos
}
top_frog-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
top_frog-cards = { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
}
top_frog-coupon = un cupón
top_frog-empty-space = una casilla vacía
top_frog-stack = { $stack ->
    [1] la torre del nenúfar
   *[other] la torre { $stack }
}
top_frog-direction = { $direction ->
    [northeast] al noreste
    [east] al este
    [southeast] al sureste
    [south] al sur
    [southwest] al suroeste
    [west] al oeste
    [northwest] al noroeste
   *[north] al norte
}
top_frog-play-towards = { $card } { top_frog-direction }
top_frog-play-with-bonus = { $play } + { $bonus }
top_frog-play-held-frog = la rana guardada

top_frog-laid-out = El estanque está listo. Los sombreros son: { $hats }.
top_frog-pads-dealt = { WHO($who) ->
    [you] { SIZE($pads) ->
        [one] Recibes el nenúfar { $pads }.
       *[other] Recibes los nenúfares { $pads }.
    }
   *[one] { SIZE($pads) ->
        [one] { $who } recibe el nenúfar { $pads }.
       *[other] { $who } recibe los nenúfares { $pads }.
    }
}
top_frog-pad-kept = { WHO($who) ->
    [you] Te quedas con el nenúfar { $pad }.
   *[one] { $who } se queda con el nenúfar { $pad }.
}
top_frog-round = Ronda { $round }.
top_frog-last-round = Ronda { $round }, la última.
top_frog-spent = { WHO($who) ->
    [you] Gastas un mosquito para recuperar { $card }. Todos vuelven a elegir.
   *[one] { $who } gasta un mosquito para recuperar { $card }. Todos vuelven a elegir.
}
top_frog-chose = { WHO($who) ->
    [you] Eliges { $play }.
   *[one] { $who } elige { $play }.
}
top_frog-revealed = { SAY($first, opens: "yes") }; { SAY($rest, join: "semicolon") }.
top_frog-plays = { WHO($who) ->
    [you] { top_frog-plays.you }
   *[one] { $who } juega { $play }
}
    .you = { $opens ->
        [yes] Juegas { $play }
       *[no] tú juegas { $play }
    }
top_frog-leapt = { WHO($who) ->
    [you] Saltas { top_frog-direction }, hasta { $space }.
   *[one] { $who } salta { top_frog-direction }, hasta { $space }.
}
top_frog-leapt-through-whirlpool = { WHO($who) ->
    [you] Saltas { top_frog-direction } por un remolino, hasta { $space }.
   *[one] { $who } salta { top_frog-direction } por un remolino, hasta { $space }.
}
top_frog-leap-blocked = { WHO($who) ->
    [you] Tu salto { top_frog-direction } queda bloqueado.
   *[one] El salto de { $who } { top_frog-direction } queda bloqueado.
}
top_frog-took-back = { WHO($who) ->
    [you] Recuperas { $cards }.
   *[one] { $who } recupera { $cards }.
}
top_frog-took-back-by-card = { WHO($who) ->
    [you] { $source }: recuperas { $cards }.
   *[one] { $source }: { $who } recupera { $cards }.
}
top_frog-rested = { WHO($who) ->
    [you] Descansas y recuperas { top_frog-cards }.
   *[one] { $who } descansa y recupera { top_frog-cards }.
}
top_frog-rested-in-company = { WHO($who) ->
    [you] Descansas, recuperas { top_frog-cards } y ganas { top_frog-gnats }.
   *[one] { $who } descansa, recupera { top_frog-cards } y gana { top_frog-gnats }.
}
top_frog-squandered = ¡Choque entre { $who } por { $card }! Se posan mosquitos en { $spaces }.
top_frog-went-under = { CAPITAL($card) } va debajo del mazo.
top_frog-coupon-wasted = { WHO($who) ->
    [you] No tienes torre para un sombrero, así que el cupón va debajo del mazo.
   *[one] { $who } no tiene torre para un sombrero, así que el cupón va debajo del mazo.
}
top_frog-put-under = { WHO($who) ->
    [you] Pones { SAY($card, case: "object") } debajo del mazo.
   *[one] { $who } pone { SAY($card, case: "object") } debajo del mazo.
}
top_frog-caught = { WHO($who) ->
    [you] { $gnats ->
        [0] Atrapas { SAY($card, case: "object") }.
       *[other] Atrapas { SAY($card, case: "object") } y { top_frog-gnats }.
    }
   *[one] { $gnats ->
        [0] { $who } atrapa { SAY($card, case: "object") }.
       *[other] { $who } atrapa { SAY($card, case: "object") } y { top_frog-gnats }.
    }
}
top_frog-placed = { WHO($who) ->
    [you] Colocas { SAY($card, case: "object") } en { top_frog-stack }.
   *[one] { $who } coloca { SAY($card, case: "object") } en { top_frog-stack }.
}
top_frog-slid = { WHO($who) ->
    [you] Metes { SAY($card, case: "object") } debajo de { top_frog-stack }.
   *[one] { $who } mete { SAY($card, case: "object") } debajo de { top_frog-stack }.
}
top_frog-held = { WHO($who) ->
    [you] Guardas { SAY($card, case: "object") } en la mano.
   *[one] { $who } guarda { SAY($card, case: "object") } en la mano.
}
top_frog-hat-taken = { WHO($who) ->
    [you] Coronas { top_frog-stack } con el sombrero «{ $hat }» y sumas { top_frog-points }.
   *[one] { $who } corona { top_frog-stack } con el sombrero «{ $hat }» y suma { top_frog-points }.
}
top_frog-gained = { WHO($who) ->
    [you] { $source }: ganas { top_frog-gnats }.
   *[one] { $source }: { $who } gana { top_frog-gnats }.
}
top_frog-collected = { WHO($who) ->
    [you] { $source }: tomas { top_frog-gnats } de { $spaces }.
   *[one] { $source }: { $who } toma { top_frog-gnats } de { $spaces }.
}
top_frog-stole = { WHO($rival) ->
    [you] { $source }: { $who } te quita { top_frog-gnats }.
   *[one] { $source }: { top_frog-stole.other }.
}
    .other = { WHO($who) ->
        [you] le quitas { top_frog-gnats } a { $rival }
       *[one] { $who } le quita { top_frog-gnats } a { $rival }
    }
top_frog-lost = { WHO($who) ->
    [you] { $source }: pierdes { top_frog-gnats }.
   *[one] { $source }: { $who } pierde { top_frog-gnats }.
}
top_frog-gathered = { $source } atrae { top_frog-gnats } de { $spaces }.
top_frog-dropped = { SIZE($spaces) ->
    [one] { $source } pone { top_frog-gnats } en { $spaces }.
   *[other] { $source } pone { top_frog-gnats } en cada una de estas casillas: { $spaces }.
}
top_frog-got = { WHO($who) ->
    [you] { $source }: recibes { $card }.
   *[one] { $source }: { $who } recibe { $card }.
}
top_frog-none-left = { $source }: no queda ninguna carta «{ $card }» para { SAY($who, case: "object") }.
top_frog-keeps-played = { WHO($who) ->
    [you] { $source }: conservas las cartas jugadas.
   *[one] { $source }: { $who } conserva las cartas jugadas.
}
top_frog-passed-up = { WHO($who) ->
    [you] { $source }: dices que no.
   *[one] { $source }: { $who } dice que no.
}
top_frog-hopped = { WHO($who) ->
    [you] { $source }: brincas a { $space }.
   *[one] { $source }: { $who } brinca a { $space }.
}
top_frog-pushed = { WHO($rival) ->
    [you] { $source }: { $who } te empuja hasta { $space }.
   *[one] { $source }: { top_frog-pushed.other } hasta { $space }.
}
    .other = { WHO($who) ->
        [you] empujas a { $rival }
       *[one] { $who } empuja a { $rival }
    }
top_frog-aimed = { WHO($who) ->
    [you] { $source }: apuntas a { $space }.
   *[one] { $source }: { $who } apunta a { $space }.
}
top_frog-won-squander = { WHO($who) ->
    [you] Hay un choque en { $space }, y ganas tú.
   *[one] Hay un choque en { $space }, y gana { $who }.
}
top_frog-deck-top = { $count ->
    [one] la primera carta del mazo
   *[other] las { $count } primeras cartas del mazo
}
top_frog-looked = { WHO($who) ->
    [you] { $source }: miras { top_frog-deck-top }.
   *[one] { $source }: { $who } mira { top_frog-deck-top }.
}
top_frog-looked-and-saw = { WHO($who) ->
    [you] { $source }: miras { top_frog-deck-top }: { $cards }.
   *[one] { $source }: { $who } mira { top_frog-deck-top }: { $cards }.
}
top_frog-fished = { WHO($who) ->
    [you] { $source }: tomas { SAY($card, case: "object") } del río.
   *[one] { $source }: { $who } toma { SAY($card, case: "object") } del río.
}
top_frog-drew = { WHO($who) ->
    [you] { $source }: tomas { SAY($card, case: "object") } del mazo.
   *[one] { $source }: { $who } toma { SAY($card, case: "object") } del mazo.
}
top_frog-took-frog = { WHO($rival) ->
    [you] { $source }: { $who } te quita { $card }.
   *[one] { $source }: { top_frog-took-frog.other }.
}
    .other = { WHO($who) ->
        [you] le quitas { $card } a { $rival }
       *[one] { $who } le quita { $card } a { $rival }
    }
top_frog-moved-frog = { WHO($who) ->
    [you] { $source }: pasas { $card } a { top_frog-stack }.
   *[one] { $source }: { $who } pasa { $card } a { top_frog-stack }.
}
top_frog-swapped = { WHO($rival) ->
    [you] { $source }: { $who } intercambia ranas contigo: te da { $gave } y se lleva { $got }.
   *[one] { $source }: { top_frog-swapped.other } { $got }.
}
    .other = { WHO($who) ->
        [you] intercambias ranas con { $rival }: le das { $gave } y te llevas
       *[one] { $who } intercambia ranas con { $rival }: le da { $gave } y se lleva
    }
top_frog-joined-river = { CAPITAL($card) } entra en el río.
top_frog-floated = { CAPITAL($card) } llega flotando a { $space }.
top_frog-scored = { WHO($who) ->
    [you] Sumas { $total }: { $frogs } por ranas, { $hats } por sombreros, { $pad_points } por el nenúfar { $pad } y { $gnats } por mosquitos.
   *[one] { $who } suma { $total }: { $frogs } por ranas, { $hats } por sombreros, { $pad_points } por el nenúfar { $pad } y { $gnats } por mosquitos.
}
top_frog-game-ended = { WHO($who) ->
    [you] { top_frog-ending }. ¡Ganas tú!
    [one] { top_frog-ending }. ¡Gana { $who }!
    [you-and-others] { top_frog-ending }. ¡La victoria es para { SAY($who, case: "object") }!
   *[others] { top_frog-ending }. ¡{ $who } comparten la victoria!
}

top_frog-ending = { $ending ->
    [pond_dry] Ya no se puede rellenar el estanque
    [third_hat] Terminó la ronda que sigue al tercer sombrero
    [round_limit] Se llegó al límite de rondas
   *[last_hat] Ya no quedan sombreros
}
top_frog-result = { $rounds ->
    [one] { top_frog-ending }. La partida duró { $rounds } ronda.
   *[other] { top_frog-ending }. La partida duró { $rounds } rondas.
}
top_frog-tie-to-hats = El empate lo gana quien tiene más sombreros.
top_frog-tie-to-tallest = El empate lo gana la torre más alta.
top_frog-column-frogs = Ranas
top_frog-column-hats = Sombr.
top_frog-column-pad = Nenúfar
top_frog-column-gnats = Mosq.
top_frog-column-total = Total

top_frog-note-blocked = bloqueado: no moverse ni recuperar nada
top_frog-note-leap = a { $space }, { $card }
top_frog-note-catch-later = elegir dónde atrapar después de los saltos
top_frog-note-catch = intentar atrapar { SAY($card, case: "object") }
top_frog-note-rest = recuperar tus descartes
top_frog-note-frog = apilar { SAY($card, case: "object") } desde tu mano
top_frog-note-spend = pagar un mosquito para recuperar esta carta
top_frog-note-regain = recuperar esta carta
top_frog-note-place = en { top_frog-stack }
top_frog-note-slide = debajo de { top_frog-stack }
top_frog-note-place-for = en { top_frog-stack }, por { top_frog-points }
top_frog-note-slide-for = debajo de { top_frog-stack }, por { top_frog-points }
top_frog-note-hold = guardarla en la mano
top_frog-note-hold-instead = guardarla en la mano, en lugar de { $card }
top_frog-note-release = ponerla debajo del mazo

top_frog-ask-yes = ¿Quieres?
top_frog-ask-steal-from = ¿A quién le quitas?
top_frog-ask-push-whom = ¿A quién empujas?
top_frog-ask-push-where = { WHO($rival) ->
    [nobody] ¿Adónde empujas su peón?
   *[one] ¿Adónde empujas a { $rival }?
}
top_frog-ask-take-from = ¿A quién se la quitas?
top_frog-ask-take-frog = ¿Qué rana tomas?
top_frog-ask-swap-with = ¿Con quién cambias?
top_frog-ask-swap-take = { WHO($rival) ->
    [nobody] ¿Qué rana suya tomas?
   *[one] ¿Qué rana de { $rival } tomas?
}
top_frog-ask-swap-give = ¿Qué rana tuya das?
top_frog-ask-move-frog = ¿Qué rana mueves?
top_frog-ask-move-where = ¿A qué torre?
top_frog-ask-fish = ¿Qué rana tomas del río?
top_frog-ask-draw = ¿Qué carta tomas?
top_frog-ask-take-back = ¿Qué carta recuperas?
top_frog-ask-hop = ¿Adónde brincas?
top_frog-ask-catch = ¿Dónde atrapas?
top_frog-ask-option = ¿Qué haces?

top_frog-answer-no = dejar todo como está
top_frog-answer-regain = recuperar { $card }
top_frog-answer-seat = elegir al rival de { $space } que tiene { top_frog-gnats }
top_frog-answer-hop = brincar a { $space }, { $card }
top_frog-answer-push = empujar su peón a { $space }, { $card }
top_frog-answer-catch = atrapar { SAY($card, case: "object") } en { $space }
top_frog-answer-put = ponerla en { top_frog-stack }
top_frog-answer-move = mover { SAY($card, case: "object") } de { top_frog-stack }
top_frog-answer-give = entregar { SAY($card, case: "object") } de { top_frog-stack }
top_frog-answer-take = tomar { SAY($card, case: "object") }

top_frog-refusal-has-hat = Esa torre ya lleva sombrero.
top_frog-refusal-no-frog = Un sombrero necesita una rana que lo lleve.
top_frog-refusal-capped = Esa torre ya tiene sombrero, así que no cabe nada más encima.
top_frog-refusal-carries-nothing = { $below } no aguanta ninguna rana.
top_frog-refusal-carries-only = { $below } solo aguanta { SAY($frogs, join: "or", form: "many") }.
top_frog-refusal-sits-only-on = { $frog } solo se sienta sobre { SAY($frogs, join: "or") }.
top_frog-refusal-carries-less = { $frog } pesa demasiado para { $below }, que aguanta hasta { $most }.
top_frog-refusal-too-heavy = { $frog } pesa demasiado para sentarse sobre { $below }.
top_frog-weighed = { $name } ({ SAY($weights, join: "or") })

top_frog-reason-other = Te quedas en { $space }, y la carta dice: { SAY($effect, mood: "command") }
top_frog-reason-answer = Con { $source } puedes { $answer }
top_frog-reason-frog = { $card } no puntúa en tu mano, y en una torre da { top_frog-points }
top_frog-reason-pad = { $pad } puntúa así: { $scoring }
top_frog-reason-pad-goal = { $pad } da { top_frog-points } con { $goal }
top_frog-reason-regain = Así vuelves a tener { $card } en la mano para la próxima ronda
top_frog-reason-catch = Vas por { $prize }, y { $threat }. { $use }
top_frog-reason-risky-catch = Vas por { $prize }, aunque { $threat }. { $use }
top_frog-reason-far-catch = La carta dice: { SAY($effect, mood: "command") }. La casilla la eliges después de los saltos
top_frog-reason-rest-by-catcher = Si alguien juega una Captura en tu casilla, tu Descanso te da 2 mosquitos, y { $threat }
top_frog-reason-rest-in-place = Te quedas en { $space }, donde tu Descanso te dará un mosquito si tienes compañía
top_frog-reason-rest-for-card = Recuperas { $card } y sigues sobre { $near }
top_frog-reason-rest-for-cards = { $catch ->
    [true] Recuperas { top_frog-cards }, entre ellas una Captura, y sigues sobre { $near }
   *[false] Recuperas { top_frog-cards } y sigues sobre { $near }
}
top_frog-reason-blocked = El borde bloquea el salto, así que te quedas en { $space } sin jugar un Descanso ni una Captura
top_frog-reason-leap = { $catch ->
    [true] Recuperas una Captura y llegas a { $space }, donde te espera { $prize }. { $use }
   *[false] Llegas a { $space }, donde te espera { $prize }. { $use }
}
top_frog-reason-spend-for-catch = Recuperas { $card } para intentar atrapar { SAY($prize, case: "object") }. { $use }
top_frog-reason-spend-for-rest = Recuperas { $card }, y { $threat }
top_frog-reason-spend = Recuperas tu carta «{ $card }» a tiempo para jugarla en esta ronda
top_frog-reason-meets-goal = Da { top_frog-points } y cumple el objetivo de { $pad }, que vale { $more } más
top_frog-reason-adds-to-pad = Da { top_frog-points } y suma { $more } más a { $pad }
top_frog-reason-slide = Da { top_frog-points } y deja igual la cima de { top_frog-stack }
top_frog-reason-gifts = Da { top_frog-points } y además te trae { $gifts }
top_frog-gift = una carta «{ $card }»
top_frog-reason-stack = Da { top_frog-points }, y { top_frog-to-come }
top_frog-to-come = { $fitting ->
    [one] { $left ->
        [one] encima podría ir { $fitting } de { $left } rana que queda en el estanque, el río y el mazo
       *[other] encima podría ir { $fitting } de las { $left } ranas que quedan en el estanque, el río y el mazo
    }
   *[other] { $left ->
        [one] encima podrían ir { $fitting } de { $left } rana que queda en el estanque, el río y el mazo
       *[other] encima podrían ir { $fitting } de las { $left } ranas que quedan en el estanque, el río y el mazo
    }
}
top_frog-reason-hold-misfit = { $card } no cabe en ninguna de tus torres, así que espera en tu mano
top_frog-reason-release-misfit = { $card } no cabe en ninguna de tus torres, así que va debajo del mazo
top_frog-reason-hold = Guardas { SAY($card, case: "object") } para más tarde: si apilaras ahora esa rana, { top_frog-to-come }
top_frog-reason-release = Tus torres quedan como están: si apilaras { SAY($card, case: "object") }, { top_frog-to-come }
top_frog-reason-hat = El sombrero «{ $hat }» da { top_frog-points } en { top_frog-stack }
top_frog-reason-hat-for-pad = { $goal ->
    [true] { top_frog-reason-hat }, y cumple el objetivo de tu nenúfar
   *[false] { top_frog-reason-hat }, y suma puntos a tu nenúfar
}
top_frog-reason-last-hat = { top_frog-reason-hat } y, como es el último, termina la partida
top_frog-threat-catchers = { $rivals ->
    [one] { $rivals } rival en { $space } tiene una Captura en la mano
   *[other] { $rivals } rivales en { $space } tienen una Captura en la mano
}
top_frog-threat-harmless = ningún rival en { $space } tiene una Captura en la mano
top_frog-threat-alone = no hay nadie más en { $space }
top_frog-prize-with-gnats = { $case ->
    [object] { SAY($card, case: "object") }
   *[subject] { $card }
} con { top_frog-gnats } encima

top_frog-use-hat = Te daría un sombrero de hasta { top_frog-points }
top_frog-use-no-hat = No te daría sombrero, porque no tienes torre donde ponerlo
top_frog-use-misfit = Esa rana no cabe en ninguna de tus torres
top_frog-use-pad = { $goal ->
    [true] Esa rana cumpliría el objetivo de tu nenúfar
   *[false] Esa rana sumaría puntos a tu nenúfar
}
top_frog-use-stack = En una torre te daría { top_frog-points }
