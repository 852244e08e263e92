### Made by a model, and not yet checked by a native speaker.

table-reaction-well-hopped = ナイスジャンプ！
table-reaction-oh-no = しまった！
table-reaction-ha-ha = あはは！
table-reaction-hop-to-it = はやくはやく！
table-reaction-good-game = たのしかった！
table-reaction-said = { $name }「{ $words }」
