### The names of Top Frog's cards. They must fit on a small card, so keep them short: wit matters more than exactness.
### A sentence never inflects a name. An action card may have a .gender.

# A frog among its namesakes: "Groom (purple 5)".
card-label = { $name } ({ $colour } { $weight })
card-coupon = coupon

card-basic-rest = Rest
card-basic-catch = Catch
card-basic-leap-north = Leap north
card-basic-leap-east = Leap east
card-basic-leap-south = Leap south
card-basic-leap-west = Leap west

## Colours. They stand alone, and also describe frogs in card-frogs, which may ask for an ending.

card-colour-purple = purple
card-colour-pink = pink
card-colour-blue = blue
card-colour-green = green
card-colour-yellow = yellow
card-colour-orange = orange
card-colour-red = red
card-colour-gold = gold
card-colour-teal = teal
# Every colour at once.
card-colour-wild = wild
# A colour that a user has named, where it describes frogs.
card-own-colour = { $name }

card-set-pondside-title = Pondside
card-set-pondside-summary = Simple powers that bring gnats. The set to start with.
card-set-masquerade-title = Masquerade
card-set-masquerade-summary = More to decide, and some mischief. Shorter for two.

## Pondside's frogs

card-name-groom = Groom
card-name-cushion = Cushion
card-name-sweetheart = Sweetheart
card-name-jockey = Jockey
card-name-baker = Baker
card-name-toffee = Toffee
card-name-snapper = Snapper
card-name-glutton = Glutton
card-name-acrobat = Acrobat
card-name-banker = Banker
card-name-early-riser = Early Riser
card-name-pickpocket = Pickpocket
card-name-atlas = Atlas
card-name-puffer = Puffer
card-name-burrower = Burrower
card-name-hitchhiker = Hitchhiker
card-name-honeypot = Honeypot
card-name-sneezy = Sneezy
card-name-piper = Piper
card-name-duchess = Duchess
card-name-surfer = Surfer
card-name-grumbler = Grumbler
card-name-voyager = Voyager
card-name-rainmaker = Rainmaker
card-name-milliner = Milliner
card-name-bouncer = Bouncer
card-name-nanny = Nanny
card-name-miser = Miser
card-name-bandit = Bandit
card-name-painter = Painter
card-name-sleepyhead = Sleepyhead

## Pondside's hats

card-name-fairy = Fairy
card-name-party = Party
card-name-sprout = Sprout
card-name-sailor = Sailor
card-name-bonnet = Bonnet
card-name-archer = Archer
card-name-rainbow = Rainbow
card-name-crown = Crown
card-name-wizard = Wizard
card-name-pirate = Pirate
card-name-jester = Jester
card-name-beanie = Beanie

## Pondside's lily pads

card-name-tall-reeds = Tall Reeds
card-name-paintbox = Paintbox
card-name-sunset = Sunset
card-name-deep-end = Deep End
card-name-bedrock = Bedrock
card-name-thistledown = Thistledown
card-name-staircase = Staircase
card-name-mirror-pool = Mirror Pool
card-name-sunday-best = Sunday Best
card-name-family-home = Family Home
card-name-lighthouse = Lighthouse
card-name-open-sky = Open Sky

## Pondside's purple cards

card-name-gallop = Gallop
card-name-picnic = Picnic
card-name-sticky-tongue = Sticky Tongue
card-name-snap = Snap
card-name-gulp = Gulp
card-name-somersault = Somersault

## Masquerade's frogs

card-name-harlequin = Harlequin
card-name-wallflower = Wallflower
card-name-twins = Twins
card-name-usher = Usher
card-name-pixie = Pixie
card-name-fencer = Fencer
card-name-waltzer = Waltzer
card-name-fortune-teller = Fortune Teller
card-name-genie = Genie
card-name-ballerina = Ballerina
card-name-musketeer = Musketeer
card-name-angler = Angler
card-name-diva = Diva
card-name-waiter = Waiter
card-name-confetti = Confetti
card-name-magician = Magician
card-name-cutpurse = Cutpurse
card-name-butler = Butler
card-name-hatter = Hatter
card-name-highwayman = Highwayman
card-name-copycat = Copycat
card-name-spy = Spy
card-name-juggler = Juggler
card-name-queen = Queen
card-name-treasurer = Treasurer
card-name-ogre = Ogre
card-name-bodyguard = Bodyguard
card-name-ghost = Ghost
card-name-drummer = Drummer

## Masquerade's hats

card-name-domino = Domino
card-name-plume = Plume
card-name-tiara = Tiara
card-name-tricorn = Tricorn
card-name-top-hat = Top Hat
card-name-halo = Halo
card-name-antlers = Antlers
card-name-beak = Beak
card-name-sun-mask = Sun Mask
card-name-moon-mask = Moon Mask
card-name-veil = Veil
card-name-fez = Fez

## Masquerade's lily pads

card-name-ballroom = Ballroom
card-name-balcony = Balcony
card-name-gold-room = Gold Room
card-name-red-carpet = Red Carpet
card-name-fountain = Fountain
card-name-velvet-couch = Velvet Couch
card-name-grand-stairs = Grand Stairs
card-name-hall-of-mirrors = Hall of Mirrors
card-name-fireworks = Fireworks
card-name-cloakroom = Cloakroom
card-name-banquet = Banquet
card-name-moonlit-garden = Moonlit Garden

## Masquerade's purple cards

card-name-pirouette = Pirouette
card-name-lunge = Lunge
card-name-long-tongue = Long Tongue
card-name-toast = Toast
card-name-encore = Encore
card-name-elbow = Elbow
