## The shelf

screen-studies = Nghiên cứu
screen-study = Nghiên cứu
studies-reading = Đang đọc các bản nghiên cứu…
studies-empty-title = Chưa có bản nghiên cứu nào
studies-empty-text = Bản nghiên cứu lưu các biến và lời bình. Hãy tạo một bản, hoặc mở thư viện RenLib, tệp SGF hay cơ sở dữ liệu ván cờ.
study-new = Nghiên cứu mới
study-begin = Bàn trống
study-untitled = Nghiên cứu chưa đặt tên
study-this = Nghiên cứu thế cờ này
collections = Bộ sưu tập
collections-about = Phần Tra cứu tìm trong các ván này. Chúng không được tính là ván của bạn.
collection-partial = Một phần của tệp
collecting = Đang nhập { $title }…
collecting-stop = Dừng

## The board

study-tabs = Hiện
study-tab-tree = Nước đi
study-tab-notes = Ghi chú
study-tab-engine = Máy
study-tab-explorer = Tra cứu
study-how = Hãy đi trên bàn cờ. Lùi lại và thử nước khác để thêm một biến.
study-start = Ban đầu
study-at-end = Biến này dừng ở đây.
study-main-line = biến chính
study-variation = biến phụ
study-has-comment = có lời bình
study-numbers = Số thứ tự nước
study-undo = Hoàn tác
study-redo = Làm lại
study-done = Xong
study-comment = Lời bình
study-comment-empty = Viết lời bình cho thế cờ này…
study-tool = Tác dụng khi chạm vào bàn cờ
study-tool-move = Đi quân
study-tool-label = Nhãn
study-tool-triangle = Tam giác
study-tool-square = Hình vuông
study-tool-circle = Hình tròn
study-tool-cross = Dấu chéo
study-label-text = Nội dung nhãn
keys-variation = Đổi biến trong bản nghiên cứu

## Tools

study-tools = Công cụ
study-from-here = Từ thế cờ này
study-whole = Cả bản nghiên cứu
study-play-on = Chơi với máy
study-practise = Luyện các biến này
study-promote = Đặt làm biến chính
study-cut = Xóa từ đây
study-cut-text = Việc này xóa { $count } nước cùng lời bình.
study-cut-many = Việc này xóa từ { $count } nước trở lên cùng lời bình.
study-cut-undo = Bạn có thể hoàn tác cho đến khi đóng ứng dụng.
study-cut-done = Đã xóa { $count } nước.
study-set-up = Xếp thế cờ
study-merge = Gộp bản khác vào
study-turn = Xoay
study-mirror = Lật
study-shift-left = Dời sang trái
study-shift-right = Dời sang phải
study-shift-up = Dời lên
study-shift-down = Dời xuống
merge-about = Các biến và lời bình của nó được thêm vào bản này. Cả hai phải cùng luật và cùng thế cờ ban đầu.
merge-none = Bạn không có bản nghiên cứu nào khác về { $variant }.

## Setting up

setup-title = Xếp thế cờ
setup-brush = Đặt
setup-turn = Bên đi
setup-clear = Xóa hết
setup-how = Chạm một điểm để đặt quân, chạm lần nữa để nhấc ra.
setup-how-new = Chạm để đặt hoặc nhấc quân. Thế cờ sẽ mở đầu một bản nghiên cứu mới, còn bản này vẫn được giữ.
setup-over = Ở thế cờ này ván đã kết thúc.
setup-other-turn = Với những quân này, trong ván thật sẽ không phải lượt của { $name }. Bạn vẫn có thể nghiên cứu.
setup-uneven = { $one } có { $first } quân và { $two } có { $second } quân, điều không ván nào dẫn tới. Bạn vẫn có thể nghiên cứu.

## The engine

