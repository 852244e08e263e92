### Made by a model, and not yet checked by a native speaker.

## The game and its options

toad-title = Sapo
toad-summary = Toma y descarta cartas hasta tener justo diez puntos rojos y diez negros.
toad-suits = Para quien sepa sumar hasta diez.
toad-lasts = De 10 a 20 minutos
toad-option-open_cards = Cartas descubiertas
toad-option-open_cards-own = Fila propia
toad-option-open_cards-shared = Fila común
toad-option-life_loss = Quién pierde una vida
toad-option-life_loss-each_toad = Todos, con cada sapo
toad-option-life_loss-last_player = Quien quede
toad-option-lives = Vidas
toad-option-turn_limit = Turnos de cada cual por mano
toad-preset-default = Como siempre
toad-preset-totton = Como en Totton

## Playing cards

toad-letter =
    { $rank ->
        [A] A
        [J] J
        [Q] Q
       *[K] K
    }
toad-card-short = { toad-letter }{ $sign }
toad-card =
    { $rank ->
        [A] as
        [J] jota
        [Q] reina
        [K] rey
       *[other] { $rank }
    } de { $suit ->
        [H] corazones
        [D] diamantes
        [C] tréboles
       *[S] picas
    }
toad-the-card =
    { $rank ->
        [J] la { toad-card }
        [Q] la { toad-card }
       *[other] el { toad-card }
    }
toad-card-title = { CAPITAL($card) }
toad-cards =
    { $cards } { $cards ->
        [one] carta
       *[other] cartas
    }
toad-spots =
    { $red } { $red ->
        [one] rojo
       *[other] rojos
    } y { $black } { $black ->
        [one] negro
       *[other] negros
    }

## The log. A card is named as in "10♥".

toad-hand-began =
    { WHO($dealer) ->
        [you] Mano { $hand }: repartes tú
       *[one] Mano { $hand }: reparte { $dealer }
    } y { WHO($who) ->
        [you] empiezas tú
       *[one] empieza { $who }
    }.
toad-dealt =
    { WHO($who) ->
        [you] Recibes { SAY($cards, join: "space") }.
       *[one] { $who } recibe { SAY($cards, join: "space") }.
    }
toad-turned-up =
    { WHO($who) ->
        [you] Tu fila recibe { SAY($cards, join: "space") }.
       *[one] La fila de { $who } recibe { SAY($cards, join: "space") }.
    }
toad-turned-up-shared = La fila común recibe { SAY($cards, join: "space") }.
toad-took-row =
    { WHO($who) ->
        [you] Tomas { $card } de las cartas descubiertas.
       *[one] { $who } toma { $card } de las cartas descubiertas.
    }
toad-took-discards =
    { WHO($who) ->
        [you] Tomas { $card } de los descartes.
       *[one] { $who } toma { $card } de los descartes.
    }
toad-took-reserve =
    { WHO($who) ->
        [you] Robas { $card } de la reserva.
       *[one] { $who } roba { $card } de la reserva.
    }
toad-a-card = una carta
toad-discarded =
    { WHO($who) ->
        [you] Descartas { $card }.
       *[one] { $who } descarta { $card }.
    }
toad-declined-take =
    { WHO($who) ->
        [you] No tomas nada.
       *[one] { $who } no toma nada.
    }
toad-declined-discard =
    { WHO($who) ->
        [you] No descartas nada.
       *[one] { $who } no descarta nada.
    }
toad-reshuffled = Se barajan los descartes y forman una reserva nueva de { toad-cards }.
toad-declared =
    { WHO($who) ->
        [you] Dices
       *[one] { $who } dice
    } «{ ribbit }» { SIZE($cards) ->
        [0] sin cartas
       *[other] con { SAY($cards, join: "space") }
    }
toad-declared-false = { toad-declared }: no es un sapo, son { toad-spots }. La mano se queda boca arriba.
toad-declared-toad = { toad-declared }: ¡un sapo!
toad-declared-maximus = { toad-declared }: ¡Sapus Maximus!
toad-life-lost =
    { WHO($who) ->
        [you] Pierdes una vida y te quedas con { $lives }.
       *[one] { $who } pierde una vida y se queda con { $lives }.
    }
toad-last-life-lost =
    { WHO($who) ->
        [you] Te quedas sin vidas y sales de la partida.
       *[one] { $who } se queda sin vidas y sale de la partida.
    }
toad-life-regained =
    { WHO($who) ->
        [you] Recuperas una vida y ya tienes { $lives }.
       *[one] { $who } recupera una vida y ya tiene { $lives }.
    }
