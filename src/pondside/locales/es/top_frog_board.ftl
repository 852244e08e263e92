### Made by a model, and not yet checked by a native speaker.

top_frog_board-suits = Para quienes planean y despistan, desde unos diez años.
top_frog_board-lasts = De 15 a 30 minutos

top_frog_board-coupon = Cupón de sombrero
top_frog_board-coupon-text = Atrápalo para coronar una de tus torres con el sombrero que quieras.
top_frog_board-frog = { $name }, { $colour }, peso { SAY($weights, join: "or") }
top_frog_board-frog-facts = Color { $colour }, peso { SAY($weights, join: "or") }, { top_frog-points }.
top_frog_board-card-heading = { $name }:
top_frog_board-card-and-text = { $name }: { $text }
top_frog_board-effect = { CAPITAL($effect, mood: "command") }.
top_frog_board-leap-card = { $direction ->
    [east] este
    [south] sur
    [west] oeste
   *[north] norte
}
top_frog_board-played-held-frog = La rana guardada
top_frog_board-card-list = { SIZE($cards) ->
    [0] ninguna
   *[other] { $cards }
}
top_frog_board-stack-contents = { $stack ->
    [1] { SIZE($cards) ->
        [0] Torre { $stack }, sobre el nenúfar: vacía
       *[other] Torre { $stack }, sobre el nenúfar: { SAY($cards, join: "semicolon") }
    }
   *[other] { SIZE($cards) ->
        [0] Torre { $stack }: vacía
       *[other] Torre { $stack }: { SAY($cards, join: "semicolon") }
    }
}
top_frog_board-worn-hat = el sombrero «{ $hat }», { $gain }
top_frog_board-scores-here = Aquí da { $gain }.
top_frog_board-designer = Diseño: { $credit }
top_frog_board-no-cards = Aquí no hay nada.

top_frog_board-pond = El estanque
top_frog_board-space = { $space }: { SAY($facts, join: "semicolon") }
top_frog_board-space-empty = vacía
top_frog_board-space-pawns = con { $names }
top_frog_board-space-aimed-at = en la mira de { $names }
top_frog_board-space-play = elegir { $play }
top_frog_board-space-answer = elegir esta casilla
top_frog_board-own-pawn = Tú

top_frog_board-river = El río
top_frog_board-river-cards = { SIZE($cards) ->
    [0] El río, empezando por la próxima carta: seco.
   *[other] El río, empezando por la próxima carta: { SAY($cards, join: "semicolon") }.
}
top_frog_board-deck = { top_frog-cards } en el mazo
top_frog_board-deck-known = { top_frog_board-deck }, desde arriba: { SAY($known, join: "semicolon") }
top_frog_board-deck-seen = { top_frog_board-deck }, las primeras vistas por { $names }
top_frog_board-next-into-pond = La próxima en entrar al estanque.
top_frog_board-under-deck = Debajo del mazo.
top_frog_board-deck-top = Las primeras cartas del mazo
top_frog_board-deck-card = Carta { $place } del mazo, vista por { SAY($who, case: "object") }.
top_frog_board-hats = Sombreros
top_frog_board-shelf = Sombreros disponibles
top_frog_board-shelf-hats = { SIZE($hats) ->
    [0] Sombreros disponibles: ninguno
   *[other] Sombreros disponibles: { $hats }
}
top_frog_board-hat-offers = Para ti ahora: { $offers }.
top_frog_board-hat-offer = { $gain } en la torre { $stack }

