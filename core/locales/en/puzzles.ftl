## The day's puzzles

puzzle-loading = Fetching the puzzles… This needs a connection, but only once.
puzzle-rules = { $rules ->
    [traditional] Traditional rules
   *[standard] Standard rules
}
puzzle-tier = { $tier ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
puzzle-task = { side } wins in { $moves ->
    [1] one move
   *[other] { $moves } moves
}
puzzle-row-solved = ✓ Solved
puzzle-row-flawless = ✓ Solved at the first try
puzzle-streak = { $days ->
    [1] Streak: one day
   *[other] Streak: { $days } days
}
puzzle-no-streak = No streak yet
puzzle-solve = Solve
puzzle-practise = Practise
puzzle-practice = Practice
puzzle-step = step { $step } of { $steps }
puzzle-past-days = Past days
puzzle-earlier = Earlier
puzzle-later = Later

## On the board

puzzle-right = That’s it!
puzzle-go-on = { $moves ->
    [1] Right. Now finish it
   *[other] Right. { $moves } moves to go
}
puzzle-slower = That wins too, but more slowly. Find the win in { $moves ->
    [1] one move.
   *[other] { $moves } moves.
}
puzzle-draws = That lets the win slip: the best defence now holds a draw.
puzzle-loses = That lets the win slip: with best play you would even lose.
puzzle-hint-move = Play { $step }.
puzzle-solved = Solved!
puzzle-retry = Try another move
puzzle-again = Start again
puzzle-next = Next
puzzle-done = Done

## Themes

puzzle-quiet-move = Quiet move
puzzle-trap = Mở trap
puzzle-sacrifice = Sacrifice
puzzle-double-carry = Double gánh
puzzle-squeeze = Chẹt
