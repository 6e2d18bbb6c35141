## The Library

library-shelf = Hiện
shelf-all = Tất cả
shelf-saved = Đã lưu
shelf-unfinished = Dang dở
shelf-finished = Đã xong
shelf-deleted = Đã xóa
library-search = Tìm kiếm
library-reading = Đang đọc các ván của bạn…
library-current = Đang trên bàn
library-empty-title = Chưa có ván nào
library-empty-text = Mọi ván bạn chơi đều tự được giữ ở đây, dù xong hay chưa.
library-no-match-title = Không có gì ở đây
library-no-match-text = Hãy thử một tên, một cấp độ hay một ngày, hoặc hiện tất cả các ván.
library-deleted-about = Bạn có thể lấy lại 100 ván xóa gần nhất.
library-none-deleted = Những ván bạn xóa sẽ nằm chờ ở đây.
tile-won = Bạn thắng
tile-lost = Bạn thua
tile-decided = { $name } thắng
tile-drawn = Hòa
tile-unfinished = Dang dở
tile-star = Sao
tile-star-about = Thắng mà không cần trợ giúp
tile-replayed = Không tính
library-count = { $count } ván
move-count = { $count } nước
page-previous = Trang trước
page-next = Trang sau
page-of = Trang { $page }/{ $pages }
rename = Đổi tên
delete = Xóa
undelete = Hoàn tác
restore-game = Lấy lại
bring-back = Lấy lại ván đó

## In and out

open = Mở
open-title = Mở một ván cờ
open-about = Ván cờ và bản sao lưu của Inarow, chuỗi nước đi, liên kết, psq, SGF, thư viện RenLib và cơ sở dữ liệu như của RenjuNet. Luật và cỡ bàn bên dưới được dùng khi tệp không nêu.
open-paste = Dán nước đi hoặc liên kết
open-automatic = Tự động
open-file = Chọn tệp
open-text = Mở văn bản
export = Xuất
export-drawing = Đang vẽ hình…
format-json = Tệp Inarow
format-moves = Chuỗi nước đi
format-psq = psq
format-sgf = SGF
format-picture = Hình ảnh
format-about-json = Giữ mọi thứ.
format-about-moves = Chỉ các nước đi, để gửi tin nhắn hoặc đưa vào bộ giải trực tuyến.
format-about-psq = Cho Piskvork và Gomocup. Giữ cỡ bàn, nước đi và thời gian, nhưng không giữ luật.
format-about-sgf = Cho hầu hết chương trình Gomoku và Renju. Giữ luật, tên và kết quả.
format-about-picture = Bàn cờ hiện tại, dạng PNG.
lost = Định dạng này không giữ { $things }.
lost-rules = bộ luật
lost-size = cỡ bàn
lost-setup = sự khác nhau giữa quân xếp sẵn và nước đi
lost-swap2 = các lựa chọn Swap2
lost-ending = cách ván cờ kết thúc
lost-names = tên
lost-dates = ngày tháng
lost-time-of-day = giờ trong ngày
lost-move-times = thời gian mỗi nước
lost-details = cấp độ, số lần gợi ý và đi lại
note-rules-assumed = Được đọc theo luật { $rules }.
note-size-assumed = Được đọc trên bàn { $width }×{ $height }.
note-stored-rules-kept = Đã giữ luật ghi trong tệp: { $rules }.
note-stored-size-kept = Đã giữ cỡ bàn ghi trong tệp: { $width }×{ $height }.
note-side-lines-left-out = Đã bỏ { $count } biến phụ.
note-result-left-out = Tệp ghi kết quả “{ $result }”, nhưng các nước đi không cho thấy điều đó.
note-lines-left-out = Văn bản từ dòng { $line } trở đi đã bị bỏ.
note-may-be-cut-short = Tệp có thể đã bị cắt ngang.
note-game-left-out = Ván { $number } đã bị bỏ. { $cause }
notes-more = Và { $count } mục nữa.

## Notices

news-shelved = Ván dang dở của bạn nằm trong Thư viện.
news-shelved-copy = Bạn đã rời ván vừa mở.
news-saved = Đã lưu với tên “{ $title }”.
news-saved-untitled = Đã lưu.
news-deleted = Đã xóa ván cờ.
news-deleted-named = Đã xóa: { $title }
news-found = { $count } ván từ một tệp trong thư mục ván cờ đã vào Thư viện.
news-set-aside =
    { $count ->
        [1] { $file } bị hỏng. Tệp này hiện ở thư mục “damaged” cạnh các ván cờ của bạn.
       *[other] { $count } tệp bị hỏng, ví dụ { $file }. Chúng hiện ở thư mục “damaged” cạnh các ván cờ của bạn.
    }
news-left-alone =
    { $count ->
        [1] { $file } được để nguyên. { $cause }
       *[other] { $count } tệp được để nguyên, ví dụ { $file }. { $cause }
    }
news-opened =
    { $count ->
        [1] Đã mở ván cờ.
       *[other] Đã mở { $count } ván. Ván đầu ở trên bàn, và tất cả đều có trong Thư viện.
    }
news-not-opened = Không mở được { $file }. { $cause }
news-no-room = Ổ đĩa đầy nên chưa lưu hết các ván của { $file }. Hãy dọn chỗ rồi mở lại.
news-exported = Đã xuất.
news-not-exported = Chưa ghi được tệp. { $cause }
news-backed-up = Đã sao lưu { $count } ván.
news-restored = Đã khôi phục. Thêm mới: { $added }. Đã có sẵn: { $known }. Bị hỏng: { $damaged }.
transfer-restoring = Đang khôi phục…
transfer-opening = Đang mở…
transfer-backing-up = Đang sao lưu…
news-unsaved = Những thay đổi mới nhất chưa được lưu. { $cause } Đóng lần nữa để thoát mà không lưu.
news-failed = { $cause }
not-saved = Chưa lưu được. { $cause } Đang thử lại…
