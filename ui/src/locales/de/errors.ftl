# Machine-made translation of ../en/errors.ftl.

error-bad-command = Die App hat diese Anfrage nicht verstanden: { $detail }
error-internal = In der App ist etwas schiefgegangen. Deine Partien bleiben erhalten.
error-no-game = Auf dem Brett ist keine Partie.
error-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
error-nothing-to-redo = Es wurde kein Zug zurückgenommen.
error-game-not-over = Die Partie ist noch nicht zu Ende.
error-computers-turn = Der Computer ist dran.
error-no-computer = In dieser Partie spielt der Computer nicht mit.
error-no-person = Eine Partie braucht mindestens einen Menschen.
error-live-game = Während einer Online-Partie sind Tipps und Analyse aus.
error-game-not-found = Diese Partie ist nicht mehr in der Bibliothek.
error-name-too-long = Ein Name darf höchstens { $most } Zeichen haben.

error-game-over = Die Partie ist zu Ende.
error-off-board = { $cell } liegt außerhalb des Bretts.
error-no-such-column = Es gibt keine Spalte { $column }.
error-column-full = Spalte { $column } ist voll.
error-occupied = { $cell } ist besetzt.
error-floating = Unter { $cell } liegt nichts.
error-forbidden =
    { $cell } ist für Schwarz verboten: Das ergäbe { $foul ->
        [overline] sechs oder mehr in einer Reihe
        [double-four] zwei Vierer
       *[double-three] zwei offene Dreier
    }.
error-cannot-pass = Passen ist hier nicht erlaubt.
error-choice-expected = Wähle zuerst eine Farbe.
error-choice-unavailable = Das steht nicht zur Wahl.
error-too-many-moves = Eine Partie darf höchstens 1.000 Züge haben.
error-setup-off-board = Der Stein auf { $cell } in der Startstellung liegt außerhalb des Bretts.
error-setup-repeated = In der Startstellung liegen zwei Steine auf { $cell }.
error-setup-floating = In der Startstellung liegt nichts unter der Scheibe auf { $cell }.
error-setup-both-won = In der Startstellung haben schon beide Seiten eine Gewinnreihe.
error-swap2-unavailable = Swap2 geht nur auf leerem Brett, mit den Regeln Freistil, Standard oder Caro.
error-unknown-rules = „{ $name }“ ist kein bekanntes Regelwerk.
error-bad-size =
    { $min ->
        [15] { $rules } wird nur auf { $min }×{ $max } gespielt, nicht auf { $width }×{ $height }.
       *[other] { $rules } wird nicht auf { $width }×{ $height } gespielt: Jede Seite muss { $min } bis { $max } lang sein.
    }
error-not-square = Fünf in einer Reihe braucht ein quadratisches Brett, nicht { $width }×{ $height }.

error-disk-full = Der Speicher ist voll.
error-file-missing = Die Datei gibt es nicht.
error-file-denied = Das System verweigert den Zugriff.
error-not-a-file = Das ist keine gewöhnliche Datei.
error-file-failed = Das System meldet: { $detail }
error-empty-input = Es gibt nichts zu lesen.
error-unknown-format = Das ist keine Partie. Inarow öffnet eigene Partien und Backups, Zugfolgen, Links, psq, SGF, RenLibs lib und pos, bdt, rif, sav und PlayOK-Text.
error-is-backup = Das ist das Backup einer ganzen Bibliothek. Öffne es als Datei.
error-file-too-large = Der Inhalt ist größer als die erlaubten { $max } Bytes.
error-too-deep = Der Inhalt ist tiefer verschachtelt als die erlaubten { $max } Ebenen.
error-too-many-games = Es sind mehr als die erlaubten { $max } Partien enthalten.
error-too-many-stones = Die Startstellung hat mehr als die erlaubten { $max } Steine.
error-truncated = Der Inhalt bricht mitten in einer Partie ab.
error-bad-text = Zeile { $line }: „{ $text }“ gehört nicht in dieses Format ({ $format }).
error-damaged = Der Inhalt ist beschädigt: { $detail }
error-newer-version = Der Inhalt stammt aus einer neueren Inarow-Version (Format { $version }).
error-other-game = Diese SGF-Datei gehört zu einem anderen Spiel (GM { $kind }).
error-unreadable-size = „{ $text }“ ist keine Brettgröße, auf der Inarow spielt.
error-cells-expected = Spaltennummern gelten für Vier in einer Reihe; { $rules } braucht Punkte wie h8.
error-bad-variant = { $cause }
error-bad-setup = { $cause }
error-bad-setup-point = Der Stein „{ $text }“ in der Startstellung liegt nicht auf dem Brett.
error-late-setup = Nach Zug { $number } werden Steine hinzugefügt oder entfernt; die Startstellung muss vor den Zügen stehen.
error-bad-point = Zug { $number }: „{ $text }“ liegt nicht auf dem Brett.
error-out-of-turn = Zug { $number }: Dieselbe Farbe zieht zweimal.
error-illegal-move = Zug { $number }: { $cause }
error-cannot-hold-four = Dieses Format ({ $format }) unterstützt Vier in einer Reihe nicht.
error-cannot-hold-pass = Dieses Format ({ $format }) unterstützt kein Passen.
error-cannot-hold-setup = Dieses Format ({ $format }) unterstützt diese Startstellung nicht.
error-not-backup = Das ist kein Backup einer Inarow-Bibliothek.
error-newer-backup = Das Backup stammt aus einer neueren Inarow-Version (Format { $version }).
error-bad-entry = Partie { $number } im Backup: { $cause }
error-backup-truncated = Das Backup bricht vorzeitig ab. Gefundene Partien: { $found }.
error-backup-miscounted = Das Backup ist unvollständig. Erwartete Partien: { $expected }; gefunden: { $found }.
error-backup-too-large = Ein Backup fasst höchstens { $max } Partien.
error-backup-io = Das System meldet: { $detail }