top_frog_board-endings = Cuánto falta para el final
top_frog_board-ending-hats-short = { $hats } sombr.
top_frog_board-ending-hats-long = { $hats ->
    [one] Queda { $hats } sombrero
   *[other] Quedan { $hats } sombreros
}
top_frog_board-ending-hats-rule = La partida termina con la ronda en la que se toma el último sombrero.
top_frog_board-ending-cards-short = { top_frog-cards }
top_frog_board-ending-cards-long = { top_frog-cards } por salir
top_frog_board-ending-cards-rule = Termina con la ronda en la que el río y el mazo no pueden rellenar el estanque.
top_frog_board-ending-worn-short = { $worn }/3 puestos
top_frog_board-ending-worn-long = Máx. sombreros: { $worn }/3
top_frog_board-ending-worn-rule = Termina una ronda después de que alguien consiga su tercer sombrero.
top_frog_board-ending-round-short = { $last ->
    [true] ¡La última!
   *[false] Ronda { $round }
}
top_frog_board-ending-round-long = { $last ->
    [true] ¡Última ronda!
   *[false] Ronda { $round } de { $rounds }
}
top_frog_board-ending-round-rule = Termina al llegar al límite de rondas.

top_frog_board-hand = Tus cartas
top_frog_board-hand-card = { $copies ->
    [1] { $discarded ->
        [true] { $name }, en los descartes
       *[false] { $name }
    }
   *[other] { $discarded ->
        [true] { $name }, { $copies } copias, en los descartes
       *[false] { $name }, { $copies } copias
    }
}
top_frog_board-hand-frog = Rana guardada: { $frog }
top_frog_board-stacks = Tus torres
top_frog_board-own-stack = Tu torre { $stack }
top_frog_board-pad-heading-now = { $name } (ahora { $gain }):
top_frog_board-discards = { $cards ->
    [0] Sin descartes
   *[other] Descartes
}
top_frog_board-rival-choose = Elegir a { $name }
top_frog_board-rival-cards = Las cartas de { $name }. Descartadas: { top_frog_board-card-list }
top_frog_board-holdings-total = { top_frog-points }:
top_frog_board-holdings-score = { $total } { $frogs } por ranas, { $hats } por sombreros, { $gnats } por mosquitos y { $pad } por el nenúfar.
top_frog_board-holdings-open-score = { $total } { $frogs } por ranas, { $hats } por sombreros y { $gnats } por mosquitos. El nenúfar es secreto.
top_frog_board-holdings-last = Última jugada: { $play }.
top_frog_board-holdings-hand = En la mano
top_frog_board-holdings-discards = Descartadas
top_frog_board-holdings-stack = Torre { $stack }, desde arriba
top_frog_board-holdings-held = { $frogs ->
    [one] Rana guardada
   *[other] Ranas guardadas
}
top_frog_board-holdings-purple = Cartas moradas

top_frog_board-keep-pad = Elige un nenúfar: tu objetivo secreto para una torre.
top_frog_board-prize-water = el agua
    .gender = thing
top_frog_board-prize-coupon = un cupón
    .gender = thing
top_frog_board-prize-with-gnats = { $card } y { top_frog-gnats }
    .gender = { GENDER($card) }
# A frog takes the personal "a", and a "thing" does not.
top_frog_board-invite-catch = { GENDER($prize) ->
    [thing] Atrapa
   *[other] Atrapa a
} { $prize } o elige otra carta.
top_frog_board-invite = Elige una carta.
top_frog_board-invite-first-leap = Toca una rana para saltar hasta ella. Al saltar ganas tu Captura para la próxima ronda.
top_frog_board-invite-without-catch = Elige una carta. Con un Salto o un Descanso recuperas tu Captura.
top_frog_board-invite-regain = ¿Qué carta recuperas?
top_frog_board-preview-frog = Apila a { $name } esta ronda.
top_frog_board-preview-spend = ¿Pagas un mosquito (1 punto) para recuperar { $name }?
top_frog_board-preview-rest = { $cards ->
    [0] { $play }: no hay cartas que recuperar. En compañía ganas mosquitos.
   *[other] { $play }: recupera { top_frog-cards }. En compañía ganas mosquitos.
}
top_frog_board-preview-blocked = { $play } topa con el borde: no te mueves ni recuperas nada.
top_frog_board-preview-leap = { $whirlpool ->
    [true] { $catch ->
        [there] { $play } por el remolino hasta { $prize }, y atrapas ahí.
        [elsewhere] { $play } por el remolino hasta { $prize }, y luego atrapas.
       *[no] { $play } por el remolino hasta { $prize }.
    }
   *[false] { $catch ->
        [there] { $play } hasta { $prize }, y atrapas ahí.
        [elsewhere] { $play } hasta { $prize }, y luego atrapas.
       *[no] { $play } hasta { $prize }.
    }
}
top_frog_board-preview-far-catch = { $play }: eliges dónde atrapar después de los saltos.
top_frog_board-preview-other = ¿Juegas { $play }?
top_frog_board-preview-catch = { SIZE($rivals) ->
    [0] { $play }: toma { $prize }.
    [1] { $play }: toma { $prize }, si { $rivals } no lo intenta también.
   *[other] { $play }: toma { $prize }, si nadie más lo intenta.
}
top_frog_board-fits-no-hat = No tienes torre para un sombrero.
top_frog_board-fits-hat = Tu mejor sombrero: { $gain }.
top_frog_board-fits = { SIZE($stacks) ->
    [0] No cabe en ninguna torre.
    [1] Cabe en la torre { $stacks }.
    [3] Cabe en cualquier torre.
   *[other] Cabe en las torres { $stacks }.
}
top_frog_board-which-way = ¿Hacia dónde?
top_frog_board-play-it = Jugar
top_frog_board-pay-gnat = Pagar
top_frog_board-change = Cambiar
top_frog_board-change-play = Cambiar { $play }

