### Made by a model, and not yet checked by a native speaker.

## Every lesson

lessons-correction = ¡Buena idea! Guárdala para una partida de verdad. { $asks }
lessons-watch = Por ahora, solo mira.

## King Toad

lessons-king-goal = ¡Juega todas tus cartas y ganarás! Contamos 1, 2, 3, 4.
lessons-king-two = Después del 1 va el 2. Le toca a { $teacher }.
lessons-king-three = Uno, dos… ¿y qué viene ahora?
lessons-king-four = Después del 3 va el 4. Y después del 4, volvemos al 1.
lessons-king-fits-anywhere = ¿No hay 1? Un Rey sirve siempre, y canta un número.
lessons-king-others-race = { ribbit } ¿Cuántas veces saca la lengua? Los demás corren a jugar un 2.
lessons-king-no-three = { $teacher } puso un 2. Ahora va el 3, pero no tienes ninguno.
lessons-king-get-ready = Esa carta no sirve, así que te la quedas. Ahora { $teacher } juega un Rey. ¡Prepárate!
lessons-king-your-race = Cuenta sus lengüetazos y espera al segundo { ribbit }
lessons-king-race-won = ¡Ganaste la carrera! Después del 4 va el 1.
lessons-king-you-know = Esta ya te la sabes.
lessons-king-teacher-draws = { $teacher } no tiene ningún 3, y le toca robar.
lessons-king-still-no-three = Sigue haciendo falta un 3, y tú no tienes ninguno.
lessons-king-drawn = ¡Un Rey! La carta que robas se puede jugar enseguida.
lessons-king-will-anyone-race = { $teacher } no tenía ningún 3. ¿Correrá alguien?
lessons-king-go-again = Nadie corrió. ¡Te toca otra vez, con el número que quieras!
lessons-king-one-left = ¡Solo te queda una carta! Recuerda: un Rey nunca puede ser la última.
lessons-king-last-card = ¡Tu última carta sirve!
lessons-king-won = ¡Ganas una sapoficha! En una partida de verdad, se gana con tres.
lessons-king-ask-play-1 = Toca tu 1.
lessons-king-ask-play-2 = Toca tu 2.
lessons-king-ask-play-3 = Toca tu 3.
lessons-king-ask-play-4 = Toca tu 4.
lessons-king-ask-call-2 = Toca tu Rey Sapo, y luego el nenúfar del 2.
lessons-king-ask-call-3 = Toca tu Rey Sapo, y luego el nenúfar del 3.
lessons-king-ask-draw = Roba una carta.
lessons-king-ask-race = ¡Luego toca tu 4, rápido!

## Toad

lessons-toad-goal = Un sapo es una mano con justo 10 puntos rojos y 10 negros. Tienes 6 rojos y 9 negros.
lessons-toad-ten-red = ¡Ya son 10 rojos! Después de tomar una carta puedes descartar otra, pero todas estas sirven.
lessons-toad-open-cards = Cada cual tiene sus cuatro cartas descubiertas. { $teacher } también toma una.
lessons-toad-try-your-luck = Te falta un punto negro, y ninguna carta descubierta tiene solo uno. ¡Prueba suerte!
lessons-toad-picture-cards = Las jotas, las reinas y los reyes valen 2 puntos. Ya son 11 negros: ¡te pasaste!
lessons-toad-watch = Mira bien qué descarta { $teacher }.
lessons-toad-ace = Un as vale un punto, y cualquiera puede tomar el último descarte.
lessons-toad-made = 10 rojos y 10 negros: ¡tu renacuajo ya es un sapo!
lessons-toad-lives = Tu sapo le quitó una vida a { $teacher }. Gana quien tenga vidas al final. ¡Aquí van cartas nuevas!
lessons-toad-false-claim = { $teacher } croó con solo 9 rojos, y ahora juega con las cartas boca arriba. Tú tienes 8 rojos.
lessons-toad-up-to-you = 10 rojos y 7 negros. Tomar o no, descartar o no: en cada turno decides tú.
lessons-toad-uh-oh = ¡Ay, ay! Salió un as rojo en la fila de { $teacher }…
lessons-toad-life-lost = Ese sapo era de verdad, y perdiste una vida. Pero mira: ¡tienes un diez rojo!
lessons-toad-whole-hand = Para un sapo cuentan todas tus cartas, así que el 5 sobra.
lessons-toad-maximus = Dos dieces solos son un Sapus Maximus, ¡y te devuelve una vida!
lessons-toad-won = Solo a ti te quedan vidas: ¡ganaste! Una partida de verdad empieza con tres vidas.
lessons-toad-ask-take-four = Toma el 4 rojo.
lessons-toad-ask-keep = Toca «{ toad-keep-all }».
lessons-toad-ask-draw = Roba de la reserva.
lessons-toad-ask-discard-king = Descarta el rey.
lessons-toad-ask-take-ace = Toma el as negro.
lessons-toad-ask-claim = Guárdalas todas y di: { ribbit }
lessons-toad-ask-take-queen = Toma la reina roja.
lessons-toad-ask-take-ten = Toma el diez negro.
lessons-toad-ask-discard-five = Descarta el 5.
lessons-toad-ask-maximus = Di: { toad-claim-maximus }

