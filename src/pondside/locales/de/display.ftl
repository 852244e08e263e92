### Made by a model, and not yet checked by a native speaker.

display-title = Großer Bildschirm bei Pondside
display-choose-table = Einen Tisch hier zeigen
display-type-code = Gib den Code ein, der auf den Handys steht.
display-show = Zeigen
display-own-table = { $game }: { $players }
display-full-screen = Vollbild
display-stop = Diesen Tisch nicht mehr zeigen
display-how-to-join = So machst du mit
display-is-local = Handys erreichen diesen Computer noch nicht. Starte Pondside dafür mit { $option }.
display-scan = Scannen und los
display-or-open = oder öffne { $address } und gib den Tischcode ein
display-waiting-for-players = Warten auf Spieler …
display-deserted = Das Spiel wartet auf seine Spieler.

display-button = Auf großem Bildschirm zeigen
display-heading = Großer Bildschirm
display-about = Ein Fernseher oder Tablet kann das Spiel allen im Raum zeigen. Handkarten sind dort nie zu sehen.
display-step-open = Öffne dort im Browser { $address }
display-step-type = Gib diesen Tischcode ein { $code }
display-is-on = Ein Bildschirm zeigt diesen Tisch.
display-open-here = Hier in neuem Tab öffnen
display-use-this-device = Dieses Gerät als Bildschirm nutzen
display-just-my-hand = Nur meine Hand
display-offer-hand = Ein großer Bildschirm ist an. Hier nur deine Hand zeigen?
display-yes = Ja
display-no = Nein
