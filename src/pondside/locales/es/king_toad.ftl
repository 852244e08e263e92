### Made by a model, and not yet checked by a native speaker.

## The game and its options

king_toad-title = Rey Sapo
king_toad-summary = Juega 1, 2, 3, 4 por turnos y corre a poner el número que cante el Rey.
king_toad-suits = Desde 5 años. Rápido y alocado.
king_toad-lasts = De 10 a 15 minutos
king_toad-option-tokens_to_win = Sapofichas para ganar
king_toad-option-starter = Empieza la lengua más larga

## Cards

king_toad-card =
    { $face ->
        [K] Rey Sapo
       *[other] { $face }
    }
king_toad-a-card =
    { $face ->
        [K] un Rey Sapo
        [hidden] una carta
       *[other] un { $face }
    }
king_toad-letter = R
king_toad-card-title =
    { $face ->
        [K] Rey Sapo
       *[other] El número { $face }
    }
king_toad-face-down = Boca abajo
king_toad-cards =
    { $cards } { $cards ->
        [one] carta
       *[other] cartas
    }
king_toad-tokens =
    { $tokens } { $tokens ->
        [one] sapoficha
       *[other] sapofichas
    }

## The log

king_toad-round-began =
    { WHO($who) ->
        [you] Ronda { $round }: empiezas tú, y hace falta un 1.
       *[one] Ronda { $round }: empieza { $who }, y hace falta un 1.
    }
king_toad-dealt =
    { WHO($who) ->
        [you] Recibes { SAY($cards, join: "space") }.
       *[one] { $who } recibe { SAY($cards, join: "space") }.
    }
king_toad-played =
    { WHO($who) ->
        [you] Juegas un { $number }.
       *[one] { $who } juega un { $number }.
    }
king_toad-called =
    { WHO($who) ->
        [you] ¡Juegas un Rey Sapo y cantas el { $number }!
       *[one] ¡{ $who } juega un Rey Sapo y canta el { $number }!
    }
king_toad-called-in-secret = ¡{ $name } juega un Rey Sapo!
king_toad-drew =
    { WHO($who) ->
        [you] Robas { king_toad-a-card }.
       *[one] { $who } roba { king_toad-a-card }.
    }
king_toad-kept =
    { WHO($who) ->
        [you] Te quedas la carta.
       *[one] { $who } se queda la carta.
    }
king_toad-passed =
    { WHO($who) ->
        [you] No hay nada que jugar ni robar, así que pasas.
       *[one] No hay nada que jugar ni robar, así que { $who } pasa.
    }
king_toad-reshuffled = Se barajan las cartas jugadas y forman un mazo nuevo de { king_toad-cards }.
king_toad-slapped =
    { WHO($who) ->
        [you] ¡Te lanzas!
       *[one] ¡{ $who } se lanza!
    }
king_toad-sat-out =
    { WHO($who) ->
        [you] No corres en esta carrera.
       *[one] { $who } no corre en esta carrera.
    }
king_toad-nobody-raced =
    { WHO($who) ->
        [you] Nadie juega un { $number }, así que repites turno.
       *[one] Nadie juega un { $number }, así que { $who } repite turno.
    }
king_toad-race-won =
    { WHO($who) ->
        [you] Ganas la carrera con un { $number }.
       *[one] { $who } gana la carrera con un { $number }.
    }
king_toad-race-won-ahead =
    { WHO($who) ->
        [you] Ganas la carrera con un { $number }, por delante de { SAY($beaten, case: "object") }.
       *[one] { $who } gana la carrera con un { $number }, por delante de { SAY($beaten, case: "object") }.
    }
king_toad-round-won =
    { WHO($who) ->
        [you] ¡Ganas la ronda y ya tienes { king_toad-tokens }!
       *[one] ¡{ $who } gana la ronda y ya tiene { king_toad-tokens }!
    }
king_toad-game-won =
    { WHO($who) ->
        [you] ¡Ganas la partida con { king_toad-tokens }!
       *[one] ¡{ $who } gana la partida con { king_toad-tokens }!
    }

## The result

