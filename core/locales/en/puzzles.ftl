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

## Themes and strengths

puzzle-defence = Defence
puzzle-hold = { side } is in danger. Find the only move that holds
puzzle-falls = That loses by force, within three moves.
puzzle-held = Every other move loses.
themes = Themes and strengths
themes-line = Your first try at each of the last 20 puzzles of a theme counts, wherever you met it. It takes five to tell.
themes-practise = Practise: { $theme }
theme-about = { $theme ->
    [double-carry] Carry two pairs at once.
    [squeeze] Take a group’s last free point.
    [trap] Force a gánh, and take more back.
   *[defence] Find the only move that holds.
}
theme-tally = Solved { $solved } of { $all }.
theme-weak = Weak
theme-fair = Fair
theme-strong = Strong

## The rush

rush = Three-minute rush
rush-rules = Solve as many puzzles as you can in three minutes. They get harder, there are no hints, and the third wrong move ends the rush.
rush-best = Best: { $score }
rush-tally = { $solved } right · { $missed }/{ $most } wrong
rush-end = End the rush
rush-over = The rush is over.
rush-record = A new best score!
rush-again = Again

## The player’s own mistakes

mistakes = My mistakes
mistakes-line = These are the worst mistakes in your latest games, as the review judges them. One that you miss comes back.
mistakes-none = No mistakes yet. Finish a game, and look here again.
mistakes-searching = Looking through your games: { $count } to go…
mistakes-tally = { $open } to solve, and { $solved } solved.
mistakes-row = Move { $number }: { $played }

## The player’s own puzzles

make = Make a puzzle
make-proving = Looking for a forced win…
make-kept = Proven! { $task }. It is now in My puzzles.
make-no-win = This is no puzzle: { side } has no forced win within { $moves } moves.
make-all-win = This is no puzzle: every move wins.
make-many-wins = This is a win, but it has too many lines to work out as a puzzle.
make-no-room = This is a puzzle, but you have { $count } already. Delete one in My puzzles.
puzzle-too-slow = That does not win in { $moves ->
    [1] one move.
   *[other] { $moves } moves.
}
own-puzzle = My puzzle
own-puzzles = My puzzles
own-puzzles-line = Choose “Make a puzzle” in the board editor, a review or an analysis. The app proves the win, and keeps it here.
own-set-up = Set up a position
own-delete-question = Delete this puzzle for good?
