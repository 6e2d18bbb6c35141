## The opponents: a chick, a rabbit, a frog, a bear, a cat, a fox, an owl and a dragon

opponent-name-1 = Pip
opponent-line-1 = Just hatched. Often misses your lines.
opponent-name-2 = Bunny
opponent-line-2 = Hops about, and can miss a diagonal.
opponent-name-3 = Hopper
opponent-line-3 = Spots a win, but never plans ahead.
opponent-name-4 = Bruno
opponent-line-4 = Thinks a little way ahead, and still slips up.
opponent-name-5 = Luna
opponent-line-5 = Plans a few moves ahead.
opponent-name-6 = Rusty
opponent-line-6 = Sets traps, and sees most of yours coming.
opponent-name-7 = Sage
opponent-line-7 = Sees far ahead, and rarely slips up.
opponent-name-8 = Blaze
opponent-line-8 = Holds nothing back. Good luck!
opponent-at-level = { $name } (level { $level })

## The ladder

ladder = Opponents
ladder-play = Play { $opponent }
ladder-go = Play
ladder-next = Next up: { $name }
ladder-top = You beat { $name }!
ladder-beaten = beaten
ladder-progress = { $count } of { $total } beaten
stars =
    { $count ->
        [one] 1 star
       *[other] { $count } stars
    }
stars-about = Beat the computer without help, such as Hint or Undo, to earn a star.

## Home

recent-games = Recent games
banner-next-level = You won your last two games. Ready for level { $level }?

## New game

options = Options
starts-you = You start
starts = { $name } starts
