//! Writes a suite into its directory: all of it, or nothing.
//!
//! The tests are first written to a hidden draft. If the directory is new, the draft is beside it,
//! and one rename puts every test in place. A directory that exists is never replaced, since it may
//! be a mount point or a shell's working directory. Its draft is inside it, and the files move out
//! one by one. The draft lists them first, so that an unfinished move can be undone.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process;

use crate::failure::{BAD, Failure};
use crate::kit::cannot_write;

/// The file in a draft that lists the tests that are being moved out.
const MOVING: &str = "moving";

pub struct Suite {
    directory: PathBuf,
    is_new: bool,
    draft: PathBuf,
    /// This process's own folder in the draft, so that two runs at once cannot mix their tests.
    tests: PathBuf,
    /// A hash of each input so far.
    inputs: HashSet<u64>,
}

impl Suite {
    /// Refuses a directory that holds anything, since old tests would mix with the new.
    pub fn create(path: &Path) -> Result<Self, Failure> {
        // This drops a final `/.`, which a rename would refuse.
        let directory: PathBuf = path.components().collect();
        let new_name = directory.file_name().filter(|_| directory.symlink_metadata().is_err());
        let draft = match new_name {
            Some(name) => directory.with_file_name(format!(".{}.unfinished", name.display())),
            None => directory.join(".nimsolve-unfinished"),
        };
        let (is_new, tests) = (new_name.is_some(), draft.join(process::id().to_string()));
        let suite = Self { directory, is_new, draft, tests, inputs: HashSet::new() };
        // A run that was killed has left its draft.
        suite.discard();
        let failed = |error| cannot_write(path, &error);
        if !is_new && fs::read_dir(path).map_err(failed)?.next().is_some() {
            let message = format!("{} is not empty; give --suite a new one", path.display());
            return Err(Failure::new(BAD, message));
        }
        fs::create_dir_all(&suite.draft)
            .and_then(|()| fs::create_dir(&suite.tests))
            .map_err(failed)?;
        Ok(suite)
    }

    /// Has `write` write the next test's input and answer. The test is dropped if narrow limits
    /// have made it the same as an earlier one.
    pub fn add(
        &mut self,
        name: &str,
        write: impl FnOnce(&mut BufWriter<File>, &mut BufWriter<File>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let stem = self.tests.join(format!("{:02}-{name}", self.inputs.len() + 1));
        let paths = [stem.with_extension("in"), stem.with_extension("out")];
        let [input, answer] = paths.each_ref().map(|path| File::create(path).map(BufWriter::new));
        let (mut input, mut answer) = (input?, answer?);
        write(&mut input, &mut answer)?;
        [input, answer].iter_mut().try_for_each(Write::flush)?;
        if !self.inputs.insert(hash(&paths[0])?) {
            paths.iter().try_for_each(fs::remove_file)?;
        }
        Ok(())
    }

    /// Puts the tests in the directory.
    pub fn finish(self) -> Result<(), Failure> {
        let moved =
            if self.is_new { fs::rename(&self.tests, &self.directory) } else { self.move_out() };
        moved.map_err(|error| cannot_write(&self.directory, &error))
    }

    fn move_out(&self) -> io::Result<()> {
        let entries = fs::read_dir(&self.tests)?;
        let names = entries.map(|entry| Ok(entry?.file_name().display().to_string()));
        let names = names.collect::<io::Result<Vec<_>>>()?;
        fs::write(self.draft.join(MOVING), names.join("\n"))?;
        for name in names {
            fs::rename(self.tests.join(&name), self.directory.join(&name))?;
        }
        fs::remove_file(self.draft.join(MOVING))
    }

    /// Removes the draft, and the files of an unfinished move. Whatever cannot be removed is
    /// reported by the next run, which finds it in the way.
    fn discard(&self) {
        let moving = fs::read_to_string(self.draft.join(MOVING)).unwrap_or_default();
        for name in moving.lines().filter_map(|line| Path::new(line).file_name()) {
            fs::remove_file(self.directory.join(name)).ok();
        }
        fs::remove_dir_all(&self.draft).ok();
    }
}

impl Drop for Suite {
    fn drop(&mut self) {
        self.discard();
    }
}

fn hash(path: &Path) -> io::Result<u64> {
    let (mut file, mut hasher) = (BufReader::new(File::open(path)?), DefaultHasher::new());
    while !file.fill_buf()?.is_empty() {
        hasher.write(file.buffer());
        file.consume(file.buffer().len());
    }
    Ok(hasher.finish())
}
