## four-directions

lesson-four-directions-title = Vier Richtungen
lesson-four-directions-about = Gewinne, wenn du kannst. Blocke, wenn du musst.
lesson-four-directions-lines = Vier Scheiben in einer Linie gewinnen: senkrecht, waagerecht oder schräg in beide Richtungen.
lesson-four-directions-win = Rot hat drei Scheiben schräg. Die Raute zeigt das Feld für die vierte. So ein Feld heißt Drohung.
lesson-four-directions-block = Hier droht Gelb. Rot muss das Feld zuerst besetzen, sonst gewinnt Gelb.
lesson-four-directions-gap = Wirf eine Scheibe ein und mach vier. Eine Linie darf eine Lücke haben.
lesson-four-directions-slant = Schräge Linien übersieht man am leichtesten. Prüfe beide Richtungen.
lesson-four-directions-four = Vier in einer Reihe! Suche vor jedem Zug nach einem Sieg.
lesson-four-directions-danger = Gelb gewinnt gleich. Wo?
lesson-four-directions-blocked = Geblockt! Frag dich immer, was die letzte gegnerische Scheibe vorhat.
lesson-four-directions-both = Beide Seiten drohen, und du bist am Zug.
lesson-four-directions-no-need = Das blockt Gelb, ist aber nicht nötig. Du kannst zuerst gewinnen!
lesson-four-directions-first = Du warst schneller. Gewinnen geht vor Blocken.
lesson-four-directions-play = Jetzt schlag den Computer. Prüfe jede Richtung für beide Farben.
lesson-four-directions-end = Frag dich in jedem Zug: Kann ich gewinnen? Muss ich blocken?

## four-above

lesson-four-above-title = Das Feld darüber
lesson-four-above-about = Bau deinem Gegner keine Stufe.
lesson-four-above-waiting = Gelb hat eine Drohung, kommt aber noch nicht heran. Das Feld darunter ist leer.
lesson-four-above-step = Spielt Rot 1, ist die Scheibe eine Stufe. Gelb landet auf 2 und gewinnt.
lesson-four-above-own = Spiel auch nicht unter deine eigene Drohung. Spielt Rot in den Ring, blockt Gelb einfach darüber.
lesson-four-above-spot = Wähle jedes leere Feld, das Gelb vier bringen würde, auch hoch in der Luft.
lesson-four-above-spotted = Das sind die Drohungen von Gelb. Spiel nie direkt darunter.
lesson-four-above-avoid = Wähle jede Spalte, in der Gelb auf deiner Scheibe gewinnen würde.
lesson-four-above-avoided = Genau. In einer Partie spielst du überall, nur nicht dort.
lesson-four-above-last = Nur eine Spalte ist noch sicher.
lesson-four-above-safe = Du hast erst nach oben geschaut. Das rettet viele Partien.
lesson-four-above-play = Bleib unter den Drohungen weg und lass Gelb die Stufe für dich bauen.
lesson-four-above-end = Bevor du eine Scheibe einwirfst, schau auf das Feld darüber.

## four-open-ends

lesson-four-open-ends-title = Zwei offene Enden
lesson-four-open-ends-about = Die Falle, in die jeder Anfänger tappt.
lesson-four-open-ends-three = Rot hat drei mit zwei offenen Enden. Gelb kann nur eines blocken, also gewinnt Rot.
lesson-four-open-ends-pair = Stopp es also früh, solange es nur ein Paar ist. Gelb muss direkt daneben spielen, in einen grünen Ring.
lesson-four-open-ends-make = Mach drei mit zwei offenen Enden.
lesson-four-open-ends-one-end = Das ist nur eine Drohung, und Gelb blockt sie. Du brauchst zwei offene Enden.
lesson-four-open-ends-made = Zwei Enden, und nur eines ließ sich blocken.
lesson-four-open-ends-stop = Gelb hat unten ein Paar mit Platz auf beiden Seiten.
lesson-four-open-ends-too-far = Zu weit weg. Gelb macht auf der anderen Seite einen offenen Dreier. Spiel direkt neben das Paar.
lesson-four-open-ends-stopped = Jetzt fehlt Gelb der Platz für drei mit zwei offenen Enden.
lesson-four-open-ends-every = Deine Scheibe rechts nimmt Gelb schon etwas Platz. Welche Züge reichen?
lesson-four-open-ends-higher = Das klappt auch weiter oben, wenn beide Enden sofort spielbar sind.
lesson-four-open-ends-slant = Es klappt sogar schräg.
lesson-four-open-ends-play = Kümmere dich erst um die Drohung von Gelb. Suche dann zwei offene Enden.
lesson-four-open-ends-end = Ein Paar mit Platz auf beiden Seiten ist ein Alarmsignal. Antworte sofort.

## four-forks

