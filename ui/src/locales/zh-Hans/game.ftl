# Machine-made translation of ../en/game.ftl.

new-game = 新对局
opponent = 对手
opponent-computer = 人机对战
opponent-person = 双人对战
your-name = 你的名字
name-optional = 名字（选填）
who-starts = 谁先下
board-width = 列数
board-height = 行数
board-size = 棋盘大小
opening = 开局
opening-free = 自由
opening-swap2 = Swap2
start = 开始
no-game-title = 棋盘已摆好
no-game-text = 和电脑或身边的朋友下一局吧。

undo = 悔棋
redo = 重做
hint = 提示
restart = 重开
save = 保存
load = 载入

analyse = 分析
rematch = 再来一局
turn-yours = 轮到你了
turn-of = 轮到{ $name }
turn-thinking = 思考中…
result-win = { $name }获胜
result-you-win = 你赢了！
result-draw = 和棋
ending-line-four = 四子连线
ending-line = 五子连线
ending-full-board = 棋盘已满
ending-forbidden-move = 黑方下了禁手
ending-resignation = 认输告终
ending-time = 超时判负
ending-agreement = 双方同意和棋
ending-abandonment = 对手已离开
overline-idle = 此规则下长连不算胜，必须恰好五子。
must-pass = 所有空位都是禁手点，黑方只能停一手。
score-wins = { $count }胜
score-draws = 已和{ $count }局
moves = 着法
moves-none-four = 选一列，投下第一颗棋子。
moves-none-five = 选一个交叉点，落下第一颗棋子。
action-pass = 停一手
action-take-first = 执黑
action-take-second = 执白
action-add-two = 再摆两子
swap2-place-three = Swap2：依次摆黑、白、黑三子。之后由对方选色，请尽量摆成均势。下一子：{ $color }。
swap2-choose-or-add = Swap2：选择执黑或执白，也可再摆两子，交给对方选。接下来轮到白方。
swap2-place-two = Swap2：依次摆白、黑两子，之后由对方选色。下一子：{ $color }。
swap2-choose = Swap2：选择执黑或执白。接下来轮到白方。
save-title = 保存副本
save-note = 之后无论怎么下，副本都保持现在的样子。
game-title = 名称

value-win = { $moves }步胜
value-draw = 和棋
value-ranked = { $chance }，第{ $rank }选
value-loss = { $moves }步负
value-proven-win = { $moves }步必胜
analysis-waiting = 正在寻找最佳落点…
analysis-show-line = 显示预想变化
threat-open-three = { $color }的活三
threat-four = { $color }的冲四或活四

board-label = 棋盘，{ $width }列{ $height }行
cell-place = 第{ $column }列，第{ $row }行
cell-empty = 空位
cell-last = 最新一手
cell-winning = 在获胜连线上
cell-forbidden =
    黑方禁手：{ $foul ->
        [overline] 长连
        [double-four] 四四
       *[double-three] 三三
    }
spoken-disc = { $name }：第{ $column }列，第{ $row }行。
spoken-stone = { $name }：{ $cell }。
spoken-action = { $name }：{ $action }。
spoken-undone = 已悔棋{ $count }手。
spoken-game =
    { $count ->
        [0] 新对局。
       *[other] 当前对局已下{ $count }手。
    }

how-to-play = 玩法
how-to-play-title = 玩法：{ $rules }
lesson-drop = 双方轮流选一列投子，棋子会落到最下面的空位。红方先下。
lesson-four = 横、竖、斜任一方向连成四子即胜。棋盘下满则为和棋。
lesson-block = 也要留意对手。图中红方已连成三子，黄方必须挡住。
lesson-place = 双方轮流在空的交叉点上落子，落子后不能移动。黑方先下。
lesson-five = 横、竖、斜任一方向连成五子即胜，中间不能断开。
lesson-six-wins = 连成六子或以上（长连）也算胜。
lesson-six-idle = 必须恰好五子。六子或以上（长连）可以下，但不算胜。
lesson-swap2 = Swap2是一种更公平的可选开局：一方先摆三子，另一方选择执黑或执白，也可再摆两子，把选择权交回去。
lesson-renju = 黑方先下，须恰好连成五子；白方连成五子或以上即胜。黑方的禁手点以叉号标出，能成五的点不算禁手。
lesson-double-three = 三三禁手：黑方不能一手同时形成两个活三。
lesson-double-four = 四四禁手：也不能一手同时形成两个四。
lesson-overline = 长连禁手：也不能连成六子或以上。

result-replayed = 只有第一次的结果计入战绩。
result-star = 不靠帮助获胜，得一颗星
result-no-star = 不靠帮助获胜就能得星。
result-next = 下一位：{ $name }
result-why = 我为什么输了？
plays-you = 你是{ $color }。
plays-other = { $name }是{ $color }。
now-you = 这局你是{ $color }。
now-other = 这局{ $name }是{ $color }。
sentence = { $words }。
sentences = { $one }{ $two }
opening-choosing = { $name }正在选择颜色。
opening-placing = { $name }正在摆开局的棋子。
did-take-first = { $name }选了黑棋
did-take-second = { $name }选了白棋
did-add-two = { $name }加摆了两子
did-pass = { $name }停了一手
done-take-first = 已选黑棋
done-take-second = 已选白棋
done-add-two = 已加摆两子
done-pass = 已停一手
look-title = 回看
look-at = 第{ $number }手，共{ $count }手
look-end = 回到对局
tap-again = 再点一次，下在{ $cell }
tap-again-point = 再点一次，指出{ $cell }
whole-board = 整个棋盘
threat-three = { $color }的三子连线
