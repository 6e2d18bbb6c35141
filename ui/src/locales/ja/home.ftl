opponent-name-1 = ピヨ
opponent-line-1 = 生まれたばかり。きみの列をよく見落とすよ。
opponent-name-2 = ミミ
opponent-line-2 = ぴょんぴょん跳ねて、ななめを見落とすことも。
opponent-name-3 = ケロ
opponent-line-3 = 勝ちの一手には気づくけど、先は読まないよ。
opponent-name-4 = クマタ
opponent-line-4 = 少しだけ先を読むけど、まだミスもするよ。
opponent-name-5 = ルナ
opponent-line-5 = 何手か先まで読むよ。
opponent-name-6 = コン
opponent-line-6 = わなをしかけて、きみのわなもたいてい見ぬくよ。
opponent-name-7 = ホウ
opponent-line-7 = ずっと先まで読んで、めったにミスしないよ。
opponent-name-8 = リュウ
opponent-line-8 = 手かげんなし。がんばって！
opponent-at-level = { $name }（レベル{ $level }）

ladder = 対戦相手
ladder-play = { $opponent }と対戦
ladder-go = 対戦
ladder-next = 次の相手：{ $name }
ladder-top = { $name }に勝った！
ladder-beaten = 勝利済み
ladder-progress = { $total }体中{ $count }体に勝利
stars = 星{ $count }個
stars-about = ヒントや「待った」などの助けなしでCPUに勝つと、星がもらえます。

recent-games = 最近の対局
banner-next-level = 直近の2局に勝ちました。レベル{ $level }に挑戦しませんか？

options = オプション
starts-you = あなたが先手
starts = { $name }が先手