lesson-four-forks-title = Gabeln
lesson-four-forks-about = Eine Scheibe, zwei Drohungen.
lesson-four-forks-cross = Rot hat auf jeder dieser Linien zwei Scheiben. Die Linien kreuzen sich im Ring.
lesson-four-forks-two = Eine Scheibe dort macht zwei Drohungen. Das ist eine Gabel: Gelb kann nur eine blocken.
lesson-four-forks-find = Finde zwei deiner Linien, die sich kreuzen. Spiel auf die Kreuzung.
lesson-four-forks-single = Das ist nur eine Drohung, und Gelb blockt sie. Mach zwei mit einer Scheibe.
lesson-four-forks-forked = Eine Gabel! Gelb hat eine Drohung geblockt, du hast die andere genommen.
lesson-four-forks-choose = Mehrere Züge machen eine Drohung. Nur einer macht zwei.
lesson-four-forks-stop = Jetzt will Gelb gabeln. Besetze die Kreuzung oder stör eine der Linien.
lesson-four-forks-stopped = Die Gabel ist weg. Eine Gabel muss man stoppen, bevor sie entsteht.
lesson-four-forks-prepare = Noch gibt es keine Gabel. Drohe erst einmal, dann folgt die Gabel.
lesson-four-forks-play = Gewinne diese Partie. Achte auf Felder, in denen sich deine Linien kreuzen.
lesson-four-forks-end = Eine Drohung wird geblockt. Zwei zugleich gewinnen.

## four-stacks

lesson-four-stacks-title = Gestapelte Drohungen
lesson-four-stacks-about = Zwei Drohungen, eine über der anderen.
lesson-four-stacks-stack = Rot hat zwei Drohungen in einer Spalte, direkt übereinander.
lesson-four-stacks-lift = Gelb muss auf 1 blocken. Doch die Scheibe ist eine Stufe, und Rot gewinnt auf 2.
lesson-four-stacks-seven = Fünf Scheiben in Form einer 7 ergeben einen Stapel: Die Reihe braucht den einen Ring, die Schräge den anderen.
lesson-four-stacks-under = Du hast eine Drohung. Mach eine zweite direkt darunter.
lesson-four-stacks-single = Gelb blockt das, und darüber wartet nichts. Du brauchst zwei Drohungen in einer Spalte.
lesson-four-stacks-stacked = Der Block von Gelb hat dich zum Sieg gehoben.
lesson-four-stacks-both = Eine Scheibe kann beide Drohungen eines Stapels machen.
lesson-four-stacks-stop = Gelb fehlt eine Scheibe zum Stapel. Finde das Feld.
lesson-four-stacks-stopped = Du hast das Feld genommen, das beide Linien von Gelb brauchten.
lesson-four-stacks-prepare = Lass Gelb einmal blocken. Bau dann den Stapel.
lesson-four-stacks-play = Dein Stapel wartet oben in einer Spalte. Füll die Spalte, um ihn zu erreichen.
lesson-four-stacks-end = Mit einem Stapel musst du nicht warten. Füll einfach die Spalte.

## four-runs

lesson-four-runs-title = Zwingende Serien
lesson-four-runs-about = Bestimme die Züge deines Gegners.
lesson-four-runs-force = Die 1 von Rot droht, also muss Gelb 2 spielen. Rot kennt die Antwort schon vorher.
lesson-four-runs-step = Die 2 von Gelb ist die Stufe für 3, eine neue Drohung. Gelb muss auf 4 blocken, und Rot gewinnt auf 5.
lesson-four-runs-lift = Mach eine Drohung, deren Block dir eine Stufe baut.
lesson-four-runs-order = Richtige Linie, falsches Feld. Stell dir vor, wo der Block landet, und versuch es andersherum.
lesson-four-runs-run = Gelb hatte nie eine Wahl.
lesson-four-runs-picture = Spiel es erst im Kopf: meine Drohung, der Block, meine nächste Drohung.
lesson-four-runs-long = Eine lange Serie. Jeder deiner Züge muss drohen.
lesson-four-runs-play = Hier gibt es eine zwingende Serie. Rechne sie zu Ende, bevor du anfängst.
lesson-four-runs-end = Erzwungene Antworten sind leicht vorherzusehen. Nutze sie als Stufen.

## four-centre