engine-off = Tắt
engine-best = Nước hay
engine-vcf = VCF
engine-vct = VCT
engine-about-four = Máy đánh giá từng cột.
engine-about-five = VCF là thắng bằng các đường bốn liên tục. VCT được dùng cả đường ba và các đòn dọa khác.
engine-thinking = Đang nghĩ…
engine-seeking = Đang tìm { $kind } cho { $name }…
engine-found = { $name } có { $kind }.
engine-none = Không tìm thấy { $kind } cho { $name }.
engine-gave-up = Đã hết thời gian tìm. { $name } vẫn có thể có { $kind }.
engine-add = Thêm biến này vào bản nghiên cứu
study-line-added = Biến này đã có trong bản nghiên cứu.

## The explorer

explorer-no-games = Chưa ván nào đi đến thế cờ này.
explorer-total = Số ván: { $games }. { $one } thắng { $first }, { $two } thắng { $second }, hòa { $draws }.
explorer-studies = Trong các bản nghiên cứu của bạn
explorer-elsewhere = Ở chỗ khác trong bản này
explorer-unsearched = Số bản quá lớn hoặc quá hỏng nên không tìm được: { $count }.
explorer-games = Các ván
explorer-add = Thêm các nước của ván này vào bản nghiên cứu
explorer-search = Kỳ thủ hoặc giải đấu
explorer-source = Lấy ván từ
explorer-everything = Mọi nơi

## Practising

drill-open = Hãy tìm nước của { $name } theo bản nghiên cứu.
drill-right = Đúng. Tiếp theo { $name } đi gì?
drill-wrong = Bản nghiên cứu không có nước đó. Hãy thử lại.
drill-done = Bạn đã đi hết biến. Số lần sai: { $misses }.
drill-hints = Gợi ý: { $count }.
drill-again = Lần nữa

## In and out

study-format-json = Giữ mọi thứ.
study-format-sgf = Cho hầu hết chương trình Gomoku và Renju. Giữ các biến, lời bình và dấu.
study-format-lib = Cho RenLib, trên bàn 15×15. Những gì không chứa được sẽ được báo sau.
diagram-title = Sơ đồ để in
diagram-from = Từ nước { $number }
diagram-unnumbered = Không
diagram-restart = Đếm từ 1
diagram-coordinates = Tọa độ
diagram-crop = Cắt gọn
diagram-save = Lưu { $format }

## Notices

news-study-opened = Đã mở bản nghiên cứu: { $title }. Số nước: { $size }.
news-study-kept = Các biến và lời bình của ván được giữ trong một bản nghiên cứu.
news-study-left-out = Một bản nghiên cứu đã bị bỏ: { $title } { $cause }
news-study-deleted = Đã xóa: { $title }
news-merged = Đã gộp. Số nước mới: { $added }.
merged-lost = Số nhãn và dấu bị bỏ vì điểm đó đã có sẵn: { $lost }.
news-collected = Số ván trong bộ sưu tập { $title }: { $games }.
collected-skipped = Số ván không đọc được: { $skipped }.
collected-partial = Phần còn lại của tệp chưa được nhập.
study-show = Xem

## Errors

error-no-study = Không có bản nghiên cứu nào trên bàn.
error-study-not-found = Mục đó không còn trong Thư viện.
error-at-start = Đây là chỗ bắt đầu của bản nghiên cứu.
error-no-edit = Không có thay đổi nào để hoàn tác.
error-no-undone-edit = Chưa có thay đổi nào được hoàn tác.
error-cannot-turn = Bàn cờ này không xoay được.
error-nothing-to-practise = Bản nghiên cứu không có nước nào từ đây.
error-move-refused = { $cause }
error-too-many-nodes = Một bản nghiên cứu chứa tối đa { $max } nước.
error-comment-too-long = Một lời bình chứa tối đa { $max } byte.
error-label-too-long = Một nhãn chứa tối đa { $max } ký tự.
error-leaves-board = Thứ ở { $cell } sẽ ra ngoài bàn cờ.
error-other-start = Hai bản nghiên cứu không bắt đầu từ cùng một thế cờ với cùng bộ luật.
error-line-does-not-fit = Biến này không còn khớp với chỗ cũ.