toad-stalemate =
    { WHO($who) ->
        [you] Atasco: { SAY($hands, join: "semicolon") }. Tú eres quien está más lejos de un sapo.
       *[one] Atasco: { SAY($hands, join: "semicolon") }. { $who } es quien está más lejos de un sapo.
    }
toad-stalemate-hand =
    { WHO($who) ->
        [you] tú tienes { toad-spots }
       *[one] { $who } tiene { toad-spots }
    }
toad-game-won =
    { WHO($who) ->
        [you] ¡Ganas la partida!
       *[one] ¡{ $who } gana la partida!
    }

## The result

toad-result =
    Nadie más tiene vidas, tras { $hands } { $hands ->
        [one] mano
       *[other] manos
    }.
toad-column-lives = Vidas
toad-column-toads = Sapos

## Moves' names, and notes on what they do

toad-move-take = tomar { toad-the-card }
toad-move-discard = descartar { toad-the-card }
toad-move-draw = robar de la reserva
toad-move-skip = no tomar nada
toad-move-keep = guardar todas las cartas
toad-move-toad = anunciar un sapo
toad-move-maximus = anunciar Sapus Maximus
toad-move-end = terminar el turno
toad-note-draw = robar la primera carta de la reserva
toad-note-toad = decir «{ ribbit }» y mostrar tu mano
toad-note-maximus = mostrar Sapus Maximus y recuperar una vida
toad-note-end = terminar tu turno
toad-note-spots =
    { $red } { $red ->
        [one] rojo
       *[other] rojos
    }, { $black } { $black ->
        [one] negro
       *[other] negros
    }

## The coach's reasons. They have no full stop.

toad-reason-a-toad =
    { $maximus ->
        [true] Sapus Maximus
       *[false] un sapo: diez rojos y diez negros
    }
toad-reason-leaves-toad = Te quedas con { toad-reason-a-toad }
toad-reason-leaves = Te quedas con { toad-spots }
toad-reason-gives = Así tienes { toad-spots }
toad-reason-waits = Así, con { $card } de las cartas descubiertas completarías tu sapo en el próximo turno
toad-reason-odds =
    { $good } de { toad-cards } sin ver { $good ->
        [one] completaría
       *[other] completarían
    } tu sapo
toad-reason-odds-of-discards =
    Al barajar, { $good } de { $cards } { $cards ->
        [one] descarte
       *[other] descartes
    } { $good ->
        [one] completaría
       *[other] completarían
    } tu sapo
toad-reason-odds-of-ten =
    { $good } de { toad-cards } sin ver te { $good ->
        [one] dejaría
       *[other] dejarían
    } con diez justos de un color
toad-reason-plan-keep = Guarda todas las cartas
toad-reason-plan-throw = Luego descarta { $card }
toad-reason-plan-toad = { $plan }, y tendrás { toad-reason-a-toad }
toad-reason-plan-waits = { $plan }, y con { $card } de las cartas descubiertas completarías tu sapo en el próximo turno
toad-reason-plan-odds = { $plan }, y { toad-reason-odds }
toad-reason-maximus = Un diez rojo y un diez negro son Sapus Maximus, que recupera una vida
toad-reason-holds-toad = Tienes { toad-reason-a-toad }
toad-reason-passes-up-toad = Así dejas pasar el sapo que tienes
toad-reason-no-toad = Tienes { toad-spots }, y eso no es un sapo
toad-reason-false-claim = Con { toad-spots } no hay sapo, y tu mano se queda boca arriba

## The board

toad-your-hand = Tu mano
toad-your-spots = Tus puntos
toad-counter-red =
    { $count ->
        [one] rojo
       *[other] rojos
    }
toad-counter-black =
    { $count ->
        [one] negro
       *[other] negros
    }
toad-counter-over = { $count } de más
toad-tally =
    { $have } de { $of } { $of ->
        [one] vida
       *[other] vidas
    }
toad-status-face_up = a la vista
toad-status-declared = ¡Sapo!
toad-status-out = fuera
toad-reserve = Reserva
toad-discards = Descartes
toad-reserve-label = Reserva, { toad-cards }
toad-discards-label = Descartes, arriba: { $card }
toad-discards-empty = Descartes, ninguno
toad-from-the-top = De arriba abajo
toad-row-label = Cartas descubiertas para tomar
toad-row-own = Tus cartas descubiertas
toad-row-shared = Descubiertas para todos
toad-row-gap = Un hueco
toad-stalemate-soon =
    Atasco en { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }
