## The ways to play online

online-host-title = Làm chủ phòng trong mạng này
online-host-about = Bạn bè cùng Wi-Fi quét mã rồi chơi trong trình duyệt, không cần cài gì.
online-host = Mở phòng
online-join-title = Vào phòng của bạn bè
online-join-about = Dán liên kết họ gửi, hoặc nhập máy chủ và mã phòng.
online-join = Vào
online-server-title = Dùng máy chủ
online-server-about = Phòng công khai, khán giả và hệ số, trên máy chủ của bạn hoặc câu lạc bộ.
online-choose-server = Chọn máy chủ
online-other-server = Máy chủ khác
online-connect = Kết nối
online-connect-to = Kết nối với { $server }
online-connecting = Đang kết nối…
online-disconnect = Ngắt kết nối
online-link-or-server = Liên kết hoặc máy chủ
online-server = Máy chủ
online-code = Mã phòng
online-code-unless-link = Mã phòng (không cần nếu có liên kết)
online-resuming-title = Đang trở lại ván cờ
online-resuming-text = Chỗ của bạn vẫn được giữ. Ván cờ tiếp tục ngay khi máy chủ trả lời.
online-give-up-seat = Bỏ chỗ

## A server's rooms

online-as-guest = { $name }, với tư cách khách
online-as-account = Đã đăng nhập: { $name }
online-create = Tạo phòng
online-join-by-code = Vào bằng mã
online-rooms = Phòng công khai
online-rooms-loading = Đang tìm phòng…
online-no-rooms-title = Chưa có phòng công khai
online-no-rooms-text = Hãy tạo một phòng để mọi người thấy ở đây, hoặc vào phòng riêng bằng mã.
online-room-of = Phòng của { $name }
online-guest-named = { $name } (khách)
online-watch = Xem

## Setting up a room

online-room-title = Tên phòng (tùy chọn)
online-room-description = Mô tả (tùy chọn)
online-listed = Công khai phòng
online-listed-about = Nếu không, chỉ vào được bằng liên kết hoặc mã.
online-starter-host = Tôi
online-starter-opponent = Đối thủ
online-starter-random = Bốc thăm
online-clock = Đồng hồ
online-no-clock = Không tính giờ
online-minutes = { $count } phút
online-increment = Cộng mỗi nước
online-time-control = { $time } + { $increment } giây
online-starts-random = Bốc thăm người đi trước
online-starts-joiner = Người vào phòng đi trước
online-starts-you = Bạn đi trước
online-starts = { $name } đi trước

## Inviting

online-invite = Mời bạn bè
online-invite-spectators = Mời khán giả
online-waiting = Đang chờ đối thủ…
online-scan-hosted = Khi cùng Wi-Fi, họ chỉ cần quét mã này hoặc mở liên kết, bằng trình duyệt nào cũng được.
online-scan = Họ quét mã này hoặc mở liên kết, bằng trình duyệt bất kỳ hoặc Inarow.
online-qr = Mã QR của liên kết
online-copy = Chép liên kết
online-copied = Đã sao chép liên kết.
online-copy-failed = Không sao chép được liên kết. Nó đã được chọn sẵn để bạn tự sao chép.
online-address = Nếu liên kết không mở được, hãy thử địa chỉ khác
online-no-network = Thiết bị này chưa vào mạng. Hãy kết nối Wi-Fi hoặc bật điểm phát sóng.
online-close-room = Đóng phòng
online-stop-hosting = Thôi làm chủ phòng

## In a room

