remark-wins = { $mover } vollendet die Linie und gewinnt.
hint-wins = Spiel hier, und du gewinnst.
remark-blocks-one = { $mover } blockt eine Drohung, aber { $other } gewinnt trotzdem mit { $place }.
hint-blocks-one = Blocke hier und hoffe: { $other } hat noch einen zweiten Weg zum Sieg.
remark-cannot-block = { $mover } darf auf { $place } nicht blocken: Der Punkt ist verboten.
hint-cannot-block = Der Block auf { $place } ist verboten, also hält nichts { $other } auf.
remark-ignores = { $mover } blockt nicht, also gewinnt { $other } mit { $place }.
hint-ignores = Jetzt hält nichts mehr { $other } auf.
remark-must-open = { $mover } hat keinen sicheren Zug mehr und muss das Gewinnfeld von { $other } öffnen.
hint-must-open = Es gibt keinen sicheren Zug mehr: Jede Spalte hilft { $other }.
remark-opens = { $mover } spielt direkt unter das Gewinnfeld von { $other }.
hint-opens = Der Coach sieht keinen Weg, { $other } aufzuhalten.
remark-two-threats = { $mover } stellt zwei Drohungen zugleich auf. { $other } kann nur eine abwehren.
remark-two-threes = { $mover } stellt zwei Drohungen zugleich auf.
hint-two-threats = Spiel hier: zwei Drohungen zugleich.
remark-blocks-and-threatens = { $mover } blockt, und der Block droht zugleich selbst.
hint-blocks-and-threatens = Blocke { $other } hier. Damit drohst du auch selbst.
remark-blocks = { $mover } muss blocken, mit { $played }.
hint-blocks =
    Blocke hier: { $other } hat { $game ->
        [four] drei
       *[five] vier
    } in einer Reihe.
remark-starts-run = { $mover } beginnt eine Serie von Drohungen, die in { $moves } Zügen gewinnt.
hint-starts-run = Fang hier an und drohe immer weiter: Du gewinnst in { $moves } Zügen.
remark-threatens =
    { $mover } bildet { $game ->
        [four] drei in einer Linie
       *[five] einen Vierer
    } und droht mit { $place } zu gewinnen.
hint-threatens = Spiel hier, dann muss { $other } blocken.
remark-blocks-three = { $mover } blockt den offenen Dreier auf { $played }.
hint-blocks-three = Blocke hier: { $other } hat einen offenen Dreier.
remark-open-three = { $mover } bildet auf { $played } einen offenen Dreier, der eine Antwort verlangt.
hint-open-three = Bilde hier einen offenen Dreier. { $other } muss antworten.
remark-prevents = { $mover } verhindert einen Angriff, der mit { $place } begänne.
hint-prevents = Verteidige hier, sonst erzwingt { $other } mit { $place } den Sieg.
remark-waiting-threat = { $mover } baut eine Drohung, die in { $spot } wartet. { $other } darf nicht darunter spielen.
hint-waiting-threat = Das baut eine Drohung, die wartet. { $other } darf nicht darunter spielen.
remark-joins = { $mover } baut auf { $played } an zwei Linien zugleich.
hint-joins = Dieser Stein stärkt zwei deiner Linien.
remark-centre = { $mover } nimmt ein Feld in der Mitte, wo die meisten Linien laufen.
hint-centre = Nimm die Mitte: Dort laufen die meisten Linien.
remark-quiet = { $mover } spielt { $played }, einen ruhigen Zug.
remark-takes-cell = { $mover } nimmt das entscheidende Feld: { $spot }.
remark-on-top = { $mover } antwortet obendrauf.
hint-quiet = Dieser ruhige Zug ist der beste, den der Coach findet.
remark-prepares = { $mover } spielt { $played } und droht, den Sieg zu erzwingen.
hint-prepares = Damit drohst du, den Sieg zu erzwingen. { $other } muss aufpassen.
remark-hinders = { $mover } spielt { $played } und stört eine Linie, die { $other } begonnen hat.
hint-hinders = Das stört eine Linie, die { $other } begonnen hat.
remark-builds = { $mover } spielt { $played } und baut an einer Linie, die noch Platz hat.
hint-builds = Das stärkt eine deiner Linien, die noch Platz hat.
remark-keeps-win = { $mover } spielt { $played } und kann in { $moves } Zügen gewinnen.
hint-keeps-win = Das hält den Sieg fest: Bei bestem Spiel gewinnst du in { $moves } Zügen.
remark-holds-out = { $mover } wehrt sich mit { $played }.
hint-holds-out = { $other } kann den Sieg erzwingen. So hältst du am besten durch.
remark-opening = { verdict-about-opening }
hint-opening =
    { $aim ->
        [color] Diese Farbe sieht mindestens so gut aus wie die andere.
        [offer] Biete deine stärksten Punkte an: Dein Gegenüber behält den schwächsten.
        [pick] Dieses Angebot sieht für { $mover } am schwächsten aus.
       *[balance] Dein Gegenüber kann noch die Farbe wählen. Halte die Stellung also ausgeglichen.
    }

teaching = Der Coach stoppt mich nach einem Fehler
teaching-about = Nimmst du die Hilfe an, gibt es für die Partie keinen Stern.
pause-allowed = Halt! Jetzt kann { $other } gewinnen.
pause-missed = Halt! Du hast einen Sieg übersehen.
pause-look = Siehst du, wo? Zeig es auf dem Brett.
pause-wrong = Nicht { $place }. Schau noch einmal.
pause-found = Ja, gut gesehen!
pause-shown = Hier ist es
pause-take-back = Zurücknehmen
pause-show = Zeig es mir
pause-carry-on = So lassen
