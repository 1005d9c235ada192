//! The `table` commands.

use std::io::Write;

use nimsolve::modulo::table::{self, Fault};

use crate::args::{Format, Table};
use crate::failure::{BAD, FOUND_WRONG, Failure};
use crate::report;
use crate::source::Source;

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
            report::json(out, &stats)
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
