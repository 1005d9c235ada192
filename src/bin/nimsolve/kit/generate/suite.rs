//! The directory that a suite is written to.

use std::collections::HashSet;
use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use crate::failure::{BAD, Failure};
use crate::kit::{cannot_write, save};

pub struct Suite<'a> {
    directory: &'a Path,
    /// A hash of each input so far.
    inputs: HashSet<u64>,
}

impl<'a> Suite<'a> {
    /// Refuses a directory that holds anything, since old tests would mix with the new.
    pub fn create(directory: &'a Path) -> Result<Self, Failure> {
        let entries = fs::create_dir_all(directory).and_then(|()| fs::read_dir(directory));
        if entries.map_err(|error| cannot_write(directory, &error))?.next().is_some() {
            let message = format!("{} is not empty; give --suite a new one", directory.display());
            return Err(Failure::new(BAD, message));
        }
        Ok(Self { directory, inputs: HashSet::new() })
    }

    /// Writes the next test, unless narrow limits have made it the same as an earlier one.
    pub fn add(&mut self, name: &str, input: &[u8], answer: &str) -> Result<(), Failure> {
        let mut hasher = DefaultHasher::new();
        hasher.write(input);
        if self.inputs.insert(hasher.finish()) {
            let path = self.directory.join(format!("{:02}-{name}", self.inputs.len()));
            save(&path.with_extension("in"), input)?;
            save(&path.with_extension("out"), answer)?;
        }
        Ok(())
    }
}
