## Why a hinted move is good

reason-wins = { $moves ->
    [1] It wins at once.
   *[other] It wins in { $moves } moves, whatever the defence.
}
reason-only-move = It is the only legal move.
reason-holds-out = Every move loses, but this one holds out longest.
reason-sacrifice = Gives up { $gives }, then { $how ->
    [carry] carries
    [squeeze] squeezes
   *[both] takes
} { $takes }.
reason-takes = { $how ->
    [carry] Carries { $carried }.
    [squeeze] Squeezes { $squeezed }.
   *[both] Carries { $carried } and squeezes { $squeezed }.
}
reason-only-defence = Every other move loses.
reason-escapes = Stops a threat to { $count } of your pieces.
reason-threatens = Threatens to take { $count }.
reason-safe = A solid move that gives nothing away.
reason-best = It leads to the best position.

## Review

verdict-good = good
verdict-forced = the only move
verdict-inaccuracy = an inaccuracy
verdict-mistake = a mistake
verdict-blunder = a blunder
review-played = { side } plays { $played }
review-verdict = { $played }: { $verdict }.
review-turning-point = Turning point! { $played }: { $verdict }.
review-better = Better was { $best }.
review-better-wins = Better: { $best } wins in { $moves ->
    [1] one move
   *[other] { $moves } moves
}.
review-proven = { side } can win in { $moves ->
    [1] one move
   *[other] { $moves } moves
}.
review-unfinished = The game stops here.
review-progress = Reviewing the game: { $done } of { $all }
review-chart = Who was winning, move by move
review-count-blunder = { $count ->
    [one] 1 blunder
   *[other] { $count } blunders
}
review-count-mistake = { $count ->
    [one] 1 mistake
   *[other] { $count } mistakes
}
review-count-inaccuracy = { $count ->
    [one] 1 inaccuracy
   *[other] { $count } inaccuracies
}
review-no-errors = no mistakes
review-won-all-along = { side } had a forced win from the start, and never let it slip.
review-previous = Previous
review-next = Next
review-next-mistake = Mistakes
review-try-again = Try again
review-first = Go to the start
review-analyse = Analyse this position

## One of the player’s own mistakes, as a task

exercise-worst = { $played } was your worst mistake.
exercise-mistake = { $played } was a mistake.
exercise-costs = { $count ->
    [one] The reply { $reply } costs you a piece.
   *[other] The reply { $reply } costs you { $count } pieces.
}
exercise-loses = { side } can win with { $reply }.
exercise-behind = { $reply } puts { side } on top.
exercise-lets-go = { $reply } lets { side } back in.
exercise-drawn = It made the game a draw.
exercise-find = Find a better move.
exercise-missed = { $played } is not it. Try another move.
exercise-solved = Yes! { $played } is better.
exercise-show-why = Show me why
exercise-show-better = Show the answer

## The board editor

editor-title = Board editor
editor-how = Blue { $blue }, Red { $red }. Tap a point to change it, or drag a piece.
editor-too-few = A position has 16 pieces: add { $count } more. Tap a point to change it.
editor-too-many = A position has 16 pieces: remove { $count }. Tap a point to change it.
editor-no-pieces = { $side } has no piece, so the game is already over.
editor-no-move = { $side } has no move, so the game is already over.
editor-turn = To move
editor-text = The position as text
editor-bad-text = Write five ranks and the side to move: rrrrr/r.r.r/...../b.b.b/bbbbb b
editor-bad-piece = “{ $sign }” is not a piece: write b, r, or a dot for an empty point.
editor-no-turn = End with the side to move: b for Blue, r for Red.
editor-not-open = { $point } can’t be open: it must be empty, between two enemy pieces, and within reach.
editor-clear = Clear
editor-reset = Reset
editor-play-on = Play
editor-analyse = Analyse

## Playing on from a position

lineup-title = Play from here
lineup-role = You play
lineup-watch = Just watch
lineup-level = { side }’s level
watch-title = Two levels play
watch-pause = Pause
watch-resume = Play on
watch-paused = Paused
watch-circling = Paused: this position has come three times.
