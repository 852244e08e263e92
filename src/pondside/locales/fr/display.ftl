### Made by a model, and not yet checked by a native speaker.

display-title = Grand écran sur Pondside
display-choose-table = Afficher une table sur cet écran
display-type-code = Tape le code affiché sur les téléphones.
display-show = Afficher
display-own-table = { $game } : { $players }
display-full-screen = Plein écran
display-stop = Ne plus afficher cette table
display-how-to-join = Comment participer
display-is-local = Les téléphones n’ont pas encore accès à cet ordinateur. Lance Pondside avec { $option } pour les laisser entrer.
display-scan = Scanne pour jouer
display-or-open = ou ouvre { $address } et tape le code de la table
display-waiting-for-players = On attend des joueurs…
display-deserted = La partie attend ses joueurs.

display-button = Afficher sur grand écran
display-heading = Un grand écran
display-about = Une télé ou une tablette peut montrer la partie à toute la pièce. On n’y voit jamais la main de personne.
display-step-open = Dans son navigateur, ouvre { $address }
display-step-type = Tape le code de cette table { $code }
display-is-on = Un écran affiche cette table.
display-open-here = L’ouvrir ici, dans un autre onglet
display-use-this-device = Utiliser cet appareil comme écran
display-just-my-hand = Juste ma main
display-offer-hand = Un grand écran est allumé. Juste ta main ici ?
display-yes = Oui
display-no = Non
