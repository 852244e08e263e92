### Made by a model, and not yet checked by a native speaker.

device-loading = Chargement
device-fetching = Chargement des jeux… { $percent } %
device-waking = Les grenouilles se réveillent…
device-begin-soon = On commence dès que c’est fini.

device-friends = Amis
device-play-together = Pour jouer ensemble sur cet appareil, prépare une table et ajoute un joueur par personne.
device-play-with-friends = Jouer entre amis
device-server-note = C’est pour jouer sur plusieurs appareils. Il faut une connexion à { $server }.
device-no-server = Pour jouer sur plusieurs appareils, avec un code de table ou sur grand écran, il faut un serveur Pondside. Ce site n’en a pas.
device-heading = Sur cet appareil
device-offline-preparing = Préparation du jeu hors ligne…
device-offline-ready = Tu peux jouer hors ligne.
device-offline-failed = Ce navigateur n’a pas pu garder Pondside pour jouer hors ligne. Il réessaiera.
device-offline-impossible = Pour jouer hors ligne, il faut une adresse https, dans une fenêtre qui n’est pas privée.
device-install-by-menu = Pour le garder comme une appli, choisis « Sur l’écran d’accueil » dans le menu du navigateur.
device-install = Ajouter à l’écran d’accueil
device-games-not-kept = Tes parties disparaissent quand tu fermes cette page, sauf si tu les exportes.
device-games-kept = Tes parties sont gardées dans ce navigateur. Exporte-les pour les emporter dans un autre.
device-games-kept-for-now = Tes parties sont gardées dans ce navigateur, qui peut les effacer pour faire de la place. Exporte-les par prudence.
device-licences = Licences

device-export = Exporter les parties
device-export-mine = Exporter mes parties
device-export-them = Les exporter
device-import = Importer des parties
device-import-too-big = Ce fichier est trop gros pour être un export de parties de Pondside.
device-imported = { $games ->
    [0] Toutes les parties de ce fichier sont déjà là.
    [one] { $games } partie importée.
   *[other] { $games } parties importées.
}
device-not-imported = Impossible d’importer ce fichier : { $cause }.
device-file-trouble = Leur fichier a un problème : { $cause }.
device-file-foreign = ce n’est pas un fichier de parties exporté par Pondside
device-file-damaged = il est abîmé
device-file-newer = il est au format { $format }, et ce Pondside ne lit que jusqu’au format { $newest }
device-preparing-file = Préparation du fichier…

device-game-not-here = Cette partie n’est pas sur cet appareil. Une partie reste dans le navigateur où elle a commencé : son lien ne se partage pas.
device-not-saved = Impossible d’enregistrer.
device-unsaved = Non enregistré
device-unsaved-warning = Les parties ne sont pas enregistrées.
device-unsaved-note = Elles disparaîtront quand tu fermeras cette page.
device-unsaved-notice = Les parties ne sont pas enregistrées. Exporte-les depuis l’accueil.
device-trouble-download = Le chargement a été coupé
device-advice-download = Pondside a besoin d’Internet pour son premier chargement. Vérifie ta connexion.
device-trouble-engine = Les jeux ne démarrent pas
device-advice-engine = Tes parties enregistrées sont à l’abri. Si ça recommence, mets ton navigateur à jour ou ferme d’autres onglets.
device-trouble-elsewhere = Pondside est ouvert dans un autre onglet
device-advice-elsewhere = Tes parties y sont à l’abri. On ne peut jouer que dans un onglet à la fois.
device-trouble-refused = Ce navigateur ne garde pas les parties
device-advice-refused = Il bloque peut-être le stockage. Sans stockage, les parties disparaissent quand tu fermes la page.
device-trouble-unreadable = Impossible d’ouvrir tes parties
device-advice-unreadable = Elles sont restées telles quelles.
device-trouble-full = Impossible d’enregistrer
device-advice-full = Cet appareil est peut-être plein. Tout ce que tu as vu jusqu’ici est à l’abri. Fais de la place et réessaie.
device-play-here = Jouer ici
device-try-again = Réessayer
device-play-unsaved = Jouer sans enregistrer
