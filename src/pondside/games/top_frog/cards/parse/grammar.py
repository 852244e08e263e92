"""Everything that a card can say, as a grammar. `matcher` runs it, and the other modules here give it meaning.

A rule's name is in capitals, and each line under it is one way to say it. Where two lines fit, the earlier wins. A line
may begin with `form =`, which names what it says as the manual does. A form that begins with `*` is only another way
to say one of the others, or is a wording that is recognised in order to be refused as ambiguous.

    [a b]    optional              (a | b)   one of these          {a}    any number of times
    gnat~    "gnat" or "gnats"     "("       that very character

Five more rules come from the matcher: N is a number in digits or words, COLOUR is one of the set's colours, and
FROG_NAME and PURPLE are the names of its cards. BARE_NAME is a frog's name that can't be taken for other words.
"""

from typing import Final

from pondside.games.top_frog.cards.parse.matcher import Grammar

_SMALL_WORDS: Final = """
A
    a | an | any
AND
    , [and] | and | &
OR
    , [or] | or
PER
    per | for (each | every)
PAIR
    pair = pair of
UNIT
    point~ | pt~ | vp
INTEGER
    minus = - N
    plus = N
CAP
    [,] ["("] (up to | upto | at most | max | maximum | to a maximum of) N [UNIT | gnat~] [")"]
"""

_FROGS: Final = """
FROGS
    named = [frog~] named FROG_NAME
    described = [COLOURS] [frog~] [WEIGHT] [WORTH] [POWER]
    named = BARE_NAME
COLOURS
    not = (not | non [-]) COLOUR {OR [non -] COLOUR}
    any = COLOUR {OR COLOUR}
WEIGHT
    span = ([of] weight | weighing) SPAN
    odd = [of] odd weight
    even = [of] even weight
WORTH
    worth SPAN [UNIT]
SPAN
    between = INTEGER [(- | to) INTEGER]
    or more = INTEGER (or more | +)
    or less = INTEGER or (less | fewer)
POWER
    none = (with no | without [a]) power~
    with [A] KIND power~
KIND
    visible = visible
    covered = covered
    placed = placed
    arrival = arrival
    weight = weight
    end = end
"""

_MEASURES: Final = """
MEASURE
    COUNTED [WHERE]
COUNTED
    colour = [different] colour~
    commonest colour = [frog~ of the] (commonest | most common) colour
    longest run = [frog~ in the] longest run [of one colour]
    colour change = colour change~ | change~ of colour [from frog to frog]
    colour pair = colour pair~ | frog~ [sitting] on the same colour
    weight pair = weight pair~ | frog~ [sitting] on the same weight
    step = step~ | frog~ exactly 1 lighter than the one below
    different weight = different weight~
    total weight = total weight | unit~ of weight
    point = [printed] point~
    point of FROGS = [printed] point~ (of | on) FROGS
    frog card = frog card~
    hat = hat~
    gnat = gnat~ [you have]
    stack = stack~ [you have]
    frog in your tallest stack = frog~ in your tallest stack
    set of COLOURS = set~ of COLOUR {AND COLOUR}
    top FROGS = top FROGS | FROGS on top
    bottom FROGS = bottom FROGS | FROGS at the bottom
    FROGS on FROGS = FROGS [sitting] on [A] FROGS
    FROGS = FROGS
WHERE
    in this stack = in (this | the | its) stack
    in all your stacks = (in | across) (all [of] [your] | your) stacks
    in your other stacks = (in | across) [your] other stacks
    in rivals' stacks = (in | across) [all] [your] (rivals | opponents | other players) ['] stacks
    above this frog = above (this frog | it)
    below this frog = (below | under) (this frog | it)
"""