top_frog_board-why-chosen = Ya elegiste.
top_frog_board-why-wait = Espera a la próxima ronda.
top_frog_board-why-regain = { $kind ->
    [rest] Elige un Descanso descartado.
   *[catch] Elige una Captura descartada.
}
top_frog_board-why-question = Primero responde a { $source }: { $question }
top_frog_board-why-bonus = { $kind ->
    [leap] { $name } es una carta extra: elige primero un Salto y luego añádela.
    [rest] { $name } es una carta extra: elige primero un Descanso y luego añádela.
    [catch] { $name } es una carta extra: elige primero una Captura y luego añádela.
   *[any] { $name } es una carta extra: elige primero una acción y luego añádela.
}
top_frog_board-why-discarded = { $remedy ->
    [leap] { $name } está en tus descartes. Salta para recuperar esa carta.
    [either] { $name } está en tus descartes. Salta o descansa para recuperar esa carta.
   *[rest] { $name } está en tus descartes. Descansa para recuperar esa carta.
}
top_frog_board-why-spent = Ya gastaste el mosquito de esta ronda.
top_frog_board-why-no-gnat = No tienes mosquitos para comprarla.
top_frog_board-why-frog-waits = Sigue en tu mano.

top_frog_board-place-frog = Toca una torre para { $name }.
top_frog_board-slide-frog = { $name } no cabe encima de ninguna torre, pero sí debajo.
top_frog_board-misfit-frog = { $name } no cabe en ninguna torre. Guarda la rana para otra ronda o suéltala.
top_frog_board-slide-under = Bajo la { $stack }
top_frog_board-pad-gain = hoja { $gain }
top_frog_board-release = Soltar
top_frog_board-hold = Guardar
top_frog_board-hold-instead = Guardar, soltar { $name }
top_frog_board-pick-hat = Elige un sombrero y toca una torre.
top_frog_board-tag-here = Aquí
top_frog_board-tag-move = Mover
top_frog_board-tag-give = Dar
top_frog_board-tag-fits = cabe
top_frog_board-tagged-stack = { $tag }. { $stack }

top_frog_board-you-move = Mueves a { $name }.
top_frog_board-you-get = Recibes a { $name }.
top_frog_board-tap-space = Toca una casilla.
top_frog_board-answers = Respuestas
top_frog_board-yes = Sí
top_frog_board-no = No
top_frog_board-confirm-space = Ahí
top_frog_board-confirm-card = Tomar
top_frog_board-answer-option = { CAPITAL($answer) }
top_frog_board-answer-preview = { $gnats ->
    [0] { $source }: { $answer }.
   *[other] { $source }: { $answer }, con { top_frog-gnats }.
}
top_frog_board-answer-frog = { $frog }, en la torre { $stack }
top_frog_board-answer-rival = { $name }, en { $space }, { top_frog-gnats }

