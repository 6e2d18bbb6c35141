practice-mistakes = Lỗi của bạn
practice-no-mistakes = Hãy xem lại một ván, những lỗi bạn lẽ ra thấy được sẽ trở lại đây thành câu đố.
practice-next-due = Đã xong hết. Câu tiếp theo đến hạn vào { $date }.
practice-none-due = Tạm thời đã xong hết.
practice-find-game = Xem lại một ván
practice-set = { $count } câu đố, câu nào cũng thắng chắc
practice-solved = Đã giải { $solved }/{ $total }
grade-easy = Dễ
grade-medium = Vừa
grade-hard = Khó
puzzle-own = Từ ván của bạn
puzzle-number = Câu { $number } · { $grade }
puzzle-how = Nước nào hiệu quả cũng được chấp nhận.
puzzle-how-rated = Nước nào hiệu quả cũng đúng. Xem lời giải thì tính là sai.
goal-win =
    { $moves ->
        [1] { $color } đi và thắng ngay.
       *[other] { $color } đi và thắng sau { $moves } nước.
    }
goal-quick-win =
    { $moves ->
        [1] { $color } đi và thắng ngay.
       *[other] { $color } đi và thắng sau { $moves } nước.
    }
goal-keep-win = { $color } đi và giữ thế thắng.
goal-defend = { $color } đi và hóa giải nguy hiểm.
goal-hold = { $color } đi và tránh thua.
puzzle-right = Đúng. Tiếp tục nào
puzzle-left =
    { $moves ->
        [1] Giờ hãy kết thúc.
       *[other] Bạn có thể thắng sau { $moves } nước nữa.
    }
puzzle-solved = Giải xong!
puzzle-returns = Câu này sẽ trở lại sau, cho chắc.
puzzle-failed = Chưa đúng
puzzle-solution = Lời giải
puzzle-solution-line = Bắt đầu bằng { $place }, rồi theo các số trên bàn.
puzzle-again = Thử lại
puzzle-skip = Bỏ qua
puzzle-next = Câu tiếp
puzzle-back = Về phần xem lại

## The hub, and where a puzzle comes from

puzzles-title = Câu đố
puzzles-rating = Hệ số của bạn
puzzles-solved = Đã giải { $count }
puzzles-near = Câu đố vừa sức
puzzles-daily = Câu đố hôm nay
puzzles-run = Chạy đua ba phút
puzzles-themes = Chọn chủ đề
practice-classics = Bộ kinh điển
puzzle-rated = Hệ số { $rating } · { $variant }
daily-open =
    { $days ->
        [0] Mỗi ngày một câu mới
       *[other] Hãy giữ chuỗi { $days } ngày của bạn
    }
daily-done =
    { $days ->
        [1] Đã giải. Mai quay lại nhé!
       *[other] Đã giải { $days } ngày liên tiếp
    }

## What a puzzle has come to

puzzle-right-idea = Đúng: { $idea }
puzzle-solved-idea = Giải xong! { $idea }
puzzle-postponed = Đường bốn của bạn bị chặn, và nguy hiểm vẫn còn đó.
puzzle-credit-clean = Ngay lần thử đầu.
puzzle-credit-hinted = Có gợi ý nên chỉ tính một nửa vào hệ số.
puzzle-credit-missed = Được tính là đã giải. Hệ số tính theo lần thử đầu.
puzzle-met-before = Bạn đã gặp câu này rồi, nên hệ số không đổi.
puzzle-counts = Được tính là đã giải.
puzzle-stays = Câu này ở lại mục Lỗi của bạn đến khi bạn giải được ngay lần đầu.
puzzle-remove = Gỡ bỏ
puzzle-removed = Đã gỡ khỏi mục Lỗi của bạn.

## A wrong move

miss-unblocked = { $other } sắp thắng, và giờ thắng thật: { $place }.
miss-opens-cell = Quân của bạn mở ra ô phía trên, và { $other } thắng ở đó: { $place }.
miss-loses = Giờ { $other } đi { $place } và thắng sau { $moves } nước.
miss-danger-stays = { $other } đáp bằng { $place }, và nguy hiểm vẫn còn đó.
miss-slower = Nước đó cũng thắng, nhưng mất { $moves } nước. Có cách nhanh hơn.
miss-blocked = { $other } chặn ở { $place }, và bạn hết đòn tấn công.
miss-escapes = Nước đó cho { $other } kịp đi { $place }, và cơ hội của bạn đã qua.
miss-drawn = Nước đó làm ván cờ hòa.

