//! `judge`, for both games.

use std::io::Write;
use std::num::NonZero;

use clap::Args;

use crate::contest::{self, Feed, write_line};
use crate::failure::Failure;
use crate::options::{File, Layout, Steps, Variant};
use crate::source::Source;

#[derive(Args)]
#[command(after_help = "Example:
    $ printf '2\\n5 10\\n' | nimsolve modulo judge
    47")]
pub struct ModuloJudge {
    #[command(flatten)]
    file: File,
    #[command(flatten)]
    steps: Steps,
}

impl ModuloJudge {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let Source { name, feed, bytes } = Source::text(self.file.file.as_deref())?;
        let answer =
            contest::judge_modulo(bytes, feed == Feed::Terminal, self.steps.modulo_solver());
        Ok(write_line(out, &[answer.map_err(|failure| Failure::judging(&name, failure))?.into()])?)
    }
}

#[derive(Args)]
#[command(after_help = "Example:
    $ printf '1\\n3 2\\n3 4 5\\n' | nimsolve moore judge --moves
    First
    3 3 3")]
pub struct MooreJudge {
    #[command(flatten)]
    file: File,
    #[command(flatten)]
    layout: Layout,
    /// Follow each First with the heaps after a winning move
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    variant: Variant,
    #[command(flatten)]
    steps: Steps,
}

impl MooreJudge {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let Source { name, feed, bytes } = Source::text(self.file.file.as_deref())?;
        let (rules, solver) = (self.variant.rules(NonZero::<u64>::MIN), self.steps.moore_solver());
        let k = self.layout.k();
        let mut judge = contest::Judge { rules, k, moves: self.moves, feed, solver };
        judge.run(bytes, out).map_err(|failure| Failure::judging(&name, failure))
    }
}
