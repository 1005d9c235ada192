//! Runs the examples in the help, the README and the docs.
//!
//! An example is a line that starts with `$ `, and the lines below it are all that it prints. In
//! Markdown, only `console` blocks are run.

use std::fs;
use std::path::Path;

use crate::{run, shell};

/// Runs the examples of one page in turn, in one folder, and returns how many there were.
fn run_examples<'a>(blocks: impl Iterator<Item = &'a str>) -> usize {
    let (folder, mut count) = (tempfile::tempdir().unwrap(), 0);
    for block in blocks {
        for example in format!("\n{}", block.trim_end()).split("\n$ ").skip(1) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let ran = shell(&format!("{{ {command}\n}} 2>&1"), folder.path());
            assert_eq!(ran.out.trim_end(), expected.trim_end(), "{command}");
            count += 1;
        }
    }
    count
}

/// Checks the help of a command and of all those below it, and returns the commands with none
/// below.
fn check_help(command: &str) -> Vec<String> {
    let help = run(&format!("{command} --help"), "").out;
    let section =
        |title| help.split("\n\n").find_map(|section| section.strip_prefix(title)).unwrap_or("");
    assert!(
        run_examples([&*section("Example:").replace("\n    ", "\n")].into_iter()) > 0,
        "{command}"
    );
    let below = section("Commands:").split("\n  ").filter_map(|line| line.split(' ').next());
    let leaves = below
        .filter(|&name| !["", "help"].contains(&name))
        .flat_map(|name| check_help(&format!("{command} {name}")));
    Some(leaves.collect::<Vec<_>>())
        .filter(|leaves| !leaves.is_empty())
        .unwrap_or(vec![command.into()])
}

#[test]
fn every_help_has_a_true_example_and_a_place_in_the_manual() {
    let (commands, manual) = (check_help(""), run("man", "").out);
    assert_eq!(commands.len(), 21);
    for command in &commands {
        assert!(manual.contains(&format!(".SH \"nimsolve{command}\"")), "{command}");
    }
    for part in ["remainder mod m", "one stone or more", "<K>", "<L>", "[default: 192]"] {
        assert!(manual.contains(part), "{part}");
    }
    assert_eq!(manual.matches(" EXAMPLE\n.nf\n    $ ").count(), 1 + commands.len());
    assert!(manual.contains(".SH NOTES\n\"First\" means") && !manual.contains("EXTRA"));
    // These two shells are not run, so check that each script has an entry for each command.
    for shell in ["elvish", "powershell"] {
        let script = run(&format!("completions {shell}"), "").out;
        for command in &commands {
            let entry = format!("'nimsolve{}'", command.replace(' ', ";"));
            assert!(script.contains(&entry), "{shell} lacks {entry}");
        }
    }
}

#[test]
fn the_examples_in_the_docs_are_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in
        docs.filter(|path| path.extension().unwrap() == "md").chain([root.join("README.md")])
    {
        count += run_examples(
            fs::read_to_string(page)
                .unwrap()
                .split("```")
                .filter_map(|block| block.strip_prefix("console\n")),
        );
    }
    assert!(count >= 15, "only {count} examples were found");
}
