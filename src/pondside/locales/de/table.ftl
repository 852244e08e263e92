### Made by a model, and not yet checked by a native speaker.

table-reaction-well-hopped = Gut gehüpft!
table-reaction-oh-no = Oh nein!
table-reaction-ha-ha = Haha!
table-reaction-hop-to-it = Hopp, hopp!
table-reaction-good-game = Schönes Spiel!
table-reaction-said = { $name } sagt: „{ $words }“