lesson-four-centre-title = Die Mitte
lesson-four-centre-about = Warum die mittlere Spalte die beste ist.
lesson-four-centre-corner = Eine Scheibe in der Ecke kann nur zu drei Linien gehören.
lesson-four-centre-map = Jede Zahl zählt die Linien durch ihr Feld. Die beiden in der Mitte liegen auf 13!
lesson-four-centre-first = Bei perfektem Spiel gewinnt die erste Scheibe in der Mitte. Daneben endet es remis. Weiter außen verliert sie.
lesson-four-centre-count = Zähle die Viererlinien durch den Ring: waagerecht, senkrecht und schräg.
lesson-four-centre-recount = Es sind mehr. Unten kann eine Linie in Spalte 1, 2, 3 oder 4 beginnen.
lesson-four-centre-seven = Vier unten, eine senkrecht und zwei schräg: sieben.
lesson-four-centre-busy = Niemand droht. Nimm das Feld, das auf den meisten Linien liegt.
lesson-four-centre-won = Ja. Hier ist es sogar der einzige Zug, der den Sieg festhält.
lesson-four-centre-height = Auch die Höhe zählt. Die mittleren Reihen sind am wertvollsten.
lesson-four-centre-high = Die mittlere Spalte, aber weit oben: Das Feld liegt auf 10 Linien. Ein anderes liegt auf 11.
lesson-four-centre-play = Dir gehören die beiden besten Felder. Sieh, wie viele Linien sie dir bringen, und gewinne.
lesson-four-centre-end = Wenn nichts dringend ist, spiel nahe der Mitte.

## four-useless

lesson-four-useless-title = Nutzlose Drohungen
lesson-four-useless-about = In einer Spalte bestimmt die untere Drohung.
lesson-four-useless-above = Die Drohung von Rot liegt direkt über der von Gelb. Sie sieht gut aus, ist aber nutzlos: Gelb kommt zuerst.
lesson-four-useless-why = Rot darf nie 1 spielen. Tut Gelb es, muss Rot auf 2 blocken, und Gelb blockt auf 3.
lesson-four-useless-which = Du hast zwei Drohungen. Wähle die direkt über der von Gelb.
lesson-four-useless-found = Richtig. Verlass dich nie auf eine Drohung, die auf einer gegnerischen sitzt.
lesson-four-useless-unmarked = Jetzt ohne Markierungen. Suche die Drohungen von Gelb und schau direkt darüber.
lesson-four-useless-undercut = Dreh den Spieß um. Mach eine Drohung direkt unter der von Gelb.
lesson-four-useless-undercut-done = Du bist daruntergekommen. Jetzt ist die Drohung von Gelb nutzlos.
lesson-four-useless-again = Finde die Drohung von Gelb und komm darunter.
lesson-four-useless-play = Die Drohung von Gelb sitzt auf deiner, also keine Angst. Erhalte deine eigene und gewinne.
lesson-four-useless-end = Bau deine Drohungen tief. Eine Spalte füllt sich von unten.

## four-zugzwang

lesson-four-zugzwang-title = Zugzwang
lesson-four-zugzwang-about = Gewinne, wenn die sicheren Züge ausgehen.
lesson-four-zugzwang-stuck = Gelb muss ziehen, doch beide Züge liegen unter einer roten Drohung. Das nennt man Zugzwang.
lesson-four-zugzwang-count = Wer in den roten Ring spielt, verliert. Zähle die sicheren Züge: Rot, Gelb, Rot. Dann sitzt Gelb fest.
lesson-four-zugzwang-who = Rot ist am Zug, und wer in den Ring spielt, verliert. Zähle die sicheren Züge.
lesson-four-zugzwang-even = Es gibt zwei sichere Züge, eine gerade Zahl. Gelb bekommt den letzten, also sitzt Rot fest.
lesson-four-zugzwang-odd = Es gibt fünf sichere Züge, eine ungerade Zahl. Rot bekommt den letzten, also sitzt Gelb fest.
lesson-four-zugzwang-wait = Lass die Spalte deiner Drohung in Ruhe. Verbrauche die sicheren Züge und achte auf die Linien von Gelb.
lesson-four-zugzwang-hasty = So kann Gelb deine Drohung blocken. Warte, bis Gelb dort spielen muss.
lesson-four-zugzwang-waited = Gelb sind die sicheren Züge ausgegangen.
lesson-four-zugzwang-play = Behalte deine Drohung, blocke, was nötig ist, und warte.
lesson-four-zugzwang-end = Zähle gegen Ende die sicheren Züge. Wer den letzten macht, gewinnt das Warten.

## four-odd-even

