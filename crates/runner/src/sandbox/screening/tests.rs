use super::*;

/// The text that is refused, if any.
fn refused(code: &str) -> Option<&str> {
    match screen(&Program::exercise(code, "")) {
        Screened::Refused(place, _) => Some(&code[place]),
        _ => None,
    }
}

#[test]
fn reading_the_machine_is_refused_in_any_disguise() {
    for (code, word) in [
        ("include!(\"x\");", "include"),
        ("std::include /* */ ! {\"x\"}", "include"),
        ("r#include_str!(\"x\")", "include_str"),
        ("#![doc = include_str!(\"x\")]", "include_str"),
        ("use std::include_bytes as load;", "include_bytes"),
        ("use core::include as load;", "include"),
        ("use std::{fmt, r#env as load};", "env"),
        ("env!(\"HOME\")", "env"),
        ("env::<>!(\"HOME\")", "env"),
        ("use std::{fmt; env as load};", "env"),
        ("USE std::env as load;", "env"),
        ("import std::env as load;", "env"),
        ("option_env!(\"HOME\")", "option_env"),
        ("mod other;", "mod"),
        ("mod 1other;", "mod"),
        ("#[path = \"x\"] mod other {}", "path"),
        ("#[cfg_attr(all(), path = \"x\")] mod other;", "mod"),
        (
            "#![debugger_visualizer(natvis_file = \"x\")]",
            "debugger_visualizer",
        ),
        (
            "macro_rules! m { ($m:ident) => { $m!(\"x\") } } m!(env);",
            "env",
        ),
        (
            "macro_rules! m { ($b:tt) => { env $b (\"x\") } } m!(!);",
            "env",
        ),
        (
            "macro_rules! m { ($m:tt $($r:tt)*) => { $m x; } } m!(mod a {});",
            "mod",
        ),
        (
            "macro_rules! m { ($a:ident) => { ${concat($a, _str)}!(\"x\") } }",
            "concat",
        ),
        ("let _ = cr\"\\\"; include!(\"x\"); // \"", "include"),
    ] {
        assert_eq!(refused(code), Some(word), "{code}");
    }
}

#[test]
fn getting_at_the_check_is_refused() {
    for (code, word) in [
        ("unsafe { f() }", "unsafe"),
        ("extern crate harness as h;", "extern"),
        ("std::arch::global_asm!(\"\");", "global_asm"),
        ("harness::run(|| {}, false)", "harness"),
        ("use crate::{harness as h};", "harness"),
        ("crate::check::check()", "check"),
        (
            "#![macro_use] macro_rules! format { () => {} }",
            "macro_use",
        ),
    ] {
        assert_eq!(refused(code), Some(word), "{code}");
    }
}

#[test]
fn ordinary_answers_are_let_through() {
    for code in [
        "let (path, env, include, harness) = (1, 2, 3, 4); f(vec![path], env as u8, include != env)",
        "println!(\"{}\", env); let attr = [a, b].concat();",
        "// include_str!(\"x\"), unsafe, mod 3;\nlet s = r#\"env!(\"HOME\")\"#; /* extern */",
        "#[derive(Clone)] struct A; mod helpers { pub fn check() {} }",
        "#[cfg(test)] mod tests { use super::*; #[test] fn a() { assert!(super::check()); } }",
        "macro_rules! twice { ($x:expr) => { $x * 2 } } fn f(env: u8) {} mod tests { mod inner {} }",
    ] {
        let screened = screen(&Program::exercise(code, ""));
        assert!(matches!(screened, Screened::Clean), "{code}");
    }
}

#[test]
fn the_compiler_explains_an_ordinary_slip() {
    for code in [
        "fn f() { mod tests {}",
        "let s = “rock”;",
        "} fn main() {",
        "fn f() { (1 + 2 % 3 } // mod 3",
        "f(\"a); f(\"7 mod 3\");",
        "env！(\"HOME\")",
        "#\"a\"# // include_str!(x)",
    ] {
        let screened = screen(&Program::exercise(code, ""));
        assert!(matches!(screened, Screened::Broken), "{code}");
    }
}
