# Machine-made translation of ../en/online.ftl.

online-host-title = 在局域网开房间
online-host-about = 同一Wi-Fi下的朋友扫码就能在浏览器里下棋，无需安装。
online-host = 开个房间
online-join-title = 加入朋友的房间
online-join-about = 粘贴朋友发来的链接，或输入服务器和房间码。
online-join = 加入
online-server-title = 使用服务器
online-server-about = 连接你或棋社架设的服务器，有公开房间、观战和等级分。
online-choose-server = 选择服务器
online-other-server = 其他服务器
online-connect = 连接
online-connect-to = 连接到{ $server }
online-connecting = 连接中…
online-disconnect = 断开连接
online-link-or-server = 链接或服务器
online-server = 服务器
online-code = 房间码
online-code-unless-link = 房间码（有链接则无需填写）
online-resuming-title = 正在返回对局
online-resuming-text = 你的座位还留着。服务器一响应，对局就会继续。
online-give-up-seat = 放弃座位

online-as-guest = { $name }（游客身份）
online-as-account = 已登录：{ $name }
online-create = 创建房间
online-join-by-code = 用房间码加入
online-rooms = 公开房间
online-rooms-loading = 正在查找房间…
online-no-rooms-title = 还没有公开房间
online-no-rooms-text = 创建一个，大家就能在这里看到；也可以用房间码加入私人房间。
online-room-of = { $name }的房间
online-guest-named = { $name }（游客）
online-watch = 观战

online-room-title = 标题（选填）
online-room-description = 简介（选填）
online-listed = 公开房间
online-listed-about = 不公开时，只能通过链接或房间码进入。
online-starter-host = 我
online-starter-opponent = 对手
online-starter-random = 随机
online-clock = 用时
online-no-clock = 不限时
online-minutes = { $count }分钟
online-increment = 每手加秒
online-time-control = { $time } + { $increment }秒
online-starts-random = 随机决定先手
online-starts-joiner = 加入者先下
online-starts-you = 你先下
online-starts = { $name }先下

online-invite = 邀请朋友
online-invite-spectators = 邀请观战
online-waiting = 等待对手加入…
online-scan-hosted = 请朋友连上同一Wi-Fi，再扫码或打开链接，任何浏览器都可以。
online-scan = 请朋友扫码或打开链接，用任何浏览器或Inarow都可以。
online-qr = 链接的二维码
online-copy = 复制链接
online-copied = 链接已复制。
online-copy-failed = 未能复制链接。已为你选中，请手动复制。
online-address = 链接打不开？换个地址试试
online-no-network = 本机未连接网络。请连接Wi-Fi或开启热点。
online-close-room = 关闭房间
online-stop-hosting = 停止局域网对战

online-takeback = 悔棋
online-draw = 求和
online-resign = 认输
online-leave = 离开
online-guest = 游客
online-away = 重连中…
online-gone = 已离开
online-time-left = 剩余时间
online-spectators = { $count }人观战
online-watching = 你正在观战。
online-line-down = 连接已断开，正在重连。
online-seat-kept = 你的座位还留着。
online-opponent-away = { $name }正在重连。
online-opponent-back = { $name }回来了。
online-opponent-left = { $name }已离开。
online-claim-in = { $name }正在重连。{ $time }后你可以申请判胜。
online-claim-now = { $name }还没回来。你可以继续等待，或申请判胜。
online-claim = 申请判胜
online-abandoned = { $name }离开了对局
online-offer-takeback = { $name }请求悔棋。
online-offer-draw = { $name }提议和棋。
online-offer-rematch = { $name }想再来一局。
online-offered-takeback = 你已请求悔棋。
online-offered-draw = 你已提议和棋。
online-offered-rematch = 你已邀请对方再来一局。
online-accept = 同意
online-decline = 拒绝
online-withdraw = 撤回
online-declined = { $name }拒绝了。
news-draw-declined = 电脑拒绝了和棋。
online-offer-stands = 还有一个请求在等待答复。
online-resign-title = 确定认输吗？
online-resign-text = { $name }将获胜。之后你仍可以邀请对方再来一局。
online-leave-title = 确定离开对局吗？
online-leave-text = 现在离开将被判负。
online-leave-hosting-text = 现在离开将被判负，局域网对战也会停止。
online-keep-playing = 继续下棋

