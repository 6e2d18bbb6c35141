# Machine-made translation of ../en/coach.ftl.

screen-review = 复盘
screen-practice = 学习
screen-puzzle = 棋题
back = 返回
review = 复盘
review-progress = 复盘中… { $done }/{ $total }
review-start = 初始局面
review-move = { $number }. { $name }：{ $place }
review-waiting = 教练还在研究这盘棋。
review-how = 逐手回看，或在棋盘上落子，试试自己的下法。
review-graph = 每手之后的形势
review-at-start = 已经是初始局面了。
review-at-end = 已经是最后一手了。
review-no-key-move = 这盘棋没有改变走势的关键手。
review-cannot-retry = 先转到一手错着或疏忽，才能重试。
turning-point = 转折点
place-column = 第{ $column }列
cell-proof = 原因所在
error-nothing-to-review = 这一局还没有落子。
error-no-line = 这一手没有可显示的变化。
error-no-puzzle = 这里没有棋题。
error-puzzle-over = 本次作答已结束，可以重开再试。

review-previous = 上一手
review-next = 下一手
review-key-move = 关键手
review-retry = 重试
review-play-on = 接着下

verdict-opening = 开局
verdict-best = 最佳
verdict-good = 好棋
verdict-inaccuracy = 缓手
verdict-slip = 疏忽
verdict-subtle = 微妙
verdict-mistake = 错着
verdict-already-lost = 已难挽回
verdict-about-already-lost = 教练没有找到还能挽回这盘棋的下法。
verdict-about-opening = 这是Swap2开局的一部分。
verdict-about-best = 教练没有找到更好的下法。
verdict-about-good = 稳健的一手。
verdict-about-inaccuracy = 这手似乎稍有亏损，但无关胜负。
verdict-about-subtle = 深算之下有更好的一手，但道理并不简单，不必自责。
standing-proven = 已算清：{ $standing }
standing-estimated = 估计：{ $standing }
standing-win = { $name }可在{ $moves }步内获胜
standing-draw = 双方正确应对则为和棋
standing-chance = { $name }胜率{ $chance }

reason-missed-win =
    { $moves ->
        [1] { $mover }本可以下在{ $place }，直接获胜。
       *[other] { $mover }本可以从{ $place }入手，{ $moves }步必胜。
    }
reason-unblocked-line = { $other }下在{ $place }就能获胜，这一手没能挡住。
reason-under-winning-cell = { $other }在{ $place }有一个制胜点，这颗棋子正好垫在了它的下方。
reason-open-three =
    这让{ $other }可以下在{ $place }，在{ $along ->
        [bottom-row] 最底行
        [diagonal] 斜线上
       *[row] 横线上
    }形成两头都空的活三。
reason-unblocked-three = 这一手没有挡住{ $other }的活三：对方下在{ $place }就成活四。
reason-double-threat = 这让{ $other }可以下在{ $place }，同时形成两处威胁，挡得了一处，挡不了另一处。
reason-deciding-threat = 这给{ $other }在{ $place }第{ $row }行留下了一处威胁，棋盘渐满时它将决定胜负。
reason-forcing-run =
    { $game ->
        [four] 从{ $place }开始，{ $other }步步紧逼，直到挡无可挡，{ $moves }步获胜。
       *[five] 从{ $place }开始，{ $other }可以连续冲四，{ $moves }步获胜。
    }
reason-threat-sequence = 从{ $place }开始，{ $other }可以连续进攻，{ $moves }步获胜。
reason-forbidden-trap = { $other }可以冲四抓禁：唯一的防点{ $place }是{ $mover }的禁手点。
reason-forbidden-move = { $place }是{ $mover }的禁手点，下在这里立即判负。

line-show-refutation = 看看原因
line-show-better = 更好的下法
line-refutation = 对方如何抓住机会
line-better = 更好的下法
line-own = 你的试下
line-better-about = 下在{ $place }更好：{ $standing }。
line-reply = 现在最好下在{ $place }：{ $standing }。
line-leave = 回到实战

me-finished = 完成对局
me-streak = 当前连胜
me-best-streak = 最高连胜
me-puzzles = 已解棋题
me-won = 胜
me-drawn = 和
me-lost = 负
me-no-results = 下完一局人机或联机对战，就能看到战绩。
me-mistakes = 最常见的失误
me-reviewed =
    { $count ->
        [0] 复盘一局人机或联机对战就知道了。
       *[other] 根据已复盘的{ $count }局统计。
    }
kind-missed-win = 错失胜机
kind-unblocked-line = 漏挡对方的连线
kind-under-winning-cell = 下在对方制胜点下方
kind-open-three = 让对方做成活三
kind-unblocked-three = 漏挡活三
kind-double-threat = 让对方形成双重威胁
kind-deciding-threat = 留下决定残局的威胁
kind-forcing-run = 让对方连续先手紧逼
kind-threat-sequence = 让对方连续进攻
kind-forbidden-trap = 被抓禁手
kind-forbidden-move = 误下禁手

banner-mistakes-due = 有{ $count }道错题等你来练。
banner-review-loss = 想看看上一局输在哪里吗？
banner-untried-game =
    { $game ->
        [four] 你还没玩过四子棋呢。
       *[five] 你还没玩过五子棋呢。
    }
banner-first-puzzle = 做做棋题，练就发现胜机的好眼力。
banner-go-mistakes-due = 去练习
banner-go-review-loss = 去复盘
banner-go-next-level = 去挑战
banner-go-untried-game = 试一试
banner-go-first-puzzle = 做一题
