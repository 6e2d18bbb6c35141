## four-directions

lesson-four-directions-title = Four directions
lesson-four-directions-about = Win when you can. Block when you must.
lesson-four-directions-lines = Four discs in a line win. A line can go up, across, or along either slant.
lesson-four-directions-win = Red has three on a slant. The diamond marks the cell that makes four. Such a cell is called a threat.
lesson-four-directions-block = Here Yellow has the threat. Red must fill that cell first, or Yellow wins.
lesson-four-directions-gap = Drop a disc to make four. A line may have a gap in it.
lesson-four-directions-slant = Slanting lines are the easiest to miss. Look along both slants.
lesson-four-directions-four = Four in a row! Look for a win before every move.
lesson-four-directions-danger = Yellow is about to win. Where?
lesson-four-directions-blocked = Blocked! Always ask what your opponent’s last disc is up to.
lesson-four-directions-both = Both sides have a threat, and it is your turn.
lesson-four-directions-no-need = That blocks Yellow, but there is no need. You can win first!
lesson-four-directions-first = You got there first. A win comes before a block.
lesson-four-directions-play = Now beat the computer. Check every direction for both colours.
lesson-four-directions-end = Ask two things each turn: can I win? Must I block?

## four-above

lesson-four-above-title = The cell above
lesson-four-above-about = Don’t build a step for your opponent.
lesson-four-above-waiting = Yellow has a threat, but cannot reach it yet. The cell under it is empty.
lesson-four-above-step = Red’s disc 1 is a step. Yellow’s disc 2 lands on top of it and wins.
lesson-four-above-own = Keep away from under your own threat too. If Red plays in the ring, Yellow just blocks on top.
lesson-four-above-spot = Pick each empty cell that would give Yellow four, even high in the air.
lesson-four-above-spotted = Those are Yellow’s threats. Never play right under one.
lesson-four-above-avoid = Pick each column where Yellow would win on top of your disc.
lesson-four-above-avoided = Yes. In a game, you would play anywhere but there.
lesson-four-above-last = Only one column is still safe.
lesson-four-above-safe = You looked above before you dropped. That habit saves many games.
lesson-four-above-play = Stay out from under the threats, and let Yellow build the step for you.
lesson-four-above-end = Before you drop a disc, look at the cell above it.

## four-open-ends

lesson-four-open-ends-title = Two open ends
lesson-four-open-ends-about = The trap that catches every beginner.
lesson-four-open-ends-three = Red has three with both ends open. Yellow can block only one end, so Red wins.
lesson-four-open-ends-pair = So stop it early, while it is only a pair. Yellow must play right beside it, in a green ring.
lesson-four-open-ends-make = Make three with both ends open.
lesson-four-open-ends-one-end = That makes only one threat, and Yellow blocks it. You need two open ends.
lesson-four-open-ends-made = Two ends, and only one could be blocked.
lesson-four-open-ends-stop = Yellow has a pair on the bottom row, with room on both sides.
lesson-four-open-ends-too-far = Too far away. Yellow makes an open three on the other side. Play right beside the pair.
lesson-four-open-ends-stopped = Now Yellow has no room for three with two open ends.
lesson-four-open-ends-every = Your disc on the right already takes some of Yellow’s room. Which moves are enough?
lesson-four-open-ends-higher = It works on higher rows too, if both ends can be played at once.
lesson-four-open-ends-slant = It even works on a slant.
lesson-four-open-ends-play = First deal with Yellow’s threat. Then look for two open ends.
lesson-four-open-ends-end = A pair with room on both sides is an alarm bell. Answer it at once.

## four-forks

