story-steps = Schritt { $step } von { $steps }
story-next = Weiter
story-back = Schritt zurück
story-again = Von vorn
story-title-decided = Die Entscheidung
story-decided =
    { $standing ->
        [poor] { $mover } stand schlecht, und Zug { $number } besiegelte es.
       *[open] Mit Zug { $number } hat { $mover } die Partie verloren.
    }
story-title-turned = Die Wende
story-turned = Mit Zug { $number } kippt die Partie wohl gegen { $mover }.
story-title-lost-from-start = Ein schwerer Anfang
story-lost-from-start = Bei perfektem Spiel gewinnt { $other } von hier an, und { $other } gab den Sieg nie her. Kein Zug hätte { $mover } gerettet: Fang nächstes Mal selbst an.
story-title-no-error = Kein klarer Fehler
story-no-error = Der Coach hat keinen einzelnen Zug gefunden, mit dem { $mover } verloren hat.
story-title-overlooked = Übersehen
story-overlooked = Zug { $number } hat es { $other } leicht gemacht.
story-title-attack = Der Angriff
story-attack = Ab Zug { $number } stellte { $other } { $threats } Drohungen nacheinander auf. { $mover } musste antworten und kam zu nichts anderem.
story-title-built = Die Gewinnlinie
story-built =
    { $wait ->
        [1] Nach Zug { $number } fehlte dieser Linie nur noch { $spot }. { $other } bekam das Feld gleich in der nächsten Runde.
       *[other] Ab Zug { $number } fehlte dieser Linie nur noch { $spot }. { $other } konnte warten und bekam das Feld { $wait } Runden später.
    }
story-title-two-threats = Kein Ausweg
story-two-threats = { $other } konnte mit { $place } oder mit { $end } gewinnen. { $mover } konnte nur eines blocken.
story-title-stacked = Kein Ausweg
story-stacked = { $mover } musste in { $place } blocken, und das öffnete das Gewinnfeld von { $other } direkt darüber.
story-title-forbidden-block = Kein Ausweg
story-forbidden-block = Nur { $place } hätte den Vierer von { $other } geblockt, und dieser Punkt war für { $mover } verboten.
story-title-not-blocked = Der fehlende Block
story-not-blocked = { $other } stand vor dem Sieg, und { $mover } hätte mit { $place } noch blocken können.
story-title-no-safe-move = Keine sicheren Züge mehr
story-no-safe-move = { $mover } musste ziehen, und jede freie Spalte öffnete ein Gewinnfeld für { $other }.
story-title-opened = Das Feld darüber
story-opened = { $mover } spielte direkt unter das Gewinnfeld von { $other } in { $spot }, obwohl es einen sichereren Zug gab.
story-title-ended = Das Ende
story-ended =
    { $ending ->
        [resignation] { $mover } gab auf.
        [time] { $mover } überschritt die Zeit.
        [forbidden-move] { $mover } spielte einen verbotenen Punkt.
       *[abandonment] { $mover } verließ die Partie.
    } { $standing ->
        [won] Auf dem Brett hätte { $mover } den Sieg erzwingen können!
        [drawn] Auf dem Brett stand es noch unentschieden.
        [open] Auf dem Brett sah die Partie noch offen aus.
        [poor] Auf dem Brett stand { $mover } wohl schlecht.
       *[lost] Die Partie war nicht mehr zu retten.
    }
story-title-last-chance = Die letzte Chance
story-last-chance =
    Mit { $place } im Zug { $number } { $standing ->
        [won] hätte { $mover } bei bestem Spiel gewonnen.
        [drawn] hätte { $mover } ein Unentschieden halten können.
        [poor] hätte { $mover } noch kämpfen können, wenn auch schwer.
       *[open] wäre { $mover } im Spiel geblieben, soweit der Coach sieht.
    }
story-title-resistance = Der beste Widerstand
story-resistance = Die Partie war ohnehin verloren. Aber im Zug { $number } hätte { $place } { $moves } Züge länger gehalten, und { $other } hätte fehlgreifen können.
story-title-fought-well = Gut gekämpft
story-fought-well = { $mover } hielt etwa so lange durch, wie es überhaupt ging.
story-title-missed-win = Ein verpasster Sieg
story-missed-win =
    Vorher, im Zug { $number }, hätte { $mover } mit { $place } { $moves ->
        [1] sofort
       *[other] in { $moves } Zügen
    } gewinnen können.
story-title-drifted = Wo es schwierig wurde
story-drifted = Ab Zug { $number } wurde es für { $mover } wohl schwierig. Der Coach findet { $place } besser.
