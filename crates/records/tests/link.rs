//! Links and codes: whole ones come back as they were, and no other is ever read as a game.

use data_encoding::BASE32_DNSSEC;
use inarow_records::{Link, LinkError, Pairing, ReadOptions, read};
use inarow_rules::{Color, Ending, Game, Opening, Outcome, RuleSet, Seat, Start, Stone, Variant};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

const ADDRESS: &str = "https://example.org/inarow/";

fn played(start: Start, actions: &str) -> Game {
    let mut game = Game::from_start(start).unwrap();
    for word in actions.split_whitespace() {
        game.replay(serde_json::from_value(word.into()).unwrap()).unwrap();
    }
    game
}

fn turn(game: Game, guest: Option<[u8; 3]>, round: u16, sender: Seat) -> Link {
    let mut pairing = Pairing::new([1, 2, 3, 4, 5, 6]);
    (pairing.guest, pairing.round) = (guest, round);
    Link::turn(game, pairing, sender, ["Ann".to_owned(), "보라".to_owned()])
}

/// The links of the fixture, in its order.
fn samples() -> [Link; 4] {
    let four = Start::new(Variant::FOUR);
    let swap2 = Start { opening: Opening::Swap2, ..Start::new(Variant::usual(RuleSet::Standard)) };
    let setup = vec![Stone { cell: "h8".parse().unwrap(), color: Color::First }];
    let renju = Start { setup, turn: Color::Second, ..Start::new(Variant::usual(RuleSet::Renju)) };
    let mut resigned = played(Start { starter: Seat::Two, ..four.clone() }, "d1 d2 e1");
    resigned.declare(Outcome::win(Color::First, Ending::Resignation)).unwrap();
    [
        turn(played(four, "d1"), None, 0, Seat::One),
        turn(played(swap2, "h8 h9 i9 add-two a15 o1"), Some([7, 8, 9]), 0, Seat::Two),
        turn(resigned, Some([7, 8, 9]), 1, Seat::One),
        Link::position(&played(renju, "i9 pass b3")),
    ]
}

/// A code with a true checksum.
fn sealed(version: char, content: &[u8]) -> String {
    let sum = crc32fast::hash(&[&[version as u8], content].concat()).to_be_bytes();
    format!("inarow{version}{}", BASE32_DNSSEC.encode(&[content, &sum].concat()))
}

fn content_of(link: &Link) -> Vec<u8> {
    let bytes = BASE32_DNSSEC.decode(&link.at("").as_bytes()[7..]).unwrap();
    bytes[..bytes.len() - 4].to_vec()
}

#[test]
fn the_codes_of_version_1_are_read_and_written_as_ever() {
    let codes: Vec<_> = include_str!("fixtures/version-1.links").lines().collect();
    assert_eq!(samples().map(|link| link.at("")), *codes);
    for (code, link) in codes.iter().zip(samples()) {
        assert_eq!(Link::find(code), Some(Ok(link)));
    }
}

#[test]
fn a_link_is_found_among_a_messengers_words() {
    let [link, other, ..] = samples();
    let (url, code) = (link.at(ADDRESS), link.at(""));
    for text in [
        format!("[12:01] Ann: your move! {url}."),
        format!("(**{url}**)"),
        format!("_{code}_"),
        format!("[{}…]({url})", &url[..50]),
        format!("<a href=\"{url}\">{url}</a>"),
        format!("あなたの番{code}だよ"),
        format!("https://example.org/?to=https%3A%2F%2Fexample.org%2F%23%2F{code}&x=1"),
        format!("https://inarow2026club.example/#/{code}"),
        url.to_uppercase(),
    ] {
        assert_eq!(Link::find(&text), Some(Ok(link.clone())), "{text}");
    }
    let both = format!("{url} {}", other.at(ADDRESS));
    assert_eq!(Link::find(&both), Some(Err(LinkError::SeveralLinks)));
    for text in ["4453", "inarow2026", "https://inarow2026club.example/#/i9", "#/about"] {
        assert_eq!(Link::find(text), None, "{text}");
    }
}

#[test]
fn a_later_version_or_rule_set_is_named_as_newer() {
    let mut content = content_of(&samples()[0]);
    assert_eq!(Link::find(&sealed('2', &content)), Some(Err(LinkError::LinkNewer)));
    content[0] |= 0b1111_1000;
    assert_eq!(Link::find(&sealed('1', &content)), Some(Err(LinkError::LinkNewer)));
}