online-takeback = Xin đi lại
online-draw = Cầu hòa
online-resign = Xin thua
online-leave = Rời đi
online-guest = Khách
online-away = Đang nối lại…
online-gone = Đã rời
online-time-left = Thời gian còn lại
online-spectators = { $count } người xem
online-watching = Bạn đang xem.
online-line-down = Đã mất kết nối, đang thử lại.
online-seat-kept = Chỗ của bạn vẫn được giữ.
online-opponent-away = { $name } đang kết nối lại.
online-opponent-back = { $name } đã trở lại.
online-opponent-left = { $name } đã rời đi.
online-claim-in = { $name } đang kết nối lại. Bạn có thể nhận thắng sau { $time }.
online-claim-now = { $name } chưa trở lại. Bạn có thể chờ hoặc nhận thắng.
online-claim = Nhận thắng
online-abandoned = { $name } đã bỏ ván
online-offer-takeback = { $name } xin đi lại một nước.
online-offer-draw = { $name } cầu hòa.
online-offer-rematch = { $name } muốn đấu lại.
online-offered-takeback = Bạn đã xin đi lại.
online-offered-draw = Bạn đã cầu hòa.
online-offered-rematch = Bạn đã mời đấu lại.
online-accept = Đồng ý
online-decline = Từ chối
online-withdraw = Rút lại
online-declined = { $name } đã từ chối.
news-draw-declined = Máy từ chối hòa.
online-offer-stands = Có một đề nghị đang chờ trả lời.
online-resign-title = Xin thua ván này?
online-resign-text = { $name } sẽ thắng. Bạn vẫn có thể mời đấu lại.
online-leave-title = Rời ván này?
online-leave-text = Rời đi lúc này là thua.
online-leave-hosting-text = Rời đi lúc này là thua, và phòng sẽ đóng.
online-keep-playing = Chơi tiếp

## The account

online-account = Tài khoản trực tuyến
online-account-about = Tài khoản trên máy chủ lưu thành tích và hệ số của bạn ở cờ nối bốn và nối năm. Bạn luôn có thể chơi với tư cách khách.
online-account-offline = Thành tích của bạn ở trên { $server }.
online-show-record = Xem thành tích
online-account-busy = Bạn đang ở trong phòng do bạn mở hoặc vào bằng liên kết. Tài khoản sẽ hiện lại ở đây khi bạn rời phòng.
online-register = Đăng ký
online-log-in = Đăng nhập
online-log-out = Đăng xuất
online-change-password = Đổi mật khẩu
online-delete-account = Xóa tài khoản
online-delete-warning = Tài khoản và hệ số của bạn sẽ bị xóa vĩnh viễn khỏi máy chủ. Các ván trong Thư viện vẫn còn.
online-account-name = Tên
online-password = Mật khẩu
online-current-password = Mật khẩu hiện tại
online-new-password = Mật khẩu mới
online-show-password = Hiện mật khẩu
online-password-advice = Ít nhất { $min } ký tự. Chỉ người quản trị máy chủ mới đặt lại được mật khẩu đã quên.
online-password-changed = Đã đổi mật khẩu. Các thiết bị khác của bạn đã bị đăng xuất.
online-account-deleted = Đã xóa tài khoản.
online-rating = Hệ số
online-deviation = ± { $deviation }
online-games = Số ván
online-wins = Thắng
online-draws = Hòa
online-rating-about = Hệ số tính theo Glicko-2, và chỉ thay đổi sau ván giữa hai tài khoản.
online-recent = Các ván gần đây
online-no-recent = Những ván bạn chơi xong trên máy chủ này sẽ hiện ở đây.
online-against = Đấu với { $name }
online-deleted-player = một tài khoản đã xóa
online-won = Thắng
online-lost = Thua
online-drawn = Hòa

## The page on which a friend plays in a browser

guest-invited = Bạn được mời vào chơi
guest-name-missing = Hãy nhập tên của bạn trước.
guest-welcome = Vào một ván cờ
guest-about = Chọn một cái tên rồi chơi, không cần cài gì.
guest-play = Chơi
guest-play-here = Chơi ở đây
guest-thanks = Cảm ơn bạn đã chơi

## What can go wrong

