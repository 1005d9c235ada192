//! The `table` commands.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Subcommand;
use nimsolve::modulo::table::{self, AuditError, Format, Proof, Stats, WideTwelves};
use nimsolve::modulo::{MAX_BOUND, Play};

use crate::failure::{BAD, FOUND_WRONG, Failure, PAST_LIMIT};
use crate::json::{self, Defence, Position};
use crate::options::{Number, NumberArg};
use crate::source::Source;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Table {
    /// Count the losing sets by size and by plies, and the bytes compiled in
    #[command(after_help = "Example:
    $ nimsolve table stats | head -n 1
    65536 sets of multiples of 12 up to 192, of which 265 lose")]
    Stats {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },

    /// List the losing sets, each with its longest defence
    #[command(after_help = "Example:
    $ nimsolve table list | head -n 1
    {12, 24} lasts 3 plies with m = 5")]
    List {
        /// The largest number in a set, up to 503, which prints 8.7 million lines; defences are given
        /// only up to 192
        #[arg(long, number = "B", default_value = "192")]
        max: Number,
        /// Print a JSON object for each set
        #[arg(long)]
        json: bool,
    },

    /// Write the table to standard output
    #[command(after_help = "Example:
    $ nimsolve table export --format csv > table.csv")]
    Export {
        /// The kind of file
        #[arg(long, value_enum)]
        format: Format,
    },

    /// Check the compiled table and the library's answers, or an export, against the bare rules
    #[command(after_help = "Example:
    $ nimsolve table export --format bin | nimsolve table verify - | tail -n 1
    - all 65536 verdicts are right, and 265 sets lose")]
    Verify {
        /// A csv, bin or c export, or - for standard input [default: the compiled table]
        file: Option<PathBuf>,
    },
}

pub fn run(command: &Table, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Table::Stats { json: false } => Ok(write_stats(&table::stats(), out)?),
        Table::Stats { json: true } => {
            let Stats {
                sets, losing, by_size, by_plies, list_bytes, bitset_bytes, map_bytes, ..
            } = table::stats();
            let stats = serde_json::json!({
                "sets": sets, "losing": losing, "by_size": by_size, "by_plies": by_plies,
                "list_bytes": list_bytes, "bitset_bytes": bitset_bytes, "map_bytes": map_bytes,
            });
            Ok(json::write(out, &stats)?)
        }
        Table::List { max, json } => list(max.0, *json, out),
        Table::Export { format } => Ok(table::export(*format, out)?),
        Table::Verify { file: None } => {
            let proof = table::verify().map_err(|error| failure("this program", error))?;
            Ok(write_proof(&proof, out)?)
        }
        Table::Verify { file: Some(path) } => {
            let Source { name, bytes, .. } = Source::raw(Some(path))?;
            let proof = table::verify_export(bytes).map_err(|error| failure(&name, error))?;
            Ok(write_proof(&proof, out)?)
        }
    }
}

#[derive(serde::Serialize)]
struct JsonSet<'a> {
    set: Position<'a>,
    defence: Option<Defence>,
}

/// Prints the compiled sets as they are, and generates only those past them.
fn list(max: u64, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let past = || Failure::new(PAST_LIMIT, format!("the limit for --max is {MAX_BOUND}"));
    let further = table::losing_sets_up_to(max).ok_or_else(past)?;
    let further = (max > 192).then(|| further.filter(|set| set.in_table().is_none()));
    let compiled = table::losing_sets().take_while(|(set, _)| set.numbers().all(|it| it <= max));
    let compiled = compiled.map(|(set, play)| (WideTwelves(set.0.into()), Some(play)));
    for (set, play) in compiled.chain(further.into_iter().flatten().map(|set| (set, None))) {
        match play {
            _ if json => {
                let (numbers, defence) = (Vec::from_iter(set.numbers()), play.map(Defence::from));
                json::write(out, &JsonSet { set: Position(&numbers), defence })
            }
            Some(Play { modulus, plies }) => {
                writeln!(out, "{set} lasts {plies} plies with m = {modulus}")
            }
            None => writeln!(out, "{set}"),
        }?;
    }
    Ok(())
}

fn write_stats(stats: &Stats, out: &mut impl Write) -> io::Result<()> {
    let Stats { sets, losing, list_bytes, bitset_bytes, map_bytes, .. } = stats;
    writeln!(out, "{sets} sets of multiples of 12 up to 192, of which {losing} lose")?;
    for (heading, counts) in [("members", &stats.by_size), ("plies", &stats.by_plies)] {
        writeln!(out, "\n{heading:>7}  losing sets")?;
        counts.iter().try_for_each(|(key, count)| writeln!(out, "{key:7}  {count:11}"))?;
    }
    writeln!(
        out,
        "\nCompiled in: a list of {list_bytes} bytes, a bitset of {bitset_bytes} bytes, and a map \
         of {map_bytes} bytes"
    )
}

fn write_proof(proof: &Proof, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Verified from the bare rules, with neither the generator nor the closed form:")?;
    writeln!(out, "- all {} verdicts are right, and {} sets lose", proof.sets, proof.losing)?;
    if proof.moves {
        writeln!(out, "- each modulus is the smallest that wins fastest, or that loses slowest")?;
        writeln!(out, "- each ply count is exact")?;
    }
    let Some(table::Answers { boards, counts, proved_counts, longest_list, .. }) = proof.answers
    else {
        return Ok(());
    };
    write!(
        out,
        "- the compiled list, bitset and map agree
The library inside this program agrees with the same referee:
- verdicts and moves on {boards} boards: every set of numbers up to 13, every
  set of multiples of 4 up to 52, every pair up to 205, every lost set of
  multiples of 12 up to 204 and a sample of the won ones, and their pairs to 624
- the list of losing sets up to 204, which is past the table
- {counts} counts, by enumeration, with bounds around 2, 4, 8, 12, 24, 192, 204
  and 504
It also gives the answers that are proved in Lean:
- {proved_counts} counts, of which the longest has {longest_list} bounds
Not checked: Moore's Nim, and this program's commands, such as `modulo judge`.
docs/audit.md shows how to hold that command to the proved counts.
"
    )
}

fn failure(name: &str, error: AuditError) -> Failure {
    match error {
        AuditError::Read(error) => Failure::input(name, &error.into()),
        AuditError::Malformed { line: Some(line), reason } => {
            Failure::new(BAD, format!("{name}:{line}: {reason}"))
        }
        AuditError::Malformed { .. } => Failure::new(BAD, format!("{name}: {error}")),
        _ => Failure::new(FOUND_WRONG, format!("{name}: {error}")),
    }
}
