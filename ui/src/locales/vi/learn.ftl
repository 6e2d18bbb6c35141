## The Learn screen

screen-lesson = Bài học
learn-game = Môn cờ
learn-course = Khóa học
learn-count = Đã học { $done }/{ $total } bài
learn-chapter-1 = Những bước đầu
learn-chapter-2 = Lên tay
learn-chapter-3 = Như cao thủ
learn-first = Bắt đầu từ đây
learn-next = Bài tiếp theo
learn-suggested = Chọn theo lỗi của bạn
learn-start = Bắt đầu bài học
learn-continue = Học tiếp bài này
learn-done = Đã xong
learn-begun = Đang học
learn-all-done = Bạn đã hoàn thành khóa học này!
learn-all-done-about = Hãy giải đố để nhớ lâu, hoặc học lại bài bất kỳ.
lesson-link = Bài học: { $title }
banner-lesson = Bài học cho lỗi của bạn: { $lesson }
banner-go-lesson = Học
error-no-lesson = Bài học này không có bước đó.
error-not-in-this-step = Ở đây không làm vậy được. Hãy dùng các nút bên dưới câu hướng dẫn.

## In a lesson

lesson-position = Bài { $number } · bước { $step }/{ $steps }
lesson-you = Bạn cầm { $color }
lesson-next = Tiếp
lesson-previous = Trước
lesson-again = Thử lại
lesson-right = Đúng rồi!
lesson-wrong = Chưa đúng
lesson-finished = Xong bài học!
lesson-next-lesson = Bài tiếp
lesson-leave = Kết thúc
lesson-go-on = Tốt. Tiếp tục nào.
lesson-finish-it = Tốt. Giờ hãy hoàn thành đường của bạn.
lesson-unclear = Máy không còn thấy bạn thắng chắc nữa. Hãy chơi tiếp hoặc đi lại.
lesson-found = Đã tìm được { $found }/{ $total }
lesson-first-step = Đây là bước đầu tiên.
lesson-no-hint = Bước này không cần gợi ý.
lesson-cell-marked = được đánh dấu
lesson-cell-good = đúng
lesson-cell-bad = sai
lesson-cell-ghost = quân giả định của { $color }
lesson-cell-line = nước { $number } của biến

## Tasks

lesson-try-win =
    { $moves ->
        [1] Thắng ngay
       *[other] Thắng sau { $moves } nước
    }
lesson-try-safe = Hóa giải nguy hiểm
lesson-try-best = Tìm nước hay nhất
lesson-try-run = Thắng chỉ bằng đường bốn
lesson-try-twos = Tạo { $count } đường hai mở cùng lúc
lesson-try-prepare = Tạo một đòn dọa ngầm
lesson-try-busiest = Chiếm ô tốt nhất
lesson-find-safe = Tìm mọi cách đỡ
lesson-find-threats = Tìm các ô dọa
lesson-find-unsafe = Tìm các cột nguy hiểm
lesson-find-useless = Tìm ô dọa vô dụng của bạn
lesson-find-fours = Tìm mọi đường bốn
lesson-find-fouls = Tìm các điểm cấm
lesson-ask-winner = Ai sẽ thắng?
lesson-ask-lines = Có bao nhiêu đường?
lesson-ask-leader = Bên nào ưu thế?
lesson-ask-fair = Khai cuộc nào công bằng?
lesson-play-convert = Thắng máy
lesson-play-hold = Thủ hòa
lesson-option-draw = Hòa
lesson-option-even = Ngang nhau

## What is wrong with a move

lesson-fault-missed-win = Bạn đã có thể thắng ngay. Hãy nhìn dọc từng đường của mình.
lesson-fault-unblocked = Nước đó không chặn được { $other }, bên này sẽ thắng ở { $place }.
lesson-fault-under = Quân của bạn thành bậc thang: { $other } thắng ngay phía trên.
lesson-fault-fork = { $other } đi { $place } rồi có hai chỗ thắng. Bạn chỉ chặn được một.
lesson-fault-loses = Giờ { $other } có thể thắng chắc sau { $moves } nước, bắt đầu từ { $place }.
lesson-fault-spoils = Nước đó để { $other } chặn ô dọa của bạn ở { $place }. Bạn cần giữ ô đó.
lesson-fault-draws = Nước đó làm tuột mất chiến thắng: giờ { $other } có thể thủ hòa.
lesson-fault-slower = Nước đó cũng thắng, nhưng mất { $moves } nước. Có cách nhanh hơn.
lesson-fault-blocked = { $other } đỡ ở { $place }, và bạn không còn thắng nhanh được.
lesson-fault-too-slow = Nước đó cho { $other } kịp đi { $place }, và bạn không còn thắng nhanh được.
lesson-fault-no-four = Nước đó không tạo đường bốn. Hãy tìm ba quân của bạn còn đủ chỗ cho năm.
lesson-fault-run-ends = { $other } chặn ở { $place }, và các đường bốn của bạn không còn dẫn đến chiến thắng.
lesson-fault-few-twos =
    { $count ->
        [0] Nước đó không tạo đường hai mở nào. Hãy đi thẳng hàng với quân mình, ở nơi còn thoáng.
        [1] Nước đó chỉ tạo một đường hai mở. Có điểm khác tạo được nhiều hơn.
       *[other] Nước đó tạo { $count } đường hai mở. Có điểm khác còn tạo được nhiều hơn.
    }
lesson-fault-not-quiet = Nước đó tạo đường ba hoặc bốn, ai cũng thấy. Hãy tìm nước chỉ để chuẩn bị.
lesson-fault-nothing-prepared = Nước đó kín đáo, nhưng dù được đi thêm, bạn cũng không thắng được bằng đường bốn.
lesson-fault-fewer-lines = Ô đó nằm trên { $count } đường. Bạn đi được vào một ô nằm trên nhiều đường hơn.
lesson-fault-no-threat = Ô đó chỉ cho { $color } một đường { $count } quân. Ô dọa phải tạo được bốn.
lesson-fault-safe-column = Ở phía trên quân đó, { $other } không tạo được bốn. Hãy nhìn ô phía trên ở từng cột.
lesson-fault-live-threat = Ô dọa đó vẫn có ích: { $other } không có ô dọa nào ngay bên dưới.
lesson-fault-allowed = Đen được đi vào đó: nước ấy không tạo hai đường ba mở, hai đường bốn hay sáu quân.