## Top Frog

lessons-frog-goal = Atrapa ranas y haz torres para ganar puntos. Un nenúfar es tu objetivo secreto para una torre.
lessons-frog-in-secret = Todos eligen una carta en secreto y la juegan a la vez. Un salto te mueve una casilla.
lessons-frog-catch = Al saltar recuperaste { card-basic-catch }. Con ella atrapas la carta que tienes debajo.
lessons-frog-heavy = También te llevas su mosquito: ¡un punto! Las ranas pesadas, como este 8, van muy bien abajo.
lessons-frog-river = El río vuelve a llenar el estanque. Las cartas jugadas no vuelven solas: salta para recuperar { card-basic-catch }.
lessons-frog-powers = Los dibujos bajo cada rana muestran su poder. Deja el dedo sobre una carta para leerla.
lessons-frog-stacking = Una rana nunca se sienta sobre otra más ligera. También podrías guardarla en la mano para después.
lessons-frog-whirlpools = La { card-name-baker } te regala la carta { card-name-picnic }. Los remolinos te llevan al otro lado del estanque.
lessons-frog-same-space = Estás en la misma casilla que { $teacher }, que también puede atrapar. ¿Qué pasará?
lessons-frog-squander = Si dos atrapan a la vez, ¡choque! Nadie se lleva la carta y los mosquitos se escapan. ¡Mira, un cupón!
lessons-frog-tongue = El peón que puede atrapar saca la lengua. ¿Ves? Ahora { $teacher } no puede.
lessons-frog-hats = Un cupón se cambia por un sombrero, que da puntos por los colores de una torre y la cierra.
lessons-frog-rest = { card-basic-rest } te devuelve todas tus cartas y, en compañía, te da mosquitos. Puedes sumarle una carta extra.
lessons-frog-ending = El juego acaba si no quedan sombreros o cartas, o una ronda tras el tercer sombrero de alguien.
lessons-frog-three-stacks = Encima de un sombrero no va nada, pero puedes tener tres torres.
lessons-frog-won = El estanque se secó. Las ranas, los sombreros, tu nenúfar y los mosquitos dan puntos: ¡eres la Superrana!
lessons-frog-ask-pad = Elige «{ card-name-sunday-best }».
lessons-frog-ask-leap-west = Salta al oeste, hasta { card-name-honeypot }.
lessons-frog-ask-catch = Juega { card-basic-catch }.
lessons-frog-ask-place-first = Ponla en tu nenúfar.
lessons-frog-ask-leap-east = Salta al este, hasta la { card-name-baker }.
lessons-frog-ask-catch-baker = Atrapa a la { card-name-baker }.
lessons-frog-ask-place-baker = Pon a la { card-name-baker } sobre { card-name-honeypot }.
lessons-frog-ask-leap-north = Salta al norte.
lessons-frog-ask-spend = Paga tu mosquito y recupera { card-basic-catch }.
lessons-frog-ask-catch-coupon = Atrapa el cupón.
lessons-frog-ask-hat = Pon el sombrero «{ card-name-fairy }» en tu torre.
lessons-frog-ask-rest = Juega { card-basic-rest } con { card-name-picnic }.
lessons-frog-ask-catch-groom = Atrapa al { card-name-groom }.
lessons-frog-ask-second-stack = Empieza tu segunda torre.
card-name-sugarplum = Confite