top_frog_board-choosing-yes = { $name } decide si usa una carta…
top_frog_board-choosing-option = { $name } elige qué hacer…
top_frog_board-choosing-seat = { $name } elige un rival…
top_frog_board-choosing-space = { WHO($rival) ->
    [nobody] { $name } elige una casilla…
   *[one] { $name } elige adónde empujar a { $rival }…
}
top_frog_board-choosing-stack = { $name } elige una de sus torres…
top_frog_board-choosing-their-stack = { $name } elige una rana de { $rival }…
top_frog_board-choosing-river = { $name } elige una rana del río…
top_frog_board-choosing-top = { $name } elige una de las primeras cartas del mazo…
top_frog_board-choosing-regain = { $name } elige qué carta recuperar…

top_frog_board-steps = La ronda
top_frog_board-step-reveal = Mostrar
top_frog_board-step-leaps = Saltos
top_frog_board-step-rests = Descansos
top_frog_board-step-other = Otras
top_frog_board-step-squanders = Choques
top_frog_board-step-catches = Capturas
top_frog_board-step-refill = Relleno
top_frog_board-pop-last-round = ¡Última ronda!
top_frog_board-pop-reveal = ¡A la vista!
top_frog_board-pop-squandered = ¡Choque!
top_frog_board-pop-wins = ¡Gana { $name }!
top_frog_board-pop-no = No, gracias
top_frog_board-pop-none-left = No queda { $name }
top_frog_board-pop-blocked = ¡Bloqueado!
top_frog_board-pop-hat = ¡{ $gain }!
top_frog_board-pop-pad = { $name } { $gain }

top_frog_board-move-keep = elegir { $name }
top_frog_board-move-spend = gastar un mosquito en { $name }
top_frog_board-move-regain = recuperar { $name }
top_frog_board-move-place = ponerla en { top_frog-stack }
top_frog_board-move-slide = meterla debajo de { top_frog-stack }
top_frog_board-move-hat = poner el sombrero «{ $name }» en { top_frog-stack }
top_frog_board-move-with = { $play } con { $bonuses }
top_frog_board-move-frog = jugar la rana guardada
top_frog_board-move-second-frog = jugar la segunda rana guardada
top_frog_board-move-yes = decir que sí
top_frog_board-move-no = decir que no
top_frog_board-ordinal = { $place ->
    [1] primera
    [2] segunda
    [3] tercera
    [4] cuarta
    [5] quinta
   *[other] sexta
}
top_frog_board-move-option = elegir la { top_frog_board-ordinal } opción
top_frog_board-move-seat = elegir a { $name }
top_frog_board-player = jugador { $number }
top_frog_board-move-space = elegir { $space }
top_frog_board-move-stack = elegir { top_frog-stack }
top_frog_board-move-their-stack = tomar la rana de su torre { $stack }
top_frog_board-move-river = tomar la { top_frog_board-ordinal } carta del río
top_frog_board-move-top = tomar la { top_frog_board-ordinal } carta del mazo
top_frog_board-move-hold = guardarla en la mano
top_frog_board-move-release = soltarla

