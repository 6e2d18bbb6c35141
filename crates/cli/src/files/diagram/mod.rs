mod lettering;
mod raster;

use std::path::PathBuf;

use anyhow::{Result, bail};
use inarow_records::{DiagramOptions, StudyNode, drawing};

use super::{GameInput, output::save};

#[derive(clap::Args)]
pub(crate) struct Diagram {
    #[command(flatten)]
    input: GameInput,
    /// Show the position after this many moves of the main line [default: all]
    #[arg(long = "move", value_name = "N")]
    after: Option<usize>,
    /// Number the stones from this move on
    #[arg(long, value_name = "N", default_value_t = 1)]
    from: usize,
    /// Number that move 1, as a problem's solution is
    #[arg(long)]
    restart: bool,
    /// Number no stone
    #[arg(long, conflicts_with_all = ["from", "restart"])]
    no_numbers: bool,
    /// Leave out the letters and numbers at the edges
    #[arg(long)]
    no_coordinates: bool,
    /// Show only the part of the board that is in use
    #[arg(long)]
    crop: bool,
    /// The picture's format [default: as the output's name ends, or svg]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Picture>,
    /// A PNG's size, where 1 puts 40 pixels between two points
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=8))]
    scale: u8,
    /// The file to write [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Picture {
    Svg,
    Png,
}

impl Diagram {
    pub(crate) fn run(self) -> Result<()> {
        let ending = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        let picture = match (self.to, ending.map(|ending| clap::ValueEnum::from_str(ending, true)))
        {
            (Some(picture), _) | (None, Some(Ok(picture))) => picture,
            (None, None) => Picture::Svg,
            (None, Some(Err(_))) => {
                bail!("the output's name does not tell its format: add --to svg or png")
            }
        };
        let study = self.input.load_tree(|_| false)?.study;
        let line: Vec<_> =
            [StudyNode::ROOT].into_iter().chain(study.continuation(StudyNode::ROOT)).collect();
        let last = line.len() - 1;
        let Some(&node) = line.get(self.after.unwrap_or(last)) else {
            bail!("there is no such move: the main line has {last}");
        };
        let drawing = drawing(&study, node, &self.options());
        let bytes = match picture {
            Picture::Svg => drawing.svg().into(),
            Picture::Png => raster::png(&drawing, self.scale.into())?,
        };
        save(self.output.as_deref(), &bytes, self.force)
    }

    fn options(&self) -> DiagramOptions {
        let mut options = DiagramOptions::default();
        options.numbers_from = (!self.no_numbers).then_some(self.from);
        options.restart_numbers = self.restart;
        options.coordinates = !self.no_coordinates;
        options.crop = self.crop;
        options
    }
}
