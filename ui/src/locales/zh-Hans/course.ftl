## four-directions

lesson-four-directions-title = 四个方向
lesson-four-directions-about = 能赢就赢，该挡就挡。
lesson-four-directions-lines = 四子连成一线就赢。竖着、横着或两种斜着都可以。
lesson-four-directions-win = 红方斜着有三子。下在菱形处就连成四子。这样的格子叫做“威胁”。
lesson-four-directions-block = 这次是黄方的威胁。红方必须先占住这一格，否则黄方就赢了。
lesson-four-directions-gap = 落一颗子，连成四子。连线中间可能有空格。
lesson-four-directions-slant = 斜线最容易看漏。两种斜线都要看。
lesson-four-directions-four = 四子连线！每一步之前都先找找能不能赢。
lesson-four-directions-danger = 黄方马上就要赢了。在哪里？
lesson-four-directions-blocked = 挡住了！要常想想对方上一颗子想做什么。
lesson-four-directions-both = 双方都有威胁，现在轮到你。
lesson-four-directions-no-need = 这挡住了黄方，但没有必要。你可以先赢！
lesson-four-directions-first = 你先赢了。能赢就不用挡。
lesson-four-directions-play = 现在来战胜电脑。双方的每个方向都要检查。
lesson-four-directions-end = 每一步问两件事：我能赢吗？我必须挡吗？

## four-above

lesson-four-above-title = 上面那一格
lesson-four-above-about = 别给对手垫台阶。
lesson-four-above-waiting = 黄方有一个威胁，但还够不着，因为它下面是空的。
lesson-four-above-step = 红方下在1就成了台阶。黄方落在上面的2就赢了。
lesson-four-above-own = 也别下在自己的威胁下面。红方下在圈里，黄方就会在上面挡住。
lesson-four-above-spot = 点出所有能让黄方连成四子的空格，悬在空中的也算。
lesson-four-above-spotted = 这些就是黄方的威胁。千万别下在它们正下方。
lesson-four-above-avoid = 点出所有会让黄方落在你棋子上获胜的列。
lesson-four-above-avoided = 对。对局时就要避开那里。
lesson-four-above-last = 只剩一列是安全的。
lesson-four-above-safe = 你落子前先看了上面。这个习惯能救很多盘棋。
lesson-four-above-play = 避开威胁的下方，让黄方替你垫台阶。
lesson-four-above-end = 落子之前，先看它上面那一格。

## four-open-ends

lesson-four-open-ends-title = 两头都空
lesson-four-open-ends-about = 每个新手都会中的圈套。
lesson-four-open-ends-three = 红方三子两头都空。黄方只能挡一头，所以红方必胜。
lesson-four-open-ends-pair = 所以要趁只有两子时就挡。黄方必须紧挨着下，下在绿圈里。
lesson-four-open-ends-make = 做出两头都空的三子。
lesson-four-open-ends-one-end = 这只有一个威胁，黄方一挡就行。你需要两头都空。
lesson-four-open-ends-made = 两个头，对方只能挡住一个。
lesson-four-open-ends-stop = 黄方在最底行有两子，两边都有空位。
lesson-four-open-ends-too-far = 太远了。黄方会在另一边做成活三。要紧挨着下。
lesson-four-open-ends-stopped = 现在黄方做不出两头都空的三子了。
lesson-four-open-ends-every = 你右边的棋子已经挤掉了黄方一些空间。哪些下法够用？
lesson-four-open-ends-higher = 只要两头都能马上落子，高处的行也一样有效。
lesson-four-open-ends-slant = 斜线也可以。
lesson-four-open-ends-play = 先处理黄方的威胁，再找两头都空的线。
lesson-four-open-ends-end = 两边都空的两子就是警报，要马上应对。

## four-forks

