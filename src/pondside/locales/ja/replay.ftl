### Made by a model, and not yet checked by a native speaker.

replay-heading = { $game }のリプレイ
replay-title = { $game }のリプレイ｜Pondside

replay-open-title = きろくをひらく｜Pondside
replay-open-heading = ゲームのリプレイ
replay-about = ほぞんしたきろくを1手ずつ見られるよ。だれかのせきから見ても、ぜんぶのカードを見てもOK。どこがよくなかったか、コーチにも聞いてみよう。
replay-choose = きろくをえらぶ
replay-opening = きろくをひらいているよ…
replay-that-record = そのきろく
replay-not-found = そのアドレスには、おわったゲームがないよ。
replay-not-fetched = いまは読みこめないよ。

replay-controls = リプレイのそうさ
replay-back = 1つもどる
replay-forward = 1つすすむ
replay-play = さいせい
replay-pause = 止める
replay-position = 場面
replay-speed = はやさ{ $speed }
replay-step = ステップ{ $step }
replay-step-of = ステップ{ $step }（ぜんぶで{ $steps }）
replay-seen-by = だれから見るか
replay-seen-by-player = { $name }から見る
replay-all-cards = ぜんぶのカードを見る
replay-won = { $winners }のかち。
replay-unfinished = きろくは、ゲームのとちゅうのここまでだよ。
replay-review = ふりかえり
replay-chose = { $name }がえらんだ手：{ $move }。
replay-better = もっといい手：{ $move }。

replay-back-to-table = テーブルにもどる
replay-join = もどる
replay-table-choosing = テーブルでは、つぎのゲームをえらんでいるよ。
replay-table-playing = テーブルで新しいゲームがはじまったよ。
replay-new-game = 新しいゲームがはじまったよ
replay-table-waiting = テーブルのみんながまっているよ。
