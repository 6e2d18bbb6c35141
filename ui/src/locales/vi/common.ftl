## Words used throughout

close = Đóng
cancel = Hủy
dismiss = Bỏ qua
menu = Trình đơn
places = Các mục
notices = Các thông báo
notice = Thông báo
notice-read = Đọc hết thông báo
seconds = { $count } giây
screen-home = Chơi
screen-game = Ván cờ
screen-online = Online
screen-me = Tôi
screen-library = Thư viện
screen-settings = Cài đặt

## The games

game-four = Nối bốn
game-five = Nối năm
game-about-four = Thả quân và xếp bốn quân thẳng hàng.
game-about-five = Caro, Gomoku và Renju trên bàn gỗ.
rules = Luật
rules-four = Nối bốn
rules-freestyle = Tự do
rules-standard = Chuẩn
rules-renju = Renju
rules-about-freestyle = Năm quân liền nhau trở lên là thắng.
rules-about-standard = Đúng năm quân mới thắng; sáu quân trở lên thì không.
rules-about-renju = Trên bàn 15×15. Đen có điểm cấm để ván cờ cân bằng.
size = { $width }×{ $height }
variant = { $rules } { $width }×{ $height }
color-disc-first = Đỏ
color-disc-second = Vàng
color-stone-first = Đen
color-stone-second = Trắng

## Players

player-you = Bạn
player-computer = Máy
player-number = Kỳ thủ { $number }
player-at-level = { $name } (cấp { $level })
versus = { $one } đấu { $two }
level = Cấp độ của máy
level-number = Cấp { $level }

## Home

tagline = Xếp quân thẳng hàng: với người bên cạnh, với máy hoặc trực tuyến.
resume = Chơi tiếp ván cờ

## Settings

settings-look = Giao diện
settings-play = Khi chơi
settings-games = Các ván của bạn
setting-theme = Chế độ màu
theme-system = Hệ thống
theme-light = Sáng
theme-dark = Tối
setting-text-size = Cỡ chữ
setting-language = Ngôn ngữ
language-system = Theo hệ thống
setting-contrast = Tương phản cao
setting-sound = Âm thanh
setting-haptics = Rung
setting-numbers = Đánh số nước trên bàn cờ
setting-threats = Đánh dấu ô dọa
setting-threats-about = Cho thấy nơi một bên sắp hoàn thành một đường.
setting-think = Thời gian nghĩ của cấp 8
backup-about = Bản sao lưu chứa các ván, nghiên cứu, tiến độ và cài đặt trong một tệp, nhưng không chứa bộ sưu tập. Khôi phục chỉ thêm phần còn thiếu, không làm mất gì.
back-up = Sao lưu
restore = Khôi phục
about = Inarow là phần mềm tự do, không có quảng cáo và chỉ kết nối đến nơi bạn yêu cầu.
version = Phiên bản { $version }.

## The keyboard

keys-title = Phím tắt
keys-move = Di chuyển trên bàn cờ
keys-play = Đi vào đó
keys-column = Thả vào một cột
keys-paste = Dán một ván cờ
keys-review = Xem lại từng nước
keys-ends = Về đầu hoặc đến cuối
keys-list = Danh sách này
key-control = Ctrl
key-enter = Enter
key-home = Home
key-end = End