lesson-four-forks-title = 双重威胁
lesson-four-forks-about = 一颗子，两个威胁。
lesson-four-forks-cross = 红方在这两条线上各有两子。两条线在圈里相交。
lesson-four-forks-two = 下在那里就同时有两个威胁。黄方只能挡住一个。
lesson-four-forks-find = 找到你的两条相交的线，下在交点上。
lesson-four-forks-single = 这只有一个威胁，黄方能挡住。要一子做出两个。
lesson-four-forks-forked = 双重威胁！黄方挡了一个，你用另一个赢了。
lesson-four-forks-choose = 好几步都能做出威胁，只有一步能做出两个。
lesson-four-forks-stop = 现在黄方想做双重威胁。占住交点，或破坏其中一条线。
lesson-four-forks-stopped = 化解了。双重威胁必须在形成之前阻止。
lesson-four-forks-prepare = 现在还没有双重威胁。先做一个威胁，机会就来了。
lesson-four-forks-play = 赢下这盘棋。留意你的线相交的格子。
lesson-four-forks-end = 一个威胁会被挡住，两个同时出现就赢了。

## four-stacks

lesson-four-stacks-title = 上下叠加的威胁
lesson-four-stacks-about = 两个威胁，一上一下。
lesson-four-stacks-stack = 红方在同一列有两个威胁，上下紧挨着。
lesson-four-stacks-lift = 黄方必须挡在1。可这颗子成了台阶，红方在2获胜。
lesson-four-stacks-seven = 五颗子摆成“7”字就能叠出威胁：横线差下面的圈，斜线差上面的圈。
lesson-four-stacks-under = 你已有一个威胁。在它正下方再做一个。
lesson-four-stacks-single = 黄方一挡，上面就没有后续了。你需要同一列的两个威胁。
lesson-four-stacks-stacked = 黄方的阻挡把你垫上了胜利。
lesson-four-stacks-both = 一颗子就能同时做出上下两个威胁。
lesson-four-stacks-stop = 黄方再下一子就能叠出威胁。找到那一格。
lesson-four-stacks-stopped = 你占住了黄方两条线都需要的格子。
lesson-four-stacks-prepare = 先逼黄方挡一次，再叠出威胁。
lesson-four-stacks-play = 你叠好的威胁在高处。把那一列填上去。
lesson-four-stacks-end = 有了叠加的威胁就不用等，直接填那一列。

## four-runs

lesson-four-runs-title = 连续先手
lesson-four-runs-about = 替对手决定下在哪里。
lesson-four-runs-force = 红1做出威胁，黄方只能下2。红方提前就知道了对方的应手。
lesson-four-runs-step = 黄2成了3的台阶，又是一个威胁。黄方只能挡4，红方在5获胜。
lesson-four-runs-lift = 做一个威胁，让对方的阻挡成为你的台阶。
lesson-four-runs-order = 线找对了，格子不对。想想黄方会挡在哪里，反过来试试。
lesson-four-runs-run = 黄方从头到尾都没得选。
lesson-four-runs-picture = 先在脑子里走一遍：我的威胁，对方挡，我的下一个威胁。
lesson-four-runs-long = 这一题比较长。你的每一步都必须是威胁。
lesson-four-runs-play = 这里有一串连续先手。先算到底再动手。
lesson-four-runs-end = 被迫的应手很好预料，把它们当作你的台阶。

## four-centre

lesson-four-centre-title = 中心
lesson-four-centre-about = 为什么中间一列最好。
lesson-four-centre-corner = 角上的棋子只能参与三条线。
lesson-four-centre-map = 每个数字是经过该格的连线数。正中间的两格有13条！
lesson-four-centre-first = 双方都不出错时，第一子下中间必胜，下在旁边是和棋，再往外就输。
lesson-four-centre-count = 数一数经过圈的四格连线：横的、竖的、斜的。
lesson-four-centre-recount = 不止这些。最底行的连线可以从第1、2、3或4列开始。
lesson-four-centre-seven = 横的四条，竖的一条，斜的两条，共七条。
lesson-four-centre-busy = 双方都没有威胁。占住经过连线最多的那一格。
lesson-four-centre-won = 对。在这里它也是唯一能保住胜势的一步。
lesson-four-centre-height = 高度也重要。中间两行最有价值。
lesson-four-centre-high = 是中间一列，但太高了，只有10条线。另有一格是11条。
lesson-four-centre-play = 最好的两格都是你的。利用它们带来的连线取胜。
lesson-four-centre-end = 没有急事时，就往中心下。