lesson-four-odd-even-title = Ungerade und gerade
lesson-four-odd-even-about = Welche Reihen gehören dir?
lesson-four-odd-even-rows = Zähle die Reihen von unten. Füllt sich die letzte Spalte, bekommt Rot die Reihen 1, 3 und 5, Gelb 2, 4 und 6.
lesson-four-odd-even-odd = Rot beginnt und will daher eine Drohung in einer ungeraden Reihe. Diese liegt in Reihe 5. Das Brett füllt sich, und Rot bekommt sie.
lesson-four-odd-even-even = Gelb will eine Drohung in einer geraden Reihe. Diese liegt in Reihe 4, und Gelb bekommt sie.
lesson-four-odd-even-wasted = Hier liegt die Drohung von Rot in Reihe 4, einer Reihe von Gelb. Gelb wird sie blocken: remis.
lesson-four-odd-even-who = Rot ist am Zug. Zähle die Reihe jeder Drohung.
lesson-four-odd-even-both-even = Beide Drohungen liegen in Reihe 4. Gerade Reihen gehen an Gelb, also gewinnt Gelb.
lesson-four-odd-even-both-wrong = Die Drohung von Rot ist gerade, die von Gelb ungerade. Beide werden geblockt: remis.
lesson-four-odd-even-both-right = Rot droht ungerade, Gelb gerade. Dann ist Rot stärker: Gelb gehen zuerst die Züge aus, und Rot gewinnt.
lesson-four-odd-even-build = Zwei Züge machen eine Drohung für später. Wähle die in deiner Art von Reihe.
lesson-four-odd-even-wrong-row = Diese Drohung liegt in einer geraden Reihe. Als Rot willst du eine ungerade.
lesson-four-odd-even-built = Eine ungerade Drohung. Sie wartet dort, bis sich das Brett füllt.
lesson-four-odd-even-play = Deine Drohung liegt in Reihe 3. Lass ihre Spalte in Ruhe und spiel es aus.
lesson-four-odd-even-end = Rot will ungerade Reihen, Gelb gerade. Aber bleib wachsam: Eine neue Drohung kann die Rechnung ändern.

## four-follow-up

lesson-four-follow-up-title = Nachziehen
lesson-four-follow-up-about = Ein einfacher Plan für den zweiten Spieler.
lesson-four-follow-up-top = Jetzt bist du Gelb. Wo Rot auch spielt, du kannst direkt darauf antworten. Das heißt Nachziehen.
lesson-four-follow-up-evens = Tust du das jedes Mal, gehören dir alle geraden Felder. Hier ergeben sie vier.
lesson-four-follow-up-odds = Rot bekommt alle ungeraden Felder, also prüfe die zuerst. Hier ergeben sie keine Viererlinie.
lesson-four-follow-up-answer = Die markierte Scheibe ist der letzte Zug von Rot. Zieh nach.
lesson-four-follow-up-kept = Jede Spalte hat wieder eine gerade Zahl freier Felder. Du behältst die Kontrolle.
lesson-four-follow-up-keep = Bleib beim Plan, Zug für Zug.
lesson-four-follow-up-play = Zieh nach bis zum Sieg.
lesson-four-follow-up-end = Stell dir als Gelb alle geraden Felder als deine vor. Gewinnt das, zieh einfach nach.

## four-pairs

lesson-four-pairs-title = Paare bilden
lesson-four-pairs-about = Verteidige eine Linie, lange bevor sie droht.
lesson-four-pairs-side = Die Linie von Rot braucht beide Ringe, und beide sind spielbar. Nimmt Rot einen, nimmt Gelb den anderen.
lesson-four-pairs-stacked = Auch zwei Felder übereinander sind ein Paar. Nimmt Rot das untere, nimmt Gelb das obere.
lesson-four-pairs-sooner = Manche Linien brauchen keine Antwort. Gelb gewinnt in Reihe 2 dieser Spalte, also erreicht Rot Reihe 5 nie.
lesson-four-pairs-marked = Rot hat gerade ein Feld eines Paars auf dieser Linie genommen. Nur das andere rettet die Partie.
lesson-four-pairs-paired = Diese Linie ist für immer tot, und das Remis ist sicher.
lesson-four-pairs-partner = Welcher Linie hilft die letzte Scheibe von Rot? Nimm ihren Partner auf dieser Linie.
lesson-four-pairs-play = Der Computer macht keine Fehler. Sichere seine Linien mit Paaren, bis das Brett voll ist.
lesson-four-pairs-end = Du hast gegen perfektes Spiel remis gehalten. Von jedem Paar kann ein Feld dir gehören.

## five-fours

lesson-five-fours-title = Vierer
lesson-five-fours-about = Ein Stein fehlt zur Fünf.
lesson-five-fours-four = Fünf Steine in einer Linie gewinnen. Schwarz hat einen Vierer, also muss Weiß sofort auf der Raute blocken.
lesson-five-fours-split = Ein Vierer kann eine Lücke haben. Er ist genauso gefährlich und schwerer zu sehen.
lesson-five-fours-open = Dieser Vierer ist an beiden Enden offen. Weiß kann nur eines blocken, also gewinnt ein offener Vierer.
lesson-five-fours-finish = Finde deinen Vierer und mach fünf daraus.
lesson-five-fours-five = Fünf in einer Reihe! Suche immer zuerst nach einem Sieg.
lesson-five-fours-block = Weiß hat einen Vierer. Wo würde er zur Fünf?
lesson-five-fours-blocked = Geblockt. Ein Vierer lässt dir nur einen Zug.
lesson-five-fours-both = Beide Seiten haben einen Vierer, und du bist am Zug.
lesson-five-fours-no-need = Das blockt Weiß, ist aber nicht nötig. Schau auf deine Schräge: Du kannst zuerst gewinnen!
lesson-five-fours-make = Mach einen offenen Vierer und dann die Fünf.
lesson-five-fours-closed = Dieser Vierer hat nur einen Gewinnpunkt, und Weiß nimmt ihn. Lass beide Enden offen.
lesson-five-fours-opened = Zwei Enden, und Weiß konnte nur eines blocken.
lesson-five-fours-play = Jetzt schlag den Computer. Suche zuerst nach Vierern beider Farben.
lesson-five-fours-end = Einen Vierer muss man blocken. Einen offenen Vierer kann man nicht blocken.

