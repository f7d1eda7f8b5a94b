## Clocks that are set freely

clock-free = Sami postavite sat
clock-free-line = Minute i sekunde po potezu: 7+3.
clock-other = Protivnikov sat
clock-same = Isti
clock-wrong = Upišite ga kao 7+3: od 1 do { $most } minuta i do { $most } sekundi.
clock-odds = vi { $own }, protivnik { $other }

## The lobby

lobby = Predvorje
lobby-line = „Bilo koja partija” prihvaća najbolji otvoreni izazov ili stvara novi. Ime na izazovu vide svi na ovom poslužitelju.
lobby-challenges = Otvoreni izazovi
lobby-empty = Trenutačno nitko ne čeka.
lobby-any-game = Bilo koja partija
lobby-challenge = Novi izazov
lobby-list = Objavi
lobby-waiting = Čeka se protivnik…
lobby-stay = Predvorje prikazuje vaš izazov dok ste na ovom zaslonu.

## A new tournament

tournaments = Turniri
tournaments-text = Za prijavu skenirajte QR kod turnira ili upišite njegov kod pod „{ home-friend }”.
tournament-new = Novi turnir
tournament-name = Ime
tournament-title-field = Naziv turnira
tournament-system = Sustav
tournament-swiss = Švicarski
tournament-swiss-line = Sastaju se igrači s istim brojem bodova. Mogu se prijaviti i oni koji kasne.
tournament-round-robin = Kružni
tournament-round-robin-line = Svatko igra sa svakim, što je prikladno za najviše desetak igrača.
tournament-rounds = Broj kola
tournament-rounds-wrong = Upišite broj od 1 do { $most }.
tournament-two-games = Dvije partije po kolu
tournament-two-games-line = Plavi su u prednosti. U dvije partije svatko ih ima jednom.
tournament-open = Otvori turnir
tournament-too-many = Turnira u kojima sudjelujete: { $count }. Najprije jedan mora završiti.

## Playing in one

tournament-title = Turnir { $code }
tournament-entering = Prijave su otvorene · igrača: { $count }
tournament-playing = Kolo { $round } od { $last } · ploča u igri: { $count }
tournament-between = Završeno je kolo { $round } od { $last }
tournament-over = Turnir je završen.
tournament-rule = Nema vraćanja poteza ni savjeta. Partija je remi kad se pozicija pojavi treći put ili nakon po 50 poteza bez uzimanja.
tournament-scan = Skenirajte za igru ili upišite kod:
tournament-enter = Prijavi se
tournament-name-needed = Najprije upišite ime, da vas protivnici mogu pronaći.
tournament-wait = Vaša sljedeća ploča otvorit će se sama.
tournament-your-board = Ploča { $board }, protivnik: { $name }.
tournament-wooden-board = Igrajte na pravoj ploči za stolom { $board }, protivnik: { $name }. Zatim javite rezultat organizatoru.
tournament-place = Kolo { $round } · ploča { $board }
tournament-your-bye = U ovom ste kolu slobodni.
tournament-you-are-out = Ne igrate u sljedećim kolima.
tournament-ruled = Organizator je upisao rezultat vaše partije.
tournament-to-board = Idi na svoju ploču
tournament-lobby = Igraj prijateljsku partiju
tournament-withdraw = Istupi iz turnira
tournament-come-back = Vrati u turnir
tournament-withdrawn = izvan turnira
tournament-have-pass = Nastavi s drugog uređaja
tournament-have-pass-text = Prijavili ste se na drugom uređaju? Zatražite propusnicu od organizatora, pa vaši bodovi i partija prelaze ovamo.
tournament-pass = Propusnica

## Standings and boards

tournament-players = Igrači
tournament-standings = Poredak
tournament-points = Bodovi
tournament-wins = Pobjede
tournament-tie-breaks = Ispod svakog imena: { $names }
tournament-direct-encounter = Kod jednakog broja bodova najprije odlučuju međusobne partije.
tournament-boards = Ploče i rezultati
tournament-round = Kolo { $round }
tournament-earlier = Prethodno kolo
tournament-later = Sljedeće kolo
tournament-bye = slobodno kolo
tournament-no-result = Još bez rezultata
tournament-watch = Gledaj partiju

## Running one

tournament-organiser = Za organizatora
tournament-projector = Otvori prikaz za projektor
tournament-start-round = Pokreni kolo { $round }
tournament-play-too = Prijavi i sebe
tournament-hand-over = Vodi s drugog uređaja
tournament-dismiss = Oduzmi ulogu drugim uređajima ({ $count })
tournament-pass-text = Na drugom uređaju skenirajte ovo ili otvorite turnir i upišite kod pod „{ tournament-have-pass }”. Vrijedi jednom, unutar { $minutes } minuta. Ne prikazujte ga na projektoru.
tournament-export-standings = Spremi poredak (CSV)
tournament-export-games = Spremi sve partije
tournament-export-round = Spremi partije ovog kola
tournament-finish = Završi turnir sada
tournament-finish-text = Više se ne može igrati nijedno kolo. Rezultate i dalje možete ispraviti.
tournament-add = Dodaj igrača
tournament-add-text = Za nekoga bez telefona, tko igra na pravoj ploči. Rezultate upisujete vi.
tournament-name-taken = Netko već ima to ime. Dodajte početno slovo prezimena.
tournament-rename = Promijeni ime
tournament-other-phone = Premjesti na drugi telefon
tournament-game = Partija
tournament-won = Pobjeđuje { $name }
tournament-absent = Nedolazak: { $name }
tournament-both-absent = Nitko nije došao
tournament-undo-result = Poništi upisani rezultat

## What a server refuses

tournament-not-found = Nijedan turnir nema taj kod. Možda je istekao.
tournament-refused = To nije učinjeno
tournament-refused-role = To može samo organizator.
tournament-refused-pass = Propusnica je pogrešna, iskorištena ili prestara. Zatražite novu od organizatora.
tournament-refused-entered = Ovaj uređaj već pripada jednom igraču. Uzmite drugi ili neka taj igrač najprije istupi.
tournament-refused-full = Nema više mjesta. Započeti kružni turnir ima mjesto samo ako je u svakom kolu netko slobodan.
tournament-refused-few = Ostalo je premalo igrača za kolo.
tournament-refused-open = Još nemaju sve partije rezultat.
tournament-refused-pairing = Dvoje bi se igrača moralo ponovno sastati ili bi netko dvaput bio slobodan. Završite turnir ili primite novog igrača.
