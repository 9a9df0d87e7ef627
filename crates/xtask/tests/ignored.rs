//! Pupils' names, keys and marks stay out of Git wherever our own words put them.

use std::path::Path;

use regex::Regex;
use xtask::project;

#[test]
fn every_folder_and_list_in_a_teachers_command_is_ignored() {
    let root = Path::new("../..");
    let rules = project::read(&root.join(".gitignore")).unwrap();
    let is_ignored = |name: &str| {
        let mut rules = rules.lines().filter_map(|rule| rule.strip_prefix('/'));
        rules.any(|rule| (rule.strip_suffix('*')).map_or(rule == name, |it| name.starts_with(it)))
    };
    let command = Regex::new("cargo class [^`\n]*").unwrap();
    let place = Regex::new(r"(?:mark|cup|--dir|--out|--list) ([a-z][\w.-]*)(?: |$)").unwrap();
    let pages = ["src", "docs"].map(|folder| root.join(folder));
    let pages = pages.iter().flat_map(|folder| project::files(folder));
    let pages = pages.filter(|(name, _)| name.ends_with(".md"));
    let mut names = Vec::new();
    for page in pages.map(|page| page.1).chain([root.join("README.md")]) {
        for found in command.find_iter(&project::read(&page).unwrap()) {
            names.extend(
                place
                    .captures_iter(found.as_str())
                    .map(|it| it[1].to_owned()),
            );
        }
    }
    assert!(names.contains(&"handed-in".to_owned()));
    names.retain(|name| !is_ignored(name));
    assert_eq!(names, [""; 0]);
}