## five-threes

lesson-five-threes-title = Dreier
lesson-five-threes-about = Stopp den offenen Vierer, bevor er kommt.
lesson-five-threes-open = Das ist ein offener Dreier: Ein Stein mehr macht einen offenen Vierer. Weiß muss ihn jetzt stoppen, in einem grünen Ring.
lesson-five-threes-split = Auch ein Dreier mit Lücke ist offen. Es gibt drei Abwehrzüge: die Lücke und beide Enden.
lesson-five-threes-closed = Dieser Dreier ist an einem Ende zu. Er kann kein offener Vierer werden, also eilt der Block nicht.
lesson-five-threes-stop = Weiß hat einen offenen Dreier. Wähle jeden Punkt, der ihn stoppt.
lesson-five-threes-far = Einen Schritt zu weit. Weiß macht auf der anderen Seite einen offenen Vierer.
lesson-five-threes-stopped = Das sind alle Abwehrzüge. Nach jedem davon gibt es keinen offenen Vierer.
lesson-five-threes-gap = Dieser Dreier hat eine Lücke.
lesson-five-threes-cramped = Dein Stein rechts nimmt Weiß etwas Platz. Das gibt dir einen Abwehrzug mehr.
lesson-five-threes-which = Du hast zwei Dreier, aber nur einer ist offen.
lesson-five-threes-shut = Dieser Dreier ist an einem Ende zu, also wird sein Vierer geblockt.
lesson-five-threes-real = Nur ein offener Dreier wächst zum offenen Vierer.
lesson-five-threes-play = Beide Seiten haben einen offenen Dreier, und du bist am Zug. Wer ist schneller?
lesson-five-threes-end = Beantworte einen offenen Dreier sofort, außer du bist mit Vierern schneller.

## five-forks

lesson-five-forks-title = Gabeln
lesson-five-forks-about = Ein Stein, zwei Drohungen.
lesson-five-forks-four-three = Schwarz hat mit einem Stein einen Vierer und einen offenen Dreier gemacht. Weiß muss den Vierer blocken, dann gewinnt der Dreier.
lesson-five-forks-three-three = Zwei offene Dreier zugleich sind ein Drei-Drei. Weiß kann nur einen stoppen.
lesson-five-forks-four-four = Zwei Vierer zugleich sind die schnellste Gabel. Im Renju darf Schwarz nur den Vier-Drei nutzen.
lesson-five-forks-cross = Finde die Stelle, an der dein geschlossener Dreier eine andere deiner Linien kreuzt.
lesson-five-forks-only-four = Das ist nur ein Vierer. Weiß blockt ihn, und du hast keine zweite Drohung.
lesson-five-forks-forked = Eine Gabel! Weiß konnte nur eine Linie stoppen.
lesson-five-forks-twos = Du hast zwei offene Zweier. Mach beide mit einem Stein zu Dreiern.
lesson-five-forks-only-three = Das ist nur ein Dreier, und Weiß stoppt ihn. Spiel dort, wo sich zwei Linien kreuzen.
lesson-five-forks-fours = Zwei geschlossene Dreier zeigen auf dieselbe Stelle.
lesson-five-forks-alone = Diesmal ohne Hinweis. Welche Gabel versteckt sich hier?
lesson-five-forks-play = Gewinne diese Partie. Schau, wo sich deine Linien kreuzen.
lesson-five-forks-end = Eine Drohung wird geblockt. Richte jeden Angriff auf eine Gabel aus.

## five-material

