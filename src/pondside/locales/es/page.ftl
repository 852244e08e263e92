### Made by a model, and not yet checked by a native speaker.

page-description = Juega a Rey Sapo, Sapo y Superrana con amigos y bots.
page-needs-script = Pondside necesita JavaScript.
page-too-old = Este navegador es demasiado antiguo para Pondside
page-too-old-needs = Pondside necesita como mínimo Safari { $safari }, Chrome { $chrome } o Firefox { $firefox }.
page-too-old-update = Actualiza el navegador o prueba con otro dispositivo. En un iPhone o un iPad, actualiza el sistema en Ajustes.
page-server-lost = El servidor no responde. Reintentando…
page-not-loaded = Esta página no se cargó
page-shut = No se puede entrar
page-screen-needs-server = La pantalla grande necesita un servidor de Pondside.
page-back-home = Volver al estanque
page-home = Página de inicio de Pondside
page-loading = Vamos saltando…
page-close = Cerrar
page-save-record = Guardar la partida
page-table-code = Código de mesa
page-players = Jugadores
page-seconds = { $seconds } s
page-lower = { $label }: menos
page-raise = { $label }: más

page-title = { $game } en Pondside
page-title-your-turn = Te toca: { page-title }
page-rules = Reglas
page-how-to-play = Cómo se juega a { $game }
page-sound = Sonido

page-bot = bot
page-level-bot = bot { $level }
page-away = ausente
page-host = anfitrión
page-played-by = juega { $name }
page-awaited = tiene que jugar

page-level-random = al azar
page-level-easy = fácil
page-level-normal = normal
page-level-expert = experto
page-level-master = maestro
page-choose-level = { CAPITAL($level) }

page-waiting-for = Esperando a { $players }…
page-waiting-for-many = Esperando a { $count } jugadores…
page-to-play = { WHO($players) ->
    [one] Juega { $players }
   *[others] Juegan { $players }
}
page-to-play-many = Juegan { $count } jugadores

page-wins = Victorias
page-wins-here = Victorias en esta mesa
page-win-count = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
page-wins-of = { $name }: { page-win-count }

page-settings = Ajustes
page-sounds = Sonidos
page-tap-guard = Ignorar toques dobles
page-auto = Auto
page-theme = Tema
page-theme-light = Día
page-theme-dark = Noche
page-motion = Animación
page-motion-full = Toda
page-motion-reduced = Poca
page-shortcuts = Teclas de letras y números
page-keys = Teclas
page-keys-for-moving = Tab o flechas
page-keys-for-playing = Intro o Espacio
page-keys-move = { $keys } para ir de carta en carta
page-keys-play = { $keys } para jugar
page-keys-enlarge = { $keys } para ampliar una carta, igual que al mantenerla pulsada o con clic derecho
page-keys-take-back = { $keys } para deshacer una jugada

page-sound-card = ¡Flip!
page-sound-shuffle = ¡A barajar!
page-sound-tick = ¡Tic!
page-sound-turn = ¡Te toca!
page-sound-ribbit = { ribbit }
page-sound-go = ¡CROAC!
page-sound-tongue = ¡Slurp!
page-sound-hop = ¡Boing!
page-sound-bump = ¡Pum!
page-sound-plop = ¡Plop!
page-sound-splash = ¡Chof!
page-sound-whirl = ¡Fiuuu!
page-sound-gulp = ¡Glup!
page-sound-buzz = ¡Bzz!
page-sound-snore = Zzz
page-sound-token = ¡Tilín!
page-sound-wrong = ¡Uy!
page-sound-lose = ¡Oh, no!
page-sound-fanfare = ¡Tachán!
page-sound-win = ¡Hurra!
