//! The manual page: one page for all the commands, made from their help.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

pub fn write(command: Command, out: &mut impl Write) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    example(&page, out)?;
    command.get_subcommands().try_for_each(|command| section(command, out))
}

/// The section of a command, and then those of the commands below it.
fn section(command: &Command, out: &mut impl Write) -> io::Result<()> {
    let (page, mut roff) = (Man::new(command.clone()), Vec::new());
    page.render_description_section(&mut roff)?;
    if !command.has_subcommands() {
        page.render_synopsis_section(&mut roff)?;
        page.render_options_section(&mut roff)?;
        example(&page, &mut roff)?;
    }
    // What would be the sections of a page of its own become subsections.
    let subsections = String::from_utf8_lossy(&roff).replace("\n.SH ", "\n.SS ");
    write!(out, ".SH \"{}\"\n{subsections}", command.get_bin_name().unwrap_or_default())?;
    command.get_subcommands().try_for_each(|command| section(command, out))
}

/// The end of a help, which clap calls EXTRA: an example, with its lines whole, and any notes.
fn example(page: &Man, out: &mut impl Write) -> io::Result<()> {
    let mut roff = Vec::new();
    page.render_extra_section(&mut roff)?;
    let roff = String::from_utf8_lossy(&roff).replace("EXTRA\nExample:\n", "EXAMPLE\n.nf\n");
    writeln!(out, "{}.fi", roff.replacen("\n\n", "\n.fi\n.SH NOTES\n", 1))
}
