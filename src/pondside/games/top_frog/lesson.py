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
_ROWS: Final = [dict(zip(_COLUMNS, line.split(","), strict=True), credit="Pondside") for line in _CARDS.splitlines()]

LESSON: Final = Lesson(
    {"cards": _ROWS},
    chance("card", "honeypot (purple 8),baker (purple 4),puffer (blue 3)", ","),
    chance("card", "burrower (green 4),groom (pink 5),cushion (pink 9)", ","),
    chance("hat", "fairy party bonnet"),
    chance("card", "voyager (blue 1),coupon,coupon", ","),
    chance("pad", "sunday best,tall reeds,paintbox,deep end", ","),
    Tip("Catch frogs and stack them for points. A lily pad is a secret goal for one stack.", "Keep Sunday Best."),
    you("pad sunday best"),
    teacher("pad paintbox"),
    Tip("Everyone picks a card in secret, then all play at once. A leap moves one space.", "Leap west, to Honeypot."),
    you("leap west"),
    teacher("leap east"),
    Tip("Leaping brought Catch back from your discards. It takes the card you stand on.", "Play Catch."),
    you("catch"),
    teacher("catch"),
    Tip("You got its gnat too: 1 point. Heavy frogs, like this 8, make good bases.", "Put it on your lily pad."),
    you("place 1"),
    teacher("place 1"),
    chance("card", "duchess (green 8),coupon", ","),
    Tip("The river refills the pond. Played cards stay discarded, so leap for your Catch.", "Leap east, to Baker."),
    you("leap east"),
    teacher("rest"),
    Tip("Each frog's power is pictured under it. Press and hold any card to read it.", "Catch Baker."),
    you("catch"),
    teacher("catch"),
    Tip("A frog sits only on one at least as heavy. You could also hold it for later.", "Put Baker on Honeypot."),
    you("place 1"),
    teacher("hat bonnet on 1"),
    chance("card", "sugarplum (green 2)", ","),
    Tip("Baker's power gave you Picnic. Whirlpools lead to the far side of the pond.", "Leap north."),
    you("leap north"),
    teacher("leap west"),
    Tip("You and {teacher} share a space, and both hold a Catch. What could go wrong?", "Play Catch."),
    you("catch"),
    teacher("catch"),
    Tip(
        "Two Catches squander a card: nobody gets it, and gnats scatter. Look, a coupon!",
        "Spend your gnat to get Catch back.",
    ),
    you("spend catch"),
    Tip("A pawn with a Catch sticks its tongue out. You can see that {teacher} has none.", "Catch the coupon."),
    you("catch"),
    teacher("rest"),
    Tip("A coupon buys a hat, which scores a stack's colours and closes it.", "Put the Fairy hat on your stack."),
    you("hat fairy on 1"),
    Tip("Rest brings back all discards, and gnats in company. A bonus card joins it.", "Play Rest with Picnic."),
    you("rest + picnic"),
    teacher("catch", "place 2"),
    Tip("The game ends when the hats or cards run out, or a round after someone's third hat.", "Catch Groom."),
    you("catch"),
    teacher("leap north"),
    Tip("Nothing goes on top of a hat, but you may have three stacks.", "Start your second stack."),
    you("place 2"),
    Tip("The pond ran dry. Frogs, hats, your lily pad and gnats all score: you are Top Frog!"),
)
