## A position as a PNG, and a game as a GIF

picture = Podijeli kao sliku
picture-share-position = Podijeli poziciju (PNG)
picture-share-game = Podijeli partiju (GIF)
picture-drawing-position = Crtanje pozicije…
picture-drawing-game = Pozicija je spremna. Crtanje partije…
picture-ready = Pozicija i partija su spremne.
picture-too-long = Pozicija je spremna. U GIF stane najviše { $most } poteza svake strane, a ova je partija dulja.
picture-player = { $count ->
    [0] { $name } nema figura.
   *[other] { $name } ima figure na { $points }.
}