error-online = Thao tác trực tuyến đó không thành công.
error-cannot-host = Không mở được phòng: { $detail }
error-seat-gone = Phòng đã đóng.
online-error-bad-address = Đó không phải là liên kết hay địa chỉ máy chủ.
online-error-bad-room-code = Mã phòng gồm tám chữ cái và chữ số.
online-error-insecure-password = Kết nối với máy chủ này không được mã hóa, nên mật khẩu sẽ không được gửi. Bạn có thể chơi với tư cách khách.
online-error-request-too-long = Nội dung quá dài, không gửi được.
online-error-offline = Hiện không có kết nối.
online-error-unreachable = Máy chủ không trả lời. Hãy kiểm tra địa chỉ và xem bạn đã vào đúng mạng chưa.
online-error-bad-certificate = Chứng chỉ của máy chủ không đáng tin cậy.
online-error-bad-server = Máy chủ gửi dữ liệu không hợp lệ, nên kết nối đã bị đóng.
online-error-unknown = Máy chủ đã từ chối.
online-error-unsupported-protocol = Máy chủ và phiên bản Inarow này không tương thích. Một trong hai cần cập nhật.
online-error-bad-opening = Luật này không có khai cuộc đó.
online-error-too-fast = Thử quá nhiều lần. Hãy thử lại sau { $seconds } giây.
online-error-busy = Máy chủ đã đầy. Hãy thử lại sau.
online-error-replaced = Bạn đã kết nối từ cửa sổ hoặc thiết bị khác.
online-error-bad-text =
    { $field ->
        [name] Tên cần từ { $min } đến { $max } ký tự, không có ký tự ẩn.
        [password] Mật khẩu cần từ { $min } đến { $max } ký tự, không có ký tự ẩn.
        [title] Tên phòng dài tối đa { $max } ký tự, không có ký tự ẩn.
       *[description] Mô tả dài tối đa { $max } ký tự, không có ký tự ẩn.
    }
online-error-bad-clock = Máy chủ không có mức thời gian đó.
online-error-no-such-room = Không có phòng nào mang mã đó. Có thể phòng đã đóng.
online-error-room-full = Phòng đã đầy.
online-error-in-room = Bạn vẫn đang ở trong một phòng. Hãy rời phòng trước.
online-error-not-seated = Chỉ hai người chơi mới làm được việc đó.
online-error-not-your-turn = Chưa đến lượt bạn.
online-error-stale-move = Nước đó đến quá muộn.
online-error-cannot-offer = Phải chờ nước tiếp theo mới đề nghị lại được.
online-error-no-offer = Đề nghị đó không còn nữa.
online-error-cannot-claim = Chưa thể nhận thắng.
online-error-guests-only = Máy chủ này không có tài khoản: ai cũng chơi với tư cách khách.
online-error-name-taken = Tên đó đã có người dùng.
online-error-wrong-password = Tên hoặc mật khẩu không đúng.
online-error-not-logged-in = Hãy đăng nhập trước.
online-error-token-revoked = Bạn đã bị đăng xuất. Hãy đăng nhập lại để dùng tài khoản.

## Finding a game

pairing-title = Tìm đối thủ
pairing-looking = Đang tìm đối thủ…
pairing-about = Ván đấu bắt đầu ngay khi có người ngang sức muốn chơi cùng loại cờ.
guest-find = Không có mã? Tìm ván đấu
guest-needs-code = Ở đây bạn cần mã phòng. Hãy hỏi người mở phòng.
phrases-title = Nói một câu
phrases-mute = Ẩn lời của người khác
phrase-said = { $name }: { $phrase }
phrase-hello = Xin chào!
phrase-good-luck = Chúc may mắn!
phrase-nice-move = Nước hay!
phrase-oops = Ôi!
phrase-good-game = Ván hay lắm!
phrase-thanks = Cảm ơn!

## Away from the board, and cut off from it

online-your-game = Ván trực tuyến
online-to-board = Về bàn cờ
online-no-answer = Không có phản hồi
online-stranded = Ván đấu có thể không tiếp tục. Bạn có thể chờ hoặc rời đi.
online-resigned-offline = Bạn đã xin thua. Sẽ gửi khi có kết nối lại.
online-plays-as-account = Bạn đã đăng nhập máy chủ này nên sẽ chơi với tên { $name }.
error-password-unconfirmed = Mất kết nối nên chưa rõ mật khẩu đã đổi hay chưa. Nếu bị đăng xuất, hãy thử mật khẩu mới trước.
online-error-code-without-server = Đây là mã phòng. Hãy nhập cả máy chủ, hoặc dán toàn bộ liên kết.
