### Made by a model, and not yet checked by a native speaker.

print-title = { top_frog-title }: { $set }
print-tooltip = { $name }. { $text }

## Cards

print-power = { $power ->
    [visible] poder «arriba»
    [covered] poder «al cubrirla»
    [weight] poder de peso
    [arrival] poder de llegada
    [placed] poder «al colocarla»
   *[end] poder final
}
print-plus-frog = rana plus
print-frog = { CAPITAL($colour) }, peso { SAY($weights, join: "or") }, { $points } { $points ->
    [one] punto
   *[other] puntos
}. { $text }
print-hat = Sombrero
print-pad = Nenúfar
print-coupon = Cupón de sombrero
print-coupon-text = Toma un sombrero del escaparate y ponlo en una de tus torres que tenga ranas y no tenga sombrero.
print-with-direction = con ficha de dirección
print-bonus-card = Carta extra
print-action-card = Carta de acción
print-player = Jugador { $n }

## Tokens

print-pawn-text = Un peón.
print-tongue = Lengua { $n }
print-tongue-text = Marca la casilla en la que se atrapa.
print-whirlpool = Remolino
print-whirlpool-text = Quien salta por él sale por el otro extremo de la línea.
print-direction = { $way ->
    [north] Norte
    [northeast] Noreste
    [east] Este
    [southeast] Sureste
    [south] Sur
    [southwest] Suroeste
    [west] Oeste
   *[northwest] Noroeste
}
print-direction-text = Fija en secreto la dirección de un salto morado.
print-gnats = { $n } { $n ->
    [one] mosquito
   *[other] mosquitos
}
print-gnats-text = Cada mosquito vale un punto al final.

## Piles and bags in Tabletop Simulator

print-pile-frogs = Ranas
print-pile-plus-frogs = Ranas plus
print-pile-coupons = Cupones de sombrero
print-pile-hats = Sombreros
print-pile-pads = Nenúfares
print-directions = Fichas de dirección
print-directions-text = Para quien tenga un salto morado.
print-rules = Preparación y reglas
print-rules-text = Sigue por detrás.

## The front of the rules

print-set-up = Preparación para { SAY($counts, join: "or") } jugadores
print-pond-players = { $n } jugadores
print-pond-supply = { $hats } { $hats ->
    [one] sombrero
   *[other] sombreros
}, río de { $river }
print-pond-plus = Con ranas plus
print-pond-no-plus = Sin ranas plus
print-pond-lots = Se sortea el jugador 1
print-set-up-pond = Baraja las ranas y forma el estanque boca arriba. Coloca los remolinos y los peones numerados como en el dibujo. El norte está arriba.
print-set-up-hats = Descubre los sombreros al azar. Baraja el mismo número de cupones en el mazo y forma el río boca arriba.
print-set-up-powers = Aplica los poderes de llegada del estanque, fila por fila. Deja las cartas moradas como reserva.
print-set-up-hand = Toma tu Descanso y tus cuatro Saltos. Tu Captura empieza boca arriba, en tus descartes.
print-set-up-pads = Mira dos nenúfares y quédate con uno en secreto.
print-round = Una ronda
print-round-choosing = Cada cual pone boca abajo una carta de acción, con las cartas extra que le correspondan, o bien la rana de su mano. Una vez por ronda puedes pagar un mosquito para recuperar un descarte; entonces todos pueden volver a elegir. Si no tienes nada que jugar, recupera todos tus descartes. Las cartas se descubren a la vez y se resuelven en este orden:
print-round-leaps = Los Saltos avanzan una casilla, o llevan por un remolino al otro extremo de la línea, y recuperan un Descanso y una Captura. En cualquier otro borde no te mueves ni recuperas nada.
print-round-rests = Los Descansos recuperan tus descartes. Gana un mosquito si tienes compañía, y otro si alguien ha jugado ahí una Captura.
print-round-others = Ahora actúan las acciones moradas que no son Salto, Descanso ni Captura.
print-round-squanders = Las Capturas que coinciden chocan y fallan: pon un mosquito en cada carta junto a esa casilla. Si era un cupón, va bajo el mazo; con dos jugadores, una rana también.
print-round-catches = Una Captura a solas se lleva la carta y sus mosquitos. Apila la rana, guárdala en la mano (una como mucho) o ponla bajo el mazo. Un cupón se cambia siempre por un sombrero; si no tienes torre para él, va bajo el mazo.
print-round-frogs = Las ranas jugadas desde la mano pasan a una torre.
print-round-clean-up = Descarta lo que has jugado. Rellena cada casilla vacía con la primera carta del río, aplicando los poderes de llegada, y completa el río con el mazo.
print-stacks = Torres
print-stacks-text = Tienes tres torres, una de ellas sobre tu nenúfar. Ninguna rana puede sentarse sobre otra más ligera, y sobre un sombrero no va nada. Una carta morada solo hace efecto si su acción sale bien. Las cartas moradas se descartan y se recuperan como las demás.
print-end = El final
print-end-text = La última ronda es aquella en la que no se puede rellenar el estanque o se toma el último sombrero, o la siguiente al tercer sombrero de alguien. Suma los puntos de tus ranas apiladas y de sus poderes finales, los de cada sombrero por su torre, los de tu nenúfar si tiene alguna rana, y uno por mosquito. En caso de empate gana quien tenga más sombreros y, después, la torre más alta.
print-credit = Top Frog es un juego de Eric Yadvish, publicado por Yadco Games. Estas hojas, sus textos y sus dibujos son de Pondside. { language-note }

