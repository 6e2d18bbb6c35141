//! Prints what both engines find in seeded positions. `scripts/check-vectors` builds this for
//! several CPUs, and compares their output.

use inarow_engine::{
    Budget, Limits, Resources,
    four::Solver,
    tools::{self, Contestant, Weights},
};
use inarow_rules::{Position, RuleSet, Variant};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const RESOURCES: Resources = Resources { threads: 1, table_bytes: 16 << 20 };
/// The width, the height, the free cells, and how many such positions there are.
const FOUR_POSITIONS: [(u8, u8, usize, usize); 7] = [
    (7, 6, 28, 60),
    (4, 4, 14, 5),
    (6, 5, 24, 5),
    (5, 7, 26, 5),
    (8, 4, 24, 5),
    (8, 7, 26, 10),
    (9, 7, 22, 3),
];

/// A position after random moves with `free` cells left, in which no move wins at once.
fn random_position(variant: Variant, free: usize, rng: &mut impl Rng) -> Position {
    let mut position = Position::new(variant);
    while position.stone_count() + free < variant.area() {
        let is_quiet =
            |next: &Position| !next.legal().any(|at| next.board().wins_at(at, next.turn()));
        let mut options: Vec<_> = position
            .legal()
            .filter_map(|cell| position.after(cell).ok())
            .filter(is_quiet)
            .collect();
        position = match options.len() as u32 {
            0 => Position::new(variant),
            count => options.swap_remove(rng.random_range(0..count) as usize),
        };
    }
    position
}

/// Prints the score and the nodes of the first `count` positions of four in a row.
#[unsafe(no_mangle)]
extern "C" fn solve_four(is_portable: bool, count: usize) {
    let new = if is_portable { tools::portable_solver } else { Solver::without_book };
    let (mut solver, mut rng) = (new(RESOURCES), ChaCha8Rng::seed_from_u64(1));
    let kinds = FOUR_POSITIONS.into_iter().flat_map(|kind| std::iter::repeat_n(kind, kind.3));
    for (width, height, free, _) in kinds.take(count) {
        let variant = Variant::new(RuleSet::Four, width, height).expect("the size is allowed");
        let position = random_position(variant, free, &mut rng);
        let solution = solver.solve(&position, &Limits::new(Budget::Unlimited));
        print(&format!("{width}x{height} {:?}", solution.expect("the game is open")));
    }
}

/// Prints games of self-play with their scores. A node budget ends each search, so the moves
/// depend on the order in which the nodes are visited.
#[unsafe(no_mangle)]
extern "C" fn play_five(is_portable: bool) {
    for rules in [RuleSet::Freestyle, RuleSet::Standard, RuleSet::Renju, RuleSet::Caro] {
        let player = Contestant::new(&Weights::builtin(), rules, 2000).expect("the file is whole");
        let mut player = if is_portable { player.portable() } else { player };
        print(&format!("{:?}", tools::self_play(&mut player, 1)));
    }
}

#[cfg(not(target_family = "wasm"))]
fn print(line: &str) {
    println!("{line}");
}

#[cfg(target_family = "wasm")]
fn print(line: &str) {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        fn print_line(start: *const u8, length: usize);
    }
    // SAFETY: the host only reads these bytes.
    unsafe { print_line(line.as_ptr(), line.len()) }
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [kernel @ ("portable" | "vector")] => {
            solve_four(*kernel == "portable", usize::MAX);
            play_five(*kernel == "portable");
        }
        [kernel @ ("portable" | "vector"), count] if count.parse::<usize>().is_ok() => {
            solve_four(*kernel == "portable", count.parse().unwrap_or_default());
        }
        _ => {
            eprintln!("usage: vectors portable|vector [how many positions of four in a row]");
            std::process::exit(2);
        }
    }
}
