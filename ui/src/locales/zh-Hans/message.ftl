message-which-way = 远方的朋友用消息对弈，同一 Wi-Fi 的朋友由你开房，俱乐部的棋友上他们的服务器。
message-title = 用消息对弈
message-about = 有空时用任何聊天软件发送每一步，不需要服务器，也不需要账号。
message-invite = 邀请朋友
message-friend = 朋友
message-friend-name = 朋友的名字
message-address = 链接使用的网址
message-address-about = 浏览器版 Inarow 的地址。留空时，消息对局以代码发送。
message-address-bad = 网址须以 https:// 或 http:// 开头，不含空格，且不超过 200 个字符。

message-waiting = 等你的对局
message-not-sent = 尚未发送
message-send = 发送
message-send-move = 发送这一步
message-or-undo = 点错了可以悔棋。
message-send-invitation = 发送邀请
message-friend-starts = 朋友先走。
message-send-last = 把最后的链接发给朋友，让对方也看到。
message-wait = 在这里打开回复。
message-link = 链接
message-move-first = 请先走你的一步。
message-paste = 粘贴
message-paste-title = 粘贴消息
message-paste-label = 朋友的消息、链接或代码
message-open = 打开

message-send-title = 发给朋友
message-share = 分享这个局面
message-how = 用任何聊天软件发送即可。
message-copy = 复制
message-copied = 已复制。现在把它粘贴到和朋友的聊天里。
message-copy-by-hand = 无法复制。请选中上面的文字再复制。
message-done = 完成
message-code-how = 把这个粘贴到 Inarow：
message-text-position = 看看这个局面。
message-text =
    { $kind ->
        [invited] 来下{ $game }吗？
        [rematch] 再来一局{ $game }？
        [resigned] { $game }：我认输，你赢了！
        [ended] { $game }：这是最后一步。
       *[moved] { $game }：该你了！
    }

news-link-opened =
    { $finding ->
        [own] 这是你自己的链接，请发给朋友。
        [repeated] 这个链接已经打开过了，对局在这里。
        [old] 这是旧链接，这里是对局现在的样子。
        [ended] 这局已经结束，请把你最后的链接发给朋友。
        [second-answer] 还有人回应了你的邀请，每人各有一局。
       *[unknown] 本设备没有这局，已为你添加。如果链接不是给你的，请删除它。
    }
message-doubt-title = 这是你下的吗？
message-doubt = 这个链接替你下了第 { $number } 步，但本设备没有这一步的记录。只有确实是你自己下的（比如在另一台设备上）才接受。
message-doubt-accept = 是我下的
message-doubt-keep = 不是，保留我的对局

error-message-game-on = 消息对局结束前不能使用教练。
error-friends-turn = 轮到朋友了。
error-send-first = 请先把链接发给朋友。
error-already-sent = 已发送的一步不能撤回。
error-not-answered = 还没有人回应。你可以在棋谱库中删除这局。
error-not-by-message = 棋盘上的不是消息对局。
error-not-in-message-game = 消息对局中不能这样做。
error-no-link = 这段文字里没有 Inarow 的链接或代码。
error-link-damaged = 链接不完整或被改动了。请完整复制，或请朋友再发一次。
error-link-illegal = 链接中的对局违反规则，没有做任何改动。
error-link-newer = 这个链接来自更新版本的 Inarow，请先更新应用。
error-several-links = 文字里有多个链接，请只粘贴最新的一个。
error-link-for-another = 这个链接属于别人的对局。如果确实是你的，请删除同一邀请开始的那局，再打开链接。
error-link-rewrites = 这个链接改动了已经下过的第 { $number } 步，你的对局保持不变。
error-link-game-unreadable = 无法读取这局的文件，所以没有打开链接。