lesson-four-forks-title = Forks
lesson-four-forks-about = One disc, two threats.
lesson-four-forks-cross = Red has two discs on each of these lines. The lines cross at the ring.
lesson-four-forks-two = One disc there makes two threats. That is a fork: Yellow can block only one.
lesson-four-forks-find = Find two lines of yours that cross. Play where they meet.
lesson-four-forks-single = That is only one threat, and Yellow blocks it. Make two with one disc.
lesson-four-forks-forked = A fork! Yellow blocked one threat, and you took the other.
lesson-four-forks-choose = Several moves make a threat. Only one makes two.
lesson-four-forks-stop = Now Yellow wants to fork. Take the crossing, or spoil one of the lines.
lesson-four-forks-stopped = The fork is gone. A fork must be stopped before it is made.
lesson-four-forks-prepare = There is no fork yet. Make one threat first, and the fork will follow.
lesson-four-forks-play = Win this game. Look for the cells where your lines cross.
lesson-four-forks-end = One threat gets blocked. Two at once win.

## four-stacks

lesson-four-stacks-title = Stacked threats
lesson-four-stacks-about = Two threats, one on top of the other.
lesson-four-stacks-stack = Red has two threats in one column, one right on top of the other.
lesson-four-stacks-lift = Yellow must block with disc 1. But that disc is a step, and Red wins with disc 2.
lesson-four-stacks-seven = Five discs in the shape of a 7 make a stack: the row needs one ring, and the slant needs the other.
lesson-four-stacks-under = You have one threat. Make another right under it.
lesson-four-stacks-single = Yellow blocks that, and nothing waits on top. You need two threats in one column.
lesson-four-stacks-stacked = Yellow’s block lifted you to the win.
lesson-four-stacks-both = One disc can make both threats of a stack.
lesson-four-stacks-stop = Yellow is one disc away from a stack. Find that cell.
lesson-four-stacks-stopped = You took the cell that both of Yellow’s lines needed.
lesson-four-stacks-prepare = Make Yellow block once. Then build the stack.
lesson-four-stacks-play = Your stack is ready, high in a column. Fill that column to reach it.
lesson-four-stacks-end = With a stack you need not wait. Just fill the column.

## four-runs

lesson-four-runs-title = Forcing runs
lesson-four-runs-about = Choose your opponent’s moves for them.
lesson-four-runs-force = Red’s disc 1 makes a threat, so Yellow has to block with disc 2. Red knows the reply before it comes.
lesson-four-runs-step = Yellow’s 2 is a step for 3, a new threat. Yellow must block at 4, and Red wins at 5.
lesson-four-runs-lift = Make a threat whose block gives you a step.
lesson-four-runs-order = Right line, wrong cell. Picture where Yellow’s block lands, and try it the other way round.
lesson-four-runs-run = Yellow never had a choice.
lesson-four-runs-picture = Play it in your head first: my threat, the block, my next threat.
lesson-four-runs-long = A long one. Every move of yours must be a threat.
lesson-four-runs-play = There is a forcing run here. See it to the end before you start.
lesson-four-runs-end = Forced replies are easy to foresee. Use them as your steps.

## four-centre

lesson-four-centre-title = The centre
lesson-four-centre-about = Why the middle column is the best.
lesson-four-centre-corner = A disc in the corner can be part of only three lines.
lesson-four-centre-map = Each number counts the lines through that cell. The two in the middle lie on 13!
lesson-four-centre-first = With perfect play, a first disc in the middle wins. Beside it, the game is a draw. Further out, it loses.
lesson-four-centre-count = Count the lines of four through the ring: across, up and slanting.
lesson-four-centre-recount = There are more. Along the bottom, a line can start in column 1, 2, 3 or 4.
lesson-four-centre-seven = Four along the bottom, one straight up, and two slants: seven.
lesson-four-centre-busy = Nobody has a threat. Take the cell that lies on the most lines.
lesson-four-centre-won = Yes. Here it is also the only move that keeps the win.
lesson-four-centre-height = Height counts too. The middle rows are the richest.
lesson-four-centre-high = The middle column, but high up: that cell lies on 10 lines. Another lies on 11.
lesson-four-centre-play = You own both of the best cells. See how many lines they give you, and win.
lesson-four-centre-end = When nothing is urgent, play near the centre.