## Themes

idea-win-in-one = Thắng một nước
idea-block = Chặn
idea-open-four = Đường bốn mở
idea-stop-three = Chặn đường ba
idea-fork = Nước đôi
idea-four-three = Bốn-ba
idea-stacked-threats = Dọa chồng
idea-forcing-run = Chuỗi nước ép
idea-run-of-fours = Chuỗi đường bốn
idea-threat-sequence = Dọa liên hoàn
idea-quiet-move = Nước êm
idea-zugzwang = Thế bí
idea-waiting-threat = Ô dọa nằm chờ
idea-defence = Phòng thủ
idea-only-move = Nước duy nhất
idea-forbidden-trap = Bẫy Renju

## Hints

puzzle-hint-move = Hãy đi { $place }.
puzzle-hint-plain = Hãy nhìn những đường nhiều quân nhất. Hỏi lần nữa để xem nước đi.
puzzle-hint-costs = Gợi ý thứ hai cho thấy nước đi và tính là sai.
puzzle-hint-win-in-one = Một nước là hoàn thành một đường.
puzzle-hint-block = Đối thủ chỉ còn một nước là thắng. Ở đâu?
puzzle-hint-open-four = Hãy tạo đường bốn thoáng cả hai đầu.
puzzle-hint-stop-three = Đối thủ có một đường ba mở.
puzzle-hint-fork = Hãy dọa hai nơi bằng một nước.
puzzle-hint-four-three = Hãy tạo một đường bốn và một đường ba mở bằng một quân.
puzzle-hint-stacked-threats = Hãy nhắm tới hai ô thắng nằm chồng lên nhau.
puzzle-hint-forcing-run = Nước nào cũng dọa, và dùng quân chặn làm bậc thang.
puzzle-hint-run-of-fours = Nước nào cũng tạo đường bốn. Thứ tự rất quan trọng.
puzzle-hint-threat-sequence = Hãy dọa liên tục để đối thủ không có nước nào rảnh tay.
puzzle-hint-quiet-move = Đừng vội tấn công. Hãy chuẩn bị trước đã.
puzzle-hint-zugzwang = Hãy để đối thủ không còn cột nào an toàn.
puzzle-hint-waiting-threat = Hãy tạo ba quân với một ô trống mà chưa ai đi vào được.
puzzle-hint-defence = Nếu bạn bỏ lượt, đối thủ sẽ đi gì? Hãy phá nước đó.
puzzle-hint-only-move = Chỉ có một cột không thua. Hãy loại dần từng cột.
puzzle-hint-forbidden-trap = Hãy tạo đường bốn mà Đen chỉ chặn được ở điểm cấm.

## The run

run-about =
    { $best ->
        [0] Bạn giải được bao nhiêu câu?
       *[other] Kỷ lục của bạn: { $best }
    }
run-solved = Đã giải: { $solved }
run-lives = Mạng: { $lives }
run-skip = Bỏ qua, mất một mạng
run-time-up = Hết giờ
run-over = Hết mạng
run-result = Bạn giải được { $solved } câu. Kỷ lục của bạn là { $best }.
run-record = Bạn giải được { $solved } câu: kỷ lục mới!
run-again = Đua lại
error-run-over = Lượt đua này đã kết thúc.
error-no-help-in-run = Khi chạy đua không có gợi ý, lời giải hay thử lại.

## Me

me-rating = Hệ số giải đố
me-rating-chart = Hệ số của bạn theo thời gian, từ { $from } đến { $to }
me-strongest = Mạnh nhất: { $idea }
me-weakest = Yếu nhất: { $idea }
me-first-tries = Đúng ngay lần đầu { $clean }/{ $tried }
me-no-puzzles = Hãy giải đố trong mục Học và xem hệ số của bạn tăng lên.
me-few-puzzles = Giải thêm vài câu, bạn sẽ thấy chủ đề mạnh nhất và yếu nhất của mình.

## A backup

restored-progress = Tiến độ và cài đặt đã được gộp với thiết bị này.
restored-unread = Số phần tiến độ hoặc cài đặt bị hỏng hay đến từ bản Inarow mới hơn: { $count }.
