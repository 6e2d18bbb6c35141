//! Files in the code pages that programs write without saying so.

mod support;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use support::*;

const PLAYERS: [(&Encoding, [&str; 2]); 14] = [
    (EUC_KR, ["김민준", "이서연"]),
    (EUC_KR, ["박지훈", "최수빈"]),
    (WINDOWS_1251, ["Иван Петров", "Ольга Смирнова"]),
    (WINDOWS_1251, ["Соколов", "Кузнецова"]),
    (KOI8_R, ["Иван Петров", "Ольга Смирнова"]),
    (KOI8_R, ["Соколов", "Кузнецова"]),
    (BIG5, ["陳志明", "林淑芬"]),
    (BIG5, ["許家豪", "黃雅婷"]),
    (GBK, ["王建国", "李秀英"]),
    (GBK, ["张伟", "刘洋"]),
    (SHIFT_JIS, ["山田太郎", "佐藤花子"]),
    (SHIFT_JIS, ["中村茂", "高橋ゆき"]),
    (WINDOWS_1252, ["Jürgen Müller", "André"]),
    (WINDOWS_1252, ["François", "José Muñoz"]),
];

#[test]
fn sgf_names_are_read_when_the_encoding_is_unstated_or_misstated() {
    for (encoding, [black, white]) in PLAYERS {
        for claim in ["", "CA[UTF-8]", &format!("CA[{}]", encoding.name())] {
            let text = format!("(;GM[4]FF[4]{claim}SZ[15]PB[{black}]PW[{white}]\r\n;B[hh];W[ig])");
            let record = open(encoding.encode(&text).0).record;
            assert_eq!(record.players.map(|player| player.name), [black, white], "{claim}");
            assert_eq!(actions(&record.game), "h8 i9");
        }
    }
}

#[test]
fn names_in_a_psq_trailer_leave_the_moves_and_the_league_alone() {
    for (encoding, [black, white]) in PLAYERS {
        let text = format!(
            "Piskvorky 15x15, 8:8, 0\r\n8,8,0\r\n9,7,1500\r\n{black}\r\n{white}\r\n-1\r\n1,Renju\r\n"
        );
        let game = open(encoding.encode(&text).0).record.game;
        assert_eq!((&*actions(&game), game.variant().rules().name()), ("h8 i9", "renju"));
    }
}

#[test]
fn utf_8_outranks_what_the_file_declares() {
    assert_eq!(open("(;CA[GB2312]PB[张伟])").record.players[0].name, "张伟");
}

#[test]
fn a_name_is_found_after_a_long_ascii_start() {
    let text = format!("(;C[{}]PB[김민준]PW[이서연])", "x".repeat(300_000));
    assert_eq!(open(EUC_KR.encode(&text).0).record.players[0].name, "김민준");
}