## four-useless

lesson-four-useless-title = Useless threats
lesson-four-useless-about = In one column, the lower threat rules.
lesson-four-useless-above = Red’s threat lies right above Yellow’s. It looks good, but it is useless: Yellow’s comes first.
lesson-four-useless-why = Red can never play disc 1. And if Yellow does, Red must block with disc 2, so Yellow blocks with disc 3.
lesson-four-useless-which = You have two threats. Pick the one right above Yellow’s.
lesson-four-useless-found = Right. Don’t count on a threat that sits on your opponent’s.
lesson-four-useless-unmarked = Now without marks. Find Yellow’s threats, then look right above them.
lesson-four-useless-undercut = Turn the trick round. Make a threat right under Yellow’s.
lesson-four-useless-undercut-done = You got underneath. Now it is Yellow’s threat that is useless.
lesson-four-useless-again = Find Yellow’s threat, and get underneath it.
lesson-four-useless-play = Yellow’s threat sits on yours, so don’t fear it. Keep your own alive, and win.
lesson-four-useless-end = Build your threats low. A column fills from the bottom.

## four-zugzwang

lesson-four-zugzwang-title = Zugzwang
lesson-four-zugzwang-about = Win when the safe moves run out.
lesson-four-zugzwang-stuck = Yellow must move, but both moves lie under a red threat. Losing because you must move is called zugzwang.
lesson-four-zugzwang-count = Whoever plays in the red ring loses. Count the safe moves: Red, Yellow, Red. Then Yellow is stuck.
lesson-four-zugzwang-who = Red is to move, and whoever plays in the ring loses. Count the safe moves.
lesson-four-zugzwang-even = There are two safe moves, an even number. Yellow gets the last one, so Red is stuck.
lesson-four-zugzwang-odd = There are five safe moves, an odd number. Red gets the last one, so Yellow is stuck.
lesson-four-zugzwang-wait = Don’t touch the column of your threat. Use up the safe moves, and watch Yellow’s lines.
lesson-four-zugzwang-hasty = That lets Yellow block your threat. Wait, and make Yellow play there.
lesson-four-zugzwang-waited = Yellow ran out of safe moves.
lesson-four-zugzwang-play = Keep your threat, block what you must, and wait.
lesson-four-zugzwang-end = Late in a game, count the safe moves. Whoever makes the last one wins the wait.

## four-odd-even

lesson-four-odd-even-title = Odd and even
lesson-four-odd-even-about = Which rows are yours?
lesson-four-odd-even-rows = Count rows from the bottom. As the last column fills, Red gets rows 1, 3 and 5. Yellow gets 2, 4 and 6.
lesson-four-odd-even-odd = So Red, who starts, wants a threat on an odd row. This one is on row 5. The board fills, and Red gets it.
lesson-four-odd-even-even = Yellow wants a threat on an even row. This one is on row 4, and Yellow gets it.
lesson-four-odd-even-wasted = Here Red’s threat is on row 4, one of Yellow’s rows. Yellow will get to block it: a draw.
lesson-four-odd-even-who = Red is to move. Count the row of each threat.
lesson-four-odd-even-both-even = Both threats are on row 4. Even rows go to Yellow, so Yellow wins.
lesson-four-odd-even-both-wrong = Red’s threat is even and Yellow’s is odd. Both get blocked: a draw.
lesson-four-odd-even-both-right = Red’s is odd and Yellow’s is even. Then Red’s is stronger: Yellow runs out of moves first, and Red wins.
lesson-four-odd-even-build = Two moves make a threat for later. Choose the one on your kind of row.
lesson-four-odd-even-wrong-row = That threat is on an even row. As Red, you want an odd one.
lesson-four-odd-even-built = An odd threat. It will wait there until the board fills.
lesson-four-odd-even-play = Your threat is on row 3. Leave its column alone, and play it out.
lesson-four-odd-even-end = Red wants odd rows, and Yellow even ones. But keep watching: a new threat can change the count.

