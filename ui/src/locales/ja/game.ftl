# Machine-made translation of ../en/game.ftl.

new-game = 新しい対局
opponent = 対戦相手
opponent-computer = CPU対戦
opponent-person = ふたり対戦
your-name = あなたの名前
name-optional = 名前（任意）
who-starts = 先手
board-width = 列数
board-height = 段数
board-size = 盤のサイズ
opening = 開局ルール
opening-free = 自由
opening-swap2 = Swap2
start = 対局開始
no-game-title = 一局いかがですか
no-game-text = CPUや、となりの人と対局してみましょう。

undo = 待った
redo = 進む
hint = ヒント
restart = 最初から
save = 保存
load = 読込

analyse = 解析
rematch = もう一局
turn-yours = あなたの番です
turn-of = { $name }の番です
turn-thinking = 考え中…
result-win = { $name }の勝ち
result-you-win = あなたの勝ち！
result-draw = 引き分け
ending-line-four = 4つ並びました
ending-line = 5つ並びました
ending-full-board = 盤が埋まりました
ending-forbidden-move = 黒が禁手を打ちました
ending-resignation = 投了
ending-time = 時間切れ
ending-agreement = 両者の合意
ending-abandonment = 相手が退室しました
overline-idle = このルールでは長連は勝ちになりません。ちょうど5つ並べましょう。
must-pass = 空いている点がすべて禁手のため、黒はパスするしかありません。
score-wins = { $count }勝
score-draws = 引き分け{ $count }回
moves = 手順
moves-none-four = 列を選んで、最初のコマを落としましょう。
moves-none-five = 交点を選んで、最初の石を打ちましょう。
action-pass = パス
action-take-first = 黒を持つ
action-take-second = 白を持つ
action-add-two = 石を2つ追加
swap2-place-three = Swap2：黒、白、黒の順に置きます。色を選ぶのは相手なので、互角の形にしましょう。次は{ $color }です。
swap2-choose-or-add = Swap2：色を選ぶか、石を2つ追加して相手に選ばせます。次は白の番です。
swap2-place-two = Swap2：白、黒の順に置きます。そのあと相手が色を選びます。次は{ $color }です。
swap2-choose = Swap2：色を選んでください。次は白の番です。
save-title = コピーを保存
save-note = このあと対局が進んでも、コピーは今の状態のまま残ります。
game-title = 名前

value-win = { $moves }手で勝ち
value-draw = 引分
value-ranked = { $chance }・第{ $rank }候補
value-loss = { $moves }手で負け
value-proven-win = { $moves }手で必勝
analysis-waiting = 最善手を探しています…
analysis-show-line = 読み筋を表示
threat-open-three = { $color }の活三
threat-four = { $color }の四

board-label = 盤、{ $width }列{ $height }段
cell-place = { $column }列目、{ $row }段目
cell-empty = 空き
cell-last = 直前の手
cell-winning = 勝ちを決めた並び
cell-forbidden =
    黒の禁手：{ $foul ->
        [overline] 長連
        [double-four] 四々
       *[double-three] 三々
    }
spoken-disc = { $name }：{ $column }列目、{ $row }段目。
spoken-stone = { $name }：{ $cell }。
spoken-action = { $name }：{ $action }。
spoken-undone = { $count }手戻しました。
spoken-game =
    { $count ->
        [0] 新しい対局です。
       *[other] { $count }手まで進んだ対局です。
    }

how-to-play = 遊び方
how-to-play-title = 遊び方：{ $rules }
lesson-drop = 交互に列を選んでコマを落とします。コマはいちばん下の空きマスに入ります。先手は赤です。
lesson-four = 縦・横・斜めのどれかに自分のコマを4つ並べれば勝ち。盤が埋まったら引き分けです。
lesson-block = 相手の手にも注意。この図では赤が3つ並んでいるので、黄は止めなければなりません。
lesson-place = 空いている交点に交互に石を打ちます。打った石は動かせません。先手は黒です。
lesson-five = 縦・横・斜めのどれかに、自分の石を切れ目なく5つ並べれば勝ちです。
lesson-six-wins = 6つ以上（長連）でも勝ちです。
lesson-six-idle = 勝ちになるのは、ちょうど5つのときだけ。6つ以上（長連）も打てますが、勝ちにはなりません。
lesson-swap2 = Swap2は、より公平に始めたいときに選べる開局ルールです。一方が石を3つ置き、もう一方は色を選ぶか、石を2つ追加して相手に選ばせます。
lesson-renju = 先手の黒はちょうど5つ、白は5つ以上並べれば勝ちです。黒の禁手には×印が付きます。ただし、五ができる点は禁手になりません。
lesson-double-three = 黒は、1手で活三を2つ作ってはいけません（三々）。
lesson-double-four = 1手で四を2つ作るのも禁手です（四々）。
lesson-overline = 6つ以上並べるのも禁手です（長連）。

result-replayed = 記録に残るのは最初の結果です。
result-star = 助けなしで勝って星！
result-no-star = 助けなしで勝つと星がもらえます。
result-next = 次は{ $name }
result-why = 敗因を見る
plays-you = あなたは{ $color }です。
plays-other = { $name }は{ $color }です。
now-you = 今度はあなたが{ $color }です。
now-other = 今度は{ $name }が{ $color }です。
sentence = { $words }。
sentences = { $one }{ $two }
opening-choosing = { $name }が色を選んでいます。
opening-placing = { $name }が最初の石を置いています。
did-take-first = { $name }が黒を選びました
did-take-second = { $name }が白を選びました
did-add-two = { $name }が石を2つ追加しました
did-pass = { $name }がパスしました
done-take-first = 黒を選択済み
done-take-second = 白を選択済み
done-add-two = 石を2つ追加済み
done-pass = パス
look-title = 前の局面
look-at = { $count }手中{ $number }手目
look-end = 対局に戻る
tap-again = もう一度タップで{ $cell }に打ちます
tap-again-point = もう一度タップで{ $cell }と答えます
whole-board = 盤全体
threat-three = { $color }の3つ並び
