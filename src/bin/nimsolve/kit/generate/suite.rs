//! Writes a suite into its directory: all of it, or nothing.
//!
//! The tests are first written to a hidden draft. If the directory is new, the draft is beside it,
//! and one rename puts every test in place. A directory that exists is never replaced, since it may
//! be a mount point or a shell's working directory. Its draft is inside it, and the files move out
//! one by one.
//!
//! A run holds a lock on its draft. So a second run cannot join in, and a draft with no lock on it
//! is that of a run that was killed.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::failure::{BAD, Failure};
use crate::kit::cannot_write;

/// What a draft holds.
const LOCK: &str = "lock";
const TESTS: &str = "tests";

pub struct Suite {
    directory: PathBuf,
    is_new: bool,
    draft: PathBuf,
    _lock: File,
    /// A hash of each input so far.
    inputs: HashSet<u64>,
}

impl Suite {
    /// Refuses a directory that holds anything, since old tests would mix with the new.
    pub fn create(path: &Path) -> Result<Self, Failure> {
        let failed = |error| cannot_write(path, &error);
        let refusal = |reason| Failure::new(BAD, format!("{} {reason}", path.display()));
        // This drops a final `/.`, which a rename would refuse.
        let directory: PathBuf = path.components().collect();
        let new_name = directory.file_name().filter(|_| directory.symlink_metadata().is_err());
        let is_new = new_name.is_some();
        let draft = match new_name {
            Some(name) => directory.with_file_name(format!(".{}.unfinished", name.display())),
            None => directory.join(".nimsolve-unfinished"),
        };
        fs::create_dir_all(&draft).map_err(failed)?;
        let lock = File::create(draft.join(LOCK)).map_err(failed)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => refusal("is being written by another run"),
            TryLockError::Error(error) => failed(error),
        })?;
        let suite = Self { directory, is_new, draft, _lock: lock, inputs: HashSet::new() };
        if !is_new && fs::read_dir(path).map_err(failed)?.count() > 1 {
            return Err(refusal("is not empty; give --suite a new one"));
        }
        fs::remove_dir_all(suite.tests()).ok();
        fs::create_dir(suite.tests()).map_err(failed)?;
        Ok(suite)
    }

    /// Has `write` write the next test's input and answer. The test is dropped if narrow limits
    /// have made it the same as an earlier one.
    pub fn add(
        &mut self,
        name: &str,
        write: impl FnOnce(&mut BufWriter<File>, &mut BufWriter<File>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let stem = self.tests().join(format!("{:02}-{name}", self.inputs.len() + 1));
        let paths = [stem.with_extension("in"), stem.with_extension("out")];
        let add = || -> Result<(), Failure> {
            let [input, answer] = paths.each_ref().map(File::create);
            let (mut input, mut answer) = (BufWriter::new(input?), BufWriter::new(answer?));
            write(&mut input, &mut answer)?;
            [input, answer].iter_mut().try_for_each(Write::flush)?;
            if !self.inputs.insert(hash(&paths[0])?) {
                paths.iter().try_for_each(fs::remove_file)?;
            }
            Ok(())
        };
        add().map_err(|failure| failure.at(self.directory.display()))
    }

    /// Puts the tests in the directory.
    pub fn finish(self) -> Result<(), Failure> {
        let failed = |error| cannot_write(&self.directory, &error);
        if self.is_new {
            // This fails if a file has taken the name, or a directory that is not empty.
            return fs::rename(self.tests(), &self.directory).map_err(failed);
        }
        let tests = fs::read_dir(self.tests()).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut ours = Vec::new();
        for test in tests.map_err(failed)? {
            // A rename would replace a file that has appeared meanwhile, so take the name first.
            let path = self.directory.join(test.file_name());
            let taken = File::create_new(&path).map(|_| ours.push(path.clone()));
            if let Err(error) = taken.and_then(|()| fs::rename(test.path(), &path)) {
                ours.iter().for_each(|path| drop(fs::remove_file(path)));
                return Err(cannot_write(&path, &error));
            }
        }
        Ok(())
    }

    fn tests(&self) -> PathBuf {
        self.draft.join(TESTS)
    }
}

impl Drop for Suite {
    fn drop(&mut self) {
        fs::remove_dir_all(self.tests()).ok();
        fs::remove_file(self.draft.join(LOCK)).and_then(|()| fs::remove_dir(&self.draft)).ok();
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