## The back of the rules

print-secret = Cómo elegir en secreto
print-secret-backs = Las ranas, los cupones y las cartas de acción tienen el mismo dorso, así que nadie distingue una rana jugada de una acción. Tapa tu elección con la mano para que nadie cuente tus cartas extra.
print-secret-direction = La dirección de { SAY($leaps, join: "or") } se fija con una ficha de dirección. Toma un juego de fichas cuando consigas una carta así. Siempre que la tengas en la mano, esconde una ficha en el puño al elegir, juegues lo que juegues, y oculta las demás. Abre el puño cuando se descubran las cartas.
print-secret-reach = Una captura que llega a otra casilla no es secreta. Elige la casilla a la vista y márcala con tu ficha de lengua. Con una Captura morada se elige justo antes de comparar las Capturas, por orden de número. Si alguien más atrapa en esa casilla, hay choque. Una vez comparadas las Capturas, cualquier otra se lleva su carta al instante.
print-frog-layout = Cada rana lleva su peso a la izquierda, su color en el centro y sus puntos en la estrella.
print-power-visible = Un poder «arriba» funciona mientras su rana esté en la cima y sin sombrero.
print-power-covered = Un poder «al cubrirla» actúa cuando pones una rana justo encima, antes del poder «al colocarla» de esa rana.
print-power-placed = Un poder «al colocarla» actúa cuando la rana entra en una torre.
print-power-arrival = Un poder de llegada actúa cuando la rana entra en el estanque.
print-power-weight = Un poder de peso cuenta siempre que se comparan pesos o se cuentan ranas. Una rana con varios pesos usa el que convenga; su peso impreso va primero o lleva un asterisco.
print-power-end = Un poder final puntúa al acabar, desde cualquier lugar de una torre, incluso bajo un sombrero.
print-wild = Una rana multicolor es de todos los colores a la vez, para bien y para mal. Con su vecina forma una pareja y también un cambio de color, suma uno al número de colores distintos y ocupa un lugar en un solo grupo.
print-order = El orden de los efectos
print-order-steps = Todos los peones saltan, y todas las cartas atrapadas salen del estanque, antes de que actúe ningún poder de ese paso.
print-order-players = En cada paso se actúa por orden de número, salvo al atrapar, que se va fila por fila desde el noroeste. Primero actúan tus cartas moradas y luego tus poderes «arriba», empezando por la torre de tu nenúfar.
print-order-effects = Los efectos de una carta actúan en el orden escrito. Termina cada uno, con todo lo que provoque, antes del siguiente.
print-ruling-win = Si solo una de las personas que atrapan en una casilla gana los choques, atrapa ella y no se esparcen mosquitos. Las demás Capturas cuentan como fallidas por choque.
print-ruling-catch = Una captura hecha con un salto u otra acción puede chocar, igual que una Captura.
print-ruling-push = Un peón empujado atrapa donde cae.
print-ruling-take = Cuando tomes una rana, apílala, guárdala en la mano o suéltala al momento.
print-ruling-top = Solo se puede quitar, intercambiar o pasar una rana de la cima sin sombrero. Una rana intercambiada o pasada tiene que encajar, y no activa ningún poder.
print-ruling-look = Las cartas que miras y no tomas se quedan encima del mazo, en su orden.
print-ruling-slide = Una rana que se cuela bajo una torre ignora pesos y sombreros, y no activa ningún poder.
print-ruling-diagonal = Un salto en diagonal no usa remolinos, salvo que todos los bordes lo sean para ti.
print-ruling-ties = Para tener más, menos, la torre más alta o la más baja, no basta con empatar con un rival.
print-printing = Impresión
print-printing-text = Imprime al 100 % y comprueba que la barra de abajo mide 5 cm. Corta por las marcas. Las cartas miden 63 × 88 mm y caben en fundas estándar. Usa fundas o un papel que no se transparente.