_CONDITIONS: Final = """
PROVISO
    [,] if CONDITIONS
CONDITIONS
    all = (STATEMENT | GROUP) {AND (STATEMENT | GROUP)} {AND EITHER}
    all = EITHER {AND EITHER} | OPTIONS
    *mixed = (STATEMENT | EITHER) {(AND | or) STATEMENT}
GROUP
    [SUBJECT] "(" OPTIONS ")"
EITHER
    [SUBJECT] either OPTIONS
OPTIONS
    STATEMENT {, STATEMENT} [,] or STATEMENT {or STATEMENT}
STATEMENT
    [SUBJECT] CONDITION
SUBJECT
    stack = (the stack [on it] | this stack | it | this) (has | is) | there (is | are) | you can see
    you = you have
CONDITION
    at least N MEASURE = (at least N | N + | N or more) MEASURE
    at most N MEASURE = (at most N | no more than N | N or (fewer | less)) MEASURE
    exactly N MEASURE = exactly N MEASURE
    no MEASURE = no MEASURE
    an odd number of MEASURE = an odd number of MEASURE
    an even number of MEASURE = an even number of MEASURE
    a MEASURE = A MEASURE
    only FROGS = (only | all) FROGS [WHERE]
    more MEASURE than MEASURE = more MEASURE than MEASURE
    as many MEASURE as MEASURE = [exactly] as many MEASURE as MEASURE
    the most MEASURE = [the] most MEASURE | more MEASURE than ANY_RIVAL
    the fewest MEASURE = [the] (fewest | least) MEASURE | (fewer | less) MEASURE than ANY_RIVAL
    all the same colour = ALL_OF (the same | one) colour [WHERE]
    all different colours = ALL_OF different colours [WHERE]
    all different weights = ALL_OF different weights [WHERE]
    *more than N = more than N MEASURE
    *fewer than N = (fewer | less) than N MEASURE
    *fewer = (fewer | less) MEASURE than MEASURE
    *same weight = ALL_OF (the same | one) weight [WHERE]
    *tallest = [the] tallest [stack]
    *your tallest = you have the tallest stack
    *shortest = [the] shortest [stack]
    *bare number = N MEASURE
ALL_OF
    ([frogs | they] [are] all | all [its | the] frogs [are]) [of]
ANY_RIVAL
    stack = (any | every | each) (rival | opponent) ' s stack
    rival = (any | every | each) (rival | opponent | other player) | anyone else
"""

_SCORING: Final = """
TERMS
    TERM {(, | .) TERM | [,] and RATE} [.]
TERM
    N per MEASURE = RATE
    N points = POINTS [for any stack]
    N if CONDITION = POINTS [,] (if | for) CONDITIONS | if CONDITIONS (, | :) POINTS
    N/N/N for MEASURE = [SIGN] N / RUNG {/ RUNG} [UNIT] for [COUNTS] MEASURE [PROVISO]
    double this card = TIMES (this | the) (card | hat | lily pad | frog) [' s (points | score)] [PROVISO]
    double FROGS = TIMES (this | the) stack [' s points] [CAP] [PROVISO]
    double FROGS = TIMES [[the] [printed] points (of | on | for)] FROGS [WHERE] [CAP] [PROVISO]
    double FROGS = FROGS [WHERE] (score~ | are worth) TIMES [CAP] [PROVISO]
    *double gnats = TIMES [your] gnats [CAP] [PROVISO]
    *double what = TIMES [[the] (points | score)] [PROVISO]
    *for what = POINTS for MEASURE [PROVISO]
RATE
    POINTS PER [N | PAIR] MEASURE [CAP] [PROVISO]
POINTS
    [SIGN] N [UNIT]
RUNG
    [SIGN] N
SIGN
    plus = + | (score~ | gain) [+]
    minus = - | lose | minus
COUNTS
    N {/ N} [or more | +]
TIMES
    double = double | x 2
    triple = triple | x 3
LILY_PAD
    goal = [if] CONDITIONS [.]
    terms = TERMS
"""

