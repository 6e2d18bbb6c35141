# Machine-made translation of ../en/online.ftl.

online-host-title = In diesem Netzwerk hosten
online-host-about = Wer im selben WLAN ist, scannt einen Code und spielt im Browser mit, ganz ohne Installation.
online-host = Partie hosten
online-join-title = Bei Freunden mitspielen
online-join-about = Füge den Link ein, den du bekommen hast, oder gib Server und Raumcode ein.
online-join = Beitreten
online-server-title = Server nutzen
online-server-about = Offene Räume, Zuschauer und Wertungen, auf deinem Server oder dem deines Vereins.
online-choose-server = Server wählen
online-other-server = Anderer Server
online-connect = Verbinden
online-connect-to = Mit { $server } verbinden
online-connecting = Verbinde …
online-disconnect = Trennen
online-link-or-server = Link oder Server
online-server = Server
online-code = Raumcode
online-code-unless-link = Raumcode (mit Link nicht nötig)
online-resuming-title = Zurück zu deiner Partie
online-resuming-text = Dein Platz bleibt reserviert. Die Partie geht weiter, sobald der Server antwortet.
online-give-up-seat = Platz aufgeben

online-as-guest = { $name }, als Gast
online-as-account = Angemeldet als { $name }
online-create = Raum erstellen
online-join-by-code = Mit Code beitreten
online-rooms = Offene Räume
online-rooms-loading = Suche Räume …
online-no-rooms-title = Noch keine offenen Räume
online-no-rooms-text = Erstelle einen, dann sehen ihn hier alle, oder tritt einem privaten Raum mit seinem Code bei.
online-room-of = Raum von { $name }
online-guest-named = { $name } (Gast)
online-watch = Zuschauen

online-room-title = Titel (optional)
online-room-description = Beschreibung (optional)
online-listed = Raum in der Liste zeigen
online-listed-about = Sonst ist er nur per Link oder Code erreichbar.
online-starter-host = Ich
online-starter-opponent = Gegner
online-starter-random = Zufall
online-clock = Bedenkzeit
online-no-clock = Ohne Uhr
online-minutes = { $count } min
online-increment = Zuschlag pro Zug
online-time-control = { $time } + { $increment } s
online-starts-random = Das Los entscheidet, wer beginnt
online-starts-joiner = Wer beitritt, beginnt
online-starts-you = Du beginnst
online-starts = { $name } beginnt

online-invite = Lade jemanden ein
online-invite-spectators = Zuschauer einladen
online-waiting = Warte auf einen Gegner …
online-scan-hosted = Einfach im selben WLAN diesen Code scannen oder den Link öffnen. Das geht in jedem Browser.
online-scan = Einfach diesen Code scannen oder den Link öffnen, im Browser oder in Inarow.
online-qr = QR-Code des Links
online-copy = Link kopieren
online-copied = Link kopiert.
online-copy-failed = Der Link ließ sich nicht kopieren. Er ist markiert, damit du ihn selbst kopieren kannst.
online-address = Falls der Link nicht aufgeht, versuch eine andere Adresse
online-no-network = Dieses Gerät ist in keinem Netzwerk. Verbinde dich mit einem WLAN oder starte einen Hotspot.
online-close-room = Raum schließen
online-stop-hosting = Hosten beenden

