## Opening or finding a room

room-code = Imate kod ili poveznicu?
room-code-placeholder = Šest slova i znamenki
room-find = Pronađi sobu
room-or-open = Ili otvorite sobu
room-open = Otvori sobu
room-name = Vaše ime
room-name-optional = Nije obvezno
room-code-length = Kod ima šest slova i znamenki. Možete zalijepiti i cijelu poveznicu.
room-code-character = Nijedan kod ne sadrži „{ $character }”. Provjerite ga s prijateljem.
room-code-accent = Kod nema dijakritičkih znakova. Prebacite tipkovnicu na engleski ili zalijepite kod.
room-code-no-server = Sam kod ne govori gdje je soba. Zalijepite cijelu poveznicu ili dolje upišite poslužitelj.
room-server = Poslužitelj za sobe
room-server-wrong = Upišite adresu poput example.org ili 192.168.1.5:4264.
room-server-insecure = Preglednik ovoj stranici dopušta samo poslužitelje čija adresa počinje s https://. Umjesto toga otvorite adresu samog poslužitelja.
room-no-server =
    Sobi treba poslužitelj, a javnoga nema. Na računalu u istoj Wi-Fi mreži pokrenite

    coganh serve --listen 0.0.0.0:4264

    i upišite adresu koju ispiše za telefone. Za ulazak u prijateljevu sobu dovoljna je poveznica.
room-too-many = Otvorenih soba: { $count }. Najprije jednu dovršite ili zatvorite.
room-elsewhere = Ova je soba na drugom poslužitelju: { $server }.
room-go-there = Idi onamo
room-open-in-app = Otvori u aplikaciji

## The invitation

room-title = Soba { $code }
room-invite = Pozovite prijatelja
room-waiting = Čeka se prijatelj…
room-qr = QR kod poveznice
room-loopback = Ova poveznica radi samo na ovom računalu. Za igru preko Wi-Fi mreže zaustavite coganh i pokrenite „coganh serve --listen 0.0.0.0:4264”; soba će pričekati.
room-may-leave = Možete napustiti ovaj zaslon: soba čeka na početnom zaslonu.
room-you-play = { $side ->
    [blue] Igrate plavima
   *[red] Igrate crvenima
}
room-no-clock = Bez sata
room-close = Zatvori sobu
room-copy = Kopiraj
room-share = Podijeli
room-share-play = Zaigraj Cờ Gánh sa mnom: { $link }
room-share-watch = Gledaj ovu partiju igre Cờ Gánh: { $link }
room-invited = Prijatelj vas poziva na partiju
room-invited-by = { $name } vas poziva na partiju
room-how-to-play = Kako se igra
room-join = Igraj

## The game

room-away = nije na vezi
room-mover-away = Na potezu je { $name }, ali trenutačno nije na vezi
room-watching = Na potezu je { $name }. Vi gledate.
room-full = Netko je drugi zauzeo mjesto.
room-take-back = Vrati potez
room-accept = Prihvati
room-decline = Odbij
room-offers-draw = { $name } nudi remi.
room-offers-take-back = { $name } moli za vraćanje poteza.
room-offers-rematch = { $name } želi revanš.
room-offered-draw = Ponudili ste remi.
room-offered-take-back = Zamolili ste za vraćanje poteza.
room-offered-rematch = Ponudili ste revanš.
room-declined = { $name } odbija.
room-declined-your-move = { $name } odbija. Vaš potez.
room-call-off = Otkaži
room-call-off-question = Otkazati partiju?
room-call-off-text = Soba se zatvara. Nitko ne pobjeđuje ni ne gubi, a partija se ne sprema.
room-called-off = { $name } otkazuje partiju.
room-you-called-off = Otkazali ste partiju.
room-invite-spectators = Pozovi gledatelja
room-react = Poruka
room-says = „{ $words }”
react-hello = Bok!
react-nice-move = Lijep potez!
react-oops = Ups!
react-thanks = Hvala!
react-good-game = Dobra partija!

## Trouble

room-offline = Nema veze. Pokušavam ponovno…
room-offline-sending = Nema veze. Vaša je radnja spremljena i bit će poslana.
room-offline-short = nema veze
room-unreachable = { $server } ne odgovara. Provjerite adresu i radi li poslužitelj. Za kućni poslužitelj oba uređaja moraju biti u istoj Wi-Fi mreži, a iPhone mora aplikaciji Cờ Gánh dopustiti pristup lokalnoj mreži. Neke mreže razdvajaju telefone: tada uključite domaćinovu pristupnu točku i spojite se na nju.
room-not-found = Nijedna soba nema taj kod. Možda je pogrešno upisan ili je soba istekla.
room-another-code = Pokušaj s drugim kodom
room-expired = Ova je soba istekla.
room-closed = Ova je soba zatvorena.
room-refused = Poslužitelj je to odbio. Možda traži noviju verziju aplikacije.
room-sending = Slanje još traje. Poslužitelj još nije odgovorio.
room-server-busy = Poslužitelj je zauzet. Pokušavam ponovno…
room-server-failing = Poslužitelj trenutačno ne može spremati partije. Pokušavam ponovno…
room-outdated = Ova soba traži noviju verziju aplikacije. Ažurirajte je da biste nastavili.
room-unknown-news = Ovdje se dogodilo nešto što može prikazati samo novija verzija aplikacije.
room-rewound = Poslužitelj ima drukčiji zapis ove partije i vrijedi njegov.
room-refused-late = Partija se promijenila prije nego što je to stiglo.
room-refused-seat = Nemate mjesto u ovoj sobi.
room-refused-remarks = Između dva poteza ili nakon partije možete poslati pet ponuda i pet poruka.
room-refused-rooms = Iz vaše je mreže otvoreno previše soba. Pokušajte ponovno za sat vremena.
room-refused-codes = Iz vaše je mreže stiglo previše pogrešnih kodova. Pokušajte ponovno za deset minuta.
room-refused-length = Partija je dosegla najveću duljinu za sobu. Ponudite remi ili predajte.
room-forget = Ukloni ovu sobu
room-forget-text = Zauvijek gubite mjesto u njoj. Učinite to samo ako se njezin poslužitelj neće vratiti.
