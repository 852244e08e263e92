### Made by a model, and not yet checked by a native speaker.

card-label = { $name }（{ $colour }{ $weight }）
card-coupon = クーポン
card-basic-rest = おやすみ
card-basic-catch = キャッチ
card-basic-leap-north = 北へジャンプ
card-basic-leap-east = 東へジャンプ
card-basic-leap-south = 南へジャンプ
card-basic-leap-west = 西へジャンプ

## Colours

card-colour-purple = むらさき
card-colour-pink = ピンク
card-colour-blue = 青
card-colour-green = みどり
card-colour-yellow = きいろ
card-colour-orange = オレンジ
card-colour-red = 赤
card-colour-gold = 金色
card-colour-teal = 青みどり
card-colour-wild = にじ色
card-own-colour = { $name }
card-set-pondside-title = Pondside
card-set-pondside-summary = ムシがもらえる、かんたんなちから。はじめてならこのセット。
card-set-masquerade-title = かめんぶとう会
card-set-masquerade-summary = 考えることがふえて、いたずらも少し。2人だとみじかめ。

## Pondside's frogs

card-name-groom = はなむこ
card-name-cushion = ざぶとん
card-name-sweetheart = あまえんぼう
card-name-jockey = ジョッキー
card-name-baker = パンやさん
card-name-toffee = キャラメル
card-name-snapper = パックン
card-name-glutton = くいしんぼう
card-name-acrobat = かるわざし
card-name-banker = ぎんこういん
card-name-early-riser = はやおき
card-name-pickpocket = ちゃっかり
card-name-atlas = ちからもち
card-name-puffer = ぷっくり
card-name-burrower = あなほり
card-name-hitchhiker = おんぶっこ
card-name-honeypot = ハチミツ
card-name-sneezy = ハクション
card-name-piper = ふえふき
card-name-duchess = おくさま
card-name-surfer = サーファー
card-name-grumbler = ぶつぶつ
card-name-voyager = たびびと
card-name-rainmaker = あめふらし
card-name-milliner = ぼうしづくり
card-name-bouncer = ポヨヨン
card-name-nanny = こもり
card-name-miser = けちんぼ
card-name-bandit = さんぞく
card-name-painter = えかき
card-name-sleepyhead = ねぼすけ

## Pondside's hats

card-name-fairy = ようせい
card-name-party = パーティー
card-name-sprout = ふたば
card-name-sailor = セーラー
card-name-bonnet = ボンネット
card-name-archer = かりうど
card-name-rainbow = にじ
card-name-crown = おうかん
card-name-wizard = まほうつかい
card-name-pirate = かいぞく
card-name-jester = ピエロ
card-name-beanie = ニット

## Pondside's lily pads

card-name-tall-reeds = のっぽのアシ
card-name-paintbox = えのぐばこ
card-name-sunset = 夕やけ
card-name-deep-end = ふかいところ
card-name-bedrock = 大きな岩
card-name-thistledown = わたげ
card-name-staircase = かいだん
card-name-mirror-pool = かがみの池
card-name-sunday-best = おめかし
card-name-family-home = わがや
card-name-lighthouse = とうだい
card-name-open-sky = 青空

## Pondside's purple cards

card-name-gallop = ギャロップ
card-name-picnic = ピクニック
card-name-sticky-tongue = ねばねばベロ
card-name-snap = パクッ
card-name-gulp = ゴックン
card-name-somersault = ちゅうがえり

## Masquerade's frogs

card-name-harlequin = どうけし
card-name-wallflower = はにかみや
card-name-twins = ふたご
card-name-usher = あんないやく
card-name-pixie = こびと
card-name-fencer = けんし
card-name-waltzer = ワルツ
card-name-fortune-teller = うらないし
card-name-genie = ランプのせい
card-name-ballerina = バレリーナ
card-name-musketeer = じゅうし
card-name-angler = つりびと
card-name-diva = うたひめ
card-name-waiter = ウェイター
card-name-confetti = かみふぶき
card-name-magician = てじなし
card-name-cutpurse = こそどろ
card-name-butler = しつじ
card-name-hatter = ぼうしや
card-name-highwayman = おいはぎ
card-name-copycat = まねっこ
card-name-spy = スパイ
card-name-juggler = ジャグラー
card-name-queen = 女王さま
card-name-treasurer = きんこばん
card-name-ogre = オニ
card-name-bodyguard = ようじんぼう
card-name-ghost = おばけ
card-name-drummer = たいこたたき

## Masquerade's hats

card-name-domino = アイマスク
card-name-plume = はねかざり
card-name-tiara = ティアラ
card-name-tricorn = さんかくぼう
card-name-top-hat = シルクハット
card-name-halo = 天使のわ
card-name-antlers = シカのつの
card-name-beak = くちばし
card-name-sun-mask = お日さまのめん
card-name-moon-mask = お月さまのめん
card-name-veil = ベール
card-name-fez = トルコぼう

## Masquerade's lily pads

card-name-ballroom = ダンスホール
card-name-balcony = バルコニー
card-name-gold-room = 金のへや
card-name-red-carpet = 赤じゅうたん
card-name-fountain = ふんすい
card-name-velvet-couch = ふかふかソファ
card-name-grand-stairs = 大かいだん
card-name-hall-of-mirrors = かがみのへや
card-name-fireworks = 花火
card-name-cloakroom = クローク
card-name-banquet = ばんさん会
card-name-moonlit-garden = 月夜のにわ

## Masquerade's purple cards

card-name-pirouette = ピルエット
card-name-lunge = ふみこみ
card-name-long-tongue = ながいベロ
card-name-toast = かんぱい
card-name-encore = アンコール
card-name-elbow = おしのけ
