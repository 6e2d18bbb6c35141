practice-mistakes = Deine Fehler
practice-no-mistakes = Sieh dir eine Partie im Rückblick an. Fehler, die du hättest sehen können, kommen hier als Rätsel wieder.
practice-next-due = Alles geschafft. Nächstes Rätsel: { $date }
practice-none-due = Fürs Erste alles geschafft.
practice-find-game = Partie durchgehen
practice-set = { $count } Rätsel, jedes mit bewiesenem Sieg
practice-solved = { $solved } von { $total } gelöst
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
puzzle-own = Aus deiner Partie
puzzle-number = Rätsel { $number } · { $grade }
puzzle-how = Jeder Zug, der zum Ziel führt, zählt.
goal-win =
    { $moves ->
        [1] { $color } zieht und gewinnt sofort.
       *[other] { $color } zieht und gewinnt in { $moves } Zügen.
    }
goal-quick-win =
    { $moves ->
        [1] { $color } zieht und gewinnt sofort.
       *[other] { $color } zieht und gewinnt in höchstens { $moves } Zügen.
    }
goal-keep-win = { $color } zieht und hält den Sieg fest.
goal-defend = { $color } zieht und wehrt die Gefahr ab.
goal-hold = { $color } zieht und vermeidet die Niederlage.
puzzle-right = Richtig. Weiter so
puzzle-left =
    { $moves ->
        [1] Jetzt mach den Sack zu.
       *[other] Noch { $moves } Züge bis zum Sieg.
    }
puzzle-solved = Gelöst!
puzzle-returns = Es kommt später wieder, damit es auch sitzt.
puzzle-failed = Nicht ganz
puzzle-refutation = Darauf folgt { $moves }.
puzzle-solution = Lösung
puzzle-again = Nochmal
puzzle-skip = Auslassen
puzzle-next = Nächstes Rätsel
puzzle-back = Zurück zum Rückblick
