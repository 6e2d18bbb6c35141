# Machine-made translation of ../en/coach.ftl.

screen-review = Rückblick
screen-practice = Lernen
screen-puzzle = Rätsel
back = Zurück
review = Rückblick
review-progress = Auswertung läuft … { $done } von { $total }
review-start = Der Anfang
review-move = { $number }. { $name }: { $place }
review-waiting = Der Coach sieht sich die Partie noch an.
review-how = Geh die Partie Zug für Zug durch oder probiere auf dem Brett einen eigenen Zug aus.
review-graph = Wer nach jedem Zug besser stand
review-at-start = Das ist der Anfang der Partie.
review-at-end = Das ist der letzte Zug.
review-no-key-move = Kein Zug hat diese Partie gedreht.
review-cannot-retry = Geh zu einem Fehler oder Ausrutscher, um es noch einmal zu versuchen.
turning-point = Wendepunkt
place-column = Spalte { $column }
cell-proof = zeigt den Grund
error-nothing-to-review = In dieser Partie wurde noch nicht gezogen.
error-no-line = Zu diesem Zug gibt es keine Variante.
error-no-puzzle = Hier gibt es kein Rätsel.
error-puzzle-over = Dieser Versuch ist vorbei. Mit „Neustart“ bekommst du einen neuen.

review-previous = Zurück
review-next = Weiter
review-key-move = Wende
review-retry = Nochmal
review-play-on = Ab hier

verdict-opening = Eröffnung
verdict-best = Optimal
verdict-good = Gut
verdict-inaccuracy = Ungenau
verdict-slip = Ausrutscher
verdict-subtle = Knifflig
verdict-mistake = Fehler
verdict-already-lost = Zu spät
verdict-about-already-lost = Der Coach hat keinen Zug gefunden, der die Partie noch gerettet hätte.
verdict-about-opening = Teil der Swap2-Eröffnung.
verdict-about-best = Der Coach hat nichts Besseres gefunden.
verdict-about-good = Ein solider Zug.
verdict-about-inaccuracy = Das verschenkt wohl ein wenig, aber nicht die Partie.
verdict-about-subtle = Eine tiefe Suche findet einen besseren Zug, doch einen einfachen Grund gibt es nicht. Mach dir nichts draus.
standing-proven = Bewiesen: { $standing }
standing-estimated = Geschätzt: { $standing }
standing-win =
    { $moves ->
        [one] { $name } kann in einem Zug gewinnen
       *[other] { $name } kann in { $moves } Zügen gewinnen
    }
standing-draw = Remis bei bestem Spiel
standing-chance = { $chance } für { $name }

reason-missed-win =
    { $moves ->
        [1] { $mover } hätte mit { $place } sofort gewinnen können.
       *[other] { $mover } hätte mit { $place } einen Sieg in { $moves } Zügen erzwingen können.
    }
reason-unblocked-line = { $other } drohte mit { $place } zu gewinnen, und dieser Zug verhindert das nicht.
reason-under-winning-cell = Diese Scheibe liegt direkt unter dem Gewinnfeld von { $other } ({ $place }).
reason-open-three =
    So bekommt { $other } mit { $place } einen beidseitig offenen Dreier { $along ->
        [bottom-row] in der untersten Reihe
        [diagonal] auf einer Diagonale
       *[row] in einer Reihe
    }.
reason-unblocked-three = Der offene Dreier von { $other } bleibt stehen: { $place } macht daraus einen offenen Vierer.
reason-double-threat = So kann { $other } mit { $place } zwei Drohungen zugleich aufstellen, und nur eine lässt sich abwehren.
reason-deciding-threat = So bleibt { $other } eine Drohung in { $place }, Reihe { $row }. Sie entscheidet die Partie, wenn sich das Brett füllt.
reason-forcing-run =
    { $game ->
        [four] Beginnend mit { $place } muss jeder Zug von { $other } geblockt werden, bis es nicht mehr geht: Sieg in { $moves }.
       *[five] Beginnend mit { $place } gewinnt { $other } durch eine Serie von Vierern in { $moves } Zügen.
    }
reason-threat-sequence = Beginnend mit { $place } stellt { $other } eine Drohung nach der anderen auf und gewinnt in { $moves } Zügen.
reason-forbidden-trap = { $other } kann einen Vierer bilden, der nur mit { $place } zu blocken wäre, und dieser Punkt ist für { $mover } verboten.
reason-forbidden-move = { $place } war für { $mover } verboten, deshalb verliert dieser Zug sofort.

line-show-refutation = Warum?
line-show-better = Besserer Zug
line-refutation = So wird es bestraft
line-better = Ein besserer Zug
line-own = Deine eigene Variante
line-better-about = Besser war { $place }: { $standing }.
line-reply = Am besten ist jetzt { $place }: { $standing }.
line-leave = Zurück zur Partie

me-finished = Beendete Partien
me-streak = Siege in Folge
me-best-streak = Beste Serie
me-puzzles = Gelöste Rätsel
me-won = Gewonnen
me-drawn = Remis
me-lost = Verloren
me-no-results = Spiel eine Partie gegen den Computer oder online zu Ende, dann siehst du hier deine Ergebnisse.
me-mistakes = Deine häufigsten Fehler
me-reviewed =
    { $count ->
        [0] Der Rückblick auf eine Computer- oder Online-Partie verrät sie dir.
        [one] Aus 1 ausgewerteten Partie.
       *[other] Aus { $count } ausgewerteten Partien.
    }
kind-missed-win = Sieg übersehen
kind-unblocked-line = Reihe nicht geblockt
kind-under-winning-cell = Unter ein Gewinnfeld gespielt
kind-open-three = Offenen Dreier zugelassen
kind-unblocked-three = Offenen Dreier ignoriert
kind-double-threat = Doppeldrohung zugelassen
kind-deciding-threat = Entscheidende Endspieldrohung zugelassen
kind-forcing-run = Serie zwingender Züge zugelassen
kind-threat-sequence = Kette von Drohungen zugelassen
kind-forbidden-trap = In die Falle eines verbotenen Punkts geraten
kind-forbidden-move = Auf verbotenen Punkt gesetzt

banner-mistakes-due =
    { $count ->
        [one] Einer deiner Fehler liegt zum Üben bereit.
       *[other] { $count } deiner Fehler liegen zum Üben bereit.
    }
banner-review-loss = Willst du sehen, wo deine letzte Partie gekippt ist?
banner-untried-game =
    { $game ->
        [four] Vier in einer Reihe hast du noch nicht ausprobiert.
       *[five] Fünf in einer Reihe hast du noch nicht ausprobiert.
    }
banner-first-puzzle = Rätsel schärfen deinen Blick für den Sieg.
banner-go-mistakes-due = Üben
banner-go-review-loss = Ansehen
banner-go-next-level = Spielen
banner-go-untried-game = Probieren
banner-go-first-puzzle = Losrätseln