toad-tap-takes = Tomarla
toad-tap-discards = Descartarla
toad-tap-leaves = { $does }: { $spots }
toad-hidden-cards =
    { $cards } { $cards ->
        [one] carta oculta
       *[other] cartas ocultas
    }
toad-seat-hand = Mano: { $hand }.
toad-seat-hand-and-row = { toad-seat-hand } Cartas descubiertas: { $open }.
toad-cards-of = Las cartas de { $name }
toad-in-hand =
    { $cards ->
        [0] En la mano
       *[other] En la mano, además de { toad-hidden-cards }
    }
toad-open-cards = Cartas descubiertas
toad-no-cards = Ninguna.

## Buttons. Up to three share a row.

toad-take-none = No tomar
toad-keep-all = Guardar todas
toad-then-ribbit = Y { ribbit }
toad-claim-maximus = ¡Sapus Maximus!
toad-end-turn = Terminar

## Prompts

toad-prompt-take = Te toca: toma una carta.
toad-prompt-discard = ¿Tiras una?
toad-prompt-keep-toad = ¡Es un sapo! Guárdalo.
toad-prompt-claim = ¡Un sapo! Dilo:
toad-prompt-unsure = ¿Diez rojos y diez negros?

## Why a tap does nothing

toad-refused-over = La partida terminó.
toad-refused-watching = Solo estás mirando.
toad-refused-out = No te quedan vidas, así que solo miras.
toad-refused-declared = Eres un sapo, y estás a salvo hasta la próxima mano.
toad-refused-not-your-turn = Todavía no te toca.
toad-refused-discard-now = Solo se toma al empezar el turno. Ahora descarta una carta, o guárdalas todas.
toad-refused-claim-now = Ahora anuncia un sapo, o termina tu turno.
toad-refused-take-first = Primero toma una carta, o elige «{ toad-take-none }».
toad-refused-card = Esa carta no se puede tomar.
toad-refused-gap = Ahí no hay ninguna carta.

## The showdown, when hands are shown after a claim or a stalemate

toad-showdown = Cartas sobre la mesa
toad-showdown-claim = { $name }: «{ ribbit }»
toad-showdown-verdict =
    { $verdict ->
        [false] ¡No hay sapo!
        [maximus] ¡Sapus Maximus!
       *[toad] ¡Un sapo!
    }
toad-showdown-verdict-on = { $name }: { toad-showdown-verdict }
toad-showdown-stalemate = ¡Atasco!
toad-showdown-who-is-farthest = ¡Atasco! ¿Quién está más lejos de un sapo?
toad-showdown-loses = pierde una vida
toad-showdown-one-loses = { $name } pierde una vida.
toad-showdown-several-lose = { $players } pierden una vida.

## The rules

toad-rule-goal-title = Convierte tu renacuajo en sapo
toad-rule-goal = Un sapo es una mano entera, con las cartas que sean, que suma justo 10 puntos rojos y justo 10 negros.
toad-rule-spots-title = Cuenta los puntos
toad-rule-spots = Los corazones y los diamantes son puntos rojos; los tréboles y las picas, negros. Un as vale 1, y una figura, 2. Tu renacuajo cuenta por ti, salvo que el anfitrión haya desactivado el contador de puntos.
toad-rule-turn-title = Toma una, descarta una
toad-rule-turn = Toma una carta descubierta, la primera de la reserva, el último descarte o ninguna. Luego descarta una carta, o guárdalas todas. Cada cual tiene sus cuatro cartas descubiertas; con «{ toad-preset-totton }», todos comparten una fila.
toad-rule-claim-title = Di «{ ribbit }»
toad-rule-claim = Muestra un sapo al final de tu turno y estarás a salvo. Quienes sigan en la mano pierden una vida; con «{ toad-preset-totton }», solo quien quede al final. Gana la última persona con vidas.
toad-rule-false-title = ¡Cuenta bien!
toad-rule-false = Si anuncias un sapo falso, juegas con la mano boca arriba. Sin el contador, tienes unos segundos para anunciarlo después de descartar; o ve con calma y pulsa «{ toad-then-ribbit }» antes de descartar.
toad-rule-maximus-title = Sapus Maximus
toad-rule-maximus = Un diez rojo con un diez negro, y nada más, también recupera una vida perdida.
toad-rule-stalemate-title = Atasco
toad-rule-stalemate = Si se acaban los turnos, pierde una vida quien esté más lejos de diez y diez, y se reparte otra vez.
