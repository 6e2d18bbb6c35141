# Machine-made translation of ../en/tournament.ftl.

## Setting up

tournament = Turnier
tournament-organise = Turnier ausrichten
tournament-open = Turnier eröffnen
tournament-system = Wer gegen wen spielt
tournament-swiss = Schweizer System
tournament-round-robin = Jeder gegen jeden
tournament-about-swiss = Punktgleiche spielen gegeneinander, so viele Runden, wie die Zeit erlaubt. Bis zu { $count } Personen.
tournament-about-round-robin = Alle spielen einmal gegen alle. Bis zu 32 Personen.

## How it stands

tournament-players = Teilnehmende: { $count }
tournament-round = Runde { $round }
tournament-round-over = Runde { $round } ist zu Ende
tournament-final = Endstand
tournament-closed = Das Turnier ist geschlossen
tournament-your-place = Dein Platz: { $place } von { $count }.
tournament-won = Du hast das Turnier gewonnen!
tournament-corrected = Die Turnierleitung hat eines deiner Ergebnisse korrigiert. Deine Punkte: { $points }.
tournament-broken-off = Die Turnierleitung hat deine Partie beendet. Deine Punkte dafür: { $points }.
tournament-unfinished = Deine Partie wurde abgebrochen und zählt nicht.
tournament-in-play = Laufende Partien: { $count }.
tournament-needs-two = Zeig den Code. Sobald zwei dabei sind, kannst du starten.
tournament-rounds-advice = Bei so vielen reichen meist { $rounds } Runden für einen Sieger.
tournament-wait = Dein Brett öffnet sich hier, wenn die nächste Runde beginnt.
tournament-bye-swiss = Du setzt diese Runde aus und bekommst dafür einen Punkt.
tournament-bye-round-robin = Du setzt diese Runde aus.
tournament-not-playing = Du bist in der nächsten Runde nicht dabei.
tournament-removed = Die Turnierleitung hat dich aus dem Turnier genommen.

## The table and the boards. The first is in the action bar, which has room for about ten letters.

tournament-table = Tabelle
tournament-to-table = Zur Tabelle
tournament-place = Platz
tournament-entrant = Name
tournament-points = Punkte
tournament-out = Ausgestiegen
tournament-away = Offline
tournament-released = Wechselt das Gerät
tournament-ties-swiss = Ein Sieg zählt 1 Punkt, ein Remis ½. Bei Gleichstand entscheidet BH (Buchholz: die Punkte der Gegner), dann SB (Sonneborn-Berger: die Punkte der Besiegten, bei Remis die Hälfte), dann die Zahl der Siege.
tournament-ties-round-robin = Ein Sieg zählt 1 Punkt, ein Remis ½. Bei Gleichstand entscheidet SB (Sonneborn-Berger: die Punkte der Besiegten, bei Remis die Hälfte), dann die Zahl der Siege.
tournament-boards = Partien
tournament-byes = Spielfrei: { $names }

## The organiser

tournament-start = Runde { $round } starten
tournament-enter = Mitspielen
tournament-finish = Endstand zeigen
tournament-finish-text = Es gibt keine weiteren Runden, und alle sehen den Endstand. Ergebnisse kannst du weiterhin korrigieren.
tournament-close = Turnier schließen
tournament-close-text = Das entfernt das Turnier für alle. Exportiere vorher die Tabelle, wenn du sie behalten willst.
tournament-leave = Turnier verlassen
tournament-leave-text = Die bisherigen Ergebnisse bleiben in der Tabelle.
tournament-set-result = Ergebnis eintragen
tournament-stopped = Abgebrochen
tournament-breaks-off = Diese Partie läuft noch. Ein Ergebnis bricht sie ab.
tournament-neither = Kein Punkt für beide
tournament-release = Auf ein anderes Gerät wechseln
tournament-keep-device = Gerätewechsel abbrechen
tournament-release-about = Wer als Nächstes unter dem Namen { $name } beitritt, übernimmt diese Punkte und diese Partie.
tournament-remove = Aus dem Turnier nehmen
tournament-remove-about = Die bisherigen Ergebnisse bleiben in der Tabelle. Eine laufende Partie geht weiter, bis sie endet oder du ihr Ergebnis einträgst.
tournament-restore = Wieder aufnehmen
tournament-projector = Beamer
tournament-projector-link = Für einen Beamer an einem anderen Computer:
tournament-export = Tabelle exportieren

## What can go wrong

tournament-name-taken = Den Namen hat hier schon jemand. Wähl einen anderen. Bist du es auf einem neuen Gerät, bitte die Turnierleitung um den Wechsel.
online-error-no-tournament = Du bist in keinem Turnier.
online-error-not-organiser = Das kann nur die Turnierleitung.
online-error-tournament-full = Das Turnier ist voll.
online-error-tournament-over = Das Turnier ist vorbei.
online-error-round-unfinished = Eine Partie dieser Runde hat noch kein Ergebnis.
online-error-cannot-pair = Mit diesen Teilnehmenden ist keine weitere Runde möglich.
online-error-stale-order = Das Turnier hat sich inzwischen geändert.
