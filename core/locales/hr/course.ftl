## “Beat the Dragon”. core/src/learn/course/claims.rs proves what these texts say.

course = Pobijedite Zmaja
course-line = Naučite dokazanu pobjedu Plavog.
course-text = Po standardnim pravilima Plavi uvijek može pobijediti. Protiv ovog plana Zmaj ima šest partija, svaku na oba krila. Vježbe pokrivaju svaki njihov potez.
course-final = Igrajte protiv Zmaja
course-final-line = Prava partija, vi ste Plavi.
chapter-title = { $chapter ->
    [finish] Završnica
    [net] Mreža
    [traps] Daj pa uzmi
    [calm] Zatišje
    [storm] Oluja
   *[opening] Prvi potezi
}
chapter-idea = { $chapter ->
    [finish] Crveni je gotovo uhvaćen i nikad nema više od četiri poteza. Prebrojite slobodne točke svake crvene skupine i oduzmite ih. U pet od šest partija zadnji je potez chẹt. Svaka najbrža pobjeda je točna.
    [net] Imate deset ili više figura, pa ne žurite. Većina vaših poteza ništa ne uzima, nego Crvenom samo oduzima prostor. Crveni nikad nema više od sedam poteza.
    [traps] Gánh je obvezan, pa Crvenom možete birati potez. U svakoj vježbi vaš tihi potez tjera Crvenog da nosi. U sljedeća dva poteza uzimate figure natrag.
    [calm] Vodite i ništa ne morate dati. Nijedan od ovih poteza ne dopušta Crvenom da nosi, pa Crveni ništa ne uzima. Iskoristite vrijeme da razmjestite figure.
    [storm] Većina poteza uzima figure, a većina je poteza Crvenog iznuđena. Ne brojite figure: možete pasti na četiri. Kad oluja prođe, imate ih više od Crvenog.
   *[opening] Počnite s c2c3, što pobjeđuje u najviše 40 poteza. Nijedan prvi potez ne pobjeđuje brže. Ako vam odgovor Crvenog ne daje gánh, pomaknite figuru s c1 naprijed, na krilo suprotno od njegova poteza.
}

## Drills

drill-title = { $game }. partija, potezi { $first }–{ $last }
drill-due = Treba ponoviti
drill-due-later = ✓ Položena, vraća se sutra
drill-learned = ✓ Naučena
drill-next = Sljedeća vježba
drill-idea = Ideja ovog poglavlja
drill-to-board = Na ploču
drill-recall = Igrajte po sjećanju. Preostalo poteza: { $moves }
drill-compels = Crveni tada mora nositi.
drill-astray = To nije potez iz ovog plana.
drill-followed = To je put. Sada ga odigrajte bez strelica.
drill-slipped = Stigli ste uz pomoć ili pogrešku, pa će se ova vježba vratiti.
drill-passed-for-now = Točno! Sutra se vraća još jednom.
drill-passed = Točno! Ovu znate.
drill-show = Pokaži mi
drill-from-memory = Po sjećanju
drill-mirror = Drugo krilo
