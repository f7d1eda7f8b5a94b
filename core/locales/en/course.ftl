## “Beat the Dragon”. core/src/learn/course/claims.rs proves what these texts say.

course = Beat the Dragon
course-line = Learn Blue’s proven win.
course-text = Under the Standard rules, Blue can always win. Against this plan the Dragon has six games, each on either wing. The drills cover every move of them.
course-final = Play the Dragon
course-final-line = A real game, with you as Blue.
chapter-title = { $chapter ->
    [finish] The finish
    [net] The net
    [traps] Give two, take more
    [calm] The calm
    [storm] The storm
   *[opening] The first moves
}
chapter-idea = { $chapter ->
    [finish] Red is nearly caught, and never has more than four moves. Count the free points of each red group, and take them away. In five games of the six, the last move is a chẹt. Any fastest win is right.
    [net] You have ten pieces or more, so do not rush. Most of your moves capture nothing, and only take away Red’s room. Red never has more than seven moves.
    [traps] A gánh is compulsory, so you can choose Red’s move. In each drill, a quiet move of yours makes Red carry. Within your next two moves you take pieces back.
    [calm] You are ahead, and need to give nothing away. None of these moves lets Red carry, so Red captures nothing. Use the time to bring your pieces to their places.
    [storm] Most moves capture, and most of Red’s are forced. Do not count the pieces: you may fall to four. When the storm is over you are ahead.
   *[opening] Start with c2c3, which wins in 40 moves at most. No first move wins sooner. If Red’s reply gives you no gánh, bring the piece on c1 forward, on the wing away from Red’s move.
}

## Drills

drill-title = Game { $game }, moves { $first }–{ $last }
drill-due = To play again
drill-due-later = ✓ Passed, and comes back tomorrow
drill-learned = ✓ Learned
drill-next = Next drill
drill-idea = This chapter’s idea
drill-to-board = To the board
drill-recall = { $moves ->
    [1] Play the last move from memory
   *[other] Play the next { $moves } moves from memory
}
drill-compels = Red must then carry.
drill-astray = That is not the move of this plan.
drill-followed = That is the way. Now play it without the arrows.
drill-slipped = You got there with help or a wrong move, so this drill will come back.
drill-passed-for-now = Right! It comes back once more tomorrow.
drill-passed = Right! You know this one.
drill-show = Show me
drill-from-memory = From memory
drill-mirror = Other wing
