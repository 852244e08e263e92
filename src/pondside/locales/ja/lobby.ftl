### Made by a model, and not yet checked by a native speaker.

lobby-game = ゲーム
lobby-preset = あそびかた
lobby-by-lot = くじびき
lobby-start = ゲームをはじめる
lobby-waiting-for = { $host }がはじめるのをまっているよ…
lobby-waiting-for-host = ホストがはじめるのをまっているよ…
lobby-add-to-begin = プレイヤーかロボットをふやすと、はじめられるよ。
lobby-invite-to-begin = 友だちをよぶか、ロボットを入れてね。

lobby-take-a-seat = せきにつこう
lobby-sit-down = すわる
lobby-have-a-seat = もう自分のせきがある
lobby-locked = ホストがテーブルにかぎをかけたので、新しい人はすわれないよ。
lobby-add-bot = ロボットを入れる
lobby-add-player = このたんまつでもう1人
lobby-another-player = もう1人ふやす
lobby-watching = { $count }人が見ているよ
lobby-name-taken = { $name }という名前の人が、もういるよ。
lobby-name-and-frog = 名前とカエル
lobby-name = 名前
lobby-frog = カエル
lobby-frog-colour = { $colour ->
    [blue] 青のカエル
    [pink] ピンクのカエル
    [orange] オレンジのカエル
    [purple] むらさきのカエル
    [yellow] 黄色のカエル
    [red] 赤のカエル
    [teal] 青みどりのカエル
   *[green] みどりのカエル
}
lobby-save = これにする
lobby-reclaim = せきにもどる
lobby-change = かえる
lobby-change-player = { $name }をかえる
lobby-level-of = { $name }のつよさ
lobby-play-here = ここであそぶ
lobby-play-here-as = { $name }としてここであそぶ
lobby-remove = { $name }をはずす

lobby-new-tally = かち数をリセット
lobby-new-tally-question = かち数をリセットする？
lobby-new-tally-warning = このテーブルのみんなのかち数が、0にもどるよ。
lobby-clear-wins = 0にもどす

lobby-invite = 友だちをよぶ
lobby-link = テーブルのリンク
lobby-qr-code = リンクのQRコード
lobby-copy-link = リンクをコピー
lobby-link-copied = リンクをコピーしたよ。
lobby-link-selected = リンクをえらんだよ。そこからコピーしてね。
lobby-link-is-local = このリンクは、このコンピューターでしかつかえないよ。ほかのたんまつでつかうには、{ $option }をつけてPondsideを起動してね。

lobby-house-rules = おうちルール
lobby-only-host = かえられるのはホストだけだよ。
lobby-pace = はやさ
lobby-pace-slow = ゆっくり
lobby-pace-normal = ふつう
lobby-pace-quick = はやい
lobby-pace-instant = すぐ
lobby-turn-timer = もち時間
lobby-off = なし
lobby-hints = ヒントあり
lobby-spot-counter = 目のカウンターをつかう
lobby-help-count = 数えるのをてつだう
lobby-races = はやだし
lobby-quickest-tap = はやいものがち
lobby-head-start = { $name }のハンデ
