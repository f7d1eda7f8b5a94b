## The day's puzzles

puzzle-loading = Đang tải cờ thế… Cần có mạng, nhưng chỉ một lần.
puzzle-rules = { $rules ->
    [traditional] Luật truyền thống
   *[standard] Luật tiêu chuẩn
}
puzzle-tier = { $tier ->
    [easy] Dễ
    [medium] Vừa
   *[hard] Khó
}
puzzle-task = { side } đi trước, thắng trong { $moves } nước
puzzle-row-solved = ✓ Đã giải
puzzle-row-flawless = ✓ Giải đúng ngay lần đầu
puzzle-streak = { $days } ngày liền
puzzle-no-streak = Mỗi ngày một thế
puzzle-solve = Giải cờ thế
puzzle-practise = Luyện thêm
puzzle-practice = Luyện tập
puzzle-step = bậc { $step }/{ $steps }
puzzle-past-days = Những ngày trước
puzzle-earlier = Cũ hơn
puzzle-later = Mới hơn

## On the board

puzzle-right = Đúng rồi!
puzzle-go-on = { $moves ->
    [1] Đúng. Còn nước cuối cùng
   *[other] Đúng. Còn { $moves } nước nữa
}
puzzle-slower = Nước này cũng thắng, nhưng chậm hơn. Hãy tìm cách thắng trong { $moves } nước.
puzzle-draws = Nước này bỏ lỡ cơ hội thắng: đối phương đỡ đúng thì hòa.
puzzle-loses = Nước này bỏ lỡ cơ hội thắng: đối phương đi đúng thì bạn thua.
puzzle-hint-move = Hãy đi { $step }.
puzzle-solved = Đã giải xong!
puzzle-retry = Thử nước khác
puzzle-again = Giải lại
puzzle-next = Thế tiếp
puzzle-done = Xong

## Themes

puzzle-quiet-move = Nước êm
puzzle-trap = Bẫy mở
puzzle-sacrifice = Thí quân
puzzle-double-carry = Chầu bốn
puzzle-squeeze = Chẹt

## Themes and strengths

puzzle-defence = Phòng thủ
puzzle-hold = { side } đang nguy. Hãy tìm nước đỡ duy nhất
puzzle-falls = Nước này thua chắc, trong vòng ba nước.
puzzle-held = Đi nước nào khác cũng thua.
themes = Chủ đề, mạnh và yếu
themes-line = Mỗi chủ đề tính lần thử đầu ở 20 thế gần nhất, dù bạn gặp ở đâu. Cần ít nhất năm thế mới đánh giá được.
themes-practise = Luyện: { $theme }
theme-about = { $theme ->
    [double-carry] Gánh hai cặp cùng lúc.
    [squeeze] Bịt điểm trống cuối của một đám quân.
    [trap] Buộc gánh rồi ăn lại nhiều hơn.
   *[defence] Tìm nước đỡ duy nhất.
}
theme-tally = Đúng { $solved }/{ $all }.
theme-weak = Yếu
theme-fair = Khá
theme-strong = Mạnh

## The rush

rush = Giải nhanh ba phút
rush-rules = Giải càng nhiều thế càng tốt trong ba phút. Các thế khó dần, không có nhắc nước, và đi sai lần thứ ba là hết lượt.
rush-best = Kỷ lục: { $score }
rush-tally = đúng { $solved } · sai { $missed }/{ $most }
rush-end = Dừng lại
rush-over = Đã hết lượt.
rush-record = Kỷ lục mới!
rush-again = Chơi lại

## The player’s own mistakes

mistakes = Nước sai của tôi
mistakes-line = Đây là những nước sai nặng nhất trong các ván gần đây của bạn, theo phần xem lại. Thế nào giải sai sẽ quay lại.
mistakes-none = Chưa có nước sai nào. Hãy chơi hết một ván rồi quay lại đây.
mistakes-searching = Đang xem các ván của bạn: còn { $count } ván…
mistakes-tally = Còn { $open } thế, đã giải { $solved }.
mistakes-row = Nước { $number }: { $played }

## The player’s own puzzles

make = Tạo cờ thế
make-proving = Đang tìm cách thắng chắc chắn…
make-kept = Đã chứng minh! { $task }. Đã lưu vào Cờ thế của tôi.
make-no-win = Đây chưa phải cờ thế: { side } không có cách thắng chắc trong { $moves } nước.
make-all-win = Đây chưa phải cờ thế: nước nào cũng thắng.
make-many-wins = Thế này thắng được, nhưng có quá nhiều biến để làm thành cờ thế.
make-no-room = Đây là một thế hay, nhưng bạn đã có { $count } thế. Hãy xóa bớt trong Cờ thế của tôi.
puzzle-too-slow = Nước này không thắng được trong { $moves } nước.
own-puzzle = Cờ thế của tôi
own-puzzles = Cờ thế của tôi
own-puzzles-line = Chọn “Tạo cờ thế” khi xếp cờ, xem lại hoặc phân tích. Ứng dụng sẽ chứng minh cách thắng rồi lưu vào đây.
own-set-up = Xếp một thế cờ
own-delete-question = Xóa hẳn thế cờ này?