lesson-five-material-title = Material
lesson-five-material-about = Sammle, woraus Drohungen entstehen.
lesson-five-material-twos = Ein offener Zweier sind zwei Steine mit Platz drumherum, mit oder ohne Lücke. Jeder kann ein offener Dreier werden.
lesson-five-material-closed = Ein geschlossener Dreier ist ein Vierer auf Vorrat. Jeder Ring macht einen, wann du willst.
lesson-five-material-builder = Ein guter stiller Stein macht mehrere Zweier zugleich. Dieser macht zwei, und daraus wachsen Gabeln.
lesson-five-material-find = Du hast zwei geschlossene Dreier. Wähle jeden Punkt, der einen Vierer macht.
lesson-five-material-found = Jeder geschlossene Dreier bietet zwei Wege zum Vierer. Heb sie dir auf.
lesson-five-material-join = Finde einen Punkt auf einer Linie mit zwei deiner Steine, ohne weißen Stein im Weg.
lesson-five-material-built = Jeder neue Zweier ist ein Dreier, den du später machen kannst.
lesson-five-material-three = Ein Punkt arbeitet mit drei deiner Steine zugleich.
lesson-five-material-play = Du hast viele Zweier. Mach Dreier daraus und dann eine Gabel.
lesson-five-material-end = Erst bauen, dann angreifen. Bevorzuge den Stein, der die meisten Zweier macht.

## five-runs

lesson-five-runs-title = Viererserien
lesson-five-runs-about = Gewinne, ohne eine Wahl zu lassen.
lesson-five-runs-forced = Die 1 von Schwarz ist ein Vierer, also muss Weiß 2 spielen. Schwarz bleibt am Zug und hat einen Stein mehr.
lesson-five-runs-next = Dieser Stein hilft beim nächsten Vierer, 3. Dann ist 5 nicht zu stoppen. So eine Serie heißt VCF.
lesson-five-runs-start = Jeder Zug muss einen Vierer machen. Beginne mit dem, der zum nächsten führt.
lesson-five-runs-other = Richtige Linie, falscher Punkt. Jetzt steht der weiße Block dort, wo du deinen Stein gebraucht hättest.
lesson-five-runs-won = Vierer um Vierer, und Weiß hatte nie eine Wahl.
lesson-five-runs-picture = Spiel es erst im Kopf. Stell dir auch die weißen Blocksteine vor.
lesson-five-runs-long = Eine lange Serie. Schau nach jedem Vierer auf die Linien durch deinen neuesten Stein.
lesson-five-runs-play = Weiß hat einen offenen Dreier, aber Vierer sind schneller. Gewinne, bevor Weiß einen freien Zug bekommt.
lesson-five-runs-end = Bevor du einen Dreier abwehrst, such nach einer Viererserie.

## five-ends

lesson-five-ends-title = Welches Ende blocken?
lesson-five-ends-about = Zwei Blocks, und nur einer rettet dich.
lesson-five-ends-choice = Jeder Ring stoppt den weißen Dreier. Am anderen Ende kann er aber noch zum Vierer werden.
lesson-five-ends-wrong = Schwarz hat links geblockt. Weiß wächst auf weitere weiße Steine zu, und 1 ist ein Vier-Drei.
lesson-five-ends-right = Blocke also auf der Seite, wo Weiß Freunde hat. Lass den Dreier ins Leere wachsen.
lesson-five-ends-friends = An welchem Ende träfe der weiße Vierer auf andere weiße Steine?
lesson-five-ends-other-end = Das stoppt den Dreier, aber Weiß hat am anderen Ende einen Vier-Drei.
lesson-five-ends-held = Du hast den Dreier von seinen Freunden abgeschnitten.
lesson-five-ends-build = Der beste Block baut zugleich eine eigene Linie.
lesson-five-ends-built = Du hast geblockt und einen offenen Dreier gemacht. Jetzt muss Weiß dir antworten.
lesson-five-ends-deep = Verfolge die weißen Vierer diesmal einen Schritt weiter.
lesson-five-ends-run = Das stoppt den Dreier, aber Weiß beginnt am anderen Ende eine Viererserie.
lesson-five-ends-play = Wähle den Block, der deinen eigenen Angriff startet, und gewinne.
lesson-five-ends-end = Finde zuerst den Block, der überlebt. Bevorzuge dann den, der deine Linie baut.

## five-counters

lesson-five-counters-title = Konter
lesson-five-counters-about = Wenn ein Block zurückschlägt.
lesson-five-counters-scary = Weiß hat gerade einen Vier-Drei gemacht. Es sieht nach dem Ende für Schwarz aus.
lesson-five-counters-counter = Doch der Block macht einen schwarzen Vierer! Weiß muss antworten, und Schwarz hat Zeit, den Dreier zu stoppen.
lesson-five-counters-calm = Weiß hat einen Vier-Drei. Bleib ruhig: Blocke den Vierer und schau, was dein Stein macht.
lesson-five-counters-survived = Dein Gegenvierer hat einen Zug gewonnen, und die Gabel ist verpufft.
lesson-five-counters-real = Du hast zwei Vier-Dreis, und einer ist falsch. Prüfe, was der weiße Block machen würde.
lesson-five-counters-false = Das ist der falsche. Der Block macht einen weißen Vierer, und du verlierst den Zug.
lesson-five-counters-true = Dieser Block machte keinen Vierer, also war deine Gabel echt.
lesson-five-counters-play = Der weiße Vierer war ein Fehler. Blocke ihn, übernimm die Führung und gewinne.
lesson-five-counters-end = Bevor du einen Vierer machst, stell dir den Block vor. Macht er eine Drohung?

