### Made by a model, and not yet checked by a native speaker.

replay-heading = Repetición de { $game }
replay-title = Repetición de { $game } en Pondside

replay-open-title = Abrir una partida en Pondside
replay-open-heading = Ver una partida
replay-about = Recorre una partida guardada, desde un asiento o con todas las cartas a la vista, y pregunta al entrenador qué salió mal.
replay-choose = Elegir un archivo
replay-opening = Abriendo la partida…
replay-that-record = Ese archivo
replay-not-found = En esa dirección no hay ninguna partida terminada.
replay-not-fetched = Ahora mismo no se puede descargar.

replay-controls = Controles de la repetición
replay-back = Paso atrás
replay-forward = Paso adelante
replay-play = Reproducir
replay-pause = Pausa
replay-position = Posición
replay-speed = Velocidad { $speed }
replay-step = Paso { $step }
replay-step-of = Paso { $step } de { $steps }
replay-seen-by = Punto de vista
replay-seen-by-player = Como lo ve { $name }
replay-all-cards = Todas las cartas a la vista
replay-won = { WHO($winners) ->
    [one] Ganó { $winners }.
   *[others] Ganaron { $winners }.
}
replay-unfinished = El archivo acaba aquí, antes del final de la partida.
replay-review = Repaso
replay-chose = { $name } eligió: { $move }.
replay-better = Mejor: { $move }.

replay-back-to-table = Volver a la mesa
replay-join = Entrar
replay-table-choosing = Tu mesa está eligiendo el próximo juego.
replay-table-playing = Empezó otra partida en tu mesa.
replay-new-game = Empezó otra partida
replay-table-waiting = Tu mesa te espera.
