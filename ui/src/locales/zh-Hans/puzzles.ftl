practice-mistakes = 错题本
practice-no-mistakes = 复盘一局，那些本可以发现的失误就会变成棋题，收在这里。
practice-next-due = 都做完了。下次复习：{ $date }。
practice-none-due = 暂时都做完了。
practice-find-game = 去复盘
practice-set = 共{ $count }题，每题都有必胜下法
practice-solved = 已解{ $solved }/{ $total }题
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
puzzle-own = 来自你的实战
puzzle-number = 第{ $number }题 · { $grade }
puzzle-how = 只要下法成立，都算答对。
goal-win =
    { $moves ->
        [1] { $color }先行，一步获胜。
       *[other] { $color }先行，{ $moves }步获胜。
    }
goal-quick-win =
    { $moves ->
        [1] { $color }先行，一步获胜。
       *[other] { $color }先行，须在{ $moves }步之内获胜。
    }
goal-keep-win = { $color }先走，保住胜势。
goal-defend = { $color }先行，化解危机。
goal-hold = { $color }先行，力保不败。
puzzle-right = 对了，继续
puzzle-left =
    { $moves ->
        [1] 就差最后一击了。
       *[other] 再走{ $moves }步就能获胜。
    }
puzzle-solved = 解开了！
puzzle-returns = 这道题之后还会出现，帮你巩固。
puzzle-failed = 还差一点
puzzle-refutation = 接下来会是：{ $moves }。
puzzle-solution = 正解
puzzle-again = 再试一次
puzzle-skip = 跳过
puzzle-next = 下一题
puzzle-back = 返回复盘