top_frog_board-rule-goal = Apila ranas y suma más que nadie
top_frog_board-rule-goal-text = Atrapa ranas del estanque y apílalas en tres torres. El número negro es el peso de la rana, y la estrella, sus puntos. Los sombreros, tu hoja de nenúfar y los mosquitos también puntúan.
top_frog_board-rule-round = Todos eligen una carta a la vez
top_frog_board-rule-round-text = Puedes cambiar de carta hasta que elija el último jugador. Luego se muestran todas a la vez: primero van los Saltos, después los Descansos y al final las Capturas. La carta jugada va a tus descartes, que todos pueden ver. Tu Captura empieza ahí.
top_frog_board-rule-leap = Salto
top_frog_board-rule-leap-text = Avanza una casilla y recupera una Captura y un Descanso. Un remolino te lleva al otro lado. Cualquier otro borde te bloquea: no te mueves ni recuperas nada.
top_frog_board-rule-rest = Descanso
top_frog_board-rule-rest-text = Recupera todos tus descartes. Si hay alguien más en tu casilla, ganas un mosquito, o dos si ha jugado una Captura.
top_frog_board-rule-catch = Atrapa, si no hay choque
top_frog_board-rule-catch-text = Una Captura sola se lleva la carta de tu casilla, con sus mosquitos. Con dos Capturas hay un choque: nadie se la lleva, y se posa un mosquito en cada carta de al lado. Con dos jugadores, la carta del choque va debajo del mazo. Con tres o más, una rana se queda donde está, y solo un cupón va debajo. El río rellena el estanque.
top_frog_board-rule-weight = Las ranas pesadas van primero
top_frog_board-rule-weight-text = Una rana no puede sentarse sobre otra más ligera. En vez de apilarla, puedes soltarla o guardarla en la mano (solo una) para jugarla como tu carta en otra ronda. Una rana guardada no puntúa, y su poder no actúa.
top_frog_board-rule-table = Cómo leer la mesa
top_frog_board-rule-table-text = El poder de cada rana está dibujado debajo de ella. La leyenda del final explica los dibujos. Mantén pulsada una carta para leer su texto, y toca a un jugador para ver sus cartas. Un peón saca la lengua mientras su jugador tiene una Captura en la mano. Si una carta te pregunta algo, toca tu respuesta.
top_frog_board-rule-hats = Los cupones dan sombreros
top_frog_board-rule-hats-text = Atrapa un cupón para coronar una torre con cualquier sombrero disponible. Un sombrero puntúa por los colores que tiene debajo, y ya no cabe nada más encima. Cada color tiene su propia figura, que las ranas llevan en la barriga.
top_frog_board-rule-gnats = Mosquitos y cartas moradas
top_frog_board-rule-gnats-text = Un mosquito vale un punto. Una vez por ronda puedes pagar uno para recuperar cualquier descarte, y entonces todos vuelven a elegir. Algunas ranas dan cartas moradas; las que llevan un + se juegan junto con otra carta.
top_frog_board-rule-end = El final
top_frog_board-rule-end-text = La partida termina cuando se toma el último sombrero, cuando no se puede rellenar el estanque, o una ronda después del tercer sombrero de alguien. Entonces tu nenúfar secreto puntúa si su torre cumple el objetivo. Los empates los gana quien tiene más sombreros y, después, la torre más alta.

