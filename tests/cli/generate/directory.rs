//! `gen --suite DIR` leaves a whole suite or none, whatever DIR is, and a retry works.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use crate::shell;

/// The first two tests of this suite are under 1 KiB, and the third is over.
const GEN: &str = "nimsolve moore gen --seed 1 --cases 300 --size 9 --suite";

/// How to prepare a directory, how `--suite` names it, and where its files should then be.
const DIRECTORIES: [(&str, &str, &str); 8] = [
    ("", "new", "new"),
    ("", "new/.", "new"),
    ("", "\"$PWD/new/\"", "new"),
    ("", "no/parents/yet", "no/parents/yet"),
    ("mkdir empty", "empty", "empty"),
    ("", ".", "."),
    ("mkdir empty; ln -s empty link", "link", "empty"),
    ("mkdir empty; ln -s empty link", "link/new", "empty/new"),
];

/// The names and contents of the files in `directory`, leaving out its folders.
fn files(directory: &Path) -> Vec<(String, String)> {
    let paths = fs::read_dir(directory).into_iter().flatten().map(|entry| entry.unwrap().path());
    let read = |path: &Path| {
        (path.file_name().unwrap().display().to_string(), fs::read_to_string(path).unwrap())
    };
    let mut files: Vec<_> = paths.filter(|path| path.is_file()).map(|path| read(&path)).collect();
    files.sort();
    files
}

fn whole_suite() -> Vec<(String, String)> {
    let folder = tempfile::tempdir().unwrap();
    shell(&format!("{GEN} new"), folder.path()).prints("");
    let suite = files(&folder.path().join("new"));
    assert!(suite.len() >= 30);
    suite
}

#[test]
fn a_run_that_fails_or_is_killed_leaves_no_test_and_can_be_retried() {
    let whole = whole_suite();
    for (prepare, name, place) in DIRECTORIES {
        let folder = tempfile::tempdir().unwrap();
        let (shell, place) =
            (|script: &str| shell(script, folder.path()), folder.path().join(place));
        let inode = || fs::metadata(&place).ok().map(|directory| directory.ino());
        shell(prepare).prints("");
        let before = inode();

        // A write past the limit on a file's size fails if this signal is ignored, and else kills.
        shell(&format!("trap '' XFSZ; ulimit -f 1; {GEN} {name}")).ends(2, "", ": cannot write");
        assert_eq!((files(&place), inode()), (vec![], before), "{name}");
        shell("find . -name '.?*'").prints("");
        shell(&format!("ulimit -c 0 -f 1; {GEN} {name}; kill -l $?")).says("XFSZ");
        assert_eq!((files(&place), inode()), (vec![], before), "{name}");

        shell(&format!("{GEN} {name} && find . -name '.?*'")).prints("");
        assert!(files(&place) == whole && (before.is_none() || inode() == before), "{name}");
        shell(&format!("{GEN} {name}")).ends(2, "", "is not empty");
        assert!(files(&place) == whole, "{name}");
    }
}

/// Starts a long run, and stops it with a signal once it has begun to write. `$!` is its process.
const STOPPED: &str = "nimsolve moore gen --seed 1 --suite M &
    until [ -n \"$(find . -name '01-*')\" ]; do :; done; kill -STOP $!";

#[test]
fn of_two_runs_at_once_one_succeeds() {
    for prepare in ["", "mkdir M"] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            "{prepare}\n{STOPPED}; {GEN} M; echo $?; kill -CONT $!; wait $!; echo $?; find . -name '.?*'"
        );
        shell(&script, folder.path()).ends(0, "2\n0\n", "M is being written by another run");
        assert_eq!(files(&folder.path().join("M")).len(), 40);
    }
}

#[test]
fn a_file_that_appears_during_the_run_is_kept() {
    for (prepare, message) in
        [("", "cannot write M:"), ("mkdir M", "cannot write M/02-smallest.in")]
    {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            "{prepare}\n{STOPPED}; mkdir -p M; echo mine > M/02-smallest.in; kill -CONT $!; wait $!
            echo $?; find . -mindepth 1; cat M/*"
        );
        shell(&script, folder.path()).ends(0, "2\n./M\n./M/02-smallest.in\nmine\n", message);
    }
}