## four-useless

lesson-four-useless-title = 无用的威胁
lesson-four-useless-about = 同一列里，低处的威胁说了算。
lesson-four-useless-above = 红方的威胁正好在黄方的上面。看着不错，其实没用：黄方的先到。
lesson-four-useless-why = 红方永远不能下1。要是黄方下1，红方只能挡2，黄方再挡3。
lesson-four-useless-which = 你有两个威胁。点出正好在黄方威胁上面的那个。
lesson-four-useless-found = 对。别指望压在对方威胁上面的威胁。
lesson-four-useless-unmarked = 这次没有标记。先找黄方的威胁，再看它们的正上方。
lesson-four-useless-undercut = 反过来用。在黄方威胁的正下方做一个威胁。
lesson-four-useless-undercut-done = 你钻到了下面。现在没用的是黄方的威胁了。
lesson-four-useless-again = 找到黄方的威胁，钻到它下面去。
lesson-four-useless-play = 黄方的威胁在你的上面，不用怕。保住自己的威胁，赢下来。
lesson-four-useless-end = 威胁要做在低处，因为每一列都是从下往上填的。

## four-zugzwang

lesson-four-zugzwang-title = 无子可走
lesson-four-zugzwang-about = 安全的走法用完时就见胜负。
lesson-four-zugzwang-stuck = 轮到黄方，可两步都在红方的威胁下面。因为必须走而输，就叫“无子可走”。
lesson-four-zugzwang-count = 谁下红圈谁输。数数安全的走法：红、黄、红。然后黄方就无路可走了。
lesson-four-zugzwang-who = 轮到红方，谁下圈里谁输。数一数安全的走法。
lesson-four-zugzwang-even = 安全的走法有两步，是偶数。最后一步归黄方，红方无路可走。
lesson-four-zugzwang-odd = 安全的走法有五步，是奇数。最后一步归红方，黄方无路可走。
lesson-four-zugzwang-wait = 别碰你的威胁所在的列。留意黄方的线，把安全的走法用完。
lesson-four-zugzwang-hasty = 这样黄方就能挡住你的威胁。等一等，让黄方去下那里。
lesson-four-zugzwang-waited = 黄方没有安全的走法了。
lesson-four-zugzwang-play = 保住威胁，该挡就挡，然后等待。
lesson-four-zugzwang-end = 残局时数一数安全的走法。谁走到最后一步，谁就等赢了。

## four-odd-even

lesson-four-odd-even-title = 奇数与偶数
lesson-four-odd-even-about = 哪几行是你的？
lesson-four-odd-even-rows = 从下往上数行。最后一列填满时，红方得到第1、3、5行，黄方得到第2、4、6行。
lesson-four-odd-even-odd = 所以先手红方想要奇数行的威胁。这个在第5行。棋盘填满时，红方就能得到它。
lesson-four-odd-even-even = 黄方想要偶数行的威胁。这个在第4行，黄方能得到它。
lesson-four-odd-even-wasted = 这里红方的威胁在第4行，是黄方的行。黄方会挡住它，结果是和棋。
lesson-four-odd-even-who = 轮到红方。数一数每个威胁在第几行。
lesson-four-odd-even-both-even = 两个威胁都在第4行。偶数行归黄方，所以黄方胜。
lesson-four-odd-even-both-wrong = 红方的在偶数行，黄方的在奇数行。两个都会被挡住，和棋。
lesson-four-odd-even-both-right = 红方在奇数行，黄方在偶数行。这时红方更强：黄方先无路可走，红方胜。
lesson-four-odd-even-build = 有两步能做出留待以后的威胁。选落在你的行上的那个。
lesson-four-odd-even-wrong-row = 这个威胁在偶数行。你是红方，需要奇数行的。
lesson-four-odd-even-built = 奇数行的威胁。它会一直等到棋盘填满。
lesson-four-odd-even-play = 你的威胁在第3行。别动那一列，把棋下完。
lesson-four-odd-even-end = 红方要奇数行，黄方要偶数行。但别大意：新的威胁会改变结果。

## four-follow-up

