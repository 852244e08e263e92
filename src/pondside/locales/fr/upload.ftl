### Made by a model, and not yet checked by a native speaker.

upload-reading = Lecture…
upload-folder = Envoyer un dossier
upload-or-drop = ou déposer ici

upload-card-set = Jeu de cartes
upload-play-with = Jouer avec
upload-your-file = Ton fichier
upload-unnamed-set = Ton jeu de cartes
upload-cards-now = On joue maintenant avec : { $name }.
upload-set-title = { $title }.
upload-choose-set = Envoyer un CSV ou un xlsx
upload-own-pictures = Pour mettre tes propres images, ajoute une colonne { $column } et envoie le tout dans un fichier zip.
upload-save-ours = Enregistrer notre modèle
upload-pictures = { $count ->
    [one] { $count } image
   *[other] { $count } images
}
upload-notes = { $count ->
    [one] { $count } remarque sur ce jeu (en anglais)
   *[other] { $count } remarques sur ce jeu (en anglais)
}
upload-count-frog = { $count ->
    [one] { $count } grenouille
   *[other] { $count } grenouilles
}
upload-count-plus-frog = { $count ->
    [one] { $count } grenouille plus
   *[other] { $count } grenouilles plus
}
upload-count-bonus = { $count ->
    [one] { $count } carte bonus
   *[other] { $count } cartes bonus
}
upload-count-action = { $count ->
    [one] { $count } carte action
   *[other] { $count } cartes action
}
upload-count-pond = { $count ->
    [one] { $count } plan de mare
   *[other] { $count } plans de mare
}
upload-count-hat = { $count ->
    [one] { $count } chapeau
   *[other] { $count } chapeaux
}
upload-count-lily-pad = { $count ->
    [one] { $count } nénuphar
   *[other] { $count } nénuphars
}
upload-count-colour = { $count ->
    [one] { $count } couleur
   *[other] { $count } couleurs
}
upload-enough-for = Assez de cartes pour { $players } joueurs.
upload-too-small = { $name } n’a pas assez de cartes pour { $players } joueurs.
upload-too-small-because = { upload-too-small } { $detail }

upload-faults = Erreurs
upload-has-faults = { $count ->
    [1] Impossible d’utiliser { $name }
   *[other] { $name } contient { $count } erreurs
}
upload-faults-heard = { upload-has-faults }.
upload-row = ligne { $row }
upload-row-and-column = ligne { $row }, colonne { $detail }

upload-unopened = Impossible d’ouvrir le fichier. Choisis-le à nouveau.
upload-over-megabytes = Le fichier dépasse la limite de { $most } Mo.
upload-refused = Le serveur a refusé le fichier ({ $status }).
upload-too-many-files = Le jeu dépasse la limite de { $most } fichiers.
upload-zip-unreadable = Le zip est abîmé ou a un mot de passe. Compresse à nouveau le dossier du jeu.
upload-zip-over-megabytes = Le zip dépasse la limite de { $most } Mo.
upload-pictures-over-megabytes = Ensemble, les images dépassent la limite de { $most } Mo.
upload-body-too-long = Une demande fait au plus { $most } octets et doit indiquer sa taille.
upload-foreign-page = Ce serveur n’accepte que les fichiers envoyés depuis ses propres pages.
upload-too-many = Ça fait beaucoup de fichiers à la fois. Attends une minute et réessaie.
upload-late = Le fichier n’est pas arrivé à temps. Réessaie.
upload-busy = Le serveur est occupé avec d’autres fichiers. Réessaie dans une minute.
upload-slow-to-read = La lecture de ce fichier a pris trop de temps.
upload-unreadable = Impossible de lire ce fichier.
upload-set-gone = Le serveur n’a plus ce jeu de cartes. Envoie-le à nouveau.
upload-no-room-for-pictures = Il n’y a plus de place pour des images aujourd’hui. Tu peux envoyer le fichier des cartes tout seul.
upload-no-pictures = Aucune table n’a ces images.
upload-no-record = Ce fichier n’est celui d’aucune partie terminée.

upload-record-unfit = Ce n’est pas le fichier d’une partie, ou il est abîmé ({ $detail }).
upload-record-newer = Le fichier est au format { $format }, et ce Pondside lit le format { $ours }. Il faut un Pondside plus récent.
upload-record-other-rules = La partie suit la version { $version } des règles de { $game }, et ce Pondside utilise la version { $ours }.
upload-record-too-long = La partie compte { $actions } coups, et on peut en revoir { $most } au plus.
upload-record-no-deal = La partie s’arrête avant la fin de la première distribution.

