### What a table says: set phrases, bots, and why a request is refused.

## The set phrases that players can say to each other. The frog's noise is in common.ftl.

# Well played.
table-reaction-well-hopped = Well hopped!
table-reaction-oh-no = Oh no!
table-reaction-ha-ha = Ha ha!
# A friendly "hurry up".
table-reaction-hop-to-it = Hop to it!
table-reaction-good-game = Good game!
table-reaction-said = { $name } says “{ $words }”
