### Made by a model, and not yet checked by a native speaker.

language-name = 日本語
language-label = ことば
language-auto = ブラウザーとおなじ
language-note = この日本語はAIモデルがほんやくしたもので、ネイティブスピーカーはまだかくにんしていません。
language-not-loaded = そのことばをよみこめませんでした。ネットにつないで、もういちどためしてね。

ribbit = ケロケロ！

you = あなた

list-and = { $items }と{ $last }
    .before = { $items }、{ $last }
list-or = { $items }か{ $last }
    .before = { $items }、{ $last }
list-space = { $items } { $last }
list-comma = { $items }、{ $last }
list-semicolon = { $items }。{ $last }
list-sentences = { $items }{ $last }
