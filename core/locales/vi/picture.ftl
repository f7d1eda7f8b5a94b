## A position as a PNG, and a game as a GIF

picture = Chia sẻ hình ảnh
picture-share-position = Chia sẻ thế cờ (PNG)
picture-share-game = Chia sẻ cả ván (GIF)
picture-drawing-position = Đang vẽ thế cờ…
picture-drawing-game = Đã vẽ xong thế cờ. Đang vẽ cả ván…
picture-ready = Đã vẽ xong thế cờ và cả ván.
picture-too-long = Đã vẽ xong thế cờ. Ảnh GIF chỉ chứa tối đa { $most } nước mỗi bên, mà ván này dài hơn.
picture-player = { $count ->
    [0] { $name } không còn quân nào.
   *[other] { $name } có quân ở { $points }.
}
