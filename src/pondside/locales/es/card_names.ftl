### Made by a model, and not yet checked by a native speaker.

card-label = { $name } ({ $colour } { $weight })
card-coupon = cupón
    .gender = masculine
card-basic-rest = Descanso
    .gender = masculine
card-basic-catch = Captura
    .gender = feminine
card-basic-leap-north = Salto norte
    .gender = masculine
card-basic-leap-east = Salto este
    .gender = masculine
card-basic-leap-south = Salto sur
    .gender = masculine
card-basic-leap-west = Salto oeste
    .gender = masculine

## Colours

card-colour-purple = { $agree ->
    [frog] morada
    [frogs] moradas
   *[none] morado
}
card-colour-pink = { $agree ->
    [frog] rosa
    [frogs] rosas
   *[none] rosa
}
card-colour-blue = { $agree ->
    [frog] azul
    [frogs] azules
   *[none] azul
}
card-colour-green = { $agree ->
    [frog] verde
    [frogs] verdes
   *[none] verde
}
card-colour-yellow = { $agree ->
    [frog] amarilla
    [frogs] amarillas
   *[none] amarillo
}
card-colour-orange = { $agree ->
    [frog] naranja
    [frogs] naranjas
   *[none] naranja
}
card-colour-red = { $agree ->
    [frog] roja
    [frogs] rojas
   *[none] rojo
}
card-colour-gold = { $agree ->
    [frog] dorada
    [frogs] doradas
   *[none] dorado
}
card-colour-teal = turquesa
card-colour-wild = { $agree ->
    [frog] multicolor
    [frogs] multicolores
   *[none] multicolor
}
card-own-colour = de color { $name }
card-set-pondside-title = Pondside
card-set-pondside-summary = Poderes sencillos que dan mosquitos. La baraja para empezar.
card-set-masquerade-title = Mascarada
card-set-masquerade-summary = Más decisiones y alguna travesura. Más corta para dos.

## Pondside's frogs

card-name-groom = Novio
card-name-cushion = Cojín
card-name-sweetheart = Cariñito
card-name-jockey = Jinete
card-name-baker = Panadera
card-name-toffee = Caramelo
card-name-snapper = Bocazas
card-name-glutton = Glotona
card-name-acrobat = Acróbata
card-name-banker = Banquera
card-name-early-riser = Madrugadora
card-name-pickpocket = Manos Largas
card-name-atlas = Atlas
card-name-puffer = Mofletes
card-name-burrower = Topito
card-name-hitchhiker = Polizón
card-name-honeypot = Melosa
card-name-sneezy = Achís
card-name-piper = Flautista
card-name-duchess = Duquesa
card-name-surfer = Surfista
card-name-grumbler = Gruñona
card-name-voyager = Viajera
card-name-rainmaker = Chubasco
card-name-milliner = Modista
card-name-bouncer = Rebotín
card-name-nanny = Niñera
card-name-miser = Tacaña
card-name-bandit = Bandida
card-name-painter = Pintora
card-name-sleepyhead = Dormilona

## Pondside's hats

card-name-fairy = Hada
card-name-party = Fiesta
card-name-sprout = Brote
card-name-sailor = Marinero
card-name-bonnet = Cofia
card-name-archer = Arquero
card-name-rainbow = Arcoíris
card-name-crown = Corona
card-name-wizard = Hechicero
card-name-pirate = Pirata
card-name-jester = Bufón
card-name-beanie = Gorrito

## Pondside's lily pads

card-name-tall-reeds = Juncos Altos
card-name-paintbox = Acuarelas
card-name-sunset = Atardecer
card-name-deep-end = Lo Hondo
card-name-bedrock = Roca Firme
card-name-thistledown = Pelusa
card-name-staircase = Escalera
card-name-mirror-pool = Charca Espejo
card-name-sunday-best = De Gala
card-name-family-home = Dulce Hogar
card-name-lighthouse = Faro
card-name-open-sky = Cielo Abierto

## Pondside's purple cards

card-name-gallop = Galope
    .gender = masculine
card-name-picnic = Pícnic
    .gender = masculine
card-name-sticky-tongue = Lengua Pegajosa
    .gender = feminine
card-name-snap = Ñam
    .gender = masculine
card-name-gulp = Glup
    .gender = masculine
card-name-somersault = Voltereta
    .gender = feminine

## Masquerade's frogs

card-name-harlequin = Arlequín
card-name-wallflower = Vergonzosa
card-name-twins = Gemelas
card-name-usher = Ujier
card-name-pixie = Duende
card-name-fencer = Espadachín
card-name-waltzer = Bailona
card-name-fortune-teller = Adivina
card-name-genie = Genio
card-name-ballerina = Bailarina
card-name-musketeer = Mosquetera
card-name-angler = Pescadora
card-name-diva = Diva
card-name-waiter = Camarera
card-name-confetti = Confeti
card-name-magician = Maga
card-name-cutpurse = Ratera
card-name-butler = Mayordomo
card-name-hatter = Sombrerero
card-name-highwayman = Bandolera
card-name-copycat = Copiona
card-name-spy = Espía
card-name-juggler = Malabarista
card-name-queen = Reina
card-name-treasurer = Tesorera
card-name-ogre = Ogro
card-name-bodyguard = Escolta
card-name-ghost = Fantasma
card-name-drummer = Tamborilera

## Masquerade's hats

card-name-domino = Antifaz
card-name-plume = Penacho
card-name-tiara = Tiara
card-name-tricorn = Tricornio
card-name-top-hat = Chistera
card-name-halo = Aureola
card-name-antlers = Astas
card-name-beak = Pico
card-name-sun-mask = Careta de Sol
card-name-moon-mask = Careta de Luna
card-name-veil = Velo
card-name-fez = Fez

## Masquerade's lily pads

card-name-ballroom = Salón de Baile
card-name-balcony = Balcón
card-name-gold-room = Sala Dorada
card-name-red-carpet = Alfombra Roja
card-name-fountain = Fuente
card-name-velvet-couch = Sofá Mullido
card-name-grand-stairs = Escalinata
card-name-hall-of-mirrors = Sala de Espejos
card-name-fireworks = Cohetes
card-name-cloakroom = Guardarropa
card-name-banquet = Banquete
card-name-moonlit-garden = Jardín de Luna

## Masquerade's purple cards

card-name-pirouette = Pirueta
    .gender = feminine
card-name-lunge = Estocada
    .gender = feminine
card-name-long-tongue = Lengua Larga
    .gender = feminine
card-name-toast = Brindis
    .gender = masculine
card-name-encore = Bis
    .gender = masculine
card-name-elbow = Codazo
    .gender = masculine