## five-quiet

lesson-five-quiet-title = Stille Drohungen
lesson-five-quiet-about = Drohe ohne Dreier oder Vierer.
lesson-five-quiet-mise = Der blasse Stein macht weder Dreier noch Vierer. Doch er droht einen Vier-Drei im Ring. Das nennt man Mise.
lesson-five-quiet-fukumi = Dieser blasse Stein droht eine ganze Viererserie: erst 1, dann ein Vier-Drei auf 2. Das nennt man Fukumi.
lesson-five-quiet-make = Jeder Ring ergäbe einen Vierer. Setz einen stillen Stein, sodass einer zusätzlich einen Dreier ergäbe.
lesson-five-quiet-early = Zu früh. Weiß blockt, und dein Vierer ist verbraucht. Bereite ihn erst vor.
lesson-five-quiet-made = Es sieht harmlos aus, aber jetzt drohst du, mit Vierern zu gewinnen.
lesson-five-quiet-hidden = Deine Steine können auch einen neuen geschlossenen Dreier bilden. Finde einen, der zu einem Vier-Drei führt.
lesson-five-quiet-answer = Weiß hat keinen offenen Dreier, droht aber einen Vier-Drei. Finde ihn und stör ihn.
lesson-five-quiet-slow = Dein Dreier ist zu langsam. Weiß gewinnt vorher mit Vierern.
lesson-five-quiet-answered = Du hast die stille Drohung rechtzeitig gesehen.
lesson-five-quiet-deep = Jetzt droht Weiß eine Viererserie. Frag dich: Was wäre, wenn ich aussetze?
lesson-five-quiet-play = Beginne mit einer stillen Drohung, die Weiß nicht ganz abwehren kann.
lesson-five-quiet-end = Wenn ein Zug nichts zu tun scheint, frag dich, was er vorbereitet.

## five-chains

lesson-five-chains-title = Drohketten
lesson-five-chains-about = Dreier und Vierer in der richtigen Folge.
lesson-five-chains-threes = Auch ein offener Dreier erzwingt eine Antwort. Schwarz spielt 1, und Weiß muss blocken, etwa auf 2.
lesson-five-chains-fork = Der neue Stein bereitet eine Gabel auf 3 vor, egal wie Weiß blockt. Ein Sieg Drohung um Drohung heißt VCT.
lesson-five-chains-start = Mach einen Dreier, der eine Gabel vorbereitet. Er muss gegen jeden Block klappen.
lesson-five-chains-order = Gegen diesen Dreier hat Weiß einen guten Block, die 1. Beginne mit einem anderen Dreier.
lesson-five-chains-won = Drohung, Drohung, Gabel. Weiß bekam nie einen freien Zug.
lesson-five-chains-fours = Du könntest einen Vierer machen, aber die Reihenfolge zählt. Heb ihn für die Gabel auf.
lesson-five-chains-spent = Der Vierer kam zu früh. Weiß blockt ihn, und der schnelle Sieg ist weg.
lesson-five-chains-classic = Die klassische Übung: zwei Drohungen, dann die Gabel.
lesson-five-chains-play = Drohe weiter, bis die Gabel auftaucht.
lesson-five-chains-end = Sieh zuerst die Gabel. Finde dann die Drohungen, die deine Steine dorthin bringen.

## five-patience

lesson-five-patience-title = Geduld
lesson-five-patience-about = Der stärkste Zug droht manchmal nichts.
lesson-five-patience-waste = Ein Dreier fühlt sich gut an. Doch nach dem Block ist der Zweier verbraucht, und Weiß hat einen Stein mehr.
lesson-five-patience-yobi = Dieser Stein erzwingt nichts. Doch er verbindet die schwarzen Linien, und Weiß kann nicht alle decken. So ein Zug heißt Yobi.
lesson-five-patience-quiet = Mach noch keinen Dreier. Finde den stillen Stein, der mehr als eine Gabel vorbereitet.
lesson-five-patience-hasty = Zu hastig. Weiß blockt deinen Dreier, und dieser Stein steht dir im Weg.
lesson-five-patience-won = Ein stiller Zug war schneller als jede Drohung.
lesson-five-patience-keep = Du könntest einen Vierer machen. Heb ihn auf und setz erst einen Stein dazu.
lesson-five-patience-spent = Einen Vierer kann man nur einmal spielen, und dieser bringt nichts. Heb ihn auf.
lesson-five-patience-play = Keine Eile. Bau zuerst und greif an, wenn du das Ende siehst.
lesson-five-patience-end = Kein Sieg in Sicht? Dann behalte deine Dreier und Vierer und bau weiter.

