//! The completion scripts.

use std::io::{self, Write};

use clap::{Command, ValueEnum};
use clap_complete::Generator;
use clap_complete::aot::{Bash, Elvish, Fish, PowerShell, Zsh};
use clap_complete_nushell::Nushell;

#[derive(Clone, Copy, ValueEnum)]
pub enum Shell {
    Bash,
    Elvish,
    Fish,
    Nu,
    Powershell,
    Zsh,
}

// For a positional argument, clap's scripts leave bash and fish to offer file names. These lines
// stop that in the commands whose arguments are numbers.
const BASH_NUMBERS: &str = r#"
_nimsolve_or_numbers() {
    if [[ ${COMP_WORDS[2]} =~ ^(solve|count|play)$ && $3 != [\<\>]* ]]; then
        compopt +o bashdefault +o default 2>/dev/null
    fi
    _nimsolve "$@"
}
complete -F _nimsolve_or_numbers -o bashdefault -o default nimsolve
"#;
const FISH_NUMBERS: &str =
    "complete -c nimsolve -n '__fish_seen_subcommand_from solve count play' -f\n";

pub fn write(shell: Shell, mut command: Command, out: &mut impl Write) -> io::Result<()> {
    let (generator, numbers): (&dyn Generator, _) = match shell {
        Shell::Bash => (&Bash, BASH_NUMBERS),
        Shell::Elvish => (&Elvish, ""),
        Shell::Fish => (&Fish, FISH_NUMBERS),
        Shell::Nu => (&Nushell, ""),
        Shell::Powershell => (&PowerShell, ""),
        Shell::Zsh => (&Zsh, ""),
    };
    command.build();
    // Some generators panic when a write fails, so they write to memory.
    let mut script = Vec::new();
    generator.generate(&command, &mut script);
    out.write_all(&script)?;
    out.write_all(numbers.as_bytes())
}
