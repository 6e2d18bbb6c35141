# Machine-made translation of ../en/common.ftl.

close = 閉じる
cancel = キャンセル
dismiss = 閉じる
menu = メニュー
notices = お知らせ
seconds = { $count }秒
screen-home = ホーム
screen-game = 対局
screen-library = 棋譜一覧
screen-settings = 設定
screen-online = オンライン
screen-me = マイページ

game-four = 四目並べ
game-five = 五目並べ
game-about-four = コマを落として、4つ並べよう。
game-about-five = 木の盤で楽しむ、五目並べと連珠。
rules = ルール
rules-four = 四目並べ
rules-freestyle = 自由
rules-standard = 標準
rules-renju = 連珠
rules-about-freestyle = 5つ以上並べれば勝ちです。
rules-about-standard = ちょうど5つで勝ち。6つ以上は勝ちになりません。
rules-about-renju = 15×15の盤を使います。黒に禁手があり、先手と後手の差が縮まります。
size = { $width }×{ $height }
variant = { $rules } { $width }×{ $height }
color-disc-first = 赤
color-disc-second = 黄
color-stone-first = 黒
color-stone-second = 白

player-you = あなた
player-computer = CPU
player-number = 対局者{ $number }
player-at-level = { $name }（レベル{ $level }）
versus = { $one } 対 { $two }
level = CPUのレベル
level-number = レベル{ $level }

tagline = 並べて勝負。となりの人と、CPUと、オンラインで。
resume = 対局の続きへ

settings-look = 表示
settings-play = 対局
settings-games = 棋譜
setting-theme = テーマ
theme-system = 自動
theme-light = ライト
theme-dark = ダーク
setting-text-size = 文字サイズ
setting-language = 言語
language-system = システムに合わせる
setting-contrast = ハイコントラスト
setting-sound = 効果音
setting-haptics = 振動
setting-numbers = 盤上に手数を表示
setting-threats = 狙いを表示
setting-threats-about = 五目並べで、活三と四に印を付けます。
setting-think = レベル8の思考時間
backup-about = すべての棋譜を1つのファイルにバックアップします。復元では足りない棋譜だけを追加し、ほかの棋譜は変更しません。
back-up = バックアップ
restore = 復元
about = Inarowは自由ソフトウェアです。広告はなく、あなたが指定した先にしか接続しません。
version = バージョン{ $version }。

keys-title = キーボードショートカット
keys-move = 盤上を移動
keys-play = その場所に打つ
keys-column = 列にコマを落とす
keys-paste = 棋譜を貼り付け
keys-review = 検討を1手ずつ見る
keys-list = この一覧を表示
key-control = Ctrl
key-enter = Enter
