### Made by a model, and not yet checked by a native speaker.

card-label = { $name } ({ $colour } { $weight })
card-coupon = bon
    .gender = masculine
card-basic-rest = Repos
    .gender = masculine
card-basic-catch = Prise
    .gender = feminine
card-basic-leap-north = Saut nord
    .gender = masculine
card-basic-leap-east = Saut est
    .gender = masculine
card-basic-leap-south = Saut sud
    .gender = masculine
card-basic-leap-west = Saut ouest
    .gender = masculine

## Colours

card-colour-purple = { $agree ->
    [frog] violette
    [frogs] violettes
   *[none] violet
}
card-colour-pink = { $agree ->
    [frog] rose
    [frogs] roses
   *[none] rose
}
card-colour-blue = { $agree ->
    [frog] bleue
    [frogs] bleues
   *[none] bleu
}
card-colour-green = { $agree ->
    [frog] verte
    [frogs] vertes
   *[none] vert
}
card-colour-yellow = { $agree ->
    [frog] jaune
    [frogs] jaunes
   *[none] jaune
}
card-colour-orange = orange
card-colour-red = { $agree ->
    [frog] rouge
    [frogs] rouges
   *[none] rouge
}
card-colour-gold = { $agree ->
    [frog] dorée
    [frogs] dorées
   *[none] doré
}
card-colour-teal = turquoise
card-colour-wild = { $agree ->
    [frog] multicolore
    [frogs] multicolores
   *[none] multicolore
}
card-own-colour = de couleur { $name }
card-set-pondside-title = Pondside
card-set-pondside-summary = Des pouvoirs simples qui rapportent des moucherons. Idéal pour débuter.
card-set-masquerade-title = Bal masqué
card-set-masquerade-summary = Plus de choix, et quelques farces. Plus court à deux.

## Pondside's frogs

card-name-groom = Marié
card-name-cushion = Coussin
card-name-sweetheart = Chouchou
card-name-jockey = Jockey
card-name-baker = Mitron
card-name-toffee = Caramel
card-name-snapper = Gobe-tout
card-name-glutton = Glouton
card-name-acrobat = Acrobate
card-name-banker = Banquier
card-name-early-riser = Lève-tôt
card-name-pickpocket = Chapardeur
card-name-atlas = Atlas
card-name-puffer = Baudruche
card-name-burrower = Fouisseur
card-name-hitchhiker = Stoppeur
card-name-honeypot = Pot de miel
card-name-sneezy = Atchoum
card-name-piper = Flûtiste
card-name-duchess = Duchesse
card-name-surfer = Surfeur
card-name-grumbler = Ronchon
card-name-voyager = Voyageur
card-name-rainmaker = Giboulée
card-name-milliner = Modiste
card-name-bouncer = Rebond
card-name-nanny = Nounou
card-name-miser = Grippe-sou
card-name-bandit = Bandit
card-name-painter = Peintre
card-name-sleepyhead = Marmotte

## Pondside's hats

card-name-fairy = Fée
card-name-party = Fête
card-name-sprout = Pousse
card-name-sailor = Marin
card-name-bonnet = Charlotte
card-name-archer = Archer
card-name-rainbow = Arc-en-ciel
card-name-crown = Couronne
card-name-wizard = Sorcier
card-name-pirate = Pirate
card-name-jester = Bouffon
card-name-beanie = Bonnet

## Pondside's lily pads

card-name-tall-reeds = Grands Roseaux
card-name-paintbox = Palette
card-name-sunset = Crépuscule
card-name-deep-end = Grand Bain
card-name-bedrock = Gros Rocher
card-name-thistledown = Duvet
card-name-staircase = Escalier
card-name-mirror-pool = Miroir d’eau
card-name-sunday-best = Sur son 31
card-name-family-home = Nid douillet
card-name-lighthouse = Phare
card-name-open-sky = Ciel ouvert

## Pondside's purple cards

card-name-gallop = Galop
    .gender = masculine
card-name-picnic = Pique-nique
    .gender = masculine
card-name-sticky-tongue = Langue collante
    .gender = feminine
card-name-snap = Miam
    .gender = masculine
card-name-gulp = Gloups
    .gender = masculine
card-name-somersault = Galipette
    .gender = feminine

## Masquerade's frogs

card-name-harlequin = Arlequin
card-name-wallflower = Timide
card-name-twins = Jumelles
card-name-usher = Ouvreuse
card-name-pixie = Lutin
card-name-fencer = Escrimeur
card-name-waltzer = Valseur
card-name-fortune-teller = Voyante
card-name-genie = Génie
card-name-ballerina = Ballerine
card-name-musketeer = Mousquetaire
card-name-angler = Pêcheur
card-name-diva = Diva
card-name-waiter = Serveur
card-name-confetti = Confetti
card-name-magician = Magicien
card-name-cutpurse = Filou
card-name-butler = Majordome
card-name-hatter = Chapelier
card-name-highwayman = Brigand
card-name-copycat = Copieur
card-name-spy = Espion
card-name-juggler = Jongleur
card-name-queen = Reine
card-name-treasurer = Trésorier
card-name-ogre = Ogre
card-name-bodyguard = Gorille
card-name-ghost = Fantôme
card-name-drummer = Tambour

## Masquerade's hats

card-name-domino = Loup
card-name-plume = Panache
card-name-tiara = Diadème
card-name-tricorn = Tricorne
card-name-top-hat = Haut-de-forme
card-name-halo = Auréole
card-name-antlers = Bois de cerf
card-name-beak = Bec
card-name-sun-mask = Masque soleil
card-name-moon-mask = Masque lune
card-name-veil = Voilette
card-name-fez = Fez

## Masquerade's lily pads

card-name-ballroom = Salle de bal
card-name-balcony = Balcon
card-name-gold-room = Salon doré
card-name-red-carpet = Tapis rouge
card-name-fountain = Fontaine
card-name-velvet-couch = Sofa de velours
card-name-grand-stairs = Grand Escalier
card-name-hall-of-mirrors = Salle des glaces
card-name-fireworks = Feu d’artifice
card-name-cloakroom = Vestiaire
card-name-banquet = Banquet
card-name-moonlit-garden = Clair de lune

## Masquerade's purple cards

card-name-pirouette = Pirouette
    .gender = feminine
card-name-lunge = Fente
    .gender = feminine
card-name-long-tongue = Longue Langue
    .gender = feminine
card-name-toast = Tchin-tchin
    .gender = masculine
card-name-encore = Rappel
    .gender = masculine
card-name-elbow = Coup de coude
    .gender = masculine