top_frog_board-key = Leyenda de los dibujos
top_frog_board-key-frog = Cómo leer una rana
top_frog_board-key-frog-rest = Mientras esté arriba, cuando descanses: gana 2 mosquitos.
top_frog_board-key-frog-card = Al colocarla: toma esta carta morada.
top_frog_board-key-frog-drop = Pon un mosquito en cada carta de al lado.
top_frog_board-key-frog-collect = Toma los mosquitos de esas cartas.
top_frog_board-key-frog-carries = Solo aguanta ranas de color { $other }.
top_frog_board-key-frog-spend = Cuando gastes un mosquito.
top_frog_board-key-frog-squander = Cuando tu Captura falle por un choque.
top_frog_board-key-frog-move = Puedes mover una rana.
top_frog_board-key-hat = Cómo leer un sombrero o un nenúfar
top_frog_board-key-hat-each = 2 puntos por cada rana de color { $one }.
top_frog_board-key-hat-lose = Pierde un punto por cada rana de color { $other }.
top_frog_board-key-hat-least = 7 puntos por al menos 3 ranas de color { $one }.
top_frog_board-key-hat-either = Una rana de color { $one } o { $other }.
top_frog_board-key-hat-without = Con { $one } y sin { $other }.
top_frog_board-key-hat-weights = Una rana de peso 1, 2 o 3.
top_frog_board-key-colours = Colores
top_frog_board-key-wild = { $colour }: todos los colores
top_frog_board-key-when = Cuándo actúa el poder de una rana
top_frog_board-sign-placed = al colocarla en una torre
top_frog_board-sign-visible = mientras esté arriba, sin sombrero
top_frog_board-sign-covered = al cubrirla con otra rana
top_frog_board-sign-arrival = al llegar al estanque
top_frog_board-sign-weight = al comparar pesos o contar ranas
top_frog_board-sign-end = puntúa al final de la partida
top_frog_board-key-actions = Lo que haces
top_frog_board-sign-leap = un Salto
top_frog_board-sign-rest = un Descanso
top_frog_board-sign-catch = una Captura
top_frog_board-sign-whirlpool = un remolino
top_frog_board-sign-blocked = un Salto bloqueado
top_frog_board-sign-company = con alguien en tu casilla
top_frog_board-key-effects = Lo que hace un poder
top_frog_board-sign-may = puedes, si quieres
top_frog_board-sign-gnat = mosquitos
top_frog_board-sign-steal = quitar a quienes estén en tu casilla, o al rival del dibujo
top_frog_board-sign-gather = atraer mosquitos a esta rana
top_frog_board-sign-take-back = recuperar de tus descartes
top_frog_board-sign-keep = conservar lo que jugaste
top_frog_board-sign-rival = cualquier rival
top_frog_board-sign-that-rival = el rival que atrapó
top_frog_board-sign-push = empujar un peón una casilla
top_frog_board-sign-hop = brincar a una casilla
top_frog_board-sign-swap = intercambiar ranas de la cima
top_frog_board-sign-move = pasar una rana de la cima a otra torre
top_frog_board-sign-win = ganar los choques
top_frog_board-sign-river = tomar del río
top_frog_board-sign-look = mirar ese número de cartas del mazo
top_frog_board-sign-draw = tomar una entre ese número de cartas del mazo
top_frog_board-sign-hold-two = guardar dos ranas
top_frog_board-sign-cards = cartas
top_frog_board-sign-any-way = en todos los bordes
top_frog_board-sign-carries = aguanta estas ranas
top_frog_board-sign-sits-on = se sienta sobre estas ranas
top_frog_board-sign-slides = puede meterse debajo de una torre
top_frog_board-key-places = En qué parte del estanque
top_frog_board-sign-here = en esta casilla
top_frog_board-sign-beside = al lado
top_frog_board-sign-diagonally = al lado, en diagonal
top_frog_board-sign-in-row = en el resto de su fila
top_frog_board-sign-in-column = en el resto de su columna
top_frog_board-sign-in-corners = en las esquinas del estanque
top_frog_board-sign-everywhere = en todas las demás
top_frog_board-sign-coupon = un cupón de sombrero
top_frog_board-key-counts = Qué se cuenta en una torre
top_frog_board-sign-frog = cualquier rana
top_frog_board-sign-namesake = una rana con el mismo nombre
top_frog_board-sign-top = la rana de la cima
top_frog_board-sign-bottom = la rana de la base
top_frog_board-sign-plain = una rana sin poder
top_frog_board-sign-above = las ranas encima de esta
top_frog_board-sign-below = las ranas debajo de esta
top_frog_board-sign-stacks = en todas tus torres
top_frog_board-sign-other-stacks = en tus otras torres
top_frog_board-sign-rivals-stacks = en las torres de los rivales
top_frog_board-sign-stack-count = torres con alguna rana
top_frog_board-sign-tallest = las ranas de tu torre más alta
top_frog_board-sign-most = más que cualquier rival
top_frog_board-sign-fewest = menos que cualquier rival
top_frog_board-sign-hat = un sombrero
top_frog_board-sign-point = puntos impresos
top_frog_board-sign-colours = colores distintos
top_frog_board-sign-commonest-colour = ranas del color más repetido
top_frog_board-sign-longest-run = la racha más larga de un color
top_frog_board-sign-colour-pair = una rana sobre el mismo color
top_frog_board-sign-colour-change = una rana sobre otro color
top_frog_board-sign-weight-pair = una rana sobre el mismo peso
top_frog_board-sign-step = una rana que pesa 1 menos que la de debajo
top_frog_board-sign-different-weight = pesos distintos
top_frog_board-sign-total-weight = la suma de los pesos
