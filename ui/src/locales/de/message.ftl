message-which-way = Spiele per Nachricht mit Freunden in der Ferne, als Gastgeber mit Freunden in deinem WLAN und mit einem Verein auf seinem Server.
message-title = Per Nachricht spielen
message-about = Schicke jeden Zug mit einem beliebigen Messenger, wann immer du Zeit hast. Ohne Server und ohne Konto.
message-invite = Jemanden einladen
message-friend = Freund
message-friend-name = Name des Freundes
message-address = Webadresse für Links
message-address-about = Wo Inarow im Browser läuft. Ohne Adresse werden Partien per Nachricht als Codes verschickt.
message-address-bad = Die Adresse muss mit https:// oder http:// beginnen, darf keine Leerzeichen enthalten und höchstens 200 Zeichen lang sein.

message-waiting = Du bist gefragt
message-not-sent = Nicht gesendet
message-send = Senden
message-send-move = Jetzt senden
message-or-undo = Vertippt? Nimm zurück.
message-send-invitation = Lade jetzt ein
message-friend-starts = Dein Freund beginnt.
message-send-last = Sende den letzten Link, damit dein Freund es auch sieht.
message-wait = Öffne hier die Antwort.
message-link = Link
message-move-first = Mach zuerst deinen Zug.
message-paste = Einfügen
message-paste-title = Nachricht einfügen
message-paste-label = Nachricht, Link oder Code deines Freundes
message-open = Öffnen

message-send-title = An deinen Freund senden
message-share = Stellung teilen
message-how = Verschicke das mit einem beliebigen Messenger.
message-copy = Kopieren
message-copied = Kopiert. Füge es jetzt im Chat mit deinem Freund ein.
message-copy-by-hand = Kopieren ging nicht. Markiere den Text oben und kopiere ihn.
message-done = Fertig
message-code-how = Füge das in Inarow ein:
message-text-position = Sieh dir diese Stellung an.
message-text =
    { $kind ->
        [invited] { $game }: Spielst du mit mir?
        [rematch] { $game }: Revanche?
        [resigned] { $game }: Ich gebe auf. Du gewinnst!
        [ended] { $game }: Hier ist der letzte Zug.
       *[moved] { $game }: Du bist dran!
    }

news-link-opened =
    { $finding ->
        [own] Das ist dein eigener Link. Schicke ihn deinem Freund.
        [repeated] Diesen Link hast du schon geöffnet. Hier ist die Partie.
        [old] Dieser Link ist alt. So steht die Partie jetzt.
        [ended] Diese Partie ist schon vorbei. Schicke deinem Freund deinen letzten Link.
        [second-answer] Noch jemand hat auf deine Einladung geantwortet. Jeder hat eine eigene Partie.
       *[unknown] Diese Partie war nicht auf diesem Gerät und wurde hinzugefügt. War der Link nicht für dich, lösche sie.
    }
message-doubt-title = Hast du das gespielt?
message-doubt = Dieser Link macht Zug { $number } für dich, und dieses Gerät kennt den Zug nicht. Übernimm ihn nur, wenn du ihn selbst gemacht hast, etwa auf einem anderen Gerät.
message-doubt-accept = Ja, das war ich
message-doubt-keep = Nein, Partie behalten

error-message-game-on = Der Coach hält sich aus einer Partie per Nachricht heraus, bis sie vorbei ist.
error-friends-turn = Dein Freund ist am Zug.
error-send-first = Schicke deinem Freund zuerst deinen Link.
error-already-sent = Ein gesendeter Zug lässt sich nicht zurücknehmen.
error-not-answered = Noch hat niemand geantwortet. Du kannst die Partie in der Bibliothek löschen.
error-not-by-message = Die Partie auf dem Brett ist keine Partie per Nachricht.
error-not-in-message-game = Das geht in einer Partie per Nachricht nicht.
error-no-link = In diesem Text ist kein Link oder Code von Inarow.
error-link-damaged = Dieser Link ist abgeschnitten oder verändert. Kopiere ihn ganz, oder lass ihn dir noch einmal schicken.
error-link-illegal = Die Partie in diesem Link verstößt gegen die Regeln. Nichts wurde geändert.
error-link-newer = Dieser Link stammt von einem neueren Inarow. Aktualisiere die App, um ihn zu öffnen.
error-several-links = Dieser Text enthält mehrere Links. Füge nur den neuesten ein.
error-link-for-another = Dieser Link gehört zur Partie eines anderen. Ist es doch deine, lösche deine Partie aus derselben Einladung und öffne ihn noch einmal.
error-link-rewrites = Dieser Link ändert Zug { $number }, der schon gespielt ist. Deine Partie bleibt, wie sie ist.
error-link-game-unreadable = Die Datei dieser Partie ist nicht lesbar, deshalb wurde der Link nicht geöffnet.
