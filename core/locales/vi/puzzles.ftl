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