lesson-four-follow-up-title = 跟着下
lesson-four-follow-up-about = 后手的简单策略。
lesson-four-follow-up-top = 现在你是黄方。红方下哪里，你就下在它正上方。这叫“跟着下”。
lesson-four-follow-up-evens = 每次都这样下，偶数行的格子就全归你。在这里它们能连成四子。
lesson-four-follow-up-odds = 奇数行的格子全归红方，所以要先检查。在这里红方连不成四子。
lesson-four-follow-up-answer = 带标记的棋子是红方刚下的。跟着下。
lesson-four-follow-up-kept = 每一列的空格又都是偶数了。主动权还在你手里。
lesson-four-follow-up-keep = 一步一步，坚持这个策略。
lesson-four-follow-up-play = 一直跟着下，直到获胜。
lesson-four-follow-up-end = 执黄时，想象偶数行全是你的。如果这样能赢，跟着下就行。

## four-pairs

lesson-four-pairs-title = 配对防守
lesson-four-pairs-about = 在成为威胁之前就守住一条线。
lesson-four-pairs-side = 红方这条线需要两个圈，而且两个现在都能下。红方占一个，黄方就占另一个。
lesson-four-pairs-stacked = 上下相邻的两格也是一对。红方占下面，黄方就占上面。
lesson-four-pairs-sooner = 有些线不用管。黄方会在这一列的第2行获胜，红方永远到不了第5行。
lesson-four-pairs-marked = 红方刚占了这条线上一对中的一格。只有另一格能救这盘棋。
lesson-four-pairs-paired = 这条线彻底断了，和棋保住了。
lesson-four-pairs-partner = 红方刚下的子帮了哪条线？占住那条线上与它配对的格子。
lesson-four-pairs-play = 电脑不会出错。用配对守住它的每条线，直到棋盘下满。
lesson-four-pairs-end = 你逼和了完美的对手。每一对格子里，总有一格可以是你的。

## five-fours

lesson-five-fours-title = 冲四与活四
lesson-five-fours-about = 只差一子就连五。
lesson-five-fours-four = 五子连线就赢。黑方有冲四，白方必须马上挡在菱形处。
lesson-five-fours-split = 冲四中间可以有空位。它同样危险，而且更难发现。
lesson-five-fours-open = 这个四两头都空，叫活四。白方只能挡一头，所以活四必胜。
lesson-five-fours-finish = 找到你的四，把它连成五。
lesson-five-fours-five = 五子连线！任何时候都先找胜着。
lesson-five-fours-block = 白方有冲四。它会在哪里连成五？
lesson-five-fours-blocked = 挡住了。面对冲四，你只有一步可走。
lesson-five-fours-both = 双方都有四，现在轮到你。
lesson-five-fours-no-need = 这挡住了白方，但没有必要。看看你的斜线，你可以先赢！
lesson-five-fours-make = 做出活四，然后取胜。
lesson-five-fours-closed = 这个四只有一个成五点，白方一挡就没了。要让两头都空。
lesson-five-fours-opened = 两个头，白方只能挡一个。
lesson-five-fours-play = 现在来战胜电脑。先找找双方的四。
lesson-five-fours-end = 冲四必须挡，活四挡不住。

## five-threes

lesson-five-threes-title = 活三
lesson-five-threes-about = 在活四出现之前挡住它。
lesson-five-threes-open = 这是活三：再下一子就成活四。白方必须现在就挡在绿圈里。
lesson-five-threes-split = 跳三也是活三。它有三个防点：中间和两头。
lesson-five-threes-closed = 这个三有一头被挡住了，叫眠三。它成不了活四，暂时不用挡。
lesson-five-threes-stop = 白方有活三。点出所有能防住它的点。
lesson-five-threes-far = 远了一格。白方会在另一边做成活四。
lesson-five-threes-stopped = 防点就是这些。下任何一个，对方都做不成活四。
lesson-five-threes-gap = 这是一个跳三。
lesson-five-threes-cramped = 你右边的棋子挤掉了白方一些空间，所以多了一个防点。
lesson-five-threes-which = 你有两个三，但只有一个是活三。
lesson-five-threes-shut = 那个三有一头被堵住了，冲四会被挡住。
lesson-five-threes-real = 只有活三才能变成活四。
lesson-five-threes-play = 双方都有活三，轮到你走。谁更快？
lesson-five-threes-end = 见到活三要马上挡，除非你用四更快。

