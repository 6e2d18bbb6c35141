message-which-way = 遠くの友だちとはメッセージで、同じWi-Fiの友だちとはホストになって、クラブの仲間とはそのサーバーで対戦できます。
message-title = メッセージで対戦
message-about = 好きなときに、好きなメッセージアプリで一手ずつ送ります。サーバーもアカウントもいりません。
message-invite = 友だちを招待
message-friend = 友だち
message-friend-name = 友だちの名前
message-address = リンクに使うウェブアドレス
message-address-about = ブラウザ版Inarowのアドレスです。空欄なら、メッセージ対戦はコードで送られます。
message-address-bad = アドレスは https:// か http:// で始め、空白を入れず、200文字以内にしてください。

message-waiting = あなたを待っている対局
message-not-sent = 未送信
message-send = 送る
message-send-move = 手を送ろう
message-or-undo = まちがえたら戻せます。
message-send-invitation = 招待を送ろう
message-friend-starts = 友だちが先手です。
message-send-last = 最後のリンクを送って、友だちにも知らせましょう。
message-wait = 返事をここで開きます。
message-link = リンク
message-move-first = 先に自分の手を打ってください。
message-paste = 貼り付け
message-paste-title = メッセージを貼り付け
message-paste-label = 友だちのメッセージ、リンク、またはコード
message-open = 開く

message-send-title = 友だちに送る
message-share = この局面を共有
message-how = 好きなメッセージアプリで送ってください。
message-copy = コピー
message-copied = コピーしました。友だちとのチャットに貼り付けてください。
message-copy-by-hand = コピーできませんでした。上の文を選んでコピーしてください。
message-done = 完了
message-code-how = これをInarowに貼り付けてね：
message-text-position = この局面を見て。
message-text =
    { $kind ->
        [invited] { $game }で対戦しない？
        [rematch] { $game }、もう一局どう？
        [resigned] { $game }、投了します。あなたの勝ち！
        [ended] { $game }、これが最後の一手。
       *[moved] { $game }、あなたの番だよ！
    }

news-link-opened =
    { $finding ->
        [own] これは自分のリンクです。友だちに送ってください。
        [repeated] このリンクはもう開きました。こちらがその対局です。
        [old] 古いリンクです。こちらが今の局面です。
        [ended] この対局はもう終わっています。最後のリンクを友だちに送ってください。
        [second-answer] 別の人も招待に答えました。それぞれ別の対局になります。
       *[unknown] この端末になかった対局を追加しました。自分あてのリンクでなければ削除してください。
    }
message-doubt-title = あなたの手ですか？
message-doubt = このリンクでは{ $number }手目があなたの手になっていますが、この端末には記録がありません。別の端末などで自分で打った場合だけ取り込んでください。
message-doubt-accept = はい、自分の手です
message-doubt-keep = いいえ、そのままにする

error-message-game-on = メッセージ対戦では、終わるまでコーチは使えません。
error-friends-turn = 友だちの番です。
error-send-first = 先にリンクを友だちに送ってください。
error-already-sent = 送った手は戻せません。
error-not-answered = まだ返事がありません。対局は棋譜一覧で削除できます。
error-not-by-message = 盤上の対局はメッセージ対戦ではありません。
error-not-in-message-game = メッセージ対戦ではできません。
error-no-link = この文にはInarowのリンクもコードもありません。
error-link-damaged = リンクが途中で切れているか、変わっています。全部コピーするか、もう一度送ってもらってください。
error-link-illegal = このリンクの対局はルールに反しています。何も変更していません。
error-link-newer = 新しいInarowで作られたリンクです。アプリを更新してください。
error-several-links = リンクが複数あります。いちばん新しいものだけを貼り付けてください。
error-link-for-another = これは別の人の対局のリンクです。自分のものなら、同じ招待から始めた対局を削除してから開き直してください。
error-link-rewrites = このリンクは、すでに打たれた{ $number }手目を変えています。対局はそのままです。
error-link-game-unreadable = この対局のファイルを読めないため、リンクを開けませんでした。
