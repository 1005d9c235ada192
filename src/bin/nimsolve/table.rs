//! The `table` commands.

use std::io::Write;
use std::path::PathBuf;

use nimsolve::modulo::table::{self, Fault};
use usage_rs::{Subcommands, ValueEnum};

use crate::failure::{BAD, FOUND_WRONG, Failure};
use crate::json;
use crate::source::Source;

#[derive(Subcommands)]
pub enum Table {
    /// Count the losing sets by size and by plies, and the bytes compiled in
    #[usage(after_help = "Example:
    $ nimsolve table stats | head -n 1
    65536 sets of multiples of 12 up to 192, of which 265 lose")]
    Stats {
        /// Print one JSON object
        #[usage(long)]
        json: bool,
    },

    /// List the losing sets, each with its longest defence
    #[usage(after_help = "Example:
    $ nimsolve table list | head -n 1
    {12, 24} lasts 3 plies with m = 5")]
    List,

    /// Write the table to standard output
    #[usage(after_help = "Example:
    $ nimsolve table export --format csv > table.csv")]
    Export {
        /// The kind of file
        #[usage(long, value_enum)]
        format: Format,
    },

    /// Prove the compiled table, or an export, from the bare rules
    #[usage(after_help = "Example:
    $ nimsolve table export --format bin | nimsolve table verify - | tail -n 1
    - all 65536 verdicts are right, and 265 sets lose")]
    Verify {
        /// A csv or bin export, or - for standard input [default: the compiled table]
        file: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// A verdict, a move and the plies for each set
    Csv,
    /// The bitset's 8,192 bytes
    Bin,
    /// A C and C++ header with the losing masks
    C,
    /// A picture of the losing sets
    Svg,
}

pub fn run(command: &Table, out: &mut impl Write) -> Result<(), Failure> {
    Ok(match command {
        Table::Stats { json: false } => write!(out, "{}", table::stats()),
        Table::Stats { json: true } => {
            let table::Stats { sets, losing, by_size, by_plies, bitset_bytes, map_bytes } =
                table::stats();
            let stats = serde_json::json!({
                "sets": sets, "losing": losing, "by_size": by_size, "by_plies": by_plies,
                "bitset_bytes": bitset_bytes, "map_bytes": map_bytes,
            });
            json::write(out, &stats)
        }
        Table::List => out.write_all(table::list().as_bytes()),
        Table::Export { format } => {
            let format = match format {
                Format::Csv => table::Format::Csv,
                Format::Bin => table::Format::Bin,
                Format::C => table::Format::C,
                Format::Svg => table::Format::Svg,
            };
            table::export(format, out)
        }
        Table::Verify { file: None } => {
            write!(
                out,
                "{}",
                table::verify().map_err(|fault| failure("the compiled table", fault))?
            )
        }
        Table::Verify { file: Some(path) } => {
            let Source { name, bytes, .. } = Source::raw(Some(path))?;
            write!(out, "{}", table::verify_export(bytes).map_err(|fault| failure(&name, fault))?)
        }
    }?)
}

fn failure(name: &str, fault: Fault) -> Failure {
    match fault {
        Fault::Read(error) => Failure::input(name, &error.into()),
        Fault::Wrong { .. } => Failure::new(FOUND_WRONG, format!("{name}: {fault}")),
        Fault::Malformed { line: Some(line), reason } => {
            Failure::new(BAD, format!("{name}:{line}: {reason}"))
        }
        Fault::Malformed { .. } => Failure::new(BAD, format!("{name}: {fault}")),
    }
}
