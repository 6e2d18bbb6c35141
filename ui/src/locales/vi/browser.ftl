## Storage

browser-storage-persistent = Trình duyệt này đã cam kết giữ các ván cờ của bạn.
browser-storage-evictable = Trình duyệt này có thể xóa các ván cờ của bạn. Hãy sao lưu cho an toàn.
browser-storage-refused = Trình duyệt này không lưu ván cờ. Hãy sao lưu trước khi rời đi.
browser-storage-full = Chưa lưu được: trình duyệt đã hết chỗ. Đang thử lại…

## Downloads and installing

browser-downloading = Đối thủ máy vẫn đang được tải về. Bạn chờ một chút nhé.
browser-offline = Ứng dụng đã được lưu trên thiết bị này và chạy được khi không có mạng.
browser-online-only = Ứng dụng chưa được lưu trên thiết bị này nên cần có mạng để khởi động.
browser-update = Đã có phiên bản mới. Phiên bản này sẽ chạy vào lúc nghỉ giữa hai ván.
browser-install = Cài vào thiết bị này
browser-install-by-hand = Để cài, hãy chạm Chia sẻ rồi chọn Thêm vào Màn hình chính.
browser-which-way = Chơi với bạn ở xa qua tin nhắn, với câu lạc bộ trên máy chủ của họ. Chỉ ứng dụng đã cài mới làm chủ phòng được.

## When a tab cannot go on

browser-other-tab = Inarow đang mở ở thẻ khác
browser-other-tab-about = Các ván cờ của bạn đang ở đó. Bạn có thể đóng thẻ này hoặc đưa chúng về đây.
browser-play-here = Chơi ở đây
browser-left-unsaved = Những thay đổi mới nhất ở thẻ này chưa được lưu. Hãy sao lưu để giữ lại.
browser-failed = Đã xảy ra lỗi
browser-failed-about = Inarow cần khởi động lại. Các ván đã lưu vẫn an toàn.
browser-not-loaded = Không tải được Inarow
browser-not-loaded-about = Hãy kiểm tra kết nối rồi thử lại.
browser-too-old = Trình duyệt này không chạy được Inarow
browser-too-old-about = Trình duyệt quá cũ hoặc đã tắt WebAssembly. Hãy cập nhật hoặc dùng trình duyệt khác.
browser-reload = Khởi động lại