king_toad-result =
    Gana quien llega antes a { king_toad-tokens }. { $rounds ->
        [one] Se jugó { $rounds } ronda.
       *[other] Se jugaron { $rounds } rondas.
    }
king_toad-column-tokens = Sapofichas
king_toad-column-cards = Cartas en mano

## Moves' names, and notes on what they do

king_toad-move-play = jugar un { $number }
king_toad-move-call = jugar un Rey Sapo y cantar el { $number }
king_toad-move-draw = robar
king_toad-move-keep = quedarse la carta
king_toad-move-slap = correr
king_toad-move-pass = pasar
king_toad-note-draw = no puedes jugar nada
king_toad-note-keep = quedarte la carta robada
king_toad-note-slap = correr con tu { $number }
king_toad-note-sit-out = no correr esta carrera
king_toad-note-pass = no hay nada que robar

## The coach's reasons. They have no full stop.

king_toad-reason-needs = quien va después necesita un { $number }
king_toad-reason-needs-and-lacks = quien va después necesita un { $number }, y seguro que no lo tiene
king_toad-reason-needs-and-may-lack = quien va después necesita un { $number }, y por sus jugadas parece que no lo tiene
king_toad-reason-draw = No tienes ninguna carta que puedas jugar
king_toad-reason-keep = Te quedas el { king_toad-card }, y { $needs }
king_toad-reason-slap = Si tu { $number } llega primero, te quedas con { king_toad-cards }
king_toad-reason-slap-wins = Si tu { $number } llega primero, ganas la ronda
king_toad-reason-pass = No tienes nada que jugar, y no hay nada que robar
king_toad-reason-cannot-race = No tienes ningún { $number } para la carrera
king_toad-reason-sit-out = Si no corres, conservas tu { $number }
king_toad-reason-last-card = Es tu última carta, así que ganas la ronda
king_toad-reason-play-blocks = Tras tu { $number }, { $needs }
king_toad-reason-play-saves-king = Si juegas el { $number }, guardas tu Rey Sapo para cuando no te sirva nada más
king_toad-reason-play-comes-round = Si los demás juegan un número cada uno, luego necesitarás un { $number }, y lo tienes
king_toad-reason-play = Te quedas con { king_toad-cards }, y { $needs }
king_toad-reason-call-nobody-has = Nadie más puede tener un { $number }, así que repetirás turno
king_toad-reason-call-nobody-seems-to-have = Por lo jugado, parece que nadie más tiene un { $number }, y si no sale ninguno repites turno
king_toad-reason-call-safe = Nadie a quien le quede una sola carta puede tener un { $number }
king_toad-reason-call-follows = Si sale un { $number }, le sigue tu { $next }, y si no sale repites turno
king_toad-reason-call-odds =
    De { $unseen } { $unseen ->
        [one] carta
       *[other] cartas
    } sin ver, { $copies } { $copies ->
        [one] es
       *[other] son
    } un { $number }, y si no sale ninguno repites turno

## The board

king_toad-your-hand = Tu mano
king_toad-hand-of = La mano de { $name }
king_toad-hand-shown = { king_toad-hand-of }:
king_toad-held = { king_toad-card }, tienes { $count }
king_toad-playable = Se puede jugar
king_toad-tally =
    { $have } de { $of } { $of ->
        [one] sapoficha
       *[other] sapofichas
    }
king_toad-draw-pile = Mazo, { king_toad-cards }
king_toad-play-pile = El montón del centro muestra { king_toad-a-card }
king_toad-play-pile-empty = El montón del centro está vacío
king_toad-play-pile-remark = Aquí se juegan las cartas.
king_toad-track-called = El número cantado es el { $number }
king_toad-track-any = Vale cualquier número
king_toad-track-needed = Hace falta un { $number }
king_toad-calls = El número que canta el Rey
king_toad-call = Cantar el { $number }
king_toad-tickle = Hacerle cosquillas al Rey
king_toad-keep-it = Me la quedo
king_toad-sit-out = No correr
king_toad-race-times = Tiempos de la carrera
king_toad-racers = Quién corrió
king_toad-seconds = { $seconds } s
king_toad-penalty = con penalización
king_toad-head-start = menos { $time } de ventaja

