# Machine-made translation of ../en/online.ftl.

online-host-title = このネットワークでホストする
online-host-about = 同じWi-Fiの友だちは、コードを読み取るだけでブラウザーから対局できます。インストールは不要です。
online-host = ホストする
online-join-title = 友だちの部屋に入る
online-join-about = 届いたリンクを貼り付けるか、サーバーと部屋コードを入力します。
online-join = 参加
online-server-title = サーバーを使う
online-server-about = 自分やクラブのサーバーで、公開部屋、観戦、レーティングを楽しめます。
online-choose-server = サーバーを選ぶ
online-other-server = 別のサーバー
online-connect = 接続
online-connect-to = { $server }に接続
online-connecting = 接続中…
online-disconnect = 切断
online-link-or-server = リンクまたはサーバー
online-server = サーバー
online-code = 部屋コード
online-code-unless-link = 部屋コード（リンクがあれば不要）
online-resuming-title = 対局に戻っています
online-resuming-text = 席は確保されています。サーバーが応答しだい、対局を再開します。
online-give-up-seat = 席を手放す

online-as-guest = { $name }（ゲストとして参加中）
online-as-account = { $name }としてログイン中
online-create = 部屋を作る
online-join-by-code = コードで参加
online-rooms = 公開中の部屋
online-rooms-loading = 部屋を探しています…
online-no-rooms-title = 公開中の部屋はまだありません
online-no-rooms-text = 部屋を作ると、ここでみんなに表示されます。非公開の部屋にはコードで参加できます。
online-room-of = { $name }の部屋
online-guest-named = { $name }（ゲスト）
online-watch = 観戦

online-room-title = タイトル（任意）
online-room-description = 説明（任意）
online-listed = 部屋を公開する
online-listed-about = 公開しない部屋には、リンクかコードでのみ入れます。
online-starter-host = 自分
online-starter-opponent = 相手
online-starter-random = ランダム
online-clock = 持ち時間
online-no-clock = 無制限
online-minutes = { $count }分
online-increment = 1手ごとの加算
online-time-control = { $time }＋{ $increment }秒
online-starts-random = 先手はランダム
online-starts-joiner = 参加した人が先手
online-starts-you = あなたが先手
online-starts = { $name }が先手

online-invite = 友だちを招待
online-invite-spectators = 観戦に招待
online-waiting = 対戦相手を待っています…
online-scan-hosted = 同じWi-Fiで、このコードを読み取るかリンクを開いてもらいましょう。どのブラウザーでも遊べます。
online-scan = このコードを読み取るか、リンクを開いてもらいましょう。ブラウザーでもInarowでも参加できます。
online-qr = リンクの二次元コード
online-copy = リンクをコピー
online-copied = リンクをコピーしました。
online-copy-failed = リンクをコピーできませんでした。選択してあるので、手動でコピーしてください。
online-address = リンクが開かないときは、別のアドレスをお試しください
online-no-network = この端末はネットワークに接続していません。Wi-Fiに接続するか、テザリングをオンにしてください。
online-close-room = 部屋を閉じる
online-stop-hosting = ホストを終了

online-takeback = 待った
online-draw = 引き分け
online-resign = 投了
online-leave = 退室
online-guest = ゲスト
online-away = 再接続中…
online-gone = 退室済
online-time-left = 残り時間
online-spectators = { $count }人が観戦中
online-watching = 観戦中です。
online-line-down = 接続が切れました。再接続しています。
online-seat-kept = 席は確保されています。
online-opponent-away = { $name }が再接続しています。
online-opponent-back = { $name }が戻りました。
online-opponent-left = { $name }が退室しました。
online-claim-in = { $name }が再接続しています。あと{ $time }で勝ちを申請できます。
online-claim-now = { $name }が戻ってきません。このまま待つか、勝ちを申請できます。
online-claim = 勝ちを申請
online-abandoned = { $name }が対局を離れました
online-offer-takeback = { $name }から「待った」のお願いです。
online-offer-draw = { $name }から引き分けの提案です。
online-offer-rematch = { $name }から再戦の申し込みです。
online-offered-takeback = 「待った」をお願いしました。
online-offered-draw = 引き分けを提案しました。
online-offered-rematch = 再戦を申し込みました。
online-accept = 受ける
online-decline = 断る
online-withdraw = 取り下げる
online-declined = { $name }に断られました。
news-draw-declined = CPUは引き分けを断りました。
online-offer-stands = 返答待ちの申し出があります。
online-resign-title = 投了しますか？
online-resign-text = { $name }の勝ちになります。そのあと再戦を申し込むこともできます。
online-leave-title = 対局から退室しますか？
online-leave-text = 今退室すると負けになります。
online-leave-hosting-text = 今退室すると負けになり、ホストも終了します。
online-keep-playing = 対局を続ける

