## Storage

browser-storage-persistent = このブラウザは対局を保存し続けます。
browser-storage-evictable = このブラウザは対局をいつか消去することがあります。バックアップしておくと安心です。
browser-storage-refused = このブラウザには対局を保存できません。閉じる前にバックアップしてください。
browser-storage-full = 保存できません。ブラウザの空き容量がありません。再試行中…

## Downloads and installing

browser-downloading = CPUをダウンロード中です。もう少しお待ちください。
browser-offline = この端末に保存済みで、インターネットがなくても遊べます。
browser-online-only = まだこの端末に保存されていないため、起動にはインターネットが必要です。
browser-update = 新しいバージョンの準備ができました。対局の合間に切り替わります。
browser-install = この端末にインストール
browser-install-by-hand = インストールするには「共有」から「ホーム画面に追加」を選びます。
browser-which-way = 遠くの友だちとはメッセージで、クラブの仲間とはそのサーバーで対戦できます。ホストになれるのはアプリ版だけです。

## When a tab cannot go on

browser-other-tab = Inarowは別のタブで開いています
browser-other-tab-about = 対局はそちらに移りました。このタブを閉じるか、ここに戻すことができます。
browser-play-here = ここで遊ぶ
browser-left-unsaved = このタブでの最新の変更は保存されていません。バックアップすれば残せます。
browser-failed = 問題が発生しました
browser-failed-about = Inarowを再起動する必要があります。保存済みの対局は無事です。
browser-not-loaded = Inarowを読み込めませんでした
browser-not-loaded-about = 接続を確認して、もう一度お試しください。
browser-too-old = このブラウザではInarowを実行できません
browser-too-old-about = 古いか、WebAssemblyが無効になっています。更新するか、別のブラウザをお試しください。
browser-reload = 再読み込み