upload-other-format = C’est { $kind }, et Pondside ne sait pas lire ce format.
upload-kind-ods = un fichier OpenDocument (.ods)
upload-kind-numbers = un fichier Numbers
upload-kind-xlsb = un classeur binaire (.xlsb)
upload-kind-word = un document Word
upload-kind-xls = un ancien fichier Excel (.xls) ou un classeur avec un mot de passe
upload-kind-pdf = un fichier PDF
upload-kind-rtf = un fichier de texte enrichi
upload-kind-xml = un fichier XML
upload-other-archive = Pondside ne sait pas lire ce type d’archive.
upload-not-text = Le fichier n’est ni un classeur xlsx, ni du texte en UTF-8, UTF-16 ou Windows-1252.
upload-no-cards = Le fichier ne contient aucune carte.
upload-no-header = Aucune ligne ne donne le nom des colonnes.
upload-no-header-in-set = Aucun fichier CSV ou xlsx du jeu n’a de ligne avec le nom des colonnes.
upload-no-spreadsheet = Le jeu ne contient aucun fichier CSV ou xlsx.
upload-workbook-damaged = Le classeur est abîmé ou incomplet.
upload-workbook-over-bytes = Une fois décompressé, le classeur dépasse la limite de { $most } octets.
upload-workbook-over-parts = Le classeur dépasse la limite de { $most } éléments.
upload-workbook-over-cells = Le classeur a trop de lignes, de cellules et de styles.
upload-workbook-over-sheets = Le classeur dépasse la limite de { $most } feuilles.
upload-workbook-over-rows = Le classeur dépasse la limite de { $most } lignes.
upload-file-over-bytes = Le fichier dépasse la limite de { $most } octets.
upload-file-over-rows = Le fichier a plus de { $most } lignes.
upload-set-over-rows = Un jeu de cartes a au plus { $most } lignes.
upload-set-over-headers = Le jeu dépasse la limite de { $most } en-têtes.
upload-set-over-files = Le jeu dépasse la limite de { $most } fichiers et dossiers.
upload-set-over-spreadsheets = Le jeu dépasse la limite de { $most } tableaux.
upload-spreadsheets-over-bytes = Ensemble, les tableaux dépassent la limite de { $most } octets.
upload-set-over-pictures = Le jeu a { $count } images, et la limite est de { $most }.
upload-pictures-over-bytes = Ensemble, les images dépassent la limite de { $most } octets.
upload-pictures-over-pixels = Ensemble, les images dépassent la limite de { $most } pixels.
upload-shrunk-over-bytes = Même réduites, les images dépassent la limite de { $most } octets.
upload-zip-over-bytes = Le zip dépasse la limite de { $most } octets.
upload-zip-password = Le zip a un mot de passe.
upload-zip-unusual = Le zip est compressé d’une façon inhabituelle.
upload-zip-damaged = Le zip est abîmé ou incomplet.
upload-zip-damaged-at = Le zip est abîmé au fichier { $file }.

upload-try-save-as = Dans ton tableur, enregistre-le ou exporte-le en xlsx ou en CSV.
upload-try-save-again = Enregistre-le à nouveau en « CSV UTF-8 » ou en xlsx.
upload-try-new-workbook = Copie seulement les cartes dans un nouveau classeur, ou enregistre-les en CSV.
upload-try-fewer-sheets = Enlève les autres feuilles, et mets les images à côté du fichier, dans un dossier ou un zip.
upload-try-zip = Compresse le jeu en zip.
upload-try-zip-again = Compresse à nouveau le dossier du jeu, avec la commande de ton ordinateur.
upload-try-no-password = Compresse à nouveau le dossier du jeu, sans mot de passe.
upload-try-export = Avec `pondside cards export`, tu obtiens un jeu pour commencer.
upload-try-export-file = Avec `pondside cards export`, tu en obtiens un pour commencer.
upload-try-header = L’en-tête est : { $detail }. { upload-try-export }
upload-try-one-header = Mets les cartes sous un seul en-tête.
upload-try-fewer-rows = Un jeu de cartes en a au plus { $most }.
upload-try-copies = Utilise la colonne « copies » pour les cartes identiques.
upload-try-own-folder = Mets le fichier des cartes et ses images dans un dossier à part.
upload-try-fewer-spreadsheets = Garde seulement ceux qui contiennent les cartes.
upload-try-shared-pictures = Utilise la même image pour plusieurs cartes.
upload-try-smaller-pictures = Réduis-les : 1 000 pixels de large suffisent pour imprimer.
upload-try-smaller-zip = Réduis ses images.
