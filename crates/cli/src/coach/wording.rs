//! Colours and the coach's codes in words, from the same English messages that the app shows.

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use inarow_coach::{Reason, StoryStep, Verdict};
use inarow_rules::{Cell, Color, Family, RuleSet};
use serde::Serialize;
use serde_json::Value;

const SOURCES: [&str; 3] = [
    include_str!("../../../../ui/src/locales/en/common.ftl"),
    include_str!("../../../../ui/src/locales/en/coach.ftl"),
    include_str!("../../../../ui/src/locales/en/story.ftl"),
];

/// Has the words for one rule set. A missing message or argument is an error.
pub(super) struct Wording {
    bundle: FluentBundle<FluentResource>,
    rules: RuleSet,
}

impl Wording {
    pub(super) fn new(rules: RuleSet) -> Result<Self> {
        let mut bundle = FluentBundle::new(vec!["en".parse()?]);
        // Scripts and terminals have no use for the invisible marks of text direction.
        bundle.set_use_isolating(false);
        for source in SOURCES {
            let resource = FluentResource::try_new(source.to_owned())
                .map_err(|(_, errors)| anyhow!("the messages are damaged: {errors:?}"))?;
            bundle
                .add_resource(resource)
                .map_err(|errors| anyhow!("a message is defined twice: {errors:?}"))?;
        }
        Ok(Self { bundle, rules })
    }

    /// In lower case, as it stands in a table or within a sentence.
    pub(super) fn verdict(&self, verdict: Verdict) -> Result<String> {
        let code: String = serde_json::from_value(serde_json::to_value(verdict)?)?;
        Ok(self.message(&format!("verdict-{code}"), None)?.to_lowercase())
    }

    /// The sentence on a move by `mover`.
    pub(super) fn reason(&self, reason: Reason, mover: Color) -> Result<String> {
        self.sentence("reason", reason, mover, 0)
    }

    pub(super) fn story(&self, step: &StoryStep, loser: Color) -> Result<String> {
        let point = self.sentence("story", step.point, loser, step.index + 1)?;
        let reason = step.reason.map(|reason| self.reason(reason, loser)).transpose()?;
        Ok([point].into_iter().chain(reason).collect::<Vec<_>>().join(" "))
    }

    /// Words `coded` by the message `<prefix>-<code>`. The arguments are its own values, and those
    /// that the app's `sentence` adds.
    fn sentence(
        &self,
        prefix: &str,
        coded: impl Serialize,
        mover: Color,
        number: usize,
    ) -> Result<String> {
        let values = serde_json::to_value(coded)?;
        let mut arguments = FluentArgs::from_iter([("number", number)]);
        for (name, value) in values.as_object().into_iter().flatten() {
            match value {
                Value::String(text) => arguments.set(name, text),
                number => arguments.set(name, number.as_f64()),
            }
        }
        let game: String = serde_json::from_value(serde_json::to_value(self.rules.family())?)?;
        arguments.set("game", game);
        arguments.set("mover", self.color(mover)?);
        arguments.set("other", self.color(mover.other())?);
        for (key, place, spot) in [("cell", "place", "spot"), ("end", "end", "endSpot")] {
            if let Some(cell) = serde_json::from_value(values[key].clone())? {
                arguments.set(place, self.place("place-column", cell)?);
                arguments.set(spot, self.place("place-spot", cell)?);
            }
        }
        self.message(
            &format!("{prefix}-{}", values["code"].as_str().unwrap_or_default()),
            Some(&arguments),
        )
    }

    /// The one name that text for people gives a side, such as Red.
    pub(super) fn color(&self, color: Color) -> Result<String> {
        let piece = match self.rules.family() {
            Family::Four => "disc",
            Family::Five => "stone",
        };
        let side = if color == Color::First { "first" } else { "second" };
        self.message(&format!("color-{piece}-{side}"), None)
    }

    fn place(&self, id: &str, cell: Cell) -> Result<String> {
        if !self.rules.descriptor().gravity {
            return Ok(cell.to_string());
        }
        let numbers = [("column", cell.column() + 1), ("row", cell.row() + 1)];
        self.message(id, Some(&FluentArgs::from_iter(numbers)))
    }

    fn message(&self, id: &str, arguments: Option<&FluentArgs>) -> Result<String> {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.with_context(|| format!("there is no message {id}"))?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        ensure!(errors.is_empty(), "cannot word {id}: {errors:?}");
        Ok(text.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use inarow_coach::Bearing;
    use inarow_rules::Foul;
    use serde_json::json;
    use ts_rs::TS;

    use super::*;

    /// The codes in a type's declaration for the UI, so that a new case cannot be forgotten here.
    fn codes(declaration: &str, prefix: &str) -> Vec<String> {
        let code = |rest: &str| rest.split('"').next().unwrap().to_owned();
        declaration.split(prefix).skip(1).map(code).collect()
    }

    #[test]
    fn every_reason_has_a_sentence_of_its_own_under_every_rule_set() {
        let codes = codes(&Reason::decl(), "\"code\": \"");
        assert!(codes.len() >= 27, "{codes:?}");
        for (rules, moves) in RuleSet::ALL.into_iter().flat_map(|rules| [(rules, 1), (rules, 4)]) {
            let (wording, mut seen) = (Wording::new(rules).unwrap(), HashSet::new());
            let place = if rules.descriptor().gravity { "column 3" } else { "c2" };
            for code in &codes {
                let values = json!({
                    "code": code, "cell": "c2", "moves": moves, "row": 2,
                    "along": Bearing::Row, "foul": Foul::DoubleThree, "end": "f2",
                    "parity": "even", "keeps": "win", "gains": "draw", "idea": "on-top",
                    "choices": moves, "kind": "four",
                });
                let text = wording.reason(serde_json::from_value(values).unwrap(), Color::First);
                let text = text.unwrap();
                assert!(text.contains(place) && text.ends_with('.'), "{text}");
                assert!(!text.contains(['{', '\n', '\u{2068}']) && seen.insert(text), "{code}");
            }
        }
    }

    #[test]
    fn every_verdict_has_a_word_of_its_own() {
        let wording = Wording::new(RuleSet::Four).unwrap();
        let codes = codes(&Verdict::decl().replace('=', "|"), "| \"");
        let word = |code| wording.verdict(serde_json::from_value(json!(code)).unwrap()).unwrap();
        let words: HashSet<_> = codes.iter().map(word).collect();
        assert!(words.len() == codes.len() && words.len() >= 8 && words.contains("mistake"));
    }

    #[test]
    fn a_sentence_follows_the_game_the_colour_and_the_count() {
        let cell = "c2".parse().unwrap();
        let say =
            |rules, reason, mover| Wording::new(rules).unwrap().reason(reason, mover).unwrap();
        assert_eq!(
            say(RuleSet::Four, Reason::MissedWin { cell, moves: 1 }, Color::Second),
            "Yellow could have won at once by playing column 3."
        );
        assert_eq!(
            say(RuleSet::Renju, Reason::ForcingRun { cell, moves: 4 }, Color::First),
            "From c2 on, White has a run of fours that wins in 4 moves."
        );
    }

    #[test]
    fn a_missing_message_or_argument_is_an_error() {
        let wording = Wording::new(RuleSet::Four).unwrap();
        assert!(wording.message("reason-unheard-of", None).is_err());
        assert!(wording.message("place-column", Some(&FluentArgs::new())).is_err());
    }
}
