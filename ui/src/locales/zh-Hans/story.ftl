story-steps = 第{ $step }步，共{ $steps }步
story-next = 继续
story-back = 上一步
story-again = 从头看
story-title-decided = 胜负在此决定
story-decided =
    { $standing ->
        [poor] { $mover }本已不利，第{ $number }手之后败局已定。
       *[open] 第{ $number }手是{ $mover }的败着。
    }
story-title-turned = 形势在此转折
story-turned = 形势似乎从第{ $number }手起对{ $mover }不利。
story-title-lost-from-start = 艰难的开局
story-lost-from-start = 只要不出错，{ $other }从这里就能获胜，而{ $other }一次也没有松手。{ $mover }怎么下都救不了，下次试试先手吧。
story-title-no-error = 没有明显的败着
story-no-error = 教练没有找到哪一手让{ $mover }输了棋。
story-title-overlooked = 一个疏忽
story-overlooked = 第{ $number }手让{ $other }轻松了。
story-title-attack = 进攻
story-attack = 从第{ $number }手起，{ $other }连续{ $threats }次先手。{ $mover }只能应对，无暇他顾。
story-title-built = 获胜的线
story-built =
    { $wait ->
        [1] 第{ $number }手之后，这条线只差一子，{ $other }下一回合就在{ $spot }连成了。
       *[other] 从第{ $number }手起，{ $other }的线只差{ $spot }。{ $other }耐心等待，{ $wait }个回合之后得手。
    }
story-title-two-threats = 无路可走
story-two-threats = { $other }下{ $place }或{ $end }都能赢，{ $mover }只能挡住一处。
story-title-stacked = 无路可走
story-stacked = { $mover }不得不挡在{ $place }，却垫出了正上方{ $other }的制胜格。
story-title-forbidden-block = 无路可走
story-forbidden-block = 只有{ $place }能挡住{ $other }的冲四，而那是{ $mover }的禁手点。
story-title-not-blocked = 漏挡
story-not-blocked = { $other }马上就要获胜，{ $mover }本来还可以挡在{ $place }。
story-title-no-safe-move = 无棋可下
story-no-safe-move = 轮到{ $mover }下，可剩下的每一列都会垫出{ $other }的制胜格。
story-title-opened = 上面的一格
story-opened = 本来还有更安全的下法，{ $mover }却下在了{ $other }的制胜格（{ $spot }）正下方。
story-title-ended = 如何结束
story-ended =
    { $ending ->
        [resignation] { $mover }认输了。
        [time] { $mover }超时了。
        [forbidden-move] { $mover }下了禁手。
       *[abandonment] { $mover }离开了对局。
    }{ $standing ->
        [won] 盘面上{ $mover }其实有必胜的下法！
        [drawn] 盘面上还是和棋。
        [open] 盘面上看来还有得下。
        [poor] 盘面上{ $mover }似乎已经不利。
       *[lost] 这盘棋已无法挽回。
    }
story-title-last-chance = 最后的机会
story-last-chance =
    第{ $number }手如果下在{ $place }，{ $standing ->
        [won] { $mover }只要下对就能获胜。
        [drawn] { $mover }就能守和。
        [poor] { $mover }虽然艰难，仍可一战。
       *[open] 据教练所见，{ $mover }还有得下。
    }
story-title-resistance = 最顽强的抵抗
story-resistance = 这盘棋本已输定。但第{ $number }手下{ $place }能多坚持{ $moves }步，{ $other }也许会出错。
story-title-fought-well = 顽强的抵抗
story-fought-well = { $mover }差不多已经坚持到了极限。
story-title-missed-win = 错过的胜机
story-missed-win =
    早在第{ $number }手，{ $mover }下{ $place }就能{ $moves ->
        [1] 立即
       *[other] { $moves }步
    }获胜。
story-title-drifted = 麻烦的起点
story-drifted = { $mover }的麻烦似乎始于第{ $number }手。教练更喜欢{ $place }。