online-takeback = Rücknahme
online-draw = Remis
online-resign = Aufgeben
online-leave = Gehen
online-guest = Gast
online-away = Verbindet neu …
online-gone = Gegangen
online-time-left = Restzeit
online-spectators = { $count } Zuschauer
online-watching = Du schaust zu.
online-line-down = Die Verbindung ist weg. Ein neuer Versuch läuft.
online-seat-kept = Dein Platz bleibt reserviert.
online-opponent-away = { $name } verbindet sich neu.
online-opponent-back = { $name } ist wieder da.
online-opponent-left = { $name } ist gegangen.
online-claim-in = { $name } verbindet sich neu. In { $time } kannst du den Sieg beanspruchen.
online-claim-now = { $name } ist nicht zurückgekommen. Du kannst warten oder den Sieg beanspruchen.
online-claim = Sieg beanspruchen
online-abandoned = { $name } hat die Partie verlassen
online-offer-takeback = { $name } bittet um Rücknahme.
online-offer-draw = { $name } bietet Remis an.
online-offer-rematch = { $name } möchte eine Revanche.
online-offered-takeback = Du hast um Rücknahme gebeten.
online-offered-draw = Du hast Remis angeboten.
online-offered-rematch = Du hast eine Revanche vorgeschlagen.
online-accept = Annehmen
online-decline = Ablehnen
online-withdraw = Zurückziehen
online-declined = { $name } hat abgelehnt.
news-draw-declined = Der Computer lehnt das Remis ab.
online-offer-stands = Ein Angebot wartet noch auf Antwort.
online-resign-title = Partie aufgeben?
online-resign-text = { $name } gewinnt. Eine Revanche kannst du trotzdem vorschlagen.
online-leave-title = Partie verlassen?
online-leave-text = Wenn du jetzt gehst, verlierst du die Partie.
online-leave-hosting-text = Wenn du jetzt gehst, verlierst du die Partie und beendest das Hosten.
online-keep-playing = Weiterspielen

online-account = Online-Konto
online-account-about = Ein Konto auf einem Server speichert deine Bilanz und eine Wertung für jedes der beiden Spiele. Als Gast kannst du immer spielen.
online-account-offline = Deine Bilanz liegt auf { $server }.
online-show-record = Meine Bilanz zeigen
online-account-busy = Du bist gerade zu Besuch in einem Raum oder hostest einen. Sobald du ihn verlässt, ist dein Konto wieder hier.
online-register = Registrieren
online-log-in = Anmelden
online-log-out = Abmelden
online-change-password = Passwort ändern
online-delete-account = Konto löschen
online-delete-warning = Das löscht dein Konto und deine Wertungen endgültig vom Server. Die Partien in deiner Bibliothek bleiben.
online-account-name = Name
online-password = Passwort
online-current-password = Aktuelles Passwort
online-new-password = Neues Passwort
online-show-password = Passwort zeigen
online-password-advice = Mindestens { $min } Zeichen. Ein vergessenes Passwort kann nur zurücksetzen, wer den Server betreibt.
online-password-changed = Das Passwort ist geändert. Deine anderen Geräte sind abgemeldet.
online-account-deleted = Das Konto ist gelöscht.
online-rating = Wertung
online-deviation = ± { $deviation }
online-games = Partien
online-wins = Siege
online-draws = Remis
online-rating-about = Gewertet wird nach Glicko-2. Es zählen nur Partien zwischen zwei Konten.
online-recent = Letzte Partien
online-no-recent = Hier erscheinen die Partien, die du auf diesem Server zu Ende spielst.
online-against = Gegen { $name }
online-deleted-player = ein gelöschtes Konto
online-won = Gewonnen
online-lost = Verloren
online-drawn = Remis

guest-invited = Du bist zum Spielen eingeladen
guest-name-missing = Gib zuerst deinen Namen ein.
guest-welcome = Einer Partie beitreten
guest-about = Wähle einen Namen und spiel los, ganz ohne Installation.
guest-play = Spielen
guest-play-here = Hier spielen
guest-thanks = Danke fürs Mitspielen

