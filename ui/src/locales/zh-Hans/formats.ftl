format-lib = RenLib
format-pos = pos
format-bdt = bdt
format-playok = PlayOK
format-rif = RenjuNet
format-sav = Yixin

error-link-holds-no-moves = 此链接不含着法。请从该网站下载棋谱，再打开文件。
error-other-playok-game = 这份PlayOK棋谱不是五子棋（类型：{ $kind }）。
error-tree-too-large = 变化分支超过了{ $max }手的上限。
error-too-many-annotations = 注释、标签和标记超过了{ $max }个的上限。
error-not-written = 无法用此格式（{ $format }）保存棋谱。
error-cannot-hold-size = 此格式（{ $format }）只支持15×15棋盘。
error-too-large-to-open = 文件将超过Inarow能打开的{ $max }字节。
error-not-read =
    { $kind ->
        [gzip] 这是gzip压缩包。请解压后打开其中的文件。
        [yixin-database] 无法读取LZ4文件，例如弈心和Rapfi的局面数据库。
        [linker-library] 这个.lib是编程用的文件，不是RenLib棋库。
        [newer-renlib] 无法读取高于3.4版的RenLib棋库。
        [piskvork-rec] 无法读取Piskvork的.rec。请另存为psq。
        [connect-x] 无法读取Kaggle的ConnectX对局记录。
       *[uci-connect4] 无法读取UCI的四子棋局面数据集。
    }

lost-side-lines = 变化分支
lost-moves-past-end = 终局后的着法
lost-comments = 注释
lost-labels = 标签
lost-marks = 不支持的标记
lost-code-page = 部分文字的正确显示（在RenLib中会是乱码，Inarow仍可读取）

note-rules-read-as = 规则“{ $name }”已按{ $rules }读取。
note-gravity-assumed = 每颗棋子都在底行或另一颗棋子上方，因此按四子棋读取。
note-letters-as-columns = 已把字母当作四子棋的列来读取。
note-ending-assumed = 结果没有注明原因，已按认输、弃权或议和处理。
note-encoding-guessed = 文件未注明编码，文字已按{ $name }读取。
note-last-move-left-out = 已略去最后一手。{ $cause }
note-block-forbidden = 黑棋唯一的防点{ $cell }是禁手，对局到此为止。
note-drawn-by-league = 赛事裁判已判此局为和棋。
note-decided-off-board = 程序间的对局因超时或崩溃等提前结束，文件未说明胜方。
note-moves-left-out = 对局在第{ $number }手结束，已略去之后的着法。
note-play-goes-on = 主线在第{ $number }手终局后仍有着法。
note-comments-left-out = 棋谱不保留注释、标签和标记，研究会保留。
note-remarks-left-out = 已略去备注、交换和五手打点。
note-details-left-out = 研究不保留开局规则、每手用时、提示与悔棋记录。
note-bad-lines-left-out = 已略去{ $count }个含有无效着法或其他预摆局面的分支。
note-annotations-cut = 有{ $count }个注释、标签或标记被截短或略去。
note-properties-left-out = 已略去这些SGF属性：{ $names }。
note-bytes-left-out = 已略去棋库结尾之后的{ $count }字节。
note-other-games-left-out = 只读取了第一局，文件中另有{ $count }局。
