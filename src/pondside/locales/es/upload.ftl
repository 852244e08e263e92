### Made by a model, and not yet checked by a native speaker.

upload-reading = Leyendo…
upload-folder = Subir una carpeta
upload-or-drop = o arrastrar aquí

upload-card-set = Baraja
upload-play-with = Jugar con
upload-your-file = Tu archivo
upload-unnamed-set = Tu baraja
upload-cards-now = Ahora se juega con: { $name }.
upload-set-title = { $title }.
upload-choose-set = Subir baraja CSV o xlsx
upload-own-pictures = Para usar tus propias imágenes, añade una columna { $column } y súbelo todo en un archivo zip.
upload-save-ours = Guardar la nuestra y editarla
upload-pictures = { $count ->
    [one] { $count } imagen
   *[other] { $count } imágenes
}
upload-notes = { $count ->
    [one] { $count } nota sobre esta baraja (en inglés)
   *[other] { $count } notas sobre esta baraja (en inglés)
}
upload-count-frog = { $count ->
    [one] { $count } rana
   *[other] { $count } ranas
}
upload-count-plus-frog = { $count ->
    [one] { $count } rana plus
   *[other] { $count } ranas plus
}
upload-count-bonus = { $count ->
    [one] { $count } carta extra
   *[other] { $count } cartas extra
}
upload-count-action = { $count ->
    [one] { $count } carta de acción
   *[other] { $count } cartas de acción
}
upload-count-pond = { $count ->
    [one] { $count } plano del estanque
   *[other] { $count } planos del estanque
}
upload-count-hat = { $count ->
    [one] { $count } sombrero
   *[other] { $count } sombreros
}
upload-count-lily-pad = { $count ->
    [one] { $count } nenúfar
   *[other] { $count } nenúfares
}
upload-count-colour = { $count ->
    [one] { $count } color
   *[other] { $count } colores
}
upload-enough-for = Alcanza para { $players } jugadores.
upload-too-small = { $name } no alcanza para { $players } jugadores.
upload-too-small-because = { upload-too-small } { $detail }

upload-faults = Errores
upload-has-faults = { $count ->
    [1] { $name } no se puede usar
   *[other] { $name } tiene { $count } errores
}
upload-faults-heard = { upload-has-faults }.
upload-row = fila { $row }
upload-row-and-column = fila { $row }, columna { $detail }

upload-unopened = No se pudo abrir el archivo. Elígelo otra vez.
upload-over-megabytes = El archivo supera el límite de { $most } MB.
upload-refused = El servidor rechazó el archivo ({ $status }).
upload-too-many-files = La baraja supera el límite de { $most } archivos.
upload-zip-unreadable = El zip está dañado o tiene contraseña. Vuelve a comprimir la carpeta de la baraja.
upload-zip-over-megabytes = El zip supera el límite de { $most } MB.
upload-pictures-over-megabytes = Entre todas, las imágenes superan el límite de { $most } MB.
upload-body-too-long = Una petición tiene como máximo { $most } bytes y debe indicar su tamaño.
upload-foreign-page = Este servidor solo acepta archivos desde sus propias páginas.
upload-too-many = Son muchos archivos a la vez. Espera un minuto y prueba otra vez.
upload-late = El archivo no llegó a tiempo. Prueba otra vez.
upload-busy = El servidor está ocupado con otros archivos. Prueba en un minuto.
upload-slow-to-read = Se tardó demasiado en leer ese archivo.
upload-unreadable = No se pudo leer ese archivo.
upload-set-gone = El servidor ya no tiene esa baraja. Súbela otra vez.
upload-no-room-for-pictures = Hoy no queda sitio para más imágenes. Puedes subir solo el archivo de las cartas.
upload-no-pictures = Ninguna mesa tiene estas imágenes.
upload-no-record = Ese archivo no es de ninguna partida terminada.

upload-record-unfit = No es el archivo de una partida, o está dañado ({ $detail }).
upload-record-newer = El archivo tiene el formato { $format } y este Pondside lee el formato { $ours }. Hace falta un Pondside más nuevo.
upload-record-other-rules = La partida sigue la versión { $version } de las reglas de { $game }, y este Pondside usa la versión { $ours }.
upload-record-too-long = La partida tiene { $actions } jugadas, y aquí se pueden repetir hasta { $most }.
upload-record-no-deal = La partida se corta antes de terminar el primer reparto.