## five-forks

lesson-five-forks-title = 四三、三三、四四
lesson-five-forks-about = 一颗子，两个威胁。
lesson-five-forks-four-three = 黑方一子同时做出冲四和活三，叫四三。白方必须挡四，活三就赢了。
lesson-five-forks-three-three = 同时两个活三叫三三。白方只能挡一个。
lesson-five-forks-four-four = 同时两个四最快。按连珠规则，黑方只能用四三。
lesson-five-forks-cross = 找到你的眠三与另一条线的交点。
lesson-five-forks-only-four = 这只是一个冲四。白方一挡，你就没有第二个威胁了。
lesson-five-forks-forked = 双重威胁！白方只能挡住一条线。
lesson-five-forks-twos = 你有两个活二。用一颗子把它们都变成活三。
lesson-five-forks-only-three = 这只是一个活三，白方能挡住。要下在两条线的交点。
lesson-five-forks-fours = 两个眠三指向同一个点。
lesson-five-forks-alone = 这次没有提示。这里藏着哪种杀法？
lesson-five-forks-play = 赢下这盘棋。看看你的线在哪里相交。
lesson-five-forks-end = 单个威胁总会被挡住。进攻要以双重威胁为目标。

## five-material

lesson-five-material-title = 进攻的材料
lesson-five-material-about = 积攒做威胁的本钱。
lesson-five-material-twos = 活二是周围有空间的两颗子，相连或隔开都行。每个活二都能变成活三。
lesson-five-material-closed = 眠三就是随时可用的冲四。下在任一个圈里都行。
lesson-five-material-builder = 好棋能同时做出几个活二。这颗子做出两个，杀招就从这里长出来。
lesson-five-material-find = 你有两个眠三。点出所有能冲四的点。
lesson-five-material-found = 每个眠三有两种冲四的方法。留着以后用。
lesson-five-material-join = 找一个点，分别与你的两颗子成线，中间没有白子阻挡。
lesson-five-material-built = 每个新的活二，以后都能变成活三。
lesson-five-material-three = 有一个点能同时配合你的三颗子。
lesson-five-material-play = 你有很多活二。把它们变成活三，再做出双重威胁。
lesson-five-material-end = 先积累，再进攻。优先下能做出最多活二的点。

## five-runs

lesson-five-runs-title = 连续冲四
lesson-five-runs-about = 不给对方任何选择就获胜。
lesson-five-runs-forced = 黑1冲四，白方只能挡2。黑方保持先手，还多了一颗子。
lesson-five-runs-next = 这颗子又帮着做出下一个冲四3。接着5就挡不住了。这叫连续冲四胜（VCF）。
lesson-five-runs-start = 每一步都要冲四。先下能引出下一个冲四的那一步。
lesson-five-runs-other = 线对了，点不对。白方正好挡在了你需要的位置上。
lesson-five-runs-won = 一个接一个冲四，白方始终没得选。
lesson-five-runs-picture = 先在脑子里走一遍，白方挡的子也要想到。
lesson-five-runs-long = 这一串很长。每冲一次四，就看看经过新棋子的线。
lesson-five-runs-play = 白方有活三，但冲四更快。别给白方喘息的机会。
lesson-five-runs-end = 挡活三之前，先找找有没有连续冲四。

## five-ends

lesson-five-ends-title = 挡哪一头
lesson-five-ends-about = 两个防点，只有一个能活。
lesson-five-ends-choice = 两个圈都能挡住白方的活三。但它还能朝另一头冲四。
lesson-five-ends-wrong = 黑方挡了左边。白方朝自己的棋子那边延伸，1就是四三。
lesson-five-ends-right = 所以要挡在白方有援兵的一侧，让它只能往空处长。
lesson-five-ends-friends = 白方朝哪一头冲四，会和别的白子接上？
lesson-five-ends-other-end = 活三是挡住了，但白方在另一头有四三。
lesson-five-ends-held = 你切断了活三和援兵的联系。
lesson-five-ends-build = 最好的防守还能顺便做出自己的线。
lesson-five-ends-built = 你既挡住了，又做出活三。现在轮到白方应你了。
lesson-five-ends-deep = 这次把白方的冲四多算一步。
lesson-five-ends-run = 活三是挡住了，但白方会从另一头开始连续冲四。
lesson-five-ends-play = 选一个能发起反攻的防点，然后取胜。
lesson-five-ends-end = 先找能活下来的防点，再选对自己有利的那个。