online-account = 联机账号
online-account-about = 服务器上的账号会保存你的战绩和每种棋的等级分。你也随时可以用游客身份下棋。
online-account-offline = 你的战绩保存在{ $server }上。
online-show-record = 查看我的战绩
online-account-busy = 你正以访客或房主身份待在房间里。离开房间后，这里会重新显示你的账号。
online-register = 注册
online-log-in = 登录
online-log-out = 退出登录
online-change-password = 修改密码
online-delete-account = 删除账号
online-delete-warning = 你的账号和等级分将从服务器上永久删除。棋谱库中的棋谱会保留。
online-account-name = 用户名
online-password = 密码
online-current-password = 当前密码
online-new-password = 新密码
online-show-password = 显示密码
online-password-advice = 至少{ $min }个字符。忘记密码后只有服务器管理员能重置。
online-password-changed = 密码已修改，你的其他设备已退出登录。
online-account-deleted = 账号已删除。
online-rating = 等级分
online-deviation = ± { $deviation }
online-games = 对局数
online-wins = 胜局
online-draws = 和局
online-rating-about = 等级分采用Glicko-2算法，只有双方都登录账号的对局才计分。
online-recent = 最近对局
online-no-recent = 你在此服务器上下完的对局会列在这里。
online-against = 对阵{ $name }
online-deleted-player = 已删除的账号
online-won = 胜
online-lost = 负
online-drawn = 和

guest-invited = 有人邀你来下棋
guest-name-missing = 请先输入你的名字。
guest-welcome = 加入对局
guest-about = 取个名字就能下棋，无需安装。
guest-play = 开始下棋
guest-play-here = 在这里下
guest-thanks = 谢谢参与，下次再来

error-online = 联机操作未成功。
error-cannot-host = 无法开启局域网对战：{ $detail }
error-seat-gone = 房间已关闭。
online-error-bad-address = 这不是有效的链接或服务器地址。
online-error-bad-room-code = 房间码由8位字母和数字组成。
online-error-insecure-password = 与此服务器的连接未加密，因此不会发送密码。你可以用游客身份下棋。
online-error-request-too-long = 内容太长，无法发送。
online-error-offline = 当前没有连接。
online-error-unreachable = 服务器没有响应。请检查地址，并确认连对了网络。
online-error-bad-certificate = 服务器的证书不受信任。
online-error-bad-server = 服务器发来了异常数据，连接已断开。
online-error-unknown = 服务器拒绝了此请求。
online-error-unsupported-protocol = 服务器与此版本的Inarow不兼容，其中一方需要更新。
online-error-bad-opening = 此规则没有这种开局。
online-error-too-fast = 尝试次数过多，请{ $seconds }秒后再试。
online-error-busy = 服务器已满，请稍后再试。
online-error-replaced = 你已在其他窗口或设备上连接。
online-error-bad-text =
    { $field ->
        [name] 名字须为{ $min }到{ $max }个字符，且不能含不可见字符。
        [password] 密码须为{ $min }到{ $max }个字符，且不能含不可见字符。
        [title] 标题最多{ $max }个字符，且不能含不可见字符。
       *[description] 简介最多{ $max }个字符，且不能含不可见字符。
    }
online-error-bad-clock = 服务器不支持这种用时设置。
online-error-no-such-room = 找不到此房间码对应的房间，它可能已关闭。
online-error-room-full = 房间已满。
online-error-in-room = 你还在房间里，请先离开。
online-error-not-seated = 只有对局双方才能这样做。
online-error-not-your-turn = 还没轮到你。
online-error-stale-move = 这手棋来晚了，未能生效。
online-error-cannot-offer = 要等下一手之后才能再次提出。
online-error-no-offer = 该请求已失效。
online-error-cannot-claim = 现在还不能申请判胜。
online-error-guests-only = 此服务器不设账号，所有人都以游客身份下棋。
online-error-name-taken = 这个名字已被使用。
online-error-wrong-password = 用户名或密码错误。
online-error-not-logged-in = 请先登录。
online-error-token-revoked = 你已被退出登录。请重新登录以使用账号。

## Finding a game

pairing-title = 寻找对手
pairing-looking = 正在寻找对手…
pairing-about = 一旦有水平相近的人想玩同一种棋，对局就会开始。
guest-find = 没有房间码？寻找对局
guest-needs-code = 这里需要房间码，请向主办的人索取。
phrases-title = 说句话
phrases-mute = 隐藏别人说的话
phrase-said = { $name }：{ $phrase }
phrase-hello = 你好！
phrase-good-luck = 祝你好运！
phrase-nice-move = 好棋！
phrase-oops = 哎呀！
phrase-good-game = 下得真好！
phrase-thanks = 谢谢！

## Away from the board, and cut off from it

online-your-game = 在线对局
online-to-board = 回到棋盘
online-no-answer = 没有回应
online-stranded = 对局可能无法继续。你可以等待或离开。
online-resigned-offline = 你已认输，连接恢复后会发送。
online-plays-as-account = 你已登录此服务器，因此将以{ $name }的名字对局。
error-password-unconfirmed = 连接中断，无法确定密码是否已更改。如果已被登出，请先试新密码。
online-error-code-without-server = 这是房间码。请同时填写服务器，或粘贴完整链接。
