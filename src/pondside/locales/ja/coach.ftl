### Made by a model, and not yet checked by a native speaker.

coach-move = { $move }
coach-reason = { $reason }。
coach-only-move = できる手はこれだけだよ
coach-one-of-moves = できる手{ $moves }とおりのうちの1つだよ
coach-chance = かつ見こみは{ $chance }。

coach-hint = ヒント
coach-hint-title = コーチのヒント
coach-not-due = ヒントは、手をえらぶときにきいてね。
coach-trying = いろいろな手をためしています…
coach-best = いちばんいい
coach-close = おなじくらいいい
coach-weaker = いまひとつ
coach-hint-aloud = { $move }。{ coach-chance }{ coach-reason }
coach-hint-note = 数字は、ゲームにかつ見こみだよ。コーチに見えるのは、あなたに見えるものだけ。
coach-show-me = 見せて

coach-offer = { $name }のかつ見こみがどうかわったか、どの手がもったいなかったかを見てみよう。
coach-ask = コーチにきく
coach-reviewing = コーチが{ $name }の手をしらべているよ。10秒くらいまってね。
coach-ready = ふりかえりができたよ。
coach-no-moves = このきろくには、{ $name }の手がありません。
coach-chances-of = { $name }のかつ見こみ
coach-graph = かつ見こみは{ $first }ではじまり、{ $lowest }から{ $highest }のあいだをうごいて、{ $last }でおわりました。
coach-graph-start = はじめ
coach-graph-end = おわり
coach-costliest = もったいなかった手
coach-played = えらんだ手
coach-better = もっといい手
coach-no-mistakes = はっきりしたミスはないよ。
coach-none-worse = { $choices }回えらんだうち、いちばんいい手よりはっきりわるい手はなかったよ。
coach-review-note = どの手も、そのとき{ $name }にわかっていたことだけで考えているよ。

coach-guide = ガイド
coach-read-aloud = よみあげる
coach-progress = ステップ{ $step }（ぜんぶで{ $steps }）