## four-follow-up

lesson-four-follow-up-title = Following up
lesson-four-follow-up-about = A simple plan for the second player.
lesson-four-follow-up-top = Now you are Yellow. Wherever Red plays, you can answer right on top. That is following up.
lesson-four-follow-up-evens = Do it every time, and all the even cells become yours. Here they give you four.
lesson-four-follow-up-odds = Red gets all the odd cells, so check those first. Here they give Red no line of four.
lesson-four-follow-up-answer = The marked disc is Red’s last move. Follow up.
lesson-four-follow-up-kept = Each column has an even number of free cells again. You stay in control.
lesson-four-follow-up-keep = Stick to the plan, move after move.
lesson-four-follow-up-play = Follow up all the way to the win.
lesson-four-follow-up-end = As Yellow, picture all the even cells as yours. If that wins, just follow up.

## four-pairs

lesson-four-pairs-title = Pairing
lesson-four-pairs-about = Defend a line long before it is a threat.
lesson-four-pairs-side = Red’s line needs both rings, and both can be played now. If Red takes one, Yellow takes the other.
lesson-four-pairs-stacked = Two cells on top of each other are a pair too. If Red takes the lower, Yellow takes the upper.
lesson-four-pairs-sooner = Some lines need no answer. Yellow will win on row 2 of this column, so Red never reaches row 5.
lesson-four-pairs-marked = Red has just taken one cell of a pair on this line. Only its partner saves the game.
lesson-four-pairs-paired = That line is dead for good, and the draw is safe.
lesson-four-pairs-partner = Which line does Red’s last disc help? Take its partner on that line.
lesson-four-pairs-play = The computer makes no mistakes. Pair up its lines until the board is full.
lesson-four-pairs-end = You held perfect play to a draw. Of every pair, one cell can be yours.

## five-fours

lesson-five-fours-title = Fours
lesson-five-fours-about = One stone short of five.
lesson-five-fours-four = Five stones in a line win. Black has a four, so White must block at the diamond right now.
lesson-five-fours-split = A four can have a gap in it. It is just as dangerous, and harder to see.
lesson-five-fours-open = This four is open at both ends. White can block only one, so an open four wins.
lesson-five-fours-finish = Find your four, and make it five.
lesson-five-fours-five = Five in a row! Look for a win before anything else.
lesson-five-fours-block = White has a four. Where would it become five?
lesson-five-fours-blocked = Blocked. A four leaves you only one move.
lesson-five-fours-both = Both sides have a four, and it is your turn.
lesson-five-fours-no-need = That blocks White, but there is no need. Look along your slant: you can win first!
lesson-five-fours-make = Make an open four, then finish.
lesson-five-fours-closed = That four has only one winning point, and White takes it. Leave both ends open.
lesson-five-fours-opened = Two ends, and White could block only one.
lesson-five-fours-play = Now beat the computer. First look for fours of both colours.
lesson-five-fours-end = A four must be blocked. An open four cannot be.

## five-threes

lesson-five-threes-title = Threes
lesson-five-threes-about = Stop an open four before it comes.
lesson-five-threes-open = This is an open three: one more stone makes an open four. White must stop it now, in a green ring.
lesson-five-threes-split = A split three is open too. It has three defences: the gap and both ends.
lesson-five-threes-closed = This three is closed at one end. It cannot become an open four, so it need not be blocked yet.
lesson-five-threes-stop = White has an open three. Pick every point that stops it.
lesson-five-threes-far = One step too far. White makes an open four on the other side.
lesson-five-threes-stopped = Those are all the defences. After any of them, there is no open four.
lesson-five-threes-gap = This three has a gap.
lesson-five-threes-cramped = Your stone on the right takes some of White’s room. That gives you one more defence.
lesson-five-threes-which = You have two threes, but only one is open.
lesson-five-threes-shut = That three is closed at one end, so its four gets blocked.
lesson-five-threes-real = Only an open three grows into an open four.
lesson-five-threes-play = Both sides have an open three, and it is your turn. Who is faster?
lesson-five-threes-end = Answer an open three at once, unless you are faster with fours.