## five-counters

lesson-five-counters-title = 反先
lesson-five-counters-about = 防守的同时反击。
lesson-five-counters-scary = 白方刚做出四三。黑方看起来要输了。
lesson-five-counters-counter = 可黑方这一挡正好形成冲四！白方必须应，黑方就有时间挡活三了。
lesson-five-counters-calm = 白方有四三。别慌：先挡四，看看你的棋子做出了什么。
lesson-five-counters-survived = 你的反四抢到一手，对方的四三落空了。
lesson-five-counters-real = 你有两个四三，其中一个是假的。看看白方挡的子会做出什么。
lesson-five-counters-false = 这个是假的。白方一挡就成冲四，你丢了先手。
lesson-five-counters-true = 这次白方挡的子不成四，所以你的四三是真的。
lesson-five-counters-play = 白方的冲四是个错误。挡住它，抢到先手，赢下来。
lesson-five-counters-end = 冲四之前先想想对方挡的那颗子：它会不会形成威胁？

## five-quiet

lesson-five-quiet-title = 做杀
lesson-five-quiet-about = 不用活三和冲四也能威胁。
lesson-five-quiet-mise = 浅色的子既不是活三也不是冲四，却威胁在圈里做四三。这叫做四三杀。
lesson-five-quiet-fukumi = 这颗浅色的子威胁一整串冲四：先1，再在2做四三。这叫做V。
lesson-five-quiet-make = 下在圈里能冲四。先悄悄加一颗子，让其中一个还能同时成活三。
lesson-five-quiet-early = 太早了。白方一挡，冲四就用掉了。先做好准备。
lesson-five-quiet-made = 看起来不起眼，但你已经威胁用冲四取胜了。
lesson-five-quiet-hidden = 你也可以做一个新的眠三。找到能通向四三的那个。
lesson-five-quiet-answer = 白方没有活三，却威胁做四三。找到它，破坏它。
lesson-five-quiet-slow = 你的活三太慢了。白方会用冲四先赢。
lesson-five-quiet-answered = 你及时发现了暗藏的杀招。
lesson-five-quiet-deep = 现在白方威胁连续冲四。想一想：如果我不走会怎样？
lesson-five-quiet-play = 先做一手白方防不全的杀。
lesson-five-quiet-end = 看似没用的一步，要想想它在准备什么。

## five-chains

lesson-five-chains-title = 连续进攻
lesson-five-chains-about = 按正确的顺序下活三和冲四。
lesson-five-chains-threes = 活三也能逼对方应。黑方下1，白方必须挡，比如挡在2。
lesson-five-chains-fork = 不管白方怎么挡，新的这颗子都能在3做成双重威胁。这样连续进攻取胜叫VCT。
lesson-five-chains-start = 做一个为双重威胁铺路的活三。它必须对每种挡法都有效。
lesson-five-chains-order = 对这个活三，白方有好的防点1。换一个活三开始。
lesson-five-chains-won = 步步紧逼，最后双杀。白方一手自由的棋都没有。
lesson-five-chains-fours = 你可以冲四，但顺序很重要。把它留到最后的杀招。
lesson-five-chains-spent = 冲四太早了。白方一挡，速胜就没了。
lesson-five-chains-classic = 经典的“三手胜”：两次先手，然后双杀。
lesson-five-chains-play = 不断进攻，直到出现双杀。
lesson-five-chains-end = 先看到最后的杀招，再找能把棋子送到位的先手。

## five-patience

