//! Renaming, merging and removing pupils. No file is ever deleted.

use anyhow::{Context, Result, ensure};
use course::Course;
use serde::Deserialize;

use crate::list::fold;
use crate::member::{Member, tidy};
use crate::record::Record;
use crate::roll::Register;

/// What a teacher asks for. A pupil is named by their [`Member::id`].
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Change {
    Rename { pupil: String, name: String },
    Merge { pupil: String, into: String },
    Remove { pupil: String },
    Restore { pupil: String },
    Remember { on: bool },
}

fn number(members: &[Member], id: &str) -> Result<usize> {
    let found = (members.iter()).position(|it| it.id == id && it.merged_into.is_none());
    found.with_context(|| t!("There is no such pupil. Load this page again."))
}

/// `mark` could not tell two of one name apart, unless the list gives each an id.
fn ensure_free(members: &[Member], number: usize, name: &str) -> Result<()> {
    let is_bare = |member: &Member| {
        let listed = member.as_listed();
        listed.id.is_empty() && listed.address.is_empty()
    };
    let (me, folded) = (&members[number], fold(name));
    let clashes = |other: &Member| {
        let is_namesake = other.id != me.id && other.is_present() && fold(&other.name) == folded;
        is_namesake && (is_bare(me) || is_bare(other))
    };
    ensure!(
        !members.iter().any(clashes),
        t!(
            "There is another {name} already. Merge the two, or give one a different name.",
            name = name
        )
    );
    Ok(())
}

impl Register {
    /// Gives a sentence about what was done.
    pub fn change(&self, course: &Course, change: Change) -> Result<String> {
        let folder = &*self.folder;
        self.alone(|members| match change {
            Change::Rename { pupil, name } => {
                let (number, name) = (number(members, &pupil)?, tidy(&name));
                ensure!(!name.is_empty(), t!("Type a name."));
                ensure_free(members, number, &name)?;
                let member = &mut members[number];
                let told = t!("{old} is now called {new}.", old = member.name, new = name);
                (member.stem, member.name) = (Some(member.stem()), name);
                Record { member, folder }.relabel()?;
                Ok(told)
            }
            Change::Merge { pupil, into } => {
                let numbers = [number(members, &pupil)?, number(members, &into)?];
                self.merge(course, members, numbers)
            }
            Change::Remove { pupil } => {
                let number = number(members, &pupil)?;
                members[number].is_removed = true;
                members[number].save(folder)?;
                let name = &members[number].name;
                Ok(t!(
                    "{name} is removed. Their work is kept, and you can bring them back.",
                    name = name
                ))
            }
            Change::Restore { pupil } => {
                let number = number(members, &pupil)?;
                ensure_free(members, number, &members[number].name)?;
                members[number].is_removed = false;
                members[number].save(folder)?;
                Ok(t!("{name} is back.", name = members[number].name))
            }
            Change::Remember { on } => {
                self.set(|settings| settings.remembers = on)?;
                Ok(t!("Saved. A pupil's page follows when it is next loaded."))
            }
        })
    }

    /// The work is copied before the first pupil's row goes, so a stop in between loses none.
    fn merge(
        &self,
        course: &Course,
        members: &mut [Member],
        numbers: [usize; 2],
    ) -> Result<String> {
        let folder = &*self.folder;
        let two = members.get_disjoint_mut(numbers).ok();
        let [from, into] = (two.filter(|two| two.iter().all(|it| it.is_present())))
            .with_context(|| t!("Choose two different pupils."))?;
        let told = t!(
            "The work of {from} is now with that of {into}, and both keys lead there.",
            from = from.name,
            into = into.name
        );
        let (from_id, into_id) = (from.id.clone(), into.id.clone());
        into.listed = match (into.listed.take(), from.listed.clone()) {
            (Some((place, kept)), Some((_, dropped))) => Some((place, kept.with(dropped))),
            (kept, dropped) => kept.or(dropped),
        };
        let checks = from.checks.clone();
        for (id, (at, text)) in &from.comments {
            let kept = into
                .comments
                .entry(id.clone())
                .or_insert((*at, String::new()));
            kept.1 = format!("{}\n{text}", kept.1).trim().to_owned();
        }
        let work = Record {
            member: from,
            folder,
        }
        .read()?;
        let mut record = Record {
            member: into,
            folder,
        };
        for (id, check) in checks {
            record.note(&id, check);
        }
        if let Some(work) = work {
            record.change(course, |mine| mine.absorb(work))?;
        }
        record.relabel()?;
        // Those merged before go first, so that no key is ever two steps from its work.
        let led_there =
            (0..members.len()).filter(|&n| members[n].merged_into.as_ref() == Some(&from_id));
        for number in Vec::from_iter(led_there.chain([numbers[0]])) {
            members[number].merged_into = Some(into_id.clone());
            members[number].save(folder)?;
        }
        Ok(told)
    }
}
