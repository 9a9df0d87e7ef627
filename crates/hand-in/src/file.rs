//! Each file that was handed in: the work in it, and what it says of its author.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};
use course::Course;

use crate::disk;
use crate::found::Found;
use crate::identify::Signatures;
use crate::node::{Node, split_ending};
use crate::platforms::{self, Sender};
use register::FROM_HOME;
use register::list::Listed;

/// What lies beside an answer in a copy of the project.
const BESIDE_AN_ANSWER: [&str; 4] = ["solution.rs", "starter.rs", "check.rs", "before-reset-"];
const LABELS: &str = "name author student by id email 氏名 名前 学籍番号";
const PAPERS: &str = "task.md README LICENSE Cargo. book.toml course.toml rustfmt";

/// A folder with nothing in it counts as one too.
#[derive(Default)]
pub struct File {
    /// From the folder of hand-ins. A zip is a folder.
    pub path: Vec<String>,
    pub work: Found,
    /// The name, id and address in a "My work" file, any of which may be empty.
    pub signed: Option<Listed>,
    /// The comments that its code begins with, each after any label such as `Name:`.
    pub heading: Vec<String>,
    pub sender: Option<Sender>,
}

/// Everything in `folder`, whose own name is `root`, in the order of the paths.
pub fn all(folder: &Path, root: &str, course: &Course) -> Result<Vec<File>> {
    let mut children = match disk::read(folder) {
        Node::Unread(why) => bail!("{} {why}", folder.display()),
        Node::Folder(children) => children,
        file => [(root.to_owned(), file)].into(),
    };
    let mut reader = Reader {
        root,
        course,
        known: Signatures::new(course),
        files: Vec::new(),
        within: String::new(),
    };
    // What was dropped on the teacher's page is as if it lay in the folder itself.
    let dropped = match children.remove(FROM_HOME) {
        Some(Node::Folder(dropped)) => dropped,
        other => {
            children.extend(other.map(|file| (FROM_HOME.to_owned(), file)));
            BTreeMap::new()
        }
    };
    reader.folder(&[], children)?;
    reader.within = format!("{FROM_HOME}/");
    reader.folder(&[], dropped)?;
    Ok(reader.files)
}

struct Reader<'a> {
    root: &'a str,
    course: &'a Course,
    known: Signatures<'a>,
    files: Vec<File>,
    /// What stands before a path when it is shown.
    within: String,
}

impl Reader<'_> {
    fn folder(&mut self, parent: &[String], mut children: BTreeMap<String, Node>) -> Result<()> {
        let has_answer = children.contains_key("exercise.rs") && !parent.is_empty();
        let beside = BESIDE_AN_ANSWER.into_iter().filter(|_| has_answer);
        let ours = Vec::from_iter(PAPERS.split(' ').chain(beside));
        // In the teacher's own folder, anything may be somebody's.
        if !parent.is_empty() || children.contains_key("exercises") {
            children.retain(|name, _| !ours.iter().any(|ours| name.starts_with(ours)));
        }
        for (name, node) in children {
            let (path, count) = ([parent, &[name]].concat(), self.files.len());
            match node {
                Node::Folder(children) => {
                    self.folder(&path, children)?;
                    if self.files.len() == count {
                        self.file(path, Node::Folder(BTreeMap::new()))?;
                    }
                }
                node => self.file(path, node)?,
            }
        }
        Ok(())
    }

    fn file(&mut self, path: Vec<String>, node: Node) -> Result<()> {
        let (shown, name) = (self.within.clone() + &path.join("/"), &path[path.len() - 1]);
        let ending = split_ending(name).1;
        let is_rust = ending == "rs" || name.contains(".rs.");
        let mut file = File {
            sender: platforms::sender(self.root, &path),
            path,
            ..File::default()
        };
        let unread = || Found {
            unread: vec![shown.clone()],
            ..Found::default()
        };
        match (node, &mut file.sender) {
            (Node::Fault(why), _) => bail!("cannot read {shown} from the disk: {why}"),
            (Node::Folder(_), _) => {}
            (Node::Other, _) => file.work = unread(),
            (Node::Unread(why), _) => file.work.note(&shown, &why),
            (Node::Text(text), Some(sender)) if sender.is_receipt() => sender.read_receipt(&text),
            (Node::Text(text), _) if ending == "json" || is_saved_work(&text) => {
                match work::Work::read(&text) {
                    Err(why) => file.work.note(&shown, &why),
                    Ok(saved) => {
                        file.work = Found::saved(&shown, &saved, self.course);
                        file.signed = Some(Listed {
                            name: saved.name,
                            id: saved.id,
                            address: saved.address,
                            columns: Vec::new(),
                        });
                    }
                }
            }
            (Node::Text(code), _) => {
                let lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
                let comments = lines.take(5).take_while(|line| line.starts_with("//"));
                let bare = |line: &str| {
                    let text = line.trim_start_matches(['/', '!', ' ']);
                    let (label, rest) = text.split_once([':', '：', ' ']).unwrap_or_default();
                    let is_label = LABELS.split(' ').any(|it| it.eq_ignore_ascii_case(label));
                    String::from_iter(if is_label { rest } else { text }.chars().take(200))
                };
                file.heading = comments.map(bare).collect();
                file.work = (self.known.read(&shown, &code, is_rust)).unwrap_or_else(unread);
            }
        }
        self.files.push(file);
        Ok(())
    }
}

fn is_saved_work(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("janken-work")
}
