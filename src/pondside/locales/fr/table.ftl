### Made by a model, and not yet checked by a native speaker.

table-reaction-well-hopped = Bien sauté !
table-reaction-oh-no = Oh non !
table-reaction-ha-ha = Ha ha !
table-reaction-hop-to-it = Allez, hop !
table-reaction-good-game = Belle partie !
table-reaction-said = { $name } dit : « { $words } »

table-bot-random = joue n’importe quel coup permis
table-bot-easy = fait des erreurs de débutant
table-bot-normal = joue avec bon sens
table-bot-expert = réfléchit à l’avance et lit dans ton jeu
table-bot-master = a appris en s’entraînant et réfléchit à l’avance
table-bot-own = un robot propre à ce serveur

table-time-up = { WHO($who) ->
    [you] Ton temps est écoulé : un robot termine le tour.
   *[one] Temps écoulé pour { $who } : un robot termine le tour.
}
table-taken-back = Coup annulé. Choisis à nouveau.
table-choosing-again = { $name } choisit à nouveau.
table-no-game = Aucune partie n’est en cours.
table-other-game = C’était pour une autre partie.
table-late-for-race = Ça ne compte pas : la course est finie.
table-late-move = Ça ne compte pas : la partie avait déjà avancé.
table-illegal-move = Ce coup n’est pas permis maintenant. ({ $detail })
table-move-stands = Ce coup est joué : on ne peut plus l’annuler.
table-race-called-off = Cette course a été annulée.
table-race-answered = Tu as déjà répondu pour cette course.
table-race-wrong-number = Ce n’est pas le nombre annoncé.
table-race-too-early = Trop tôt ! Tu perds un instant.
table-race-wrong-card = Mauvaise carte ! Tu perds un instant.
table-race-impossible-time = Le temps mesuré pour ce coup est impossible.
table-race-too-quick = Personne n’est aussi rapide. Touche encore !
table-pause-only-alone = On ne peut mettre en pause que si on joue en solo contre des robots.
table-hints-off = Les indices sont désactivés à cette table.
table-no-hints-now = Il n’y a pas d’indice pendant une course ou une leçon.
table-moved-on = La partie a déjà avancé.
table-hint-late = La partie a avancé avant que l’indice soit prêt.
table-hint-failed = Impossible de trouver un indice. Réessaie.
table-only-players-react = Seuls les joueurs peuvent réagir, et seulement depuis leur place.

table-only-host = Il faut être l’hôte pour faire ça.
table-only-between-games = Ce n’est possible qu’entre deux parties.
table-already-begun = La partie a déjà commencé.
table-founder-just-left = La personne qui a créé cette table vient de partir. Tu pourras arrêter la partie après deux minutes.
table-needs-two = Il faut au moins deux joueurs. Invite quelqu’un ou ajoute un robot.
table-bad-option = On ne peut pas jouer avec ces réglages. ({ $detail })
table-bot-cannot-play = Le robot { $bot } ne sait pas jouer à { $game }.
table-bot-cannot-play-with = Le robot { $bot } ne sait pas jouer à { $game } à { $players } joueurs.
table-no-card-sets = { $game } n’a pas d’autres jeux de cartes.

table-name-length = Un nom compte de 1 à { $most } caractères visibles.
table-name-is-you = En anglais, le jeu appelle tout le monde « you ». Choisis un autre nom.
table-name-taken = Quelqu’un ici s’appelle déjà { $name }.
table-frog-taken = { $frog ->
   *[green] { $name } a déjà la grenouille verte.
    [blue] { $name } a déjà la grenouille bleue.
    [pink] { $name } a déjà la grenouille rose.
    [orange] { $name } a déjà la grenouille orange.
    [purple] { $name } a déjà la grenouille violette.
    [yellow] { $name } a déjà la grenouille jaune.
    [red] { $name } a déjà la grenouille rouge.
    [teal] { $name } a déjà la grenouille turquoise.
}

table-unknown-code = Aucune table n’a ce code. Vérifie-le et réessaie.
table-cleared-away = Personne n’utilisait cette table depuis longtemps, alors elle a été rangée.
table-damaged = La partie enregistrée de cette table est abîmée et ne peut pas être ouverte.
table-new-link = Cette table a un nouveau lien. Demande-le à l’hôte.

table-too-many-watchers = Cette table a déjà { $most } spectateurs.
table-too-many-screens = Cette table est déjà suivie sur { $most } écrans.
table-server-full = Ce serveur est plein (tables en même temps : { $most } au plus).
table-message-too-long = C’est trop long : un message fait au plus { $most } octets.
table-too-many-messages = Ça fait trop de messages à la fois. Ralentis un peu.
table-too-many-requests = Ça fait trop de demandes à la fois. Réessaie dans un instant.
table-too-many-fetches = Ça fait trop de demandes à la fois.
table-too-many-connections = Il y a trop de connexions depuis ton adresse.
table-too-many-games = Ça fait beaucoup de nouvelles parties. Attends quelques minutes.
table-too-many-hints = Ça fait beaucoup d’indices. Attends un instant.
table-too-many-links = Ça fait beaucoup de nouveaux liens. Attends quelques minutes.
table-too-many-reactions = Ça fait beaucoup de coassements. Attends un instant.
table-too-many-tables = Ça fait beaucoup de nouvelles tables. Prends-en une que tu as déjà, ou attends quelques minutes.
table-too-many-codes = Ça fait trop de codes faux. Attends une minute et réessaie.
table-join-first = Rejoins d’abord une table.
table-not-saved = Le serveur n’a pas pu l’enregistrer, alors ça ne compte pas. Réessaie.
table-fault = Quelque chose s’est mal passé dans Pondside.
table-unreachable = Le serveur est injoignable pour l’instant.

table-notice = Message
table-notices = Messages
table-notices-count = Messages : { $count }
table-notices-more = Messages : { $count } de plus
table-vibrate = Vibrer à mon tour
table-notify = Me prévenir à mon tour
table-notifications-blocked = Ce navigateur bloque les notifications de Pondside. Autorise-les dans les réglages du site.