## five-forks

lesson-five-forks-title = Forks
lesson-five-forks-about = One stone, two threats.
lesson-five-forks-four-three = Black has made a four and an open three with one stone. White must block the four, and then the three wins.
lesson-five-forks-three-three = Two open threes at once are a three-three. White can stop only one.
lesson-five-forks-four-four = Two fours at once are the fastest fork. Under Renju rules, Black may use only the four-three.
lesson-five-forks-cross = Find where your closed three crosses another line of yours.
lesson-five-forks-only-four = That is just a four. White blocks it, and you have no second threat.
lesson-five-forks-forked = A fork! White could stop only one line.
lesson-five-forks-twos = You have two open twos. Make both into threes with one stone.
lesson-five-forks-only-three = That is just one three, and White stops it. Play where two lines cross.
lesson-five-forks-fours = Two closed threes point at the same place.
lesson-five-forks-alone = No clue this time. Which fork is hiding here?
lesson-five-forks-play = Win this game. Look where your lines cross.
lesson-five-forks-end = One threat gets blocked. Aim every attack at a fork.

## five-material

lesson-five-material-title = Material
lesson-five-material-about = Collect what threats are made of.
lesson-five-material-twos = An open two is two stones with room around them, side by side or not. Each can become an open three.
lesson-five-material-closed = A closed three is a four in your pocket. Either ring makes one, whenever you like.
lesson-five-material-builder = A good quiet stone makes several twos at once. This one makes two, and forks grow from that.
lesson-five-material-find = You have two closed threes. Pick each point that makes a four.
lesson-five-material-found = Each closed three offers two ways to make a four. Keep them for later.
lesson-five-material-join = Find a point in line with two of your stones, with no white stone in the way.
lesson-five-material-built = Each new two is a three that you can make later.
lesson-five-material-three = One point works with three of your stones at once.
lesson-five-material-play = You have plenty of twos. Turn them into threes, then a fork.
lesson-five-material-end = Build first, then attack. Prefer the stone that makes the most twos.

## five-runs

lesson-five-runs-title = A run of fours
lesson-five-runs-about = Win without giving a single choice.
lesson-five-runs-forced = Black’s 1 is a four, so White must play 2. Black keeps the turn, and has one more stone to work with.
lesson-five-runs-next = That stone helps to make the next four, 3. Then 5 cannot be stopped. Players call such a run a VCF.
lesson-five-runs-start = Every move must make a four. Start with the one that helps to make the next.
lesson-five-runs-other = Right line, wrong point. Now White’s block stands where you needed your own stone.
lesson-five-runs-won = Four after four, and White never had a choice.
lesson-five-runs-picture = Play it in your head first. Picture White’s blocking stones too.
lesson-five-runs-long = A long run. After each four, look at the lines through your newest stone.
lesson-five-runs-play = White has an open three, but fours are faster. Win before White gets a free move.
lesson-five-runs-end = Before you defend against a three, look for a run of fours.

## five-ends

lesson-five-ends-title = Which end to block
lesson-five-ends-about = Two blocks, and only one saves you.
lesson-five-ends-choice = Either ring stops White’s three. But the three can still grow into a four at the other end.
lesson-five-ends-wrong = Black has blocked on the left. White grows toward more white stones, and 1 is a four-three.
lesson-five-ends-right = So block on the side where White has friends. Let the three grow toward nothing.
lesson-five-ends-friends = At which end would White’s four meet other white stones?
lesson-five-ends-other-end = That stops the three, but White has a four-three at the other end.
lesson-five-ends-held = You cut the three off from its friends.
lesson-five-ends-build = The best block also builds a line of your own.
lesson-five-ends-built = You blocked and made an open three. Now White has to answer you.
lesson-five-ends-deep = This time, follow White’s fours one step further.
lesson-five-ends-run = That stops the three, but White starts a run of fours at the other end.
lesson-five-ends-play = Choose the block that starts your own attack, and win.
lesson-five-ends-end = First find the block that survives. Then prefer the one that builds your line.

