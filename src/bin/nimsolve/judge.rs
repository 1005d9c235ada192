//! `judge`, for both games.

use std::io::Write;
use std::num::NonZero;

use nimsolve::contest::{self, write_line};
use usage_rs::Args;

use crate::failure::Failure;
use crate::options::{File, Layout, Steps, Variant};
use crate::source::{self, Source};

/// Answer ARC134 E: read N and N bounds, and print First's count mod 998244353
#[derive(Args)]
#[usage(args_override_self = false)]
#[usage(after_help = "Example:
    $ printf '2\\n5 10\\n' | nimsolve modulo judge
    47")]
pub struct ModuloJudge {
    #[usage(flatten)]
    file: File,
    #[usage(flatten)]
    steps: Steps,
}

impl ModuloJudge {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let Source { name, interactive, bytes } = Source::text(self.file.file.as_deref())?;
        let answer = contest::judge_modulo(bytes, interactive, self.steps.modulo_solver());
        Ok(write_line(out, &[answer.map_err(|failure| Failure::judging(&name, failure))?.into()])?)
    }
}

/// Read T cases, each "N k" and N heaps, and print a verdict for each
#[derive(Args)]
#[usage(args_override_self = false)]
#[usage(after_help = "Example:
    $ printf '1\\n3 2\\n3 4 5\\n' | nimsolve moore judge --moves
    First
    3 3 3")]
pub struct MooreJudge {
    #[usage(flatten)]
    file: File,
    #[usage(flatten)]
    layout: Layout,
    /// Follow each First with the heaps after a winning move
    #[usage(long)]
    moves: bool,
    #[usage(flatten)]
    variant: Variant,
    #[usage(flatten)]
    steps: Steps,
}

impl MooreJudge {
    pub fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let Source { name, interactive, bytes } = Source::text(self.file.file.as_deref())?;
        let (rules, solver) = (self.variant.rules(NonZero::<u64>::MIN), self.steps.moore_solver());
        let may_search = rules.exactly || rules.max_take.is_some();
        let again = may_search.then(|| source::again(self.file.file.as_deref())).flatten();
        let k = self.layout.k();
        let mut judge =
            contest::MooreJudge { rules, k, moves: self.moves, interactive, solver, again };
        judge.run(bytes, out).map_err(|failure| Failure::judging(&name, failure))
    }
}
