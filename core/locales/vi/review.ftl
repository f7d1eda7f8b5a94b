## Why a hinted move is good

reason-wins = { $moves ->
    [1] Nước này thắng ngay.
   *[other] Thắng trong { $moves } nước, đỡ cách nào cũng vậy.
}
reason-only-move = Chỉ còn nước này đi được.
reason-holds-out = Nước nào cũng thua, nhưng nước này cầm cự lâu nhất.
reason-sacrifice = Thí { $gives } quân, rồi { $how ->
    [carry] gánh
    [squeeze] chẹt
   *[both] ăn
} lại { $takes }.
reason-takes = { $how ->
    [carry] Gánh { $carried } quân.
    [squeeze] Chẹt { $squeezed } quân.
   *[both] Gánh { $carried } và chẹt { $squeezed } quân.
}
reason-only-defence = Đi nước nào khác cũng thua.
reason-escapes = Cứu { $count } quân đang bị dọa ăn.
reason-threatens = Dọa ăn { $count } quân.
reason-safe = Nước chắc chắn, không để hở.
reason-best = Nước này cho thế cờ tốt nhất.

## Review

verdict-good = nước tốt
verdict-forced = nước duy nhất
verdict-inaccuracy = nước yếu
verdict-mistake = sai lầm
verdict-blunder = sai lầm nặng
review-played = { side } đi { $played }
review-verdict = { $played }: { $verdict }.
review-turning-point = Bước ngoặt! { $played }: { $verdict }.
review-better = Nên đi { $best }.
review-better-wins = Nên đi { $best }, thắng trong { $moves } nước.
review-proven = { side } có thể thắng trong { $moves } nước.
review-unfinished = Ván cờ dừng ở đây.
review-progress = Đang phân tích: { $done }/{ $all } nước
review-chart = Bên nào ưu thế qua từng nước
review-count-blunder = { $count } sai lầm nặng
review-count-mistake = { $count } sai lầm
review-count-inaccuracy = { $count } nước yếu
review-no-errors = không có nước sai
review-won-all-along = { side } có thế thắng ngay từ đầu và không để tuột lần nào.
review-previous = Lùi
review-next = Tiến
review-next-mistake = Nước sai
review-try-again = Thử lại
review-first = Về đầu ván
review-analyse = Phân tích thế cờ này

## One of the player’s own mistakes, as a task

exercise-worst = { $played } là nước sai nhất của bạn.
exercise-mistake = { $played } là nước sai.
exercise-costs = Bị đáp { $reply } là thiệt { $count } quân.
exercise-loses = { side } đáp { $reply } là có thế thắng.
exercise-behind = { side } đáp { $reply } là hơn thế.
exercise-lets-go = { side } đáp { $reply } là gỡ lại được.
exercise-drawn = Nước này làm ván cờ hòa.
exercise-find = Hãy tìm nước hay hơn.
exercise-missed = { $played } chưa được. Thử nước khác xem.
exercise-solved = Đúng rồi! { $played } hay hơn.
exercise-show-why = Xem vì sao
exercise-show-better = Xem đáp án

## The board editor

editor-title = Xếp cờ
editor-how = Xanh { $blue }, Đỏ { $red }. Chạm một điểm để đổi, hoặc kéo quân.
editor-too-few = Thế cờ phải có 16 quân: hãy thêm { $count } quân. Chạm một điểm để đổi.
editor-too-many = Thế cờ phải có 16 quân: hãy bớt { $count } quân. Chạm một điểm để đổi.
editor-no-pieces = { $side } không còn quân nào nên ván cờ đã kết thúc.
editor-no-move = { $side } không có nước đi nên ván cờ đã kết thúc.
editor-turn = Bên đi trước
editor-text = Thế cờ dạng chữ
editor-bad-text = Hãy ghi năm hàng rồi bên đi trước: rrrrr/r.r.r/...../b.b.b/bbbbb b
editor-bad-piece = “{ $sign }” không phải quân cờ: hãy ghi b, r, hoặc dấu chấm cho điểm trống.
editor-no-turn = Hãy ghi bên đi trước ở cuối: b là Xanh, r là Đỏ.
editor-not-open = { $point } không thể là điểm mở: nó phải trống, nằm giữa hai quân địch và đi tới được.
editor-clear = Xóa hết
editor-reset = Xếp lại
editor-play-on = Chơi
editor-analyse = Phân tích

## Playing on from a position

lineup-title = Chơi từ thế này
lineup-role = Bạn cầm quân
lineup-watch = Chỉ xem
lineup-level = Cấp của bên { side }
watch-title = Máy đấu máy
watch-pause = Tạm dừng
watch-resume = Chơi tiếp
watch-paused = Đang tạm dừng
watch-circling = Tạm dừng: thế cờ này đã lặp lại ba lần.
