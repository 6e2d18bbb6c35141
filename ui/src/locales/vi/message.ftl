## The Online screen and Settings

message-which-way = Chơi với bạn ở xa qua tin nhắn, với bạn cùng Wi-Fi bằng cách làm chủ phòng, với câu lạc bộ trên máy chủ của họ.
message-title = Chơi qua tin nhắn
message-about = Gửi từng nước qua ứng dụng nhắn tin bất kỳ, khi nào rảnh. Không cần máy chủ hay tài khoản.
message-invite = Mời bạn bè
message-friend = Bạn cờ
message-friend-name = Tên bạn cờ
message-address = Địa chỉ web cho liên kết
message-address-about = Nơi Inarow chạy trong trình duyệt. Nếu không có, ván qua tin nhắn được gửi dưới dạng mã.
message-address-bad = Địa chỉ phải bắt đầu bằng https:// hoặc http://, không có khoảng trắng và dài tối đa 200 ký tự.

## At the board, on Home and in the Library

message-waiting = Đang chờ bạn
message-not-sent = Chưa gửi
message-send = Gửi
message-send-move = Giờ hãy gửi đi
message-or-undo = Hoặc đi lại, nếu lỡ tay.
message-send-invitation = Mời bạn cờ
message-friend-starts = Bạn ấy đi trước.
message-send-last = Hãy gửi liên kết cuối để bạn cờ cùng thấy.
message-invited = { $name } mời bạn. Hãy đi rồi gửi lại.
message-wait = Mở tin trả lời ở đây.
message-link = Liên kết
message-move-first = Hãy đi nước của bạn trước.
message-paste = Dán
message-paste-title = Dán tin nhắn
message-paste-label = Tin nhắn, liên kết hoặc mã của bạn cờ
message-open = Mở

## Sending

message-send-title = Gửi cho bạn cờ
message-share = Chia sẻ thế cờ này
message-how = Gửi nội dung này qua ứng dụng nhắn tin bất kỳ.
message-copy = Sao chép
message-copied = Đã sao chép. Giờ hãy dán vào cuộc trò chuyện với bạn cờ.
message-copy-by-hand = Không sao chép được. Hãy chọn văn bản ở trên rồi tự sao chép.
message-done = Xong
message-code-how = Dán mã này vào Inarow:
message-text-position = Xem thế cờ này nhé.
message-text =
    { $kind ->
        [invited] { $game }: chơi với mình nhé?
        [rematch] { $game }: đấu lại nhé?
        [resigned] { $game }: mình xin thua. Bạn thắng rồi!
        [ended] { $game }: đây là nước cuối.
       *[moved] { $game }: đến lượt bạn!
    }

## Links that are not the friend's next turn

news-link-opened =
    { $finding ->
        [own] Đó là liên kết của chính bạn. Hãy gửi nó cho bạn cờ.
        [repeated] Bạn đã mở liên kết đó rồi. Ván cờ đây.
        [old] Liên kết đó đã cũ. Đây là ván cờ hiện tại.
        [ended] Ván này đã kết thúc. Hãy gửi liên kết cuối cho bạn cờ.
        [second-answer] Có người khác cũng nhận lời mời của bạn. Mỗi người có một ván riêng.
       *[unknown] Ván này chưa có trên thiết bị nên đã được thêm vào. Nếu liên kết không dành cho bạn, hãy xóa ván đó.
    }
message-doubt-title = Có phải bạn đã đi nước này?
message-doubt = Liên kết này đi nước { $number } thay bạn, mà thiết bị này không biết nước đó. Chỉ nhận nếu chính bạn đã đi, chẳng hạn trên thiết bị khác.
message-doubt-accept = Đúng, tôi đã đi
message-doubt-keep = Không, giữ ván của tôi

## Refusals

error-message-game-on = Huấn luyện viên không can thiệp vào ván qua tin nhắn cho đến khi ván kết thúc.
error-friends-turn = Đang là lượt của bạn cờ.
error-send-first = Hãy gửi liên kết cho bạn cờ trước.
error-already-sent = Nước đã gửi thì không rút lại được.
error-not-answered = Chưa có ai trả lời. Bạn có thể xóa ván này trong Thư viện.
error-not-by-message = Ván trên bàn không phải là ván qua tin nhắn.
error-not-in-message-game = Không thể làm vậy trong ván qua tin nhắn.
error-no-link = Văn bản đó không có liên kết hay mã của Inarow.
error-link-damaged = Liên kết đó bị cắt hoặc đã bị sửa. Hãy sao chép đầy đủ, hoặc nhờ bạn cờ gửi lại.
error-link-illegal = Ván cờ trong liên kết đó phạm luật. Không có gì bị thay đổi.
error-link-newer = Liên kết đó được tạo bởi bản Inarow mới hơn. Hãy cập nhật ứng dụng để mở.
error-several-links = Văn bản đó có nhiều liên kết. Chỉ dán liên kết mới nhất.
error-link-for-another = Liên kết đó thuộc ván của người khác. Nếu là của bạn, hãy xóa ván của bạn từ cùng lời mời đó rồi mở lại liên kết.
error-link-rewrites = Liên kết đó thay đổi nước { $number } vốn đã đi rồi. Ván của bạn được giữ nguyên.
error-link-game-unreadable = Không đọc được tệp của ván đó, nên liên kết chưa được mở.
