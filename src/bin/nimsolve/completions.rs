//! The completion scripts. There is none for Nushell, where a script also changes how arguments are
//! parsed: it refuses `-k $k`, or with looser types rounds large numbers.

use std::io::{self, Write};

use clap::{Arg, Command, ValueEnum, ValueHint};
use clap_complete::Generator;
use clap_complete::aot::{Bash, Elvish, Fish, PowerShell, Zsh};

#[derive(Clone, Copy, ValueEnum)]
pub enum Shell {
    Bash,
    Elvish,
    Fish,
    Powershell,
    Zsh,
}

pub fn write(shell: Shell, mut command: Command, out: &mut impl Write) -> io::Result<()> {
    command.build();
    // Some generators panic when a write fails, so they write to memory.
    let script = |generator: &dyn Generator| {
        let mut script = Vec::new();
        generator.generate(&command, &mut script);
        String::from_utf8_lossy(&script).into_owned()
    };
    let script = match shell {
        Shell::Bash => mend_bash(&script(&Bash), &command),
        Shell::Elvish => script(&Elvish),
        Shell::Fish => mend_fish(script(&Fish), &command),
        Shell::Powershell => script(&PowerShell),
        Shell::Zsh => mend_zsh(&script(&Zsh)),
    };
    out.write_all(script.as_bytes())
}

/// clap's script splits a file's name at spaces, so bash is left to offer the files itself. It does
/// that whenever the script offers nothing, unless it is told not to.
fn mend_bash(script: &str, command: &Command) -> String {
    let with_files = arguments(command).into_iter().filter(|(_, arg)| takes_files(arg));
    let mut with_files = Vec::from_iter(with_files.map(|(words, _)| words));
    with_files.dedup();
    format!(
        r#"{}
_nimsolve_or_files() {{
    local with_files='^({}) '
    if ! [[ "nimsolve ${{COMP_WORDS[*]:1}}" =~ $with_files || $3 == [\<\>]* ]]; then
        compopt +o bashdefault +o default 2>/dev/null
    fi
    _nimsolve "$@"
}}
complete -F _nimsolve_or_files -o bashdefault -o default nimsolve
"#,
        script.replace(r#"$(compgen -f "${cur}")"#, ""),
        with_files.join("|")
    )
}

/// clap's script leaves fish to offer files for every positional argument.
fn mend_fish(mut script: String, command: &Command) -> String {
    script += "complete -c nimsolve -f\n";
    for (words, arg) in arguments(command).into_iter().filter(|(_, arg)| arg.is_positional()) {
        let seen = words.split(' ').skip(1).map(|it| format!("__fish_seen_subcommand_from {it}"));
        let seen = Vec::from_iter(seen).join("; and ");
        let values = arg.get_possible_values();
        let values = Vec::from_iter(values.iter().map(|value| value.get_name())).join(" ");
        let offer = if takes_files(arg) { "-F".into() } else { format!("-a '{values}'") };
        script += &format!("complete -c nimsolve -n '{seen}' {offer}\n");
    }
    script
}

/// clap writes a list of numbers as `*::NAME:`, which keeps zsh from offering options. It needs
/// `*:NAME:()`, where options may come among the numbers, and a number has no words to offer.
fn mend_zsh(script: &str) -> String {
    let mend = |line: &str| {
        let name = line.strip_prefix("'*::")?.strip_suffix(":' \\")?;
        Some(format!("'*:{name}:()' \\"))
    };
    script.lines().map(|line| mend(line).unwrap_or(line.into()) + "\n").collect()
}

/// The arguments of `command` and of all below it, each after the words that call its command.
fn arguments(command: &Command) -> Vec<(&str, &Arg)> {
    let own = command.get_arguments().map(|arg| (command.get_bin_name().unwrap_or_default(), arg));
    own.chain(command.get_subcommands().flat_map(arguments)).collect()
}

/// Whether `arg` has a value that is neither a number nor one of a few words.
fn takes_files(arg: &Arg) -> bool {
    arg.get_action().takes_values()
        && arg.get_value_hint() != ValueHint::Other
        && arg.get_possible_values().is_empty()
}