upload-other-format = Esto es { $kind }, y Pondside no sabe leer ese formato.
upload-kind-ods = un archivo OpenDocument (.ods)
upload-kind-numbers = un archivo de Numbers
upload-kind-xlsb = un libro binario (.xlsb)
upload-kind-word = un documento de Word
upload-kind-xls = un archivo antiguo de Excel (.xls) o un libro con contraseña
upload-kind-pdf = un archivo PDF
upload-kind-rtf = un archivo de texto enriquecido
upload-kind-xml = un archivo XML
upload-other-archive = Pondside no sabe leer este tipo de archivo comprimido.
upload-not-text = El archivo no es un libro xlsx ni texto en UTF-8, UTF-16 o Windows-1252.
upload-no-cards = El archivo no tiene cartas.
upload-no-header = Ninguna fila tiene los nombres de las columnas.
upload-no-header-in-set = Ningún archivo CSV o xlsx de la baraja tiene una fila con los nombres de las columnas.
upload-no-spreadsheet = La baraja no tiene ningún archivo CSV ni xlsx.
upload-workbook-damaged = El libro está dañado o incompleto.
upload-workbook-over-bytes = Al descomprimirlo, el libro supera el límite de { $most } bytes.
upload-workbook-over-parts = El libro supera el límite de { $most } partes.
upload-workbook-over-cells = El libro tiene demasiadas filas, celdas y estilos.
upload-workbook-over-sheets = El libro supera el límite de { $most } hojas.
upload-workbook-over-rows = El libro supera el límite de { $most } filas.
upload-file-over-bytes = El archivo supera el límite de { $most } bytes.
upload-file-over-rows = El archivo tiene más de { $most } filas.
upload-set-over-rows = Una baraja tiene como máximo { $most } filas.
upload-set-over-headers = La baraja supera el límite de { $most } encabezados.
upload-set-over-files = La baraja supera el límite de { $most } archivos y carpetas.
upload-set-over-spreadsheets = La baraja supera el límite de { $most } hojas de cálculo.
upload-spreadsheets-over-bytes = Entre todas, las hojas de cálculo superan el límite de { $most } bytes.
upload-set-over-pictures = La baraja tiene { $count } imágenes, y el límite es { $most }.
upload-pictures-over-bytes = Entre todas, las imágenes superan el límite de { $most } bytes.
upload-pictures-over-pixels = Entre todas, las imágenes superan el límite de { $most } píxeles.
upload-shrunk-over-bytes = Incluso reducidas, las imágenes superan el límite de { $most } bytes.
upload-zip-over-bytes = El zip supera el límite de { $most } bytes.
upload-zip-password = El zip tiene contraseña.
upload-zip-unusual = El zip está comprimido de una forma poco común.
upload-zip-damaged = El zip está dañado o incompleto.
upload-zip-damaged-at = El zip está dañado en { $file }.

upload-try-save-as = En tu programa de hojas de cálculo, guárdalo o expórtalo como xlsx o CSV.
upload-try-save-again = Guárdalo otra vez como «CSV UTF-8» o xlsx.
upload-try-new-workbook = Copia solo las cartas en un libro nuevo, o guárdalas como CSV.
upload-try-fewer-sheets = Quita las demás hojas y pon las imágenes junto al archivo, en una carpeta o un zip.
upload-try-zip = Comprime la baraja como zip.
upload-try-zip-again = Vuelve a comprimir la carpeta de la baraja con la función de tu propio equipo.
upload-try-no-password = Vuelve a comprimir la carpeta de la baraja sin contraseña.
upload-try-export = Con `pondside cards export` tienes una baraja para empezar.
upload-try-export-file = Con `pondside cards export` tienes uno para empezar.
upload-try-header = El encabezado es: { $detail }. { upload-try-export }
upload-try-one-header = Pon las cartas debajo de uno solo.
upload-try-fewer-rows = Una baraja tiene como máximo { $most }.
upload-try-copies = Usa la columna «copies» para las cartas iguales.
upload-try-own-folder = Pon el archivo de las cartas y sus imágenes en una carpeta aparte.
upload-try-fewer-spreadsheets = Deja solo las que tienen las cartas.
upload-try-shared-pictures = Haz que algunas cartas compartan imagen.
upload-try-smaller-pictures = Hazlas más pequeñas: 1000 píxeles de ancho bastan para imprimir.
upload-try-smaller-zip = Haz sus imágenes más pequeñas.
