## Storage

browser-storage-persistent = Dieser Browser hat zugesagt, deine Partien aufzubewahren.
browser-storage-evictable = Dieser Browser löscht deine Partien vielleicht irgendwann. Ein Backup sichert sie.
browser-storage-refused = Dieser Browser speichert keine Partien. Sichere sie, bevor du gehst.
browser-storage-full = Nicht gespeichert: Der Browser hat keinen Platz mehr. Neuer Versuch …

## Downloads and installing

browser-downloading = Der Computergegner wird noch geladen. Gleich geht es weiter.
browser-offline = Es ist auf diesem Gerät gespeichert und läuft auch ohne Internet.
browser-online-only = Es ist noch nicht auf diesem Gerät gespeichert und braucht zum Starten das Internet.
browser-update = Eine neue Version ist bereit. Sie startet zwischen zwei Partien.
browser-install = Auf diesem Gerät installieren
browser-install-by-hand = Zum Installieren tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“.
browser-which-way = Spiele per Nachricht mit Freunden in der Ferne und mit einem Verein auf seinem Server. Gastgeber kann nur die installierte App sein.

## When a tab cannot go on

browser-other-tab = Inarow ist in einem anderen Tab offen
browser-other-tab-about = Deine Partien sind dort. Du kannst diesen Tab schließen oder sie hierher zurückholen.
browser-play-here = Hier spielen
browser-left-unsaved = Die letzten Änderungen in diesem Tab wurden nicht gespeichert. Ein Backup bewahrt sie.
browser-failed = Etwas ist schiefgegangen
browser-failed-about = Inarow muss neu starten. Deine gespeicherten Partien sind sicher.
browser-not-loaded = Inarow konnte nicht geladen werden
browser-not-loaded-about = Prüfe deine Verbindung und versuche es noch einmal.
browser-too-old = Dieser Browser kann Inarow nicht ausführen
browser-too-old-about = Er ist zu alt, oder WebAssembly ist abgeschaltet. Aktualisiere ihn oder nimm einen anderen.
browser-reload = Neu starten
