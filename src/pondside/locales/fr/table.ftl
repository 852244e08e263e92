### Made by a model, and not yet checked by a native speaker.

table-reaction-well-hopped = Bien sauté !
table-reaction-oh-no = Oh non !
table-reaction-ha-ha = Ha ha !
table-reaction-hop-to-it = Allez, hop !
table-reaction-good-game = Belle partie !
table-reaction-said = { $name } dit : « { $words } »
