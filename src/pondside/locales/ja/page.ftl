### Made by a model, and not yet checked by a native speaker.

page-description = キングガマ、ガマガエル、トップフロッグを、友だちやロボットとあそぼう。
page-needs-script = PondsideにはJavaScriptがひつようだよ。
page-too-old = このブラウザーは古いので、Pondsideがうごかないよ
page-too-old-needs = Safari { $safari }、Chrome { $chrome }、Firefox { $firefox }か、それより新しいものがひつようだよ。
page-too-old-update = ブラウザーをアップデートするか、ほかのたんまつでためしてね。iPhoneやiPadでは、「設定」からシステムをアップデートしてね。
page-server-lost = サーバーにつながらないよ。もういちどためしているよ…
page-not-loaded = このページを読みこめなかったよ
page-shut = 入れないよ
page-screen-needs-server = 大きな画面には、Pondsideのサーバーがひつようだよ。
page-back-home = 池にもどる
page-home = Pondsideのはじめのページ
page-loading = ぴょんぴょん、いどう中…
page-close = とじる
page-save-record = きろくをほぞん
page-table-code = テーブルのコード
page-players = プレイヤー
page-seconds = { $seconds }秒
page-lower = { $label }をへらす
page-raise = { $label }をふやす

page-title = { $game }｜Pondside
page-title-your-turn = あなたの番：{ page-title }
page-rules = ルール
page-how-to-play = { $game }のあそびかた
page-sound = 音

page-bot = ロボット
page-level-bot = ロボット（{ $level }）
page-away = るす
page-host = ホスト
page-played-by = かわりに{ $name }
page-awaited = 考え中

page-level-random = ランダム
page-level-easy = かんたん
page-level-normal = ふつう
page-level-expert = つよい
page-level-master = たつじん
page-choose-level = { $level }

page-waiting-for = { $players }をまっているよ…
page-waiting-for-many = { $count }人をまっているよ…
page-to-play = { $players }の番
page-to-play-many = { $count }人の番

page-wins = かち数
page-wins-here = このテーブルでのかち数
page-win-count = { $wins }勝
page-wins-of = { $name }：{ page-win-count }

page-settings = せってい
page-sounds = 音を出す
page-tap-guard = ダブルタップをふせぐ
page-auto = おまかせ
page-theme = 色
page-theme-light = ひる
page-theme-dark = よる
page-motion = うごき
page-motion-full = ぜんぶ
page-motion-reduced = 少なめ
page-shortcuts = 文字と数字のキー
page-keys = キー
page-keys-for-moving = Tabか矢じるし
page-keys-for-playing = Enterかスペース
page-keys-move = { $keys }でカードをえらぶ
page-keys-play = { $keys }でカードを出す
page-keys-enlarge = { $keys }でカードを大きくする（長おしや右クリックと同じ）
page-keys-take-back = { $keys }でやりなおす

page-sound-card = ペラッ！
page-sound-shuffle = シャッフル！
page-sound-tick = カチッ！
page-sound-turn = あなたの番！
page-sound-ribbit = { ribbit }
page-sound-go = ケロケロッ！！
page-sound-tongue = ベロン！
page-sound-hop = ぴょん！
page-sound-bump = ゴツン！
page-sound-plop = ポチャン！
page-sound-splash = バシャン！
page-sound-whirl = ぐるぐる！
page-sound-gulp = パクッ！
page-sound-buzz = ブーン！
page-sound-snore = グーグー
page-sound-token = チャリン！
page-sound-wrong = おっと！
page-sound-lose = ざんねん！
page-sound-fanfare = ジャジャーン！
page-sound-win = やったー！
