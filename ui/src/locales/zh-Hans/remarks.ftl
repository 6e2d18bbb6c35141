remark-wins = { $mover }连成一线，获胜。
hint-wins = 下在这里就赢了。
remark-blocks-one = { $mover }挡住一处，但{ $other }下{ $place }仍能获胜。
hint-blocks-one = 先挡这里吧，不过{ $other }还有另一条胜路。
remark-cannot-block = { $place }是禁手点，{ $mover }不能挡。
hint-cannot-block = { $place }是禁手点，挡不住{ $other }了。
remark-ignores = { $mover }没有挡，{ $other }下{ $place }就能获胜。
hint-ignores = 已经挡不住{ $other }了。
remark-must-open = { $mover }已无安全的棋可下，只能垫出{ $other }的制胜格。
hint-must-open = 没有安全的棋了：每一列都会帮到{ $other }。
remark-opens = { $mover }下在了{ $other }的制胜格正下方。
hint-opens = 教练找不到挡住{ $other }的办法。
remark-two-threats = { $mover }同时形成两处威胁，{ $other }只能挡住一处。
remark-two-threes = { $mover }同时形成两处威胁。
hint-two-threats = 下在这里，同时形成两处威胁。
remark-blocks-and-threatens = { $mover }挡住的同时也形成了威胁。
hint-blocks-and-threatens = 在这里挡住{ $other }，同时你也有了威胁。
remark-blocks = { $mover }只能挡在{ $played }。
hint-blocks =
    挡在这里：{ $other }已经有{ $game ->
        [four] 三
       *[five] 四
    }子了。
remark-starts-run = { $mover }开始连续进攻，{ $moves }步获胜。
hint-starts-run = 从这里开始连续进攻，{ $moves }步就能赢。
remark-threatens =
    { $mover }{ $game ->
        [four] 连成三子
       *[five] 冲四
    }，下一手在{ $place }就能获胜。
hint-threatens = 下在这里，{ $other }就必须挡。
remark-blocks-three = { $mover }在{ $played }挡住活三。
hint-blocks-three = 挡在这里：{ $other }有活三。
remark-open-three = { $mover }在{ $played }做成活三，对方必须应。
hint-open-three = 在这里做活三，{ $other }必须应。
remark-prevents = { $mover }防住了从{ $place }开始的进攻。
hint-prevents = 防在这里，否则{ $other }从{ $place }开始就能必胜。
remark-waiting-threat = { $mover }在{ $spot }埋下威胁，{ $other }不能下在它的下面。
hint-waiting-threat = 这样能埋下威胁，{ $other }不能下在它的下面。
remark-joins = { $mover }在{ $played }同时发展两条线。
hint-joins = 这颗子能同时连上你的两条线。
remark-centre = { $mover }占住中路，经过那里的线最多。
hint-centre = 占住中路：经过那里的线最多。
remark-quiet = { $mover }下在{ $played }，是平稳的一手。
remark-takes-cell = { $mover }占住了关键的格子：{ $spot }。
remark-on-top = { $mover }紧跟着下在正上方。
hint-quiet = 这平稳的一手是教练找到的最佳下法。
remark-prepares = { $mover }下在{ $played }，准备连续进攻取胜。
hint-prepares = { $other }如果不防，你就能连续进攻取胜。
remark-hinders = { $mover }下在{ $played }，挡住{ $other }刚起头的一条线。
hint-hinders = 这一手挡住{ $other }刚起头的一条线。
remark-builds = { $mover }下在{ $played }，发展一条还有空间的线。
hint-builds = 这一手发展你一条还有空间的线。
remark-keeps-win = { $mover }下{ $played }，可在{ $moves }步内获胜。
hint-keeps-win = 这一手保持胜势：最佳应对下，你{ $moves }步内获胜。
remark-holds-out = { $mover }下{ $played }，继续坚持。
hint-holds-out = { $other }已有必胜下法，这一手最能坚持。
remark-opening = { verdict-about-opening }
hint-opening =
    { $aim ->
        [color] 这个颜色看起来不比另一个差。
        [offer] 给出最强的打点：对手会留下最弱的一个。
        [pick] 这些打点中，这一个看起来对{ $mover }最不利。
       *[balance] 对手还能选择颜色，所以要让局面保持均衡。
    }

teaching = 走错时让教练提醒我
teaching-about = 如果接受帮助，这一局就不得星。
pause-allowed = 等等！{ $other }现在能赢。
pause-missed = 等等！你错过了胜机。
pause-look = 看出在哪里了吗？在棋盘上指出来。
pause-wrong = 不是{ $place }，再看看。
pause-found = 对，看得真准！
pause-shown = 就在这里
pause-take-back = 悔棋
pause-show = 告诉我
pause-carry-on = 就这样下
