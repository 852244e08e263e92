### Made by a model, and not yet checked by a native speaker.
### Each word has one spelling. In kanji: 自分、同じ、考える、数える、読む、聞く、作る、多い、少し、先、前、列、以上、1人、〜目.
### In kana: かつ、つかう、あそぶ、もつ、ぜんぶ、さいご、つぎ、なに、せってい、ひつよう、〜ひき、〜まい.

language-name = 日本語
language-label = ことば
language-auto = ブラウザーと同じ
language-note = この日本語はAIモデルがほんやくしたもので、ネイティブスピーカーはまだかくにんしていません。
language-not-loaded = そのことばを読みこめなかったよ。ネットにつないで、もういちどためしてね。

ribbit = ケロケロ！

you = あなた

list-and = { $items }と{ $last }
list-or = { $items }か{ $last }
list-space = { $items } { $last }
list-comma = { $items }、{ $last }
list-semicolon = { $items }。{ $last }
list-sentences = { $items }{ $last }
