## Storage

browser-storage-persistent = 此浏览器会一直保留你的对局。
browser-storage-evictable = 此浏览器将来可能会清除你的对局。备份后就不怕丢失。
browser-storage-refused = 此浏览器不保存对局。离开前请先备份。
browser-storage-full = 未保存：浏览器空间已满。正在重试…

## Downloads and installing

browser-downloading = 电脑对手还在下载，请稍候。
browser-offline = 已保存在此设备上，没有网络也能使用。
browser-online-only = 尚未保存到此设备，启动时需要网络。
browser-update = 新版本已就绪，将在两局之间启用。
browser-install = 安装到此设备
browser-install-by-hand = 要安装，请点“共享”，再点“添加到主屏幕”。
browser-which-way = 远方的朋友用消息对弈，俱乐部的棋友上他们的服务器。只有安装版应用可以开房。

## When a tab cannot go on

browser-other-tab = Inarow 已在另一个标签页中打开
browser-other-tab-about = 你的对局已转到那里。可以关闭此标签页，也可以回到这里继续。
browser-play-here = 在这里玩
browser-left-unsaved = 此标签页中最近的更改没有保存。备份可以保留它们。
browser-failed = 出了点问题
browser-failed-about = Inarow 需要重新启动。已保存的对局不受影响。
browser-not-loaded = 无法加载 Inarow
browser-not-loaded-about = 请检查网络连接后重试。
browser-too-old = 此浏览器无法运行 Inarow
browser-too-old-about = 它的版本太旧，或已关闭 WebAssembly。请更新或换一个浏览器。
browser-reload = 重新启动
