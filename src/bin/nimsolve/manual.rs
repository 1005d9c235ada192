//! The manual page: one page for all the commands, with a section for each.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

pub fn write(command: Command, out: &mut impl Write) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let (page, mut roff) = (Man::new(command.clone()), Vec::new());
    page.render_title(&mut roff)?;
    page.render_name_section(&mut roff)?;
    page.render_synopsis_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    page.render_extra_section(&mut roff)?;
    section(&command, &mut roff)?;
    String::from_utf8_lossy(&roff).lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

/// The section of a command, or those of all the commands below it.
fn section(command: &Command, out: &mut Vec<u8>) -> io::Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|command| section(command, out));
    }
    let (page, mut roff) = (Man::new(command.clone()), Vec::new());
    page.render_description_section(&mut roff)?;
    page.render_synopsis_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    page.render_extra_section(&mut roff)?;
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    write!(out, ".SH \"{name}\"\n{}", String::from_utf8_lossy(&roff).replace("\n.SH ", "\n.SS "))
}
