### Made by a model, and not yet checked by a native speaker.

play-board = La mesa
play-seats = Asientos
play-your-turn = Te toca
play-waiting-for-you = { $game } te espera.
play-log = Qué ha pasado
play-latest = Qué ha pasado:
play-say = Decir
play-take-back = Deshacer
play-change-choice = Elegir otra vez
play-no-take-back = Solo puedes deshacer hasta que se descubra algo nuevo.

play-menu = Mesa
play-this-table = Esta mesa
play-on-this-device = En este dispositivo
play-end-game = Terminar la partida
play-end-game-sure = Sí, terminarla para todos

play-pass-device = Pasa el dispositivo
play-pass-to = Pásaselo a { $name }
play-pass-to-aloud = Pásaselo a { $name }.
play-show-my-cards = Soy { $name }: ver mis cartas
play-look = Ver mis cartas
play-hide = Ocultar mis cartas
play-next = Ahora va { $name }.
play-pass-on = Pasarlo
play-who-looks = ¿Quién mira?
play-why-look = Mira tus cartas fuera de turno, o cambia lo que has elegido en secreto.
play-i-am = Soy { $name }

play-result = Resultado
play-counting = Contando…
play-winners = { WHO($winners) ->
    [one] ¡Gana { $winners }!
   *[others] ¡{ $winners } comparten la victoria!
}
play-many-winners = ¡Ganan { $count } jugadores!
play-player = Jugador
play-again = Jugar otra vez
play-real-game = Jugar de verdad
play-can-start = { $host } puede empezar otra partida.
play-host-can-start = El anfitrión puede empezar otra partida.
play-replay = Repetición y repaso
play-see-table = Ver la mesa
play-change-game = Cambiar juego o asientos
play-show-result = Ver el resultado
