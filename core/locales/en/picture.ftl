## A position as a PNG, and a game as a GIF

picture = Share as a picture
picture-share-position = Share position (PNG)
picture-share-game = Share game (GIF)
picture-drawing-position = Drawing the position…
picture-drawing-game = The position is ready. Drawing the game…
picture-ready = The position and the game are ready.
picture-too-long = The position is ready. A GIF holds at most { $most } moves by each side, and this game is longer.
picture-player = { $count ->
    [0] { $name } has no pieces.
   *[other] { $name } has pieces on { $points }.
}
