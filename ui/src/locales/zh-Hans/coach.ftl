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
review-in-opening = 请先走完开局规则的步骤，再继续对弈。
review-no-key-move = 这盘棋没有改变走势的关键手。
review-cannot-retry = 先转到一手错着或漏算，才能重试。
review-too-subtle = 这手错着太深，无法做成题目。请看看更好的着法。
turning-point = 转折点
place-column = 第{ $column }列
place-spot = 第{ $column }列第{ $row }行
review-summary = 总结
review-values = 显示每一手的评估
review-report = 准确率与标记
review-ahead = { $name }胜率
review-chances = 胜率
accuracy = 准确率
accuracy-about = 没有亏损的着法计满分，不精确的着法或软弱的防守计一半，失误不计分。
accuracy-best = 最佳着法：{ $moves }手中{ $best }手
accuracy-find = 好棋：
accuracy-move = 第{ $number }手
legend-threat = 威胁：这一方下在那里就获胜
legend-values = +3表示3步获胜，−3表示3步落败，=表示和棋。百分数是估计值。几手同为1%或99%时，#1是首选。
legend = 标记
legend-piece = 关键的棋子，圈的颜色表示属于哪一方
legend-cell = 这一方需要的空位
legend-ghost = 可以下的一手
legend-better = 更好的一手
legend-dots = 图上的圆点是失误，菱形是转折点。
error-not-paused = 教练没有暂停对局。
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
verdict-slip = 漏算
verdict-subtle = 微妙
verdict-mistake = 错着
verdict-already-lost = 已难挽回
verdict-about-already-lost = 教练没有找到还能挽回这盘棋的下法。
verdict-about-opening = 这是开局规则的一步。
verdict-about-best = 教练没有找到更好的下法。
verdict-about-good = 稳健的一手。
verdict-about-inaccuracy = 这手似乎稍有亏损。教练更喜欢{ $place }。
verdict-about-worse = { $mover }本已不利，这手似乎雪上加霜。教练更喜欢{ $place }。
verdict-about-trouble = { $mover }形势不利，教练也没有找到好得多的下法。
verdict-about-shorter = 这盘棋本已输定，但下{ $place }能坚持得更久。
verdict-lost-anyway = 这盘棋本已输定，但这一手输得更快。
verdict-about-subtle = 这一手有亏损，但道理太深，难以演示。更好的是{ $place }。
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
reason-free-move = 现在{ $other }下{ $place }就连成三子。{ $mover }必须挡，{ $other }借这个先手{ $moves }步获胜。
reason-decisive-line = 现在{ $other }可以做成从{ $spot }到{ $endSpot }的这条线。没有它，{ $other }赢不了。
reason-waiting-threat =
    { $moves ->
        [0] 现在{ $other }在{ $spot }的威胁将决定胜负。
       *[other] 现在{ $other }可以在{ $spot }做出决定胜负的威胁。
    }{ $mover }再也不能下在它的下面。
reason-undercut = 现在{ $other }可以在{ $spot }做出威胁，比{ $mover }的更低。低处的威胁先起作用。
reason-zugzwang =
    有了{ $other }在{ $spot }的威胁，{ $mover }会先没有安全的棋可下。{ $parity ->
        [odd] 棋盘渐满时，奇数行归{ $other }。
        [even] 棋盘渐满时，偶数行归{ $other }。
       *[neither] 输就输在不得不下。
    }
reason-follow-up = 下了{ $place }之后，{ $other }只要每次都跟在{ $mover }的棋子上面，就能获胜。
reason-gave-cell =
    这颗棋子垫出了{ $place }上面的一格，而那正是{ $other }{ $gains ->
        [win] 获胜
       *[draw] 守和
    }所需要的。
reason-key-cell =
    { $spot }是双方必争之地。{ $mover }占到就能{ $keeps ->
        [win] 获胜
       *[draw] 守住
    }。现在{ $other }可以占到它并{ $gains ->
        [win] 获胜
       *[draw] 守和
    }。
reason-spoiled-threat =
    这颗棋子下在了{ $place }中{ $mover }自己的威胁下面，{ $other }就能挡住它。本来正是靠它才能{ $keeps ->
        [win] 获胜
       *[draw] 守和
    }。
reason-opening-move =
    这里{ $choices ->
        [1] 只有{ $place }
       *[other] 下{ $place }
    }能保住{ $keeps ->
        [win] 胜势
       *[draw] 和棋
    }。{ $idea ->
        [centre] 要争夺中路：经过那里的线最多。
        [beside] 贴住{ $other }的棋子，别让它沿底行展开。
        [on-top] 抢先占住{ $other }棋子上面的一格。
        [inwards] 边上的棋子能连的线很少。
       *[rare] 这个局面值得记下来。
    }
reason-ignored-threat = { $other }早已准备从{ $place }发起进攻，{ $moves }步获胜。这一手没能防住。
reason-wrong-end = 挡活三挡错了地方：{ $other }可以继续进攻，{ $moves }步获胜。应该挡在{ $place }。
reason-long-sequence = { $other }从{ $place }开始连续进攻，最后在{ $end }形成双杀，{ $moves }步获胜。
reason-wasted-four =
    这个{ $kind ->
        [four] 冲四
       *[open-three] 活三
    }只是逼{ $other }挡在{ $place }，而那颗子正好帮助对方{ $moves }步获胜。
reason-spent-defence = { $mover }本已有危险，这个冲四只是拖延。对方挡在{ $place }之后，就再也防不住了。
reason-shared-point = { $place }连接着{ $other }的两条线，从那里{ $moves }步获胜。{ $mover }应该先占住它。
reason-own-foul = 这颗子让{ $place }成了{ $mover }的禁手点。现在{ $other }可以冲四，逼对方挡在那里。

line-show-refutation = 看看原因
line-show-better = 更好的下法
line-refutation = 对方如何抓住机会
line-better = 更好的下法
line-own = 你的试下
line-better-about = 下在{ $place }更好：{ $standing }。
line-better-lost = 这盘棋本已输定，但下{ $place }能坚持得更久：{ $standing }。
line-reply = 现在最好下在{ $place }：{ $standing }。
line-end-threat = 现在，{ $spot }的威胁决定了{ $other }的胜局。
line-end-wins = 从这里起，{ $other }只要走对就能赢。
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
kind-free-move = 让对方借三子抢到先手
kind-decisive-line = 让对方做成决胜的线
kind-waiting-threat = 让对方埋下威胁
kind-undercut = 让对方在更低处做出威胁
kind-zugzwang = 无安全的棋可下
kind-follow-up = 输给跟着下
kind-gave-cell = 送给对方要点
kind-key-cell = 错过必争之地
kind-spoiled-threat = 毁掉自己的威胁
kind-opening-move = 开局走错
kind-ignored-threat = 忽视对方的攻势
kind-wrong-end = 挡错活三的方向
kind-long-sequence = 让对方长驱连攻
kind-wasted-four = 帮了对方的先手
kind-spent-defence = 用掉了防守需要的冲四
kind-shared-point = 让出两线交点
kind-own-foul = 给自己造出禁手点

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
