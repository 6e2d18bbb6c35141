//! Writing one game, or its picture, where the player chooses.

use std::{
    io::{self, Write},
    thread,
};

use inarow_records::{Format, GameId, ReadError};

use crate::{AppError, error::Result, notice::News, state::State};

const MAX_PICTURE_BYTES: usize = 8 << 20;

impl State {
    pub(crate) fn export(&mut self, id: GameId, format: Format) -> Result {
        let record = self.entry(id)?.record;
        let written = inarow_records::write(&record, format).map_err(AppError::Write)?;
        let name = format!("{}.{}", file_stem(&record.title), format.extension());
        self.save_as(name, move |output| {
            output.write_all(written.text.as_bytes())?;
            Ok(News::Exported { losses: written.losses.clone() })
        });
        Ok(())
    }

    pub(crate) fn export_picture(&mut self, png: Vec<u8>) -> Result {
        if png.len() > MAX_PICTURE_BYTES {
            return Err(ReadError::FileTooLarge { max: MAX_PICTURE_BYTES }.into());
        }
        if !png.starts_with(b"\x89PNG") {
            return Err(AppError::BadCommand { detail: "the picture is not a PNG".to_owned() });
        }
        self.save_as("inarow.png".to_owned(), move |output| {
            output.write_all(&png).map(|()| News::Exported { losses: Vec::new() })
        });
        Ok(())
    }

    /// Asks where to save, and tells the player the news from `fill` once the file is whole.
    pub(super) fn save_as(
        &self,
        name: String,
        fill: impl Fn(&mut dyn Write) -> io::Result<News> + Send + 'static,
    ) {
        let (dialogs, mailbox) = (self.dialogs.clone(), self.mailbox.clone());
        thread::spawn(move || {
            let mut news = None;
            let saved = dialogs.save(&name, &mut |output| fill(output).map(|n| news = Some(n)));
            if let Err(error) = saved {
                news = Some(News::NotExported { cause: error.into() });
            }
            mailbox.post(|state| news.into_iter().for_each(|news| state.notices.post(news)));
        });
    }
}

/// The words of `title`, which every file system takes as a name.
fn file_stem(title: &str) -> String {
    let short: String = title.chars().take(50).collect();
    let words = short.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    std::iter::once("inarow").chain(words).collect::<Vec<_>>().join("-")
}
