//! Giving each pupil of a class list a row. The same list again changes nothing.

use anyhow::{Result, bail, ensure};

use crate::list::{List, Listed, fold, roughly};
use crate::member::{Member, tidy};
use crate::record::Record;
use crate::roll::{MOST_PUPILS, Register};

/// The names that a member has had, as [`key`] gives them, and what the list said of them.
#[derive(Default)]
struct Known {
    names: Vec<String>,
    listed: Listed,
}

/// "Lee, Ann" is Ann Lee.
fn key(name: &str) -> String {
    String::from_iter(name.rsplit(',').map(fold))
}

/// One for each member. The names of one who was merged away lead on, unless a
/// list had the two as different pupils.
fn known(members: &[Member]) -> Vec<Known> {
    let mut known = Vec::from_iter(members.iter().map(|member| {
        let listed = member.listed.clone().unwrap_or_default().1;
        let names = vec![key(&member.name), key(&listed.name)];
        Known { names, listed }
    }));
    for (from, member) in members.iter().enumerate() {
        let is_kept = |other: &Member| member.merged_into.as_ref() == Some(&other.id);
        if let Some(into) = members.iter().position(is_kept)
            && let [dropped, kept] = [from, into].map(|at| &known[at].listed)
            && same(&dropped.id, &kept.id) != Some(false)
            && same(&dropped.address, &kept.address) != Some(false)
        {
            let names = std::mem::take(&mut known[from]).names;
            known[into].names.extend(names);
        }
    }
    known
}

/// A newcomer can move everybody's number along. Then the names decide.
fn forget_moved_ids(known: &mut [Known], list: &List) {
    let names = Vec::from_iter(list.pupils.iter().map(|pupil| key(&pupil.name)));
    for Known {
        names: mine,
        listed,
    } in known
    {
        let holder = list
            .pupils
            .iter()
            .position(|it| same(&it.id, &listed.id) == Some(true));
        if holder.is_some_and(|at| !mine.contains(&names[at]))
            && names.iter().any(|it| mine.contains(it))
        {
            listed.id.clear();
        }
    }
}

/// Whether both are given, and if so whether they are the same.
fn same(one: &str, other: &str) -> Option<bool> {
    (!one.is_empty() && !other.is_empty()).then(|| one.eq_ignore_ascii_case(other))
}

/// The number of the member that `pupil` already is, if any.
fn find(pupil: &Listed, known: &[Known], members: &[Member]) -> Result<Option<usize>> {
    let (name, mut namesakes) = (key(&pupil.name), Vec::new());
    for (number, Known { names, listed }) in known.iter().enumerate() {
        let by_address = same(&pupil.address, &listed.address);
        match (same(&pupil.id, &listed.id), names.contains(&name)) {
            _ if by_address == Some(true) => return Ok(Some(number)),
            (Some(true), true) => return Ok(Some(number)),
            // Every class has a number 1.
            (Some(true), false) if members[number].is_present() => bail!(t!(
                "The list gives the id {id} to {new}, but here it belongs to {old}, so nothing has changed. If they are one pupil, rename them first. If {old} has left, remove them first. If this is another class, give it a folder of its own.",
                id = pupil.id,
                new = pupil.name,
                old = members[number].name
            )),
            (None, true) if by_address.is_none() => namesakes.push(number),
            _ => {}
        }
    }
    if namesakes.iter().any(|&number| members[number].is_present()) {
        namesakes.retain(|&number| members[number].is_present());
        ensure!(
            namesakes.len() == 1,
            t!(
                "More than one pupil here is called {name}, and the list does not say which it means, so nothing has changed.",
                name = pupil.name
            )
        );
    }
    Ok(namesakes.pop())
}

impl Register {
    /// Gives sentences about what was done.
    pub fn enrol(&self, list: List) -> Result<Vec<String>> {
        let folder = &*self.folder;
        self.alone(|members| {
            let mut known = known(members);
            forget_moved_ids(&mut known, &list);
            let found = list.pupils.iter().map(|pupil| find(pupil, &known, members));
            let mut found = found.collect::<Result<Vec<_>>>()?;
            // One who joined by name could be either of two namesakes on the list.
            let all = found.clone();
            let is_shared = |number| all.iter().filter(|&&other| other == number).count() > 1;
            found
                .iter_mut()
                .filter(|it| is_shared(**it))
                .for_each(|it| *it = None);

            let added = found.iter().filter(|number| number.is_none()).count();
            ensure!(
                added + members.iter().filter(|it| it.is_present()).count() <= MOST_PUPILS,
                t!(
                    "A class may have {most} pupils at most.",
                    most = MOST_PUPILS
                )
            );
            let mut told = vec![t!(
                "On this list: {all}. New to the class: {added}.",
                all = found.len(),
                added = added
            )];
            told.extend(list.notes);

            let present = members.iter().enumerate();
            let unclaimed = present.filter(|(at, it)| it.is_present() && !found.contains(&Some(*at)));
            let unclaimed = Vec::from_iter(unclaimed.map(|(_, it)| (roughly(&it.name), &it.name)));
            for (pupil, _) in list.pupils.iter().zip(&found).filter(|it| it.1.is_none()) {
                let name = roughly(&pupil.name);
                told.extend(unclaimed.iter().filter(|it| it.0 == name).map(|(_, old)| {
                    t!("{new} is new, but {old} was here already. If they are one pupil, merge them.", new = pupil.name, old = old)
                }));
            }

            // A list of latecomers goes after the one that is here. A whole one replaces its order.
            let places = members
                .iter()
                .filter_map(|member| Some(member.listed.as_ref()?.0 + 1));
            let is_whole = found.iter().flatten().any(|&n| members[n].listed.is_some());
            let first = places.max().filter(|_| !is_whole).unwrap_or(0);
            for (place, (pupil, number)) in (first..).zip(list.pupils.into_iter().zip(found)) {
                let Some(number) = number else {
                    let mut member = Member::new(tidy(&pupil.name))?;
                    member.listed = Some((place, pupil));
                    member.save(folder)?;
                    members.push(member);
                    continue;
                };
                let member = &mut members[number];
                if member.is_removed {
                    told.push(t!("{name} was removed, and stays so.", name = member.name));
                } else if member.listed.is_none() {
                    told.push(t!(
                        "{name} had joined already, and keeps their key and work.",
                        name = member.name
                    ));
                }
                let old = member.listed.clone().unwrap_or_default().1;
                let listed = Some((place, pupil.with(old)));
                if member.listed != listed {
                    member.listed = listed;
                    Record { member, folder }.relabel()?;
                }
            }
            Ok(told)
        })
    }
}