## five-fouls

lesson-five-fouls-title = Verbote im Renju
lesson-five-fouls-about = Punkte, auf die Schwarz nicht darf.
lesson-five-fouls-bans = Im Renju darf Schwarz weder zwei offene Dreier noch zwei Vierer noch sechs in einer Reihe machen. Kreuze zeigen diese Punkte. Weiß darf alles.
lesson-five-fouls-allowed = Das sieht nach zwei Dreiern aus, aber einen schließt ein weißer Stein. Nur offene Dreier zählen, also darf Schwarz hier spielen.
lesson-five-fouls-trap = Weiß kann die Verbote nutzen. Nach diesem Vierer ist der einzige Block für Schwarz verboten, also gewinnt Weiß.
lesson-five-fouls-find = Die Kreuze sind versteckt. Wähle die Punkte, auf die Schwarz nicht darf.
lesson-five-fouls-four-three = Das macht einen Vierer und einen Dreier. Ein Vier-Drei ist erlaubt: So gewinnt Schwarz.
lesson-five-fouls-found = Ein Drei-Drei und ein Vier-Vier.
lesson-five-fouls-set = Du bist Weiß. Mach einen Vierer, den Schwarz nur auf einem Kreuz blocken könnte.
lesson-five-fouls-filled = Du hast den verbotenen Punkt selbst besetzt, also kann Schwarz blocken. Lass das Kreuz frei.
lesson-five-fouls-trapped = Schwarz sah es kommen und durfte nicht blocken.
lesson-five-fouls-force = Zwing Schwarz zu einem Stein, der einen neuen verbotenen Punkt schafft. Nutze ihn dann.
lesson-five-fouls-defuse = Jetzt bist du Schwarz, und Weiß will dich auf dem Kreuz fangen. Stör die weiße Linie oder heb das Verbot auf.
lesson-five-fouls-defused = Die Falle ist weg. Achte auf jede weiße Linie, die durch ein Kreuz läuft.
lesson-five-fouls-play = Du bist Weiß. Ziele mit deinen Vierern auf einen verbotenen Punkt.
lesson-five-fouls-end = Ziele als Schwarz auf einen Vier-Drei, als Weiß auf die Kreuze.

## five-openings

lesson-five-openings-title = Raum und Eröffnungen
lesson-five-openings-about = Warum die ersten Steine Regeln brauchen.
lesson-five-openings-room = Ein Stein in der Mitte liegt auf 20 Fünferlinien, einer in der Ecke auf 3. Greif in den freien Raum an.
lesson-five-openings-edge = Der Rand verteidigt gratis. Blocke so, dass Weiß nur zum Rand wachsen kann.
lesson-five-openings-room-left = Diese Seite hat schon der Rand bewacht. Auf der offenen Seite hat Weiß einen Vier-Drei.
lesson-five-openings-walled = Die weiße Linie läuft gegen die Wand, und das freie Brett gehört dir.
lesson-five-openings-kagetsu = Der erste Zug hilft sehr. Dieser Anfang heißt Kagetsu, „Blumenmond“. Der Computer sieht Schwarz schon klar vorn.
lesson-five-openings-hogetsu = Hogetsu, „Buchtmond“, ist genauso stark. Die schwarzen Steine arbeiten zusammen und haben überall Platz.
lesson-five-openings-swap = Darum setzt bei Swap2 einer drei Steine, und der andere wählt die Farbe. Auch die Taraguchi-Regel im Renju kennt den Tausch. Ein fairer Anfang wie dieser ist am sichersten.
lesson-five-openings-take = Dein Gegner hat diese Steine gesetzt. Weiß ist am Zug. Welche Farbe würdest du nehmen?
lesson-five-openings-scattered = Die schwarzen Steine stehen weit auseinander und am Rand. Weiß hat die Mitte und den Zug: Nimm Weiß.
lesson-five-openings-together = Schwarz hat einen offenen Zweier in der Mitte, und der weiße Stein ist weit weg: Nimm Schwarz.
lesson-five-openings-offer = Jetzt setzt du den dritten Stein, einen schwarzen. Dein Gegner nimmt dann die bessere Farbe.
lesson-five-openings-too-good = Das ist Kagetsu. Dein Gegner nähme gern Schwarz.
lesson-five-openings-too-bad = Ein Stein in der Ecke zählt kaum. Dein Gegner nähme gern Weiß.
lesson-five-openings-fair = Nicht zu nah und nicht zu fern. Der Computer hält es für etwa ausgeglichen.
lesson-five-openings-play = Das begann als Kagetsu, und Weiß ist abgedriftet. Nutze alles, was du gelernt hast.
lesson-five-openings-end = Halte deine Steine zusammen, mit Platz zum Wachsen. Und biete nur einen Anfang an, den du mit beiden Farben spielen würdest.
