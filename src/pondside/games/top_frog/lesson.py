"""Nine rounds of Top Frog, with a small card set of its own, so that the pond soon runs dry."""

from typing import Final

from pondside.core.lesson import Lesson, Tip, chance, teacher, you

_COLUMNS: Final = ("type", "name", "colour", "weight", "points", "power", "when", "effect")
_CARDS: Final = """\
frog,Honeypot,purple,8,2,arrival,,drop 1 gnat here
frog,Baker,purple,4,3,placed,,get Picnic
frog,Puffer,blue,3,2,weight,,counts as 3 or 6
frog,Burrower,green,4,2,weight,,slides under
frog,Groom,pink,5,2,covered,named Groom,gain 2 gnats
frog,Cushion,pink,9,1,covered,,take back catches
frog,Voyager,blue,1,4,visible,,wrap at every edge
frog,Duchess,green,8,1,visible,crowded rest,gain 1 gnat
frog,Sugarplum,green,2,2,arrival,,drop 2 gnats here
hat,Fairy,,,,,,2 per purple; 1 per pink
hat,Party,,,,,,2 per 2 frogs
hat,Bonnet,,,,,,2 per pink; 1 per blue
lily pad,Sunday Best,,,5,,,a hat and at least 2 frogs
lily pad,Tall Reeds,,,5,,,at least 5 frogs
lily pad,Paintbox,,,6,,,at least 4 colours
lily pad,Deep End,,,5,,,at least 3 blue or green
bonus,Picnic,,,,,rest,collect gnats here"""
LESSON_ROWS: Final = [
    dict(zip(_COLUMNS, line.split(","), strict=True), credit="Pondside") for line in _CARDS.splitlines()
]

LESSON: Final = Lesson(
    {"cards": LESSON_ROWS},
    chance("card", "honeypot (purple 8),baker (purple 4),puffer (blue 3)", ","),
    chance("card", "burrower (green 4),groom (pink 5),cushion (pink 9)", ","),
    chance("hat", "fairy party bonnet"),
    chance("card", "voyager (blue 1),coupon,coupon", ","),
    chance("pad", "sunday best,tall reeds,paintbox,deep end", ","),
    Tip("lessons-frog-goal", "lessons-frog-ask-pad"),
    you("pad sunday best"),
    teacher("pad paintbox"),
    Tip("lessons-frog-in-secret", "lessons-frog-ask-leap-west"),
    you("leap west"),
    teacher("leap east"),
    Tip("lessons-frog-catch", "lessons-frog-ask-catch"),
    you("catch"),
    teacher("catch"),
    Tip("lessons-frog-heavy", "lessons-frog-ask-place-first"),
    you("place 1"),
    teacher("place 1"),
    chance("card", "duchess (green 8),coupon", ","),
    Tip("lessons-frog-river", "lessons-frog-ask-leap-east"),
    you("leap east"),
    teacher("rest"),
    Tip("lessons-frog-powers", "lessons-frog-ask-catch-baker"),
    you("catch"),
    teacher("catch"),
    Tip("lessons-frog-stacking", "lessons-frog-ask-place-baker"),
    you("place 1"),
    teacher("hat bonnet on 1"),
    chance("card", "sugarplum (green 2)", ","),
    Tip("lessons-frog-whirlpools", "lessons-frog-ask-leap-north"),
    you("leap north"),
    teacher("leap west"),
    Tip("lessons-frog-same-space", "lessons-frog-ask-catch"),
    you("catch"),
    teacher("catch"),
    Tip("lessons-frog-squander", "lessons-frog-ask-spend"),
    you("spend catch"),
    Tip("lessons-frog-tongue", "lessons-frog-ask-catch-coupon"),
    you("catch"),
    teacher("rest"),
    Tip("lessons-frog-hats", "lessons-frog-ask-hat"),
    you("hat fairy on 1"),
    Tip("lessons-frog-rest", "lessons-frog-ask-rest"),
    you("rest + picnic"),
    teacher("catch", "place 2"),
    Tip("lessons-frog-ending", "lessons-frog-ask-catch-groom"),
    you("catch"),
    teacher("leap north"),
    Tip("lessons-frog-three-stacks", "lessons-frog-ask-second-stack"),
    you("place 2"),
    Tip("lessons-frog-won"),
)
