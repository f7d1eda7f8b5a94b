## Why a hinted move is good

reason-wins = { $moves ->
    [1] Odmah pobjeđuje.
    [one] Pobjeđuje u { $moves } potezu, uz svaku obranu.
   *[other] Pobjeđuje u { $moves } poteza, uz svaku obranu.
}
reason-only-move = To je jedini dopušteni potez.
reason-holds-out = Svaki potez gubi, ali ovaj se najdulje drži.
reason-sacrifice = Žrtvuje { $gives }, zatim { $how ->
    [carry] nosi
    [squeeze] steže
   *[both] uzima
} { $takes }.
reason-takes = { $how ->
    [carry] Nosi { $carried }.
    [squeeze] Steže { $squeezed }.
   *[both] Nosi { $carried } i steže { $squeezed }.
}
reason-only-defence = Svaki drugi potez gubi.
reason-escapes = Spašava { $count ->
    [one] { $count } ugroženu figuru
    [few] { $count } ugrožene figure
   *[other] { $count } ugroženih figura
}.
reason-threatens = Prijeti uzeti { $count }.
reason-safe = Čvrst potez koji ništa ne poklanja.
reason-best = Vodi do najbolje pozicije.

## Review

verdict-good = dobar potez
verdict-forced = jedini potez
verdict-inaccuracy = nepreciznost
verdict-mistake = pogreška
verdict-blunder = gruba pogreška
review-played = { side } igra { $played }
review-verdict = { $played }: { $verdict }.
review-turning-point = Prekretnica! { $played }: { $verdict }.
review-better = Bolje je bilo { $best }.
review-better-wins = Bolje je bilo { $best }, uz pobjedu u { $moves }. potezu.
review-proven = { side } može pobijediti u { $moves }. potezu.
review-unfinished = Partija ovdje staje.
review-progress = Analiza partije: { $done } od { $all }
review-chart = Tko je vodio, potez po potez
review-count-blunder = { $count ->
    [one] { $count } gruba pogreška
    [few] { $count } grube pogreške
   *[other] { $count } grubih pogrešaka
}
review-count-mistake = { $count ->
    [one] { $count } pogreška
    [few] { $count } pogreške
   *[other] { $count } pogrešaka
}
review-count-inaccuracy = { $count ->
    [one] { $count } nepreciznost
    [few] { $count } nepreciznosti
   *[other] { $count } nepreciznosti
}
review-no-errors = bez pogrešaka
review-won-all-along = { side } je od početka imao dobivenu poziciju i nije je ispustio.
review-previous = Natrag
review-next = Naprijed
review-next-mistake = Pogreške
review-try-again = Ponovi
review-first = Na početak
review-analyse = Analiziraj ovu poziciju

## One of the player’s own mistakes, as a task

exercise-worst = { $played } vam je najveća pogreška.
exercise-mistake = { $played } je pogreška.
exercise-costs = Nakon { $reply } gubite { $count ->
    [one] { $count } figuru
    [few] { $count } figure
   *[other] { $count } figura
}.
exercise-loses = { side } s { $reply } može pobijediti.
exercise-behind = { side } nakon { $reply } stoji bolje.
exercise-lets-go = { side } se s { $reply } vraća u igru.
exercise-drawn = Njime je partija završila remijem.
exercise-find = Nađite bolji potez.
exercise-missed = { $played } nije rješenje. Pokušajte drugi potez.
exercise-solved = Tako je! { $played } je bolji potez.
exercise-show-why = Pokaži zašto
exercise-show-better = Pokaži rješenje

## The board editor

editor-title = Uređivač ploče
editor-how = Plavi { $blue }, Crveni { $red }. Dodirnite točku za promjenu ili povucite figuru.
editor-too-few = Pozicija ima 16 figura: dodajte još { $count }. Dodirnite točku za promjenu.
editor-too-many = Pozicija ima 16 figura: uklonite { $count }. Dodirnite točku za promjenu.
editor-no-pieces = { $side } nema figura, pa je partija već gotova.
editor-no-move = { $side } nema poteza, pa je partija već gotova.
editor-turn = Na potezu
editor-text = Pozicija kao tekst
editor-bad-text = Upišite pet redova i tko je na potezu: rrrrr/r.r.r/...../b.b.b/bbbbb b
editor-bad-piece = „{ $sign }” nije figura: upišite b, r ili točku za prazno mjesto.
editor-no-turn = Na kraju upišite tko je na potezu: b za Plavog, r za Crvenog.
editor-not-open = { $point } ne može biti otvorena: mora biti prazna, između dviju protivničkih figura i nadohvat.
editor-clear = Očisti
editor-reset = Početna
editor-play-on = Igraj
editor-analyse = Analiza

## Playing on from a position

lineup-title = Igraj odavde
lineup-role = Vi igrate
lineup-watch = Samo gledam
lineup-level = { side }: razina
watch-title = Igraju dvije razine
watch-pause = Stanka
watch-resume = Nastavi
watch-paused = Zaustavljeno
watch-circling = Zaustavljeno: ova se pozicija ponovila tri puta.