## Speech bubbles and comic-strip words. Each has room for about eight letters.

king_toad-says-go = ¡CROAC!
king_toad-says-tongue = ¡Slurp!
king_toad-says-tickled = ¡Ji, ji!
king_toad-says-puzzled = ¿Eh?
king_toad-says-pass = Paso

## Prompts

king_toad-prompt-go = { ribbit } ¡Ya!
king_toad-prompt-count = ¡Cuenta sus lengüetazos!
king_toad-prompt-count-and-tap = ¡Cuenta lengüetazos y toca ese número!
king_toad-prompt-count-for-lot = ¡Cuenta! La carrera se echa a suertes.
king_toad-prompt-calls =
    { WHO($who) ->
        [you] ¡Cantas el { $number }!
       *[one] ¡{ $who } canta el { $number }!
    }
king_toad-prompt-raced = ¿Quién llegó antes?
king_toad-prompt-cannot-race = No tienes ningún { $number }.
king_toad-prompt-race = Toca tu { $number } al segundo { ribbit }
king_toad-prompt-in-lot = Tu { $number } entra en el sorteo.
king_toad-prompt-call = ¿Qué número canta el Rey?
king_toad-prompt-drew = Robaste { king_toad-a-card }.
king_toad-prompt-drew-fitting = ¡Robaste { king_toad-a-card }!
king_toad-prompt-draw = Nada te sirve: roba una carta.
king_toad-prompt-pass = Nada que jugar ni robar.
king_toad-prompt-extra-turn = Repites: ¡vale cualquier número!
king_toad-prompt-play = Te toca: juega { SAY($cards, join: "or") }.

## Why a tap does nothing

king_toad-refused-king-races = El Rey no corre. ¡Mira a los demás!
king_toad-refused-not-your-turn = Todavía no te toca.
king_toad-refused-second-draw = Solo se roba una carta por turno.
king_toad-refused-nothing-to-draw = No queda nada que robar.
king_toad-refused-can-play = Solo puedes robar si no puedes jugar.
king_toad-refused-lot = Esta carrera se echa a suertes: no hace falta tocar.
king_toad-refused-over = La partida terminó.
king_toad-refused-not-drawn = Después de robar, solo puedes jugar la carta robada, si sirve.
king_toad-refused-king-last = Un Rey Sapo no puede ser tu última carta.
king_toad-refused-wrong-number = Necesitas un { $number } o un Rey Sapo.

## The rules

king_toad-rule-goal-title = Quédate sin cartas
king_toad-rule-goal = Cada cual tiene seis cartas. Juega la última para ganar la ronda y una sapoficha. Con tres sapofichas ganas la partida, salvo que el anfitrión haya elegido otro número.
king_toad-rule-count-title = Cuenta 1, 2, 3, 4
king_toad-rule-count = En tu turno, juega el número que sigue: después del 4 vuelve el 1. Los nenúfares muestran cuál hace falta, y las cartas que te sirven se iluminan.
king_toad-rule-draw-title = ¿Nada te sirve? Roba
king_toad-rule-draw = Roba una carta. Si sirve, puedes jugarla enseguida o quedártela.
king_toad-rule-call-title = El Rey Sapo canta un número
king_toad-rule-call = Un Rey Sapo sirve siempre, pero no puede ser tu última carta. Elige un número: el Rey dice «{ ribbit }», saca la lengua esas veces y vuelve a decir «{ ribbit }». Los demás tienen que contar, salvo que el anfitrión haya activado «{ lobby-help-count }».
king_toad-rule-race-title = ¡A correr!
king_toad-rule-race = Al segundo «{ ribbit }», los demás corren a tocar ese número o a pulsar su tecla. Solo se queda la carta más rápida, y la cuenta sigue desde ella. Si te adelantas o te equivocas de carta, pierdes un momento.
king_toad-rule-again-title = ¿Nadie lo tiene? Repite turno
king_toad-rule-again = Si nadie corre, quien jugó el Rey repite turno, y vale cualquier número.
