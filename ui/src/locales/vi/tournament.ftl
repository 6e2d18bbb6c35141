## Setting up

tournament = Giải đấu
tournament-organise = Tổ chức giải đấu
tournament-open = Mở giải đấu
tournament-system = Cách ghép cặp
tournament-swiss = Hệ Thụy Sĩ
tournament-round-robin = Vòng tròn
tournament-about-swiss = Người cùng điểm gặp nhau, số vòng tùy thời gian. Tối đa { $count } người.
tournament-about-round-robin = Mỗi người gặp nhau một lần. Tối đa 32 người.

## How it stands

tournament-players = Người chơi: { $count }
tournament-round = Vòng { $round }
tournament-round-over = Vòng { $round } đã xong
tournament-final = Bảng xếp hạng chung cuộc
tournament-closed = Giải đấu đã đóng
tournament-your-place = Bạn xếp thứ { $place } trên { $count }.
tournament-won = Bạn đã vô địch giải đấu!
tournament-corrected = Ban tổ chức đã sửa một kết quả của bạn. Điểm của bạn: { $points }.
tournament-broken-off = Ban tổ chức đã dừng ván của bạn. Điểm ván này của bạn: { $points }.
tournament-unfinished = Ván của bạn đã bị dừng và không được tính.
tournament-in-play = Số ván đang đấu: { $count }.
tournament-needs-two = Hãy cho mọi người xem mã. Có hai người là bắt đầu được.
tournament-rounds-advice = Với số người này, thường { $rounds } vòng là có nhà vô địch.
tournament-wait = Bàn cờ của bạn sẽ mở ở đây khi vòng sau bắt đầu.
tournament-bye-swiss = Vòng này bạn được nghỉ và có một điểm.
tournament-bye-round-robin = Vòng này bạn được nghỉ.
tournament-not-playing = Bạn không tham gia vòng sau.
tournament-removed = Ban tổ chức đã đưa bạn ra khỏi giải.

## The table and the boards. The first is in the action bar, which has room for about ten letters.

tournament-table = Xếp hạng
tournament-to-table = Xem xếp hạng
tournament-place = Hạng
tournament-entrant = Tên
tournament-points = Điểm
tournament-out = Đã rút
tournament-away = Mất kết nối
tournament-released = Đang đổi thiết bị
tournament-ties-swiss = Thắng được 1 điểm, hòa ½. Bằng điểm thì xét BH (Buchholz: điểm của các đối thủ), rồi SB (điểm của những người mình thắng, hòa tính một nửa), rồi số ván thắng.
tournament-ties-round-robin = Thắng được 1 điểm, hòa ½. Bằng điểm thì xét SB (điểm của những người mình thắng, hòa tính một nửa), rồi số ván thắng.
tournament-boards = Các ván
tournament-byes = Được nghỉ: { $names }

## The organiser

tournament-start = Bắt đầu vòng { $round }
tournament-enter = Tôi cũng chơi
tournament-finish = Kết thúc
tournament-finish-text = Sẽ không còn vòng nào nữa và mọi người sẽ thấy bảng chung cuộc. Bạn vẫn có thể sửa kết quả.
tournament-close = Đóng giải đấu
tournament-close-text = Giải đấu sẽ bị xóa với mọi người. Hãy xuất bảng xếp hạng trước nếu muốn giữ.
tournament-leave = Rời giải đấu
tournament-leave-text = Các kết quả đã có vẫn nằm trong bảng.
tournament-set-result = Nhập kết quả
tournament-stopped = Đã dừng
tournament-breaks-off = Ván này vẫn đang đấu. Nhập kết quả sẽ dừng ván.
tournament-neither = Cả hai không có điểm
tournament-release = Chuyển sang thiết bị khác
tournament-keep-device = Hủy chuyển thiết bị
tournament-release-about = Người tiếp theo vào với tên { $name } sẽ nhận số điểm và ván đấu này.
tournament-remove = Đưa ra khỏi giải
tournament-remove-about = Các kết quả đã có vẫn ở trong bảng. Ván đang đánh sẽ tiếp tục đến khi kết thúc hoặc bạn nhập kết quả.
tournament-restore = Cho tham gia lại
tournament-projector = Máy chiếu
tournament-projector-link = Để chiếu từ máy tính khác:
tournament-export = Xuất bảng xếp hạng

## What can go wrong

tournament-name-taken = Đã có người dùng tên này. Hãy chọn tên khác. Nếu là bạn trên thiết bị mới, hãy nhờ ban tổ chức chuyển.
online-error-no-tournament = Bạn không ở trong giải đấu nào.
online-error-not-organiser = Chỉ ban tổ chức mới làm được.
online-error-tournament-full = Giải đấu đã đủ người.
online-error-tournament-over = Giải đấu đã kết thúc.
online-error-round-unfinished = Vòng này còn ván chưa có kết quả.
online-error-cannot-pair = Không thể xếp thêm vòng nào với những người chơi này.
online-error-stale-order = Giải đấu đã thay đổi trong lúc đó.
