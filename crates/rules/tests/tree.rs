//! The tree of a game's history, and the keys of its positions.

use inarow_rules::{
    Action, Cell, Color, Ending, Game, GameTree, NodeId, Opening, Outcome, Position, RuleSet, Seat,
    Start, Variant,
};
use rand::{Rng, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

fn actions(words: &str) -> Vec<Action> {
    words.split_whitespace().map(|word| serde_json::from_value(word.into()).unwrap()).collect()
}

fn play(tree: &mut GameTree, words: &str) -> NodeId {
    actions(words).into_iter().map(|action| tree.play(action).unwrap()).last().unwrap()
}

fn four() -> GameTree {
    Game::new(Variant::FOUR).into()
}

#[test]
fn a_replaced_line_stays_and_can_be_returned_to() {
    let mut tree = four();
    let old = play(&mut tree, "d1 d2 e1");
    tree.go_to_depth(1);
    assert_eq!(tree.end(), old);
    let new = play(&mut tree, "a1");
    assert_eq!((tree.end(), tree.ply_count()), (new, 4));
    assert_eq!(tree.find(&actions("d1 d2 e1")), Some(old));
    assert_eq!(tree.find(&actions("d1 e1")), None);

    tree.go(old);
    tree.go_to_depth(0);
    tree.go_to_depth(99);
    assert_eq!(tree.game().actions(), actions("d1 d2 e1"));
}

#[test]
fn a_move_made_again_leads_to_its_old_node() {
    let mut tree = four();
    let (first, last) = (play(&mut tree, "d1"), play(&mut tree, "d2"));
    tree.go(NodeId::ROOT);
    assert_eq!((play(&mut tree, "d1"), tree.end(), tree.ply_count()), (first, last, 2));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut tree = four();
    let node = play(&mut tree, "d1");
    assert!(tree.play(actions("d1")[0]).is_err());
    assert_eq!((tree.cursor(), tree.ply_count()), (node, 1));
}

#[test]
fn a_declared_ending_belongs_to_its_line_and_does_not_bar_playing_on() {
    let (mut tree, resigned) = (four(), Outcome::win(Color::First, Ending::Resignation));
    let end = play(&mut tree, "d1 d2");
    tree.declare(resigned).unwrap();
    tree.go_to_depth(1);
    assert_eq!(tree.game().outcome(), None);
    assert_eq!(tree.game_at(end).outcome(), Some(resigned));
    assert_ne!(play(&mut tree, "d2"), end);
    play(&mut tree, "d3");
}

#[test]
fn plies_know_their_seat_and_colour_through_an_opening() {
    let start = Start { opening: Opening::Swap2, ..Start::new(Variant::usual(RuleSet::Standard)) };
    let mut tree = GameTree::from(Game::from_start(start).unwrap());
    let end = play(&mut tree, "h8 h9 i9 take-first g7 a1");
    let plies = tree.path(end).into_iter().map(|node| tree.ply(node).unwrap());
    let (one, two, black, white) = (Seat::One, Seat::Two, Color::First, Color::Second);
    assert_eq!(
        plies.map(|ply| (ply.seat, ply.color)).collect::<Vec<_>>(),
        [(one, black), (one, white), (one, black), (two, white), (one, white), (two, black)]
    );
}

#[test]
fn the_cursors_game_is_that_of_a_plain_list_after_any_walk() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (mut tree, mut seen) = (four(), vec![(NodeId::ROOT, Game::new(Variant::FOUR))]);
    let mut plain = Game::new(Variant::FOUR);
    for _ in 0..2000 {
        match plain.position().legal().choose(&mut random).filter(|_| random.random_bool(0.8)) {
            Some(cell) => {
                plain.play(Action::Place(cell)).unwrap();
                seen.push((tree.play(Action::Place(cell)).unwrap(), plain.clone()));
            }
            None => {
                let (node, game) = seen.iter().choose(&mut random).unwrap();
                tree.go(*node);
                plain = game.clone();
            }
        }
        assert_eq!(tree.game(), &plain);
        assert_eq!(tree.find(plain.actions()), Some(tree.cursor()));
    }
}

fn position(variant: Variant, cells: impl IntoIterator<Item = Cell>) -> Position {
    cells.into_iter().fold(Position::new(variant), |position, cell| position.after(cell).unwrap())
}

fn cells(words: &str) -> Vec<Cell> {
    words.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_key_ignores_symmetry_and_move_order() {
    for (rules, line, symmetries) in
        [(RuleSet::Four, "a1 b1 c1 c2", 2), (RuleSet::Renju, "h8 i10 a3 c2", 8)]
    {
        let (variant, line) = (Variant::usual(rules), cells(line));
        let key = position(variant, line.clone()).key();
        let turned = variant
            .symmetries()
            .map(|way| position(variant, line.iter().map(|&cell| way.apply(variant, cell))));
        let turned: std::collections::HashSet<_> = turned.collect();
        assert_eq!(turned.len(), symmetries);
        assert!(turned.iter().all(|position| position.key() == key));
        assert_eq!(position(variant, [2, 1, 0, 3].map(|at| line[at])).key(), key);
    }
}

#[test]
fn a_key_tells_apart_what_no_symmetry_joins() {
    // Renju has 26 openings of three stones, with Black first in the centre and White beside it.
    let (variant, centre) = (Variant::usual(RuleSet::Renju), Cell::new(7, 7));
    let within = |reach| {
        let is_near =
            move |cell: &Cell| cell.column().abs_diff(7).max(cell.row().abs_diff(7)) <= reach;
        variant.cells().filter(is_near).filter(move |&cell| cell != centre)
    };
    let lines = within(1).flat_map(|white| within(2).map(move |black| [centre, white, black]));
    let keys = lines.filter(|line| line[1] != line[2]).map(|line| position(variant, line).key());
    assert_eq!(keys.collect::<std::collections::HashSet<_>>().len(), 26);

    let empty = Position::new(Variant::usual(RuleSet::Standard));
    let mut passed = empty.clone();
    passed.pass().unwrap();
    assert_ne!(empty.key(), passed.key());
    assert_ne!(empty.key(), Position::new(variant).key());
}
