### Made by a model, and not yet checked by a native speaker.

seating-locked = L’hôte a verrouillé cette table : personne d’autre ne peut s’asseoir.
seating-too-many-seats = Seul l’appareil de l’hôte peut accueillir plus de { $most } joueurs.
seating-full = Les { $seats } places sont prises, mais tu peux regarder.
seating-founder-not-renamed = { $name } a créé cette table : on ne peut pas changer son nom.
seating-founder-not-removed = { $name } a créé cette table : on ne peut pas lui retirer sa place.
seating-not-idle = { $name } est là et ne fait attendre personne.
seating-is-played = { $name } est là et joue à cette place.
seating-not-yours = Ce n’est pas ta place.
seating-gone = Cette place n’est plus à la table.
seating-barred = L’hôte t’a retiré ta place : tu ne peux pas t’asseoir à cette table.
seating-already-readmitted = Cette personne peut déjà revenir.
seating-nothing-to-hand-over = Cet appareil n’a pas de place à transmettre.
seating-link-spent = Ce lien a déjà servi ou il est trop vieux. Crées-en un nouveau sur l’autre appareil.

seating-now-removed = On a retiré sa place à { $name }, et un robot la prend.
seating-now-person = { $name } prend la place d’un robot.
seating-now-moved = { $name } a changé d’appareil.
seating-now-back = { $name } reprend sa place.
seating-now-elsewhere = { $name } joue maintenant sur un autre appareil.
seating-bot-plays-for = Un robot joue pour { $name }.
seating-person-plays-for = { $other } joue pour { $name }.
seating-device-plays-for = Un autre appareil joue pour { $name }.

seating-play-here = Jouer ici
seating-play-here-as = Jouer ici pour { $name }
seating-seat = Place
seating-your-name = Ton nom
seating-outlook-at-once = Tu peux jouer tout de suite. La personne qui avait la place peut toujours la reprendre.
seating-outlook-ask = On va demander à { $host }.
seating-outlook-ask-host = On va demander à l’hôte.
seating-outlook-locked = Cette table est verrouillée : attends qu’un de ses joueurs te laisse entrer.
seating-outlook-deserted = Aucun joueur n’est là. Si personne ne revient, la place est à toi d’ici une minute.
seating-take = Prendre cette place
seating-ask = Demander cette place
seating-all-played = Toutes les places sont occupées maintenant.
seating-host-asked = Tu as demandé à l’hôte de remplacer { $name }.
seating-waiting-for-player = Attends qu’un joueur te laisse entrer.
seating-yours-soon = Tu remplaces { $name } d’ici une minute.
seating-cancel = Annuler
seating-ok = OK
seating-is-this = C’est { $name } sur un autre appareil ?
seating-asks-for = { $other } veut remplacer { $name }.
seating-allow = Oui
seating-refuse = Non
seating-granted = La place est à toi. Tu joues sous le nom « { $name } ».
seating-refused = L’hôte a dit non.
seating-refused-already = L’hôte a déjà dit non.
seating-withdrawn = Cette demande a été retirée.

seating-away = { SIZE($names) ->
    [one] { $names } n’est pas là.
   *[other] { $names } ne sont pas là.
}
seating-many-away = { $count } joueurs ne sont pas là.
seating-idle = { $name } ne joue plus depuis un moment.
seating-let-bot = Mettre un robot
seating-let-bot-for = Mettre un robot pour { $name }
seating-reclaim = Reprendre
seating-reclaim-mine = Reprendre ma place
seating-watching = Tu regardes la partie.
seating-you-removed = L’hôte t’a retiré ta place. Tu peux encore regarder.

seating-remove = Retirer
seating-remove-named = Retirer { $name }
seating-remove-sure = Oui, retirer
seating-remove-sure-named = Oui, retirer { $name }
seating-removed = hors de la table
seating-readmit = Laisser revenir
seating-readmit-named = Laisser revenir { $name }
seating-lock = Verrouiller la table
seating-lock-note = Personne d’autre ne peut s’asseoir sans ton accord.
seating-new-link = Créer un nouveau lien
seating-new-link-sure = Oui, et renvoyer les spectateurs
seating-new-link-made = L’ancien lien ne marche plus que pour les joueurs.

seating-continue = Continuer sur un autre appareil
seating-continue-as = Ouvre ce lien sur l’autre appareil pour continuer à y jouer pour { $names }.
seating-continue-as-host = Ouvre ce lien sur l’autre appareil pour y rester l’hôte.
seating-one-time-link = Le lien à usage unique
seating-one-time-note = Il marche une seule fois, pendant { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}. Ne le partage pas : la personne qui l’ouvre reçoit tes cartes.
seating-is-one-you = Tu es dans cette liste ? Sur ton autre appareil, ouvre { $menu } et touche { $button }.