online-account = オンラインアカウント
online-account-about = サーバーにアカウントを作ると、戦績とゲーム別のレーティングが記録されます。ゲストのままでもいつでも遊べます。
online-account-offline = 戦績は{ $server }に保存されています。
online-show-record = 戦績を見る
online-account-busy = 訪問者またはホストとして入室中です。退室すると、アカウントがまたここに表示されます。
online-register = 登録
online-log-in = ログイン
online-log-out = ログアウト
online-change-password = パスワードを変更
online-delete-account = アカウントを削除
online-delete-warning = アカウントとレーティングをサーバーから完全に削除します。棋譜一覧の棋譜は残ります。
online-account-name = 名前
online-password = パスワード
online-current-password = 現在のパスワード
online-new-password = 新しいパスワード
online-show-password = パスワードを表示
online-password-advice = { $min }文字以上にしてください。忘れた場合はサーバーの管理者だけが再設定できます。
online-password-changed = パスワードを変更しました。ほかの端末はログアウトされました。
online-account-deleted = アカウントを削除しました。
online-rating = レート
online-deviation = ± { $deviation }
online-games = 対局数
online-wins = 勝ち
online-draws = 引分
online-rating-about = レーティングはGlicko-2方式です。アカウント同士の対局でのみ変動します。
online-recent = 最近の対局
online-no-recent = このサーバーで終えた対局がここに並びます。
online-against = 対 { $name }
online-deleted-player = 削除されたアカウント
online-won = 勝ち
online-lost = 負け
online-drawn = 引分

guest-invited = 招待が届いています
guest-name-missing = まず名前を入力してください。
guest-welcome = 対局に参加
guest-about = 名前を決めればすぐに遊べます。インストールは不要です。
guest-play = 対局する
guest-play-here = ここで対局する
guest-thanks = 対局ありがとうございました

error-online = オンラインでの操作に失敗しました。
error-cannot-host = ホストを開始できませんでした：{ $detail }
error-seat-gone = 部屋は閉じられました。
online-error-bad-address = リンクまたはサーバーのアドレスが正しくありません。
online-error-bad-room-code = 部屋コードは英数字8文字です。
online-error-insecure-password = このサーバーとの接続は暗号化されていないため、パスワードは送信しません。ゲストとして対局できます。
online-error-request-too-long = 長すぎて送信できません。
online-error-offline = 現在、接続されていません。
online-error-unreachable = サーバーが応答しません。アドレスと、接続中のネットワークを確認してください。
online-error-bad-certificate = サーバーの証明書を信頼できません。
online-error-bad-server = サーバーから正しくないデータが届いたため、接続を切りました。
online-error-unknown = サーバーに拒否されました。
online-error-unsupported-protocol = サーバーとこのInarowのバージョンが合いません。どちらかの更新が必要です。
online-error-bad-opening = このルールではその開局ルールは使えません。
online-error-too-fast = 試行回数が多すぎます。{ $seconds }秒後にもう一度お試しください。
online-error-busy = サーバーが満員です。しばらくしてからお試しください。
online-error-replaced = 別のウィンドウまたは端末から接続されました。
online-error-bad-text =
    { $field ->
        [name] 名前は{ $min }～{ $max }文字にしてください。不可視文字は使えません。
        [password] パスワードは{ $min }～{ $max }文字にしてください。不可視文字は使えません。
        [title] タイトルは{ $max }文字までです。不可視文字は使えません。
       *[description] 説明は{ $max }文字までです。不可視文字は使えません。
    }
online-error-bad-clock = このサーバーでは、その持ち時間は選べません。
online-error-no-such-room = そのコードの部屋はありません。すでに閉じられた可能性があります。
online-error-room-full = この部屋は満員です。
online-error-in-room = まだ入室中です。先に退室してください。
online-error-not-seated = その操作ができるのは対局者だけです。
online-error-not-your-turn = あなたの番ではありません。
online-error-stale-move = その手は間に合いませんでした。
online-error-cannot-offer = 次の手が打たれるまで、同じ申し出はできません。
online-error-no-offer = その申し出はもう無効です。
online-error-cannot-claim = まだ勝ちを申請できません。
online-error-guests-only = このサーバーにはアカウント機能がなく、全員がゲストとして対局します。
online-error-name-taken = その名前はすでに使われています。
online-error-wrong-password = 名前かパスワードが違います。
online-error-not-logged-in = 先にログインしてください。
online-error-token-revoked = ログアウトされました。アカウントを使うには、もう一度ログインしてください。

## Finding a game

pairing-title = 対戦相手を探す
pairing-looking = 対戦相手を探しています…
pairing-about = 実力の近い人が同じゲームを選ぶと、すぐに始まります。
guest-find = コードなしで対局を探す
guest-needs-code = ここでは部屋コードが必要です。主催している人に聞いてください。
phrases-title = ひとこと
phrases-mute = 相手のひとことを表示しない
phrase-said = { $name }：{ $phrase }
phrase-hello = こんにちは！
phrase-good-luck = よろしくお願いします！
phrase-nice-move = いい手ですね！
phrase-oops = しまった！
phrase-good-game = いい対局でした！
phrase-thanks = ありがとう！

## Away from the board, and cut off from it

online-your-game = オンライン対局
online-to-board = 盤に戻る
online-no-answer = 応答がありません
online-stranded = 対局は続けられないかもしれません。待つか、退室できます。
online-resigned-offline = 投了しました。接続が戻ると送信されます。
online-plays-as-account = このサーバーにログイン中のため、{ $name }として対局します。
error-password-unconfirmed = 接続が切れたため、パスワードが変更されたかどうか分かりません。ログアウトされていたら、まず新しいほうを試してください。
online-error-code-without-server = これは部屋のコードです。サーバーも入力するか、リンク全体を貼り付けてください。
