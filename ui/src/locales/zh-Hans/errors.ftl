# Machine-made translation of ../en/errors.ftl.

error-bad-command = 应用无法识别此请求：{ $detail }
error-internal = 应用内部出了点问题，你的棋谱都还在。
error-no-game = 当前没有对局。
error-nothing-to-undo = 没有可以悔的棋。
error-nothing-to-redo = 没有可以重做的着法。
error-game-not-over = 对局还没结束。
error-computers-turn = 现在轮到电脑。
error-no-computer = 这一局没有电脑参与。
error-no-person = 对局至少需要一位真人玩家。
error-game-not-found = 这份棋谱已不在棋谱库中。
error-live-game = 联机对局期间不能使用提示和分析。
error-name-too-long = 名称最多{ $most }个字符。

error-game-over = 对局已结束。
error-off-board = { $cell }在棋盘之外。
error-no-such-column = 没有第{ $column }列。
error-column-full = 第{ $column }列已满。
error-occupied = { $cell }已有棋子。
error-floating = { $cell }下方没有棋子。
error-forbidden =
    { $cell }是黑方的禁手点，会形成{ $foul ->
        [overline] 长连
        [double-four] 四四
       *[double-three] 三三
    }。
error-cannot-pass = 现在不能停一手。
error-choice-expected = 请先选择执黑或执白。
error-choice-unavailable = 现在不能选这一项。
error-too-many-moves = 一局最多1,000手。
error-setup-off-board = { $cell }的预摆棋子在棋盘之外。
error-setup-repeated = { $cell }有两颗预摆棋子。
error-setup-floating = { $cell }的预摆棋子悬空了。
error-setup-both-won = 初始局面中双方都已有获胜连线。
error-swap2-unavailable = Swap2只能用于无禁手、标准或Caro规则的空棋盘。
error-unknown-rules = 没有“{ $name }”这种规则。
error-bad-size =
    { $min ->
        [15] { $rules }规则只用{ $min }×{ $max }棋盘，不能是{ $width }×{ $height }。
       *[other] { $rules }规则不支持{ $width }×{ $height }棋盘：边长须在{ $min }到{ $max }之间。
    }
error-not-square = 五子棋需要正方形棋盘，不能是{ $width }×{ $height }。

error-disk-full = 磁盘已满。
error-file-missing = 文件不存在。
error-file-denied = 系统拒绝访问。
error-not-a-file = 这不是普通文件。
error-file-failed = 系统提示：{ $detail }
error-empty-input = 没有可读取的内容。
error-unknown-format = 这不是棋谱。可以打开Inarow棋谱和备份、着法序列、链接、psq、SGF、RenLib的lib和pos、bdt、rif、sav以及PlayOK文本。
error-is-backup = 这是整个棋谱库的备份，请以文件形式打开。
error-file-too-large = 大小超过了{ $max }字节的上限。
error-too-deep = 嵌套超过了{ $max }层的上限。
error-too-many-games = 棋谱数量超过了{ $max }局的上限。
error-too-many-stones = 预摆棋子超过了{ $max }颗的上限。
error-truncated = 内容在一局的中途断开了。
error-bad-text = 第{ $line }行：“{ $text }”不符合此格式（{ $format }）。
error-damaged = 内容已损坏：{ $detail }
error-newer-version = 它由更新版本的Inarow创建（格式版本{ $version }）。
error-other-game = 此SGF文件属于其他棋类（GM { $kind }）。
error-unreadable-size = Inarow不支持“{ $text }”这一棋盘大小。
error-cells-expected = 列号只适用于四子棋；{ $rules }规则需要h8这样的坐标。
error-bad-variant = { $cause }
error-bad-setup = { $cause }
error-bad-setup-point = 预摆棋子“{ $text }”不在棋盘上。
error-late-setup = 第{ $number }手之后有棋子被添加或移除；预摆必须在第一手之前完成。
error-bad-point = 第{ $number }手：“{ $text }”不在棋盘上。
error-out-of-turn = 第{ $number }手：同一方连下了两手。
error-illegal-move = 第{ $number }手：{ $cause }
error-cannot-hold-four = 此格式（{ $format }）无法记录四子棋。
error-cannot-hold-pass = 此格式（{ $format }）无法记录“停一手”。
error-cannot-hold-setup = 此格式（{ $format }）无法记录这个初始局面。
error-not-backup = 这不是Inarow棋谱库的备份。
error-newer-backup = 此备份由更新版本的Inarow创建（格式版本{ $version }）。
error-bad-entry = 备份中的第{ $number }局：{ $cause }
error-backup-truncated = 备份在中途断开了，共找到{ $found }局。
error-backup-miscounted = 备份不完整：应有{ $expected }局，实际找到{ $found }局。
error-backup-too-large = 一份备份最多容纳{ $max }局。
error-backup-io = 系统提示：{ $detail }