#[test]
fn a_turn_that_nobody_could_have_sent_is_refused() {
    let four = |actions| played(Start::new(Variant::FOUR), actions);
    let free_pass = played(Start::new(Variant::usual(RuleSet::Freestyle)), "h8 pass");
    for link in [
        turn(four("d1 d2"), Some([7, 8, 9]), 0, Seat::One),
        turn(four("d1 d2 d3"), None, 0, Seat::One),
        turn(free_pass, Some([7, 8, 9]), 0, Seat::Two),
    ] {
        assert_eq!(Link::find(&link.at("")), Some(Err(LinkError::LinkIllegal)));
    }
}

/// It fails until a new rule set or opening has been given its number.
#[test]
fn every_rule_set_and_opening_has_a_link() {
    for rules in RuleSet::ALL {
        for &opening in rules.descriptor().openings {
            let start = Start { opening, ..Start::new(Variant::usual(rules)) };
            let link = Link::position(&played(start, ""));
            assert_eq!(Link::find(&link.at("")), Some(Ok(link)));
        }
    }
}

#[test]
fn the_longest_game_fits() {
    let variant = Variant::new(RuleSet::Freestyle, 20, 20).unwrap();
    let stone = |cell: inarow_rules::Cell| {
        let color = Color::BOTH[usize::from((cell.column() / 2 + cell.row()) % 2)];
        Stone { cell, color }
    };
    let setup = variant.cells().skip(1).map(stone).collect();
    let link =
        Link::position(&played(Start { setup, ..Start::new(variant) }, &"pass ".repeat(1000)));
    assert_eq!(Link::find(&link.at("")), Some(Ok(link)));
}

fn any_game() -> impl Strategy<Value = Game> {
    let start = (select(&RuleSet::ALL), any::<[Index; 3]>(), select(&Seat::BOTH));
    (start, vec(any::<Index>(), 0..60)).prop_map(|((rules, [w, h, opening], starter), picks)| {
        let sides: Vec<_> = rules.sides().collect();
        let (width, height) = (*w.get(&sides), *h.get(&sides));
        let height = if rules.descriptor().square { width } else { height };
        let variant = Variant::new(rules, width, height).unwrap();
        let opening = *opening.get(rules.descriptor().openings);
        let mut game = played(Start { opening, starter, ..Start::new(variant) }, "");
        for pick in picks {
            if game.outcome().is_none() {
                game.play(*pick.get(&game.legal_actions())).unwrap();
            }
        }
        game
    })
}

fn any_link() -> impl Strategy<Value = Link> {
    let names = ["\\PC{0,12}", "\\PC{0,12}"];
    (any_game(), any::<(bool, [u8; 6], [u8; 3], u16)>(), names).prop_map(
        |(game, (is_turn, invitation, guest, round), names)| {
            let mut pairing = Pairing::new(invitation);
            (pairing.guest, pairing.round) = (Some(guest), round);
            let sender = game.seat_to_act().unwrap_or_default().other();
            let names = names.map(|name| inarow_records::tidy_name(&name));
            if is_turn { Link::turn(game, pairing, sender, names) } else { Link::position(&game) }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_link_comes_back_as_it_was(link in any_link()) {
        prop_assert!(link.at("").bytes().all(|byte| byte.is_ascii_alphanumeric()));
        prop_assert_eq!(Link::find(&link.at(ADDRESS)), Some(Ok(link)));
    }

    #[test]
    fn no_beginning_of_a_link_is_a_game(link in any_link()) {
        let code = link.at("");
        for cut in (1..code.len()).map(|length| &code[..length]) {
            let found = Link::find(&format!("{ADDRESS}#/{cut}"));
            prop_assert_eq!(found, Some(Err(LinkError::LinkDamaged)));
            match Link::find(cut) {
                Some(found) => prop_assert_eq!(found, Err(LinkError::LinkDamaged)),
                None => prop_assert!(read(cut.as_bytes(), &ReadOptions::default()).is_err()),
            }
        }
    }

    #[test]
    fn a_wrong_letter_is_noticed(link in any_link(), place: Index, letter in "[0-9a-z]") {
        let mut code = link.at("");
        let place = 6 + place.index(code.len() - 6);
        prop_assume!(code[place..=place] != letter);
        code.replace_range(place..=place, &letter);
        prop_assert_eq!(Link::find(&format!("#/{code}")), Some(Err(LinkError::LinkDamaged)));
    }

    #[test]
    fn forged_content_is_refused_or_is_a_link_of_its_own(link in any_link()) {
        let content = content_of(&link);
        for bit in 0..(8 * content.len()).min(48) {
            let mut forged = content.clone();
            forged[bit / 8] ^= 0x80 >> (bit % 8);
            if let Ok(found) = Link::find(&sealed('1', &forged)).unwrap() {
                prop_assert_eq!(Link::find(&found.at("")), Some(Ok(found)));
            }
        }
    }
}