## five-counters

lesson-five-counters-title = Counter-threats
lesson-five-counters-about = When a block hits back.
lesson-five-counters-scary = White has just made a four-three. It looks like the end for Black.
lesson-five-counters-counter = But Black’s block makes a black four! White must answer it, and Black gets time to stop the three.
lesson-five-counters-calm = White has a four-three. Stay calm: block the four, and see what your stone makes.
lesson-five-counters-survived = Your counter-four won a move, and the fork came to nothing.
lesson-five-counters-real = You have two four-threes, and one is false. Check what White’s block would make.
lesson-five-counters-false = That is the false one. White’s block makes a white four, and you lose your turn.
lesson-five-counters-true = This block made no four, so your fork was real.
lesson-five-counters-play = White’s four was a mistake. Block it, take the lead, and win.
lesson-five-counters-end = Before you make a four, picture the block. Does it make a threat?

## five-quiet

lesson-five-quiet-title = Quiet threats
lesson-five-quiet-about = Threaten without a three or a four.
lesson-five-quiet-mise = The pale stone makes no three or four. Yet it threatens a four-three at the ring. This is called a mise.
lesson-five-quiet-fukumi = This pale stone threatens a whole run of fours: first 1, then a four-three at 2. This is called a fukumi.
lesson-five-quiet-make = Each ring would make a four. Add a quiet stone, so that one would make a three as well.
lesson-five-quiet-early = Too early. White blocks, and your four is used up. Prepare it first.
lesson-five-quiet-made = It looks harmless, but you now threaten to win by fours.
lesson-five-quiet-hidden = Your stones can also make a new closed three. Find one that leads to a four-three.
lesson-five-quiet-answer = White has no open three, but threatens a four-three. Find it, and spoil it.
lesson-five-quiet-slow = Your three is too slow. White wins with fours first.
lesson-five-quiet-answered = You saw the quiet threat in time.
lesson-five-quiet-deep = Now White threatens a run of fours. Ask: what if I passed?
lesson-five-quiet-play = Start with a quiet threat that White cannot fully meet.
lesson-five-quiet-end = When a move seems to do nothing, ask what it prepares.

## five-chains

lesson-five-chains-title = Chains of threats
lesson-five-chains-about = Threes and fours in the right order.
lesson-five-chains-threes = An open three forces a reply too. Black plays 1, and White must block, for example at 2.
lesson-five-chains-fork = The new stone sets up a fork at 3, whichever way White blocked. A win by threat after threat is called a VCT.
lesson-five-chains-start = Make a three that sets up a fork. It must work against every block.
lesson-five-chains-order = White has a good block for that three, shown as 1. Start with another three.
lesson-five-chains-won = Threat, threat, fork. White never got a free move.
lesson-five-chains-fours = You could make a four, but order matters. Save it for the fork.
lesson-five-chains-spent = The four came too soon. White blocks it, and the quick win is gone.
lesson-five-chains-classic = The classic drill: two threats, then the fork.
lesson-five-chains-play = Keep making threats until the fork appears.
lesson-five-chains-end = See the fork first. Then find the threats that put your stones in place.

## five-patience

