//! The manual page: one page for all the commands, made from their help.

use std::io::{self, Write};

use roff::{Inline, Roff, bold, italic, roman};
use usage_rs::spec::{ArgMeta, CommandMeta, FlagMeta, Spec};

pub fn write(spec: &Spec, out: &mut impl Write) -> io::Result<()> {
    let (mut page, version) = (Roff::new(), format!("nimsolve {}", spec.version.unwrap_or("")));
    page.control("TH", ["NIMSOLVE", "1", "\"\"", &version]).control("ad", ["l"]).control("nh", []);
    page.control("SH", ["NAME"]).text([roman(format!("nimsolve - {}", spec.about.unwrap_or("")))]);

    let commands = leaves("nimsolve", spec.root);
    page.control("SH", ["SYNOPSIS"]);
    commands.iter().for_each(|(name, command)| synopsis(&mut page, name, command));
    page.control("SH", ["DESCRIPTION"]);
    page.text([roman("Every command takes "), bold("--help"), roman(".")]);
    example_and_notes(&mut page, spec.root);

    page.control("SH", ["COMMANDS"]);
    for (name, command) in &commands {
        page.control("SS", [name.as_str()]);
        page.text([roman(format!("{}.", command.about().unwrap_or("")))]);
        let args = command.args().iter().map(|arg| (arg_words(arg), arg.help(), arg.default()));
        let flags = flags(command).map(|flag| (flag_words(flag), flag.help(), flag.default()));
        for (words, help, default) in args.chain(flags) {
            let default = default.first().map_or(String::new(), |it| format!(" [default: {it}]"));
            page.control("TP", []).text(words).text([roman(help.unwrap_or("")), roman(default)]);
        }
        example_and_notes(&mut page, command);
    }
    out.write_all(page.render().as_bytes())
}

/// The commands that have none below them, each with its full name.
fn leaves<'a>(name: &str, command: &'a CommandMeta<'a>) -> Vec<(String, &'a CommandMeta<'a>)> {
    let below = |sub: &&'a CommandMeta| leaves(&format!("{name} {}", sub.cmd().name), sub);
    match command.subcommands() {
        [] => vec![(name.into(), command)],
        subcommands => subcommands.iter().flat_map(below).collect(),
    }
}

fn flags<'a>(command: &CommandMeta<'a>) -> impl Iterator<Item = &'a FlagMeta<'a>> {
    command.flags().iter().filter(|flag| !flag.hide() && !flag.builtin())
}

fn synopsis(page: &mut Roff, name: &str, command: &CommandMeta) {
    let flags = flags(command).map(|flag| (flag_words(flag), flag.required()));
    let args = command.args().iter().map(|arg| (arg_words(arg), arg.required()));
    let mut line = Vec::new();
    for (words, required) in flags.chain(args) {
        let (open, close) = if required { ("", " ") } else { ("[", "] ") };
        line.extend([roman(open)].into_iter().chain(words).chain([roman(close)]));
    }
    page.control("SY", [name]).text(line).control("YS", []);
}

fn flag_words(flag: &FlagMeta) -> Vec<Inline> {
    let name = match flag.flag().longs {
        [long, ..] => format!("--{long}"),
        [] => format!("-{}", String::from_utf8_lossy(flag.flag().shorts)),
    };
    let value = flag.flag().takes_value.then(|| value(flag.value_name(), flag.choices()));
    [bold(name)].into_iter().chain(value.into_iter().flat_map(|it| [roman(" "), it])).collect()
}

fn arg_words(arg: &ArgMeta) -> Vec<Inline> {
    vec![value(Some(arg.arg().name), arg.choices()), roman(if arg.arg().var { "..." } else { "" })]
}

fn value(name: Option<&str>, choices: &[&str]) -> Inline {
    if choices.is_empty() { italic(name.unwrap_or("VALUE")) } else { bold(choices.join("|")) }
}

/// A help ends with a paragraph that starts with "Example:", and perhaps with notes after that.
fn example_and_notes(page: &mut Roff, command: &CommandMeta) {
    for paragraph in command.after_help().unwrap_or("").split("\n\n") {
        match paragraph.strip_prefix("Example:\n") {
            Some(example) => page
                .control("PP", [])
                .text([roman("Example:")])
                .control("EX", [])
                .text([roman(example)])
                .control("EE", []),
            None => page.control("PP", []).text([roman(paragraph)]),
        };
    }
}
