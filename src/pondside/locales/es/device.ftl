### Made by a model, and not yet checked by a native speaker.

device-loading = Cargando
device-fetching = Descargando los juegos… { $percent } %
device-waking = Despertando a las ranas…
device-begin-soon = Empezamos en cuanto termine.

device-friends = Amigos
device-play-together = Para jugar en grupo en este dispositivo, prepara una mesa y añade un jugador por persona.
device-play-with-friends = Jugar con amigos
device-server-note = Sirve para jugar en varios dispositivos. Hace falta conexión con { $server }.
device-no-server = Para jugar en varios dispositivos, usar códigos de mesa o la pantalla grande hace falta un servidor de Pondside, y este sitio no tiene.
device-heading = En este dispositivo
device-offline-preparing = Preparando el juego sin conexión…
device-offline-ready = Ya puedes jugar sin conexión.
device-offline-failed = Este navegador no pudo guardar Pondside para jugar sin conexión. Volverá a intentarlo.
device-offline-impossible = Para jugar sin conexión hace falta una dirección https, en una ventana que no sea privada.
device-install-by-menu = Para tenerlo como una app, elige «Añadir a pantalla de inicio» en el menú del navegador.
device-install = Añadir a inicio
device-games-not-kept = Tus partidas solo duran mientras esta página esté abierta, a menos que las exportes.
device-games-kept = Tus partidas se guardan en este navegador. Expórtalas para llevarlas a otro.
device-games-kept-for-now = Tus partidas se guardan en este navegador, que puede borrarlas para hacer sitio. Expórtalas por si acaso.
device-licences = Licencias

device-export = Exportar partidas
device-export-mine = Exportar mis partidas
device-export-them = Exportarlas
device-import = Importar partidas
device-import-too-big = Ese archivo es demasiado grande para ser una exportación de Pondside.
device-imported = { $games ->
    [0] Todas las partidas de ese archivo ya están aquí.
    [one] Se importó { $games } partida.
   *[other] Se importaron { $games } partidas.
}
device-not-imported = No se puede importar ese archivo: { $cause }.
device-file-trouble = Su archivo tiene un problema: { $cause }.
device-file-foreign = no es un archivo de partidas exportado por Pondside
device-file-damaged = está dañado
device-file-newer = tiene el formato { $format }, y este Pondside solo lee hasta el formato { $newest }
device-preparing-file = Preparando el archivo…

device-game-not-here = Esa partida no está en este dispositivo. Cada partida se queda en el navegador donde empezó, así que su enlace no se puede compartir.
device-not-saved = No se pudo guardar.
device-unsaved = Sin guardar
device-unsaved-warning = Las partidas no se están guardando.
device-unsaved-note = Se perderán cuando cierres esta página.
device-unsaved-notice = Las partidas no se guardan. Expórtalas en la página de inicio.
device-trouble-download = Se cortó la descarga
device-advice-download = Pondside necesita internet hasta que se cargue una vez. Revisa tu conexión.
device-trouble-engine = Los juegos no arrancan
device-advice-engine = Tus partidas guardadas están a salvo. Si vuelve a pasar, actualiza el navegador o cierra otras pestañas.
device-trouble-elsewhere = Pondside está abierto en otra pestaña
device-advice-elsewhere = Allí tus partidas están a salvo. Solo se puede jugar en una pestaña a la vez.
device-trouble-refused = Este navegador no guarda partidas
device-advice-refused = Puede que tenga bloqueado el almacenamiento. Sin él, las partidas se pierden al cerrar la página.
device-trouble-unreadable = No se pueden abrir tus partidas
device-advice-unreadable = Se han dejado tal como están.
device-trouble-full = No se pudo guardar
device-advice-full = Puede que el dispositivo esté lleno. Todo lo que viste hasta ahora está a salvo. Libera espacio y prueba otra vez.
device-play-here = Jugar aquí
device-try-again = Reintentar
device-play-unsaved = Jugar sin guardar
