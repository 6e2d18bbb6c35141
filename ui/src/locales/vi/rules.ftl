## Caro

rules-caro = Caro
rules-about-caro = Đúng năm quân là thắng, trừ khi bị chặn hai đầu.
lesson-blocked = Năm quân bị quân đối phương chặn hai đầu thì không thắng. Mép bàn cờ không tính là chặn.
blocked-idle = Năm quân được đánh dấu không thắng vì bị chặn hai đầu.
cell-blocked = trong đường năm bị chặn hai đầu

## Passing, resigning and agreeing a draw

lesson-pass = Sau khai cuộc, người chơi được bỏ lượt. Hai lần bỏ lượt liên tiếp là hòa.
pass-draws = Bỏ lượt nữa là hòa.
ending-passes = Cả hai bên bỏ lượt
end = Kết thúc
end-title = Kết thúc ván này?
end-offer-draw = Cầu hòa
end-agree-draw = Hai bên đồng ý hòa
end-resigns = { $name } xin thua
error-not-begun = Ván cờ chưa bắt đầu.

## Opening rules

opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv-8 = Soosyrv-8
opening-taraguchi-10 = Taraguchi-10
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = Đổi màu sau nước đầu
opening-about-swap2 = Một người đặt ba quân. Người kia chọn màu, hoặc thêm hai quân và nhường lại quyền chọn.
opening-about-swap1 = Một người đặt quân đầu tiên. Người kia được đổi màu.
opening-about-pro = Đen bắt đầu ở chính giữa. Quân thứ hai của Đen phải nằm ngoài vùng 5×5 trung tâm.
opening-about-long-pro = Đen bắt đầu ở chính giữa. Quân thứ hai của Đen phải nằm ngoài vùng 7×7 trung tâm.
opening-about-rif = Một người đặt ba quân, người kia được đổi màu. Sau quân 4, Đen đề xuất hai nước thứ năm và Trắng chọn một.
opening-about-yamaguchi = Một người đặt ba quân và nêu một số, người kia được đổi màu. Sau quân 4, Đen đề xuất chừng ấy nước thứ năm và Trắng chọn một.
opening-about-soosyrv-8 = Một người đặt ba quân, người kia được đổi màu. Trắng đặt quân 4 và nêu một số không quá 8. Sau một cơ hội đổi màu nữa, Đen đề xuất chừng ấy nước thứ năm và Trắng chọn một.
opening-about-taraguchi-10 = Năm quân đầu đặt trong những ô vuông rộng dần, và sau mỗi quân người kia được đổi màu. Thay vì đặt quân 5, Đen có thể đề xuất mười nước thứ năm cho Trắng chọn.
lost-opening = luật khai cuộc, các lần đổi màu và các nước được đề xuất

## An opening's steps

task-centre = Đặt quân đầu tiên vào chính giữa.
task-inside = Đặt quân { $number } ({ $color }) trong vùng { $side }×{ $side }.
task-outside = Đặt quân { $number } ({ $color }) ngoài vùng { $side }×{ $side }.
task-anywhere = Đặt quân { $number } ({ $color }) ở đâu cũng được.
task-swap = Giữ màu hay đổi màu? { $color } đi tiếp.
task-ten = Giữ { $color } và đặt quân 5, đổi màu, hoặc đề xuất mười nước.
task-count = Đen phải đề xuất mấy nước thứ năm? Sau đó bên kia được đổi màu.
task-offer = Đề xuất nước thứ năm ({ $number }/{ $count }). Trắng sẽ chọn một.
task-pick = Chọn một điểm có số làm quân 5 của Đen.
opening-counting = { $name } đang nêu số nước thứ năm.
opening-offering = { $name } đang đề xuất các nước thứ năm.
opening-picking = { $name } đang chọn một nước thứ năm.
choice-keep = Giữ { $color }
choice-swap = Đổi màu
count-fewer = Bớt
count-more = Thêm
action-offer-ten = Đề xuất 10
action-offer = Đề xuất { $cell }
action-fifths = Yêu cầu { $count } nước
did-keep-first = { $name } giữ Đen
did-keep-second = { $name } giữ Trắng
did-swap-first = { $name } đổi sang Đen
did-swap-second = { $name } đổi sang Trắng
done-keep-first = Đã giữ Đen
done-keep-second = Đã giữ Trắng
done-swap-first = Đã đổi sang Đen
done-swap-second = Đã đổi sang Trắng
did-offer-ten = { $name } chọn đề xuất mười nước
did-offer = { $name } đề xuất { $cell }
did-fifths = { $name } yêu cầu { $count } nước thứ năm
done-offer-ten = Đã chọn đề xuất mười nước
done-offer = Đã đề xuất { $cell }
done-fifths = Đã yêu cầu { $count } nước thứ năm
tap-again-offer = Chạm lần nữa để đề xuất { $cell }
cell-offered = nước thứ năm được đề xuất số { $number }
error-opening-unavailable = { $opening } cần bàn trống và một bộ luật có khai cuộc này.
error-outside-zone = { $cell } nằm ngoài vùng được đánh dấu.
error-inside-zone = { $cell } quá gần trung tâm: quân này phải ở ngoài vùng { $side }×{ $side }.
error-count-expected = Hãy nêu số nước thứ năm trước.
error-offer-expected = Số nước thứ năm Đen còn phải đề xuất: { $left }.
error-already-offered = { $cell } đã được đề xuất rồi.
error-equivalent-offer = Do đối xứng, { $cell } và { $twin } là cùng một nước.
error-not-offered = { $cell } không được đề xuất. Hãy chọn một điểm có số.

## The 26 openings, with the Sino-Vietnamese readings of their Japanese names

opening-is = Khai cuộc: { $name }
named-d1 = Kansei (Hàn Tinh)
named-d2 = Keigetsu (Khê Nguyệt)
named-d3 = Sosei (Sơ Tinh)
named-d4 = Kagetsu (Hoa Nguyệt)
named-d5 = Zangetsu (Tàn Nguyệt)
named-d6 = Ugetsu (Vũ Nguyệt)
named-d7 = Kinsei (Kim Tinh)
named-d8 = Shōgetsu (Tùng Nguyệt)
named-d9 = Kyūgetsu (Khâu Nguyệt)
named-d10 = Shingetsu (Tân Nguyệt)
named-d11 = Zuisei (Thụy Tinh)
named-d12 = Sangetsu (Sơn Nguyệt)
named-d13 = Yūsei (Du Tinh)
named-i1 = Chōsei (Trường Tinh)
named-i2 = Kyōgetsu (Hiệp Nguyệt)
named-i3 = Kōsei (Hằng Tinh)
named-i4 = Suigetsu (Thủy Nguyệt)
named-i5 = Ryūsei (Lưu Tinh)
named-i6 = Ungetsu (Vân Nguyệt)
named-i7 = Hogetsu (Phố Nguyệt)
named-i8 = Rangetsu (Lam Nguyệt)
named-i9 = Gingetsu (Ngân Nguyệt)
named-i10 = Myōjō (Minh Tinh)
named-i11 = Shagetsu (Tà Nguyệt)
named-i12 = Meigetsu (Danh Nguyệt)
named-i13 = Suisei (Tuệ Tinh)
