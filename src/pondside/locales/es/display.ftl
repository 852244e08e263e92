### Made by a model, and not yet checked by a native speaker.

display-title = Pantalla grande en Pondside
display-choose-table = Mostrar una mesa en esta pantalla
display-type-code = Escribe el código que se ve en los teléfonos.
display-show = Mostrar
display-own-table = { $game }: { $players }
display-full-screen = Pantalla completa
display-stop = Dejar de mostrar esta mesa
display-how-to-join = Cómo entrar
display-is-local = Los teléfonos aún no llegan a este equipo. Inicia Pondside con { $option } para dejarlos entrar.
display-scan = Escanea y entra
display-or-open = o abre { $address } y escribe el código de la mesa
display-waiting-for-players = Esperando jugadores…
display-deserted = La partida espera a sus jugadores.

display-button = Ver en pantalla grande
display-heading = Pantalla grande
display-about = Una tele o una tableta puede mostrar la partida a toda la sala. Nunca enseña la mano de nadie.
display-step-open = En su navegador, abre { $address }
display-step-type = Escribe el código de esta mesa { $code }
display-is-on = Una pantalla muestra esta mesa.
display-open-here = Abrirla aquí, en otra pestaña
display-use-this-device = Usar este dispositivo de pantalla
display-just-my-hand = Solo mi mano
display-offer-hand = Hay una pantalla grande. ¿Ver aquí solo tu mano?
display-yes = Sí
display-no = No
