use inarow_rules::{Action, Color, Ending, Game, Outcome, Position, RuleSet, Variant};
use serde_json::{from_value, json};

fn game(rules: RuleSet, cells: &str) -> Game {
    let mut game = Game::new(Variant::usual(rules));
    for cell in cells.split_whitespace() {
        game.replay(Action::Place(cell.parse().unwrap())).unwrap();
    }
    game
}

#[test]
fn games_and_positions_come_back_as_they_were() {
    let foul = game(RuleSet::Renju, "g8 a1 i8 a3 h7 a5 h9 a7 h8");
    assert_eq!(foul.outcome().unwrap().ending, Ending::ForbiddenMove);
    let mut declared = game(RuleSet::Freestyle, "h8 i9");
    declared.declare(Outcome::win(Color::Second, Ending::Resignation)).unwrap();
    let won = game(Variant::FOUR.rules(), "a1 b1 a2 b2 a3 b3 a4");
    for game in [foul, declared, won, Game::new(Variant::FOUR)] {
        assert_eq!(from_value::<Game>(json!(game)).unwrap(), game);
        assert_eq!(&from_value::<Position>(json!(game.position())).unwrap(), game.position());
    }
}

#[test]
fn what_the_rules_do_not_allow_is_refused() {
    let game = game(RuleSet::Renju, "h8 i9 g8");
    let mut repeated = json!(game);
    repeated["actions"] = json!(["h8", "h8"]);
    assert!(from_value::<Game>(repeated).is_err());
    for ending in [Ending::Line, Ending::ForbiddenMove] {
        let mut ended = json!(game.position());
        ended["outcome"] = json!(Outcome::win(Color::Second, ending));
        assert!(from_value::<Position>(ended).is_err());
    }
}
