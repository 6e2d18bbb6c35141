## Caro

rules-caro = Caro
rules-about-caro = Genau fünf gewinnen, außer beide Enden sind blockiert.
lesson-blocked = Ein Fünfer mit einem gegnerischen Stein an jedem Ende gewinnt nicht. Der Brettrand blockiert nicht.
blocked-idle = Der markierte Fünfer gewinnt nicht: Beide Enden sind blockiert.
cell-blocked = in einem beidseitig blockierten Fünfer

## Passing, resigning and agreeing a draw

lesson-pass = Nach der Eröffnung darf man passen. Passen beide nacheinander, ist es remis.
pass-draws = Noch einmal Passen ergibt ein Remis.
ending-passes = Beide haben gepasst
end = Beenden
end-title = Partie beenden?
end-offer-draw = Remis anbieten
end-agree-draw = Wir einigen uns auf Remis
end-resigns = { $name } gibt auf
error-not-begun = Die Partie hat noch nicht begonnen.

## Opening rules

opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv-8 = Soosyrv-8
opening-taraguchi-10 = Taraguchi-10
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = Tausch nach Zug 1
opening-about-swap2 = Eine Person setzt drei Steine. Die andere wählt eine Farbe oder setzt zwei dazu und gibt die Wahl zurück.
opening-about-swap1 = Eine Person setzt den ersten Stein. Die andere darf die Farben tauschen.
opening-about-pro = Schwarz beginnt in der Mitte. Der zweite schwarze Stein muss außerhalb der mittleren 5×5 liegen.
opening-about-long-pro = Schwarz beginnt in der Mitte. Der zweite schwarze Stein muss außerhalb der mittleren 7×7 liegen.
opening-about-rif = Eine Person setzt drei Steine, die andere darf die Farben tauschen. Nach Stein 4 bietet Schwarz zwei fünfte Züge an, und Weiß wählt einen.
opening-about-yamaguchi = Eine Person setzt drei Steine und nennt eine Zahl, die andere darf die Farben tauschen. Nach Stein 4 bietet Schwarz so viele fünfte Züge an, und Weiß wählt einen.
opening-about-soosyrv-8 = Eine Person setzt drei Steine, die andere darf die Farben tauschen. Weiß setzt Stein 4 und nennt eine Zahl bis 8. Nach einer weiteren Tauschchance bietet Schwarz so viele fünfte Züge an, und Weiß wählt einen.
opening-about-taraguchi-10 = Die ersten fünf Steine kommen in immer größere Quadrate, und nach jedem darf die andere Person die Farben tauschen. Statt Stein 5 zu setzen, darf Schwarz zehn fünfte Züge zur Wahl stellen.
lost-opening = die Eröffnungsregel mit Farbtausch und angebotenen Zügen

## An opening's steps

task-centre = Setze den ersten Stein in die Mitte.
task-inside = Setze Stein { $number } ({ $color }) in das { $side }×{ $side }-Quadrat.
task-outside = Setze Stein { $number } ({ $color }) außerhalb des { $side }×{ $side }-Quadrats.
task-anywhere = Setze Stein { $number } ({ $color }), wohin du willst.
task-swap = Farbe behalten oder tauschen? { $color } ist am Zug.
task-ten = Behalte { $color } und setze Stein 5, tausche oder biete zehn fünfte Züge an.
task-count = Wie viele fünfte Züge muss Schwarz anbieten? Danach darf die andere Person tauschen.
task-offer = Fünfter Zug: Mach Angebot { $number } von { $count }. Weiß wählt dann eins.
task-pick = Wähle den nummerierten Punkt, auf den Schwarz Stein 5 setzt.
opening-counting = { $name } nennt die Zahl der fünften Züge.
opening-offering = { $name } bietet fünfte Züge an.
opening-picking = { $name } wählt einen der fünften Züge.
choice-keep = Bleibe { $color }
choice-swap = Tauschen
count-fewer = Weniger
count-more = Mehr
action-offer-ten = Zehn anbieten
action-offer = { $cell } anbieten
action-fifths =
    { $count ->
        [one] 1 fünften Zug verlangen
       *[other] { $count } fünfte Züge verlangen
    }
did-keep-first = { $name }: Schwarz behalten
did-keep-second = { $name }: Weiß behalten
did-swap-first = { $name }: zu Schwarz gewechselt
did-swap-second = { $name }: zu Weiß gewechselt
done-keep-first = Schwarz behalten
done-keep-second = Weiß behalten
done-swap-first = Zu Schwarz gewechselt
done-swap-second = Zu Weiß gewechselt
did-offer-ten = { $name }: bietet zehn an
did-offer = { $name }: { $cell } angeboten
did-fifths =
    { $count ->
        [one] { $name }: 1 fünften Zug verlangt
       *[other] { $name }: { $count } fünfte Züge verlangt
    }
done-offer-ten = Bietet zehn an
done-offer = { $cell } angeboten
done-fifths =
    { $count ->
        [one] 1 fünften Zug verlangt
       *[other] { $count } fünfte Züge verlangt
    }
tap-again-offer = Noch einmal tippen, um { $cell } anzubieten
cell-offered = angebotener fünfter Zug { $number }
error-opening-unavailable = { $opening } braucht ein leeres Brett und Regeln, die diese Eröffnung kennen.
error-outside-zone = { $cell } liegt außerhalb des markierten Quadrats.
error-inside-zone = { $cell } liegt zu nah an der Mitte: Dieser Stein muss außerhalb des { $side }×{ $side }-Quadrats liegen.
error-count-expected = Nenne zuerst die Zahl der fünften Züge.
error-offer-expected = Fünfte Züge, die Schwarz noch anbieten muss: { $left }.
error-already-offered = { $cell } ist schon angeboten.
error-equivalent-offer = { $cell } ist aus Symmetriegründen derselbe Zug wie { $twin }.
error-not-offered = { $cell } wurde nicht angeboten. Wähle einen nummerierten Punkt.

## The 26 openings

opening-is = Eröffnung: { $name }
named-d1 = Kansei (Kalter Stern)
named-d2 = Keigetsu (Talmond)
named-d3 = Sosei (Ferner Stern)
named-d4 = Kagetsu (Blumenmond)
named-d5 = Zangetsu (Abnehmender Mond)
named-d6 = Ugetsu (Regenmond)
named-d7 = Kinsei (Goldstern)
named-d8 = Shōgetsu (Kiefernmond)
named-d9 = Kyūgetsu (Hügelmond)
named-d10 = Shingetsu (Neumond)
named-d11 = Zuisei (Glücksstern)
named-d12 = Sangetsu (Bergmond)
named-d13 = Yūsei (Wanderstern)
named-i1 = Chōsei (Langer Stern)
named-i2 = Kyōgetsu (Schluchtmond)
named-i3 = Kōsei (Fixstern)
named-i4 = Suigetsu (Wassermond)
named-i5 = Ryūsei (Sternschnuppe)
named-i6 = Ungetsu (Wolkenmond)
named-i7 = Hogetsu (Buchtmond)
named-i8 = Rangetsu (Sturmmond)
named-i9 = Gingetsu (Silbermond)
named-i10 = Myōjō (Heller Stern)
named-i11 = Shagetsu (Schräger Mond)
named-i12 = Meigetsu (Erntemond)
named-i13 = Suisei (Komet)
