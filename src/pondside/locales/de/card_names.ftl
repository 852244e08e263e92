### Made by a model, and not yet checked by a native speaker.

card-label = { $name } ({ $colour } { $weight })
card-coupon = Gutschein
    .gender = masculine
card-basic-rest = Pause
    .gender = feminine
card-basic-catch = Fang
    .gender = masculine
card-basic-leap-north = Sprung Nord
    .gender = masculine
card-basic-leap-east = Sprung Ost
    .gender = masculine
card-basic-leap-south = Sprung Süd
    .gender = masculine
card-basic-leap-west = Sprung West
    .gender = masculine

## Colours

card-colour-purple = lila
card-colour-pink = rosa
card-colour-blue = { SIZE($ending) ->
    [0] blau
   *[other] blau{ $ending }
}
card-colour-green = { SIZE($ending) ->
    [0] grün
   *[other] grün{ $ending }
}
card-colour-yellow = { SIZE($ending) ->
    [0] gelb
   *[other] gelb{ $ending }
}
card-colour-orange = { SIZE($ending) ->
    [0] orange
   *[other] orangefarben{ $ending }
}
card-colour-red = { SIZE($ending) ->
    [0] rot
   *[other] rot{ $ending }
}
card-colour-gold = { SIZE($ending) ->
    [0] gold
   *[other] golden{ $ending }
}
card-colour-teal = { SIZE($ending) ->
    [0] türkis
   *[other] türkis{ $ending }
}
card-colour-wild = { SIZE($ending) ->
    [0] bunt
   *[other] bunt{ $ending }
}
card-own-colour = { SIZE($ending) ->
    [0] { $name }
   *[other] { $name }-farben{ $ending }
}
card-set-pondside-title = Pondside
card-set-pondside-summary = Einfache Kräfte, die Mücken bringen. Das Set für den Anfang.
card-set-masquerade-title = Maskenball
card-set-masquerade-summary = Mehr zu entscheiden und etwas Schabernack. Zu zweit kürzer.

## Pondside's frogs

card-name-groom = Bräutigam
card-name-cushion = Kissen
card-name-sweetheart = Schatzi
card-name-jockey = Jockey
card-name-baker = Bäcker
card-name-toffee = Karamell
card-name-snapper = Schnappi
card-name-glutton = Vielfraß
card-name-acrobat = Akrobat
card-name-banker = Bankier
card-name-early-riser = Frühstarter
card-name-pickpocket = Langfinger
card-name-atlas = Atlas
card-name-puffer = Pustebacke
card-name-burrower = Buddler
card-name-hitchhiker = Tramper
card-name-honeypot = Honigtopf
card-name-sneezy = Hatschi
card-name-piper = Flötist
card-name-duchess = Herzogin
card-name-surfer = Surfer
card-name-grumbler = Motzki
card-name-voyager = Seefahrer
card-name-rainmaker = Regenmacher
card-name-milliner = Modistin
card-name-bouncer = Flummi
card-name-nanny = Nanny
card-name-miser = Geizhals
card-name-bandit = Räuber
card-name-painter = Maler
card-name-sleepyhead = Schlafmütze

## Pondside's hats

card-name-fairy = Fee
card-name-party = Party
card-name-sprout = Keimling
card-name-sailor = Matrose
card-name-bonnet = Häubchen
card-name-archer = Schütze
card-name-rainbow = Regenbogen
card-name-crown = Krone
card-name-wizard = Zauberer
card-name-pirate = Pirat
card-name-jester = Hofnarr
card-name-beanie = Mütze

## Pondside's lily pads

card-name-tall-reeds = Hohes Schilf
card-name-paintbox = Malkasten
card-name-sunset = Abendrot
card-name-deep-end = Tiefes Wasser
card-name-bedrock = Felsgrund
card-name-thistledown = Pusteblume
card-name-staircase = Treppe
card-name-mirror-pool = Spiegelteich
card-name-sunday-best = Sonntagsstaat
card-name-family-home = Familiennest
card-name-lighthouse = Leuchtturm
card-name-open-sky = Freier Himmel

## Pondside's purple cards

card-name-gallop = Galopp
    .gender = masculine
card-name-picnic = Picknick
    .gender = neuter
card-name-sticky-tongue = Klebezunge
    .gender = feminine
card-name-snap = Schnapp
    .gender = masculine
card-name-gulp = Happs
    .gender = masculine
card-name-somersault = Salto
    .gender = masculine

## Masquerade's frogs

card-name-harlequin = Harlekin
card-name-wallflower = Mauerblume
card-name-twins = Zwillinge
card-name-usher = Türsteher
card-name-pixie = Wichtel
card-name-fencer = Fechter
card-name-waltzer = Tanzbein
card-name-fortune-teller = Wahrsagerin
card-name-genie = Dschinn
card-name-ballerina = Ballerina
card-name-musketeer = Musketier
card-name-angler = Angler
card-name-diva = Diva
card-name-waiter = Kellner
card-name-confetti = Konfetti
card-name-magician = Magier
card-name-cutpurse = Taschendieb
card-name-butler = Butler
card-name-hatter = Hutmacher
card-name-highwayman = Raubritter
card-name-copycat = Nachäffer
card-name-spy = Spion
card-name-juggler = Jongleur
card-name-queen = Königin
card-name-treasurer = Kassenwart
card-name-ogre = Oger
card-name-bodyguard = Leibwächter
card-name-ghost = Gespenst
card-name-drummer = Trommler

## Masquerade's hats

card-name-domino = Domino
card-name-plume = Feder
card-name-tiara = Diadem
card-name-tricorn = Dreispitz
card-name-top-hat = Zylinder
card-name-halo = Engelsschein
card-name-antlers = Geweih
card-name-beak = Schnabel
card-name-sun-mask = Sonnenmaske
card-name-moon-mask = Mondmaske
card-name-veil = Schleier
card-name-fez = Fes

## Masquerade's lily pads

card-name-ballroom = Ballsaal
card-name-balcony = Balkon
card-name-gold-room = Goldsaal
card-name-red-carpet = Roter Teppich
card-name-fountain = Brunnen
card-name-velvet-couch = Samtsofa
card-name-grand-stairs = Prunktreppe
card-name-hall-of-mirrors = Spiegelsaal
card-name-fireworks = Feuerwerk
card-name-cloakroom = Garderobe
card-name-banquet = Festmahl
card-name-moonlit-garden = Mondgarten

## Masquerade's purple cards

card-name-pirouette = Pirouette
    .gender = feminine
card-name-lunge = Ausfall
    .gender = masculine
card-name-long-tongue = Riesenzunge
    .gender = feminine
card-name-toast = Prosit
    .gender = neuter
card-name-encore = Zugabe
    .gender = feminine
card-name-elbow = Ellbogen
    .gender = masculine