lesson-five-patience-title = Patience
lesson-five-patience-about = The strongest move may threaten nothing.
lesson-five-patience-waste = Making a three feels good. But after the block, Black’s two is used up and White has one more stone.
lesson-five-patience-yobi = This stone forces nothing. But it joins Black’s lines, and White cannot guard them all. Such a move is called a yobi.
lesson-five-patience-quiet = Make no three yet. Find the quiet stone that prepares more than one fork.
lesson-five-patience-hasty = Too hasty. White blocks your three, and that stone gets in your way.
lesson-five-patience-won = One quiet move was faster than any threat.
lesson-five-patience-keep = You could make a four. Keep it, and add a stone first.
lesson-five-patience-spent = A four can be played only once, and this one wins nothing. Save it.
lesson-five-patience-play = Don’t rush. Build first, and attack when you see the end.
lesson-five-patience-end = No win in sight? Then keep your threes and fours, and build.

## five-fouls

lesson-five-fouls-title = Renju’s fouls
lesson-five-fouls-about = Points where Black may not play.
lesson-five-fouls-bans = In Renju, Black may not make two open threes, two fours, or six in a row. Crosses mark those points. White has no bans.
lesson-five-fouls-allowed = This looks like two threes, but one is closed by a white stone. Only open threes count, so Black may play here.
lesson-five-fouls-trap = White can use the bans. After this four, Black’s only block is forbidden, so White wins.
lesson-five-fouls-find = The crosses are hidden. Pick the points where Black may not play.
lesson-five-fouls-four-three = That makes one four and one three. A four-three is allowed: it is how Black wins.
lesson-five-fouls-found = One three-three and one four-four.
lesson-five-fouls-set = You are White. Make a four that Black could block only on a cross.
lesson-five-fouls-filled = You filled the forbidden point yourself, so Black can block. Leave the cross empty.
lesson-five-fouls-trapped = Black saw it coming, and was not allowed to block.
lesson-five-fouls-force = Force Black to add a stone that makes a new forbidden point. Then use it.
lesson-five-fouls-defuse = Now you are Black, and White is about to trap you on the cross. Spoil White’s line, or lift the ban.
lesson-five-fouls-defused = The trap is gone. Watch every white line that runs through a cross.
lesson-five-fouls-play = You are White. Aim your fours at a forbidden point.
lesson-five-fouls-end = As Black, aim for a four-three. As White, aim at the crosses.

## five-openings

lesson-five-openings-title = Space and openings
lesson-five-openings-about = Why the first stones need rules.
lesson-five-openings-room = A stone in the middle lies on 20 lines of five, and one in the corner on 3. Attack toward open space.
lesson-five-openings-edge = The edge defends for free. Block so that White can grow only toward it.
lesson-five-openings-room-left = The edge was guarding that side already. White has a four-three on the open side.
lesson-five-openings-walled = White’s line runs into the wall, and the open board is yours.
lesson-five-openings-kagetsu = Moving first is a big help. This start is called Kagetsu, “flower moon”. The computer already puts Black well ahead.
lesson-five-openings-hogetsu = Hogetsu, “bay moon”, is just as strong. Black’s stones work together, with room on all sides.
lesson-five-openings-swap = So in Swap2, one player sets three stones and the other picks a colour. Renju’s Taraguchi rule has swaps too. A fair start, like this, is safest.
lesson-five-openings-take = Your opponent has set these stones. White moves next. Which colour would you take?
lesson-five-openings-scattered = Black’s stones are far apart and near the edge. White has the centre and the move: take White.
lesson-five-openings-together = Black has an open two in the centre, and White’s stone is far away: take Black.
lesson-five-openings-offer = Now you set the third stone, a black one. Your opponent will take the better colour.
lesson-five-openings-too-good = That is Kagetsu. Your opponent would gladly take Black.
lesson-five-openings-too-bad = A stone in the corner hardly counts. Your opponent would gladly take White.
lesson-five-openings-fair = Not too near and not too far. The computer rates it about even.
lesson-five-openings-play = This began as Kagetsu, and White has drifted away. Use all that you have learnt.
lesson-five-openings-end = Keep your stones together, with room to grow. And offer only a start that you would play with either colour.