error-online = Das hat online nicht geklappt.
error-cannot-host = Das Hosten ließ sich nicht starten: { $detail }
error-seat-gone = Der Raum wurde geschlossen.
online-error-bad-address = Das ist weder ein Link noch eine Serveradresse.
online-error-bad-room-code = Ein Raumcode hat acht Zeichen, Buchstaben und Ziffern.
online-error-insecure-password = Die Verbindung zu diesem Server ist unverschlüsselt, deshalb wird kein Passwort gesendet. Du kannst als Gast spielen.
online-error-request-too-long = Das ist zu lang zum Senden.
online-error-offline = Gerade besteht keine Verbindung.
online-error-unreachable = Der Server antwortet nicht. Prüfe die Adresse und ob du im richtigen Netzwerk bist.
online-error-bad-certificate = Das Zertifikat des Servers ist nicht vertrauenswürdig.
online-error-bad-server = Der Server hat etwas gesendet, das nicht stimmen kann. Die Verbindung wurde deshalb getrennt.
online-error-unknown = Der Server hat das abgelehnt.
online-error-unsupported-protocol = Der Server und diese Inarow-Version passen nicht zusammen. Eines von beiden braucht ein Update.
online-error-bad-opening = Diese Regeln haben diese Eröffnung nicht.
online-error-too-fast = Zu viele Versuche. Probier es in { $seconds } s noch einmal.
online-error-busy = Der Server ist voll. Probier es später noch einmal.
online-error-replaced = Du hast dich in einem anderen Fenster oder auf einem anderen Gerät verbunden.
online-error-bad-text =
    { $field ->
        [name] Ein Name braucht { $min } bis { $max } Zeichen, und keines darf unsichtbar sein.
        [password] Ein Passwort braucht { $min } bis { $max } Zeichen, und keines darf unsichtbar sein.
        [title] Ein Titel darf bis zu { $max } Zeichen haben, aber keine unsichtbaren.
       *[description] Eine Beschreibung darf bis zu { $max } Zeichen haben, aber keine unsichtbaren.
    }
online-error-bad-clock = Diese Bedenkzeit bietet der Server nicht an.
online-error-no-such-room = Kein Raum hat diesen Code. Vielleicht wurde er geschlossen.
online-error-room-full = Der Raum ist voll.
online-error-in-room = Du bist noch in einem Raum. Verlass ihn zuerst.
online-error-not-seated = Das können nur die beiden, die spielen.
online-error-not-your-turn = Du bist nicht dran.
online-error-stale-move = Dieser Zug kam zu spät.
online-error-cannot-offer = Das kannst du erst nach dem nächsten Zug wieder anbieten.
online-error-no-offer = Dieses Angebot gilt nicht mehr.
online-error-cannot-claim = Du kannst den Sieg noch nicht beanspruchen.
online-error-guests-only = Auf diesem Server gibt es keine Konten: Alle spielen als Gast.
online-error-name-taken = Dieser Name ist schon vergeben.
online-error-wrong-password = Name oder Passwort ist falsch.
online-error-not-logged-in = Melde dich zuerst an.
online-error-token-revoked = Du wurdest abgemeldet. Melde dich neu an, um dein Konto zu nutzen.

## Finding a game

pairing-title = Gegner finden
pairing-looking = Gegner wird gesucht…
pairing-about = Die Partie beginnt, sobald jemand mit ähnlicher Stärke dasselbe spielen möchte.
guest-find = Kein Code? Partie finden
guest-needs-code = Hier brauchst du den Raumcode. Frag die Person, die dich eingeladen hat.
phrases-title = Etwas sagen
phrases-mute = Ausblenden, was andere sagen
phrase-said = { $name }: { $phrase }
phrase-hello = Hallo!
phrase-good-luck = Viel Glück!
phrase-nice-move = Guter Zug!
phrase-oops = Hoppla!
phrase-good-game = Gute Partie!
phrase-thanks = Danke!

## Away from the board, and cut off from it

online-your-game = Online-Partie
online-to-board = Zum Brett
online-no-answer = Keine Antwort
online-stranded = Vielleicht geht die Partie nicht weiter. Du kannst warten oder gehen.
online-resigned-offline = Du hast aufgegeben. Das wird gesendet, sobald die Verbindung zurück ist.
online-plays-as-account = Du bist auf diesem Server angemeldet und spielst daher als { $name }.
error-password-unconfirmed = Die Verbindung ist abgebrochen; vielleicht wurde das Passwort geändert. Wenn du abgemeldet bist, probier zuerst das neue.
online-error-code-without-server = Das ist ein Raumcode. Gib auch den Server an oder füge den ganzen Link ein.