_EFFECTS: Final = """
EFFECTS
    SENTENCE {. SENTENCE} [.]
SENTENCE
    if CONDITIONS (, | :) STEP
    STEP {(AND [then] | then) STEP}
STEP
    may = you may EFFECT [PROVISO]
    must = EFFECT [PROVISO]
EFFECT
    get CARD = get PURPLE | get (A | the) PURPLE [card]
    gain N gnats = (gain | get | take | +) GNATS [EACH]
    lose N gnats = (lose | -) GNATS [EACH]
    steal N gnats = steal GNATS [from (each | every) WHO (on your space | here)] [EACH]
    steal N gnats from everyone = steal GNATS from (everyone [else] | (each | every) [other] WHO) [EACH]
    steal N gnats from RIVAL = (steal | take) GNATS from RIVAL [EACH]
    drop N gnats PLACE = (drop | put | place) GNATS PLACE [EACH]
    collect gnats PLACE = (collect | take) [the | all [the]] gnats PLACE
    gather gnats PLACE = (gather | pull in) [the | all [the]] gnats PLACE
    take back CARDS = take back [your] CARDS
    take back CARD = take back PURPLE
    take back a card = take back (A | one) card [of your choice]
    take back CARD = take back (your | the | A) PURPLE [card]
    keep played cards = keep ([your] played cards | the cards you played)
    push RIVAL = push RIVAL [(one | 1) space]
    take one of the top N cards = take [one of] DECK_TOP
    look at the top N cards = look at DECK_TOP
    take a FROGS from the river = take A FROGS from the river
    take a FROGS from RIVAL = (take | steal) A [top] FROGS from [the top of a stack of] RIVAL
    swap a frog with RIVAL = swap a [top] frog with RIVAL
    move a frog between stacks = move a [top] frog (between [your] stacks | to another (stack | of your stacks))
    win squanders = [you] win~ squanders
    hold two frogs = [you can] hold (two | 2) frogs
    hop PLACE = hop PLACE
    catch PLACE = catch [PLACE]
    leap diagonally = leap diagonally
    *leap and catch = leap (AND [then] | then) catch
    choose one: EFFECT or EFFECT = choose one [:] EFFECT {OR EFFECT}
    you may pay N gnats to EFFECT = pay GNATS to EFFECT
    go N spaces = (go | leap | move) N spaces
    wrap at every edge = wrap at every edge | every edge is a whirlpool [for you]
    counts as N or N = (counts as | weighs) N OR N {OR N} [, whichever suits] | weighs N , whichever suits
    counts as N frogs = counts as N frogs
    *counts as N = counts as N
    slides under = ([may] slide | slides) under [any [of your] stack~]
    carries up to N = carries [a frog of weight | frogs of weight | weight] up to N
    carries nothing = carries (nothing | no frog~)
    carries only FROGS = carries only FROGS
    carries FROGS = carries [A] FROGS [, whatever the weights]
    sits on FROGS = sits on [A] FROGS [, whatever the weights]
    sits only on FROGS = (sits | can start a stack , or sit) only on [A] FROGS
    get CARD = (gain | take) [A | the] PURPLE [card]
GNATS
    (N | a) gnat~
EACH
    PER [N | PAIR] MEASURE [CAP]
CARDS
    all = all [[your] cards] | [whole] discard pile | discards
    leap = leap~
    rest = rest~
    catch = catch | catches
DECK_TOP
    the [deck ' s] top [N] card~ [of the deck]
WHO
    rival | opponent | player | pawn
RIVAL
    a rival = A WHO
    a rival on your space = A WHO (on your space | here)
    that rival = that WHO
PLACE
    here = here | [on | from | to] (it | your space | the card on your space)
    beside = [SOME card] beside [you | it]
    diagonally = diagonally | SOME card diagonally next to (you | it)
    in row = [SOME card] in [your | its] row
    in column = [SOME card] in [your | its] column
    in corners = in [the] corners | SOME corner [of the pond]
    at whirlpools = at whirlpools | SOME card at a whirlpool
    everywhere = everywhere | anywhere | SOME card in the pond
    on coupons = on coupon~ | SOME coupon [in the pond]
    on FROGS = on FROGS | SOME FROGS in the pond
SOME
    [on | from | to] (each | every | A) [other]
"""

_LEAD_INS: Final = """
POWER_LEAD
    visible = while on top (: | ,) [when MOMENT (, | :)] | when MOMENT (, | :)
    covered = when [(this frog | it) is] covered [by COVER] (: | ,)
    placed = when ([(this frog | it) is] placed | you place (this frog | it)) [on OTHER_FROG] (: | ,)
    arrival = (on entering | when it enters) the pond (: | ,)
    end = at the (end [of the game] | game ' s end) (: | ,)
COVER
    hat = [a] hat
    OTHER_FROG
OTHER_FROG
    [A] FROGS
WHEN
    [when] MOMENT
MOMENT
    leap = [you] leap
    whirlpool = whirlpool | you leap through a whirlpool
    blocked leap = blocked leap | your leap is blocked
    crowded leap = crowded leap | you leap into company
    rest = [you] rest
    lone rest = lone rest | you rest alone
    crowded rest = crowded rest | you rest in company
    squander = squander | your catch is squandered
    spend = spend | you spend a gnat
    catch coupon = [you] catch [a] coupon
    catch = [you] catch [OTHER_FROG]
    rival catch = (rival catch | (a rival | an opponent | another player) catches) [OTHER_FROG]
    hat = hat | you take a hat
PURPLE_LEAD
    bonus = play with ACTION LEAD_END
    action = ACTION [in any direction] LEAD_END
    other = play as your action LEAD_END
    diagonal = a diagonal leap LEAD_END
ACTION
    leap = a leap
    rest = a rest
    catch = a catch
    any = any action
LEAD_END
    : | . [if it lands ,]
WILD_LEAD
    (counts as | is) (every | any) colour [. | ;]
"""

GRAMMAR: Final = Grammar(_SMALL_WORDS + _FROGS + _MEASURES + _CONDITIONS + _SCORING + _EFFECTS + _LEAD_INS)