lesson-five-patience-title = 耐心与做棋
lesson-five-patience-about = 最强的一手可能毫无威胁。
lesson-five-patience-waste = 做活三很痛快。可被挡之后，活二用掉了，白方还多了一颗子。
lesson-five-patience-yobi = 这颗子不是先手，却把黑方的线连在一起，白方防不过来。这叫做棋。
lesson-five-patience-quiet = 先别做活三。找一步能同时准备几个杀招的安静的棋。
lesson-five-patience-hasty = 太急了。白方挡住活三，那颗子还碍了你的事。
lesson-five-patience-won = 安静的一手比任何先手都快。
lesson-five-patience-keep = 你可以冲四。先留着，加一颗子再说。
lesson-five-patience-spent = 冲四只能用一次，现在冲没有收获。留着它。
lesson-five-patience-play = 别着急。先做棋，看清结局再进攻。
lesson-five-patience-end = 看不到胜利时，就留着活三和冲四，继续做棋。

## five-fouls

lesson-five-fouls-title = 连珠的禁手
lesson-five-fouls-about = 黑方不能下的点。
lesson-five-fouls-bans = 连珠中，黑方不能下三三、四四和长连。叉号就是这些点。白方没有禁手。
lesson-five-fouls-allowed = 看着像三三，但有一个被白子挡住了。只有活三才算，所以黑方可以下。
lesson-five-fouls-trap = 白方可以利用禁手。这个冲四唯一的防点是禁手，所以白方获胜。
lesson-five-fouls-find = 叉号藏起来了。点出黑方不能下的点。
lesson-five-fouls-four-three = 那是一个四加一个三。四三不是禁手，正是黑方取胜的方法。
lesson-five-fouls-found = 一个三三，一个四四。
lesson-five-fouls-set = 你执白。做一个只能在叉号处挡的冲四。
lesson-five-fouls-filled = 你自己占了禁手点，黑方就能挡了。要把叉号留着。
lesson-five-fouls-trapped = 黑方眼看着，却不能挡。
lesson-five-fouls-force = 逼黑方下出一个新的禁手点，再利用它。
lesson-five-fouls-defuse = 现在你执黑，白方正要抓禁手。破坏白方的线，或者解除禁手。
lesson-five-fouls-defused = 陷阱化解了。要留意每条经过叉号的白线。
lesson-five-fouls-play = 你执白。用冲四瞄准禁手点。
lesson-five-fouls-end = 执黑瞄准四三，执白瞄准禁手。

## five-openings

lesson-five-openings-title = 空间与开局
lesson-five-openings-about = 为什么开局需要规则。
lesson-five-openings-room = 中央的棋子在20条五连线上，角上的只在3条上。要朝开阔处进攻。
lesson-five-openings-edge = 边线是免费的帮手。挡住一头，让白方只能往边上长。
lesson-five-openings-room-left = 那一侧本来就有边线守着。白方在开阔的一侧有四三。
lesson-five-openings-walled = 白方的线撞了墙，开阔地归你了。
lesson-five-openings-kagetsu = 先行的优势很大。这个开局叫花月。电脑已经认为黑方明显占优。
lesson-five-openings-hogetsu = 浦月同样厉害。黑子互相配合，四周都很开阔。
lesson-five-openings-swap = 所以Swap2中，一人摆三子，另一人选颜色。连珠的塔拉山口规则也有交换。像这样均衡的开局最稳妥。
lesson-five-openings-take = 对手摆了这三子，接下来白方走。你会选哪种颜色？
lesson-five-openings-scattered = 黑子分散又靠边。白方占着中央，还轮到走：选白。
lesson-five-openings-together = 黑方在中央有活二，白子离得很远：选黑。
lesson-five-openings-offer = 现在由你摆第三颗子，是黑子。对手会选占优的一方。
lesson-five-openings-too-good = 那是花月。对手会高兴地选黑。
lesson-five-openings-too-bad = 角上的棋子几乎没用。对手会高兴地选白。
lesson-five-openings-fair = 不远也不近。电脑认为大致均衡。
lesson-five-openings-play = 这盘以花月开局，白方走远了。把学到的都用上吧。
lesson-five-openings-end = 棋子要抱团，还要有发展空间。只摆你执黑执白都愿意下的开局。
