### Made by a model, and not yet checked by a native speaker.

coach-move = { $move }
coach-reason = { $reason }。
coach-only-move = できる手はこれだけだよ
coach-one-of-moves = { $moves }とおりある手の1つだよ
coach-chance = かつ見こみは{ $chance }。

coach-hint = ヒント
coach-hint-title = コーチのヒント
coach-not-due = ヒントは、手をえらぶときに聞いてね。
coach-trying = いろいろな手をためしているよ…
coach-best = いちばんいい
coach-close = 同じくらいいい
coach-weaker = いまひとつ
coach-hint-aloud = { $move }。{ coach-chance }{ coach-reason }
coach-hint-note = 数字は、ゲームにかつ見こみだよ。コーチに見えるのは、あなたに見えるものだけ。
coach-show-me = 見せて

coach-offer = { $name }のかつ見こみがどうかわったか、どの手がもったいなかったかを見てみよう。
coach-ask = コーチに聞く
coach-reviewing = コーチが{ $name }の手をしらべているよ。10秒くらいまってね。
coach-ready = ふりかえりができたよ。
coach-no-moves = このきろくには、{ $name }の手がないよ。
coach-chances-of = { $name }のかつ見こみ
coach-graph = かつ見こみは{ $first }ではじまり、{ $lowest }から{ $highest }のあいだをうごいて、{ $last }でおわったよ。
coach-graph-start = はじめ
coach-graph-end = おわり
coach-costliest = もったいなかった手
coach-played = えらんだ手
coach-better = もっといい手
coach-no-mistakes = はっきりしたミスはないよ。
coach-none-worse = { $choices }回えらんだうち、いちばんいい手よりはっきりわるい手はなかったよ。
coach-review-note = どの手も、そのとき{ $name }にわかっていたことだけで考えているよ。

coach-guide = ガイド
coach-read-aloud = 読み上げる
coach-progress = ステップ{ $step }（ぜんぶで{ $steps }）
