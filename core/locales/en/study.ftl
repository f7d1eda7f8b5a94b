## The analysis board

analysis-title = Analysis
analysis-best = Best for { side }: { $best }.
analysis-wins = Wins in { $moves }
analysis-draws = Draw
analysis-loses = Loses in { $moves }
analysis-proven = { $value } · proven
analysis-chance = { $percent }% · estimated
analysis-line = Best line ({ $value }): { $line }
analysis-legend = Each value is for the side to move, and 50% is a draw. A proven win or loss may come sooner.
analysis-start = The start
analysis-menu = More
analysis-comment = Comment
analysis-promote = Promote this variation
analysis-make-main = Make this the main line
analysis-to-main = Back to the main line
analysis-last = Go to the end
analysis-delete = Delete from this move
analysis-delete-question = { $count ->
    [1] Delete this move and its comment?
   *[other] Delete these { $count } moves, with their comments?
}
sharing = Share…
analysis-save = Save as a study

## Studies

study = Study
study-board = Analysis board
studies = My studies
studies-none = Save an analysis, and it stays here with its variations and comments.
studies-recent = Recent analyses
studies-recent-line = The last { $count } are kept. Save one as a study to keep it for good.
study-default-name = Study of { $date }
study-name = Name
study-name-cut = Only the first { $count } characters are kept.
study-save = Save
study-rename = Rename
study-open = Open
study-save-file = Save as a file
study-delete-question = Delete this study for good?
study-import = Import a study
study-import-label = A study or a game as text
study-add = Add study
study-unreadable = This study can’t be opened
study-several = This text holds { $count } games. Give one at a time.
study-no-move-to-vary = Line { $line }: a variation must follow the move that it stands for.
study-scattered = The moves are not in the order of play. Paste the study alone, without what was written round it.
study-full = This study is full
study-too-many-moves = A study may have at most { $thousands },000 moves.
study-too-many-comments = A study may have at most { $kilobytes } kB of comments.
studies-full = No room for another study
studies-full-text = There is room for { $count } studies, and { $megabytes } MB in all. Save one as a file, and delete it.
imported-no-room = Studies, puzzles and games with friends that found no room: { $count }. Delete some, and import the file again.

## The opening explorer

explorer = Opening explorer
explorer-exact = { side } to move. Every value is exact.
explorer-end = The exact values end here. The analysis board goes on.
explorer-results = { $whose ->
    [own] You played it
   *[other] You faced it
}: won { $won }, drawn { $drawn }, lost { $lost }.
explorer-legend = { $rules ->
    [traditional] The values are for best play by both sides, without the draws by repetition and by 50 quiet moves.
   *[standard] The values are for best play by both sides.
}
