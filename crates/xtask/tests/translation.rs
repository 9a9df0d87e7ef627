//! `cargo xtask translate`, and the editions that it leads to, on a tiny book.

mod common;

use common::{Server, TinyBook, assert_has};

/// Everything that a rewrite of the Markdown might damage.
const AWKWARD: &str = r#"Wrapped *over two*
lines with $a_1 * b_2 \{x\}$, `x * y | z`, ***all** at* once, 2 * 3 and a
[link](page.md#mask "title"), [another][far] and "quotes".\
After a break.

\*Not stressed\*, for \$5.[^note]

[far]: https://example.com/a_b
[^note]: A footnote.

Before the sum
$$
x_1 + \text{shared maths}
$$
and after it.

| Left | `code` |
| :-- | --: |
| a \| b | $|x|$ wide |

- tight
  item
  1. nested

mask
: A number that holds
  bits.

> [!NOTE]
> In a
> callout.

{{#figure first-game}}

> A caption on
> two lines.

```rust
let shared = "code"; // stays
```

## Again

## Again

## Named {#own}"#;

/// The pictures that figures refer to.
const HANDS: &str = include_str!("../../../theme/header.hbs");

const QUIZ: &str = "[[question]]\nid = 'q'\nask = 'Why so?'\n\
    [[question.option]]\ntext = '`1`'\nright = true\nwhy = 'Just so.'\n\
    [[question.option]]\ntext = 'No idea'\nwhy = 'Think again.'\n";

impl TinyBook {
    /// Starts po/ja.po with `(english, japanese)` pairs.
    fn translate(&self, pairs: &[(&str, &str)]) {
        self.plan("[1]", "['en', 'ja']");
        let entries = pairs
            .iter()
            .map(|(a, b)| format!("msgid {a:?}\nmsgstr {b:?}\n\n"));
        self.write("po/ja.po", &entries.collect::<String>());
    }

    fn main_of(&self, page: &str) -> String {
        let page = self.read(&format!("book/{page}"));
        let main = page.split("main>").nth(1).unwrap();
        main.split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .replace("<br> ", "<br>")
    }
}

#[test]
fn translating_every_message_as_itself_gives_the_english_page() {
    let book = TinyBook::new();
    book.write("theme/header.hbs", HANDS);
    book.end_page_with(AWKWARD);
    book.plan("[]", "['en', 'ja']");
    book.succeed(&["translate", "ja"]);
    let po = book.read("po/ja.po");
    assert_has(
        &po,
        &[
            "\"A caption on two lines.\"",
            "\"mask\"",
            "\"and after it.\"",
        ],
    );
    assert!(!po.contains("shared") && !po.contains("{{#"), "{po}");

    let same = po
        .split("\n\n")
        .map(|entry| match entry.split_once("\nmsgid ") {
            Some((_, rest)) => entry.replace(
                "msgstr \"\"",
                &format!("msgstr {}", rest.lines().next().unwrap()),
            ),
            None => entry.to_owned(),
        });
    book.write("po/ja.po", &same.collect::<Vec<_>>().join("\n\n"));
    assert!(!book.succeed(&["build"]).contains("missing"));
    assert_eq!(book.main_of("ja/page.html"), book.main_of("page.html"));
}

#[test]
fn an_edition_has_its_own_words_and_the_english_ids() {
    let book = TinyBook::new();
    book.write("theme/header.hbs", HANDS);
    book.end_page_with("Mind this.\n\nLeft out.\n\nmask\n: Bits.\n\n> [!TIP]\n> Bits.\n\n{{#figure first-game}}\n> Bits.");
    book.write(
        "crates/figures/src/a.rs",
        "t!(\n\"Re\\\n   s\\u{65}t\"); format!(\"No\");\n// t!(\"No\")",
    );
    book.translate(&[
        ("Page", "ページ"),
        ("Mind this.", "これは**「重要」**な\n配列です。"),
        ("mask", "マスク"),
        ("Reset", "リセット"),
        ("Tip", "ヒント"),
        ("Change theme", "\"色\""),
        ("Copied!", "コピーしました"),
        ("Page not found", "ありません"),
    ]);
    assert_has(
        &book.succeed(&["build"]),
        &["src/page.md:7: missing: Left out."],
    );
    assert_has(
        &book.read("book/ja/page.html"),
        &[
            "<html lang=\"ja\"",
            "<title>ページ",
            "<h1 id=\"page\"><a class=\"header\" href=\"#page\">ページ",
            "これは<strong>「重要」</strong>な配列です。",
            "lang=\"en\">Left out.</span>",
            "マスク<span id=\"mask\">",
            ">リセット</button>",
            "</svg>ヒント</p>",
            "title=\"&quot;色&quot;\"",
            "href=\"../page.html\" lang=\"en\"",
            "<footer class=\"translated\">",
        ],
    );
    assert_has(
        &book.read("book/page.html"),
        &["href=\"ja/page.html\"", ">Reset<"],
    );
    assert_has(
        &book.read("book/ja/404.html"),
        &["<title>ありません", "<base href=\"/ja/\">"],
    );
    let catalog = book.read("book/ja/catalog.js");
    assert!(catalog.contains("\"Reset\":\"リセット\"") && !catalog.contains("\"No\""));

    let script = |prefix| {
        let mut files = xtask::project::files(&book.path().join("book/ja"));
        book.read(&format!(
            "book/ja/{}",
            files.find(|(name, _)| name.starts_with(prefix)).unwrap().0
        ))
    };
    assert_has(&script("book-"), &["'コピーしました'"]);
    let index = script("searchindex");
    assert_has(&index, &["page.html#page", "これは「重要」な配列です。"]);
    assert!(
        !index.contains("リセット"),
        "a figure's buttons are no part of the text"
    );
}

#[test]
fn the_course_is_translated_and_a_page_may_have_its_own_word() {
    let book = TinyBook::new();
    book.write("src/SUMMARY.md", "[Page](page.md)\n[One](01-one.md)\n");
    book.write(
        "src/01-one.md",
        "# One\n\n{{#lesson 5}}\n\nFirst words.\n\n{{#notes}}\n\n{{#answers}}\n",
    );
    book.write("course/quizzes/01.toml", QUIZ);
    book.write("course/notes/01.md", "**Goals.** Few.\n");
    book.exercise("01-1-a", 5, "Do it.");
    book.translate(&[
        ("Why so?", "なぜ？"),
        ("**Goals.** Few.", "**目標。**少し。"),
        ("First words.", "甲"),
    ]);
    let own = "msgctxt \"src/01-one.md\"\nmsgid \"First words.\"\nmsgstr \"乙\"\n";
    book.write("po/ja.po", &(book.read("po/ja.po") + own));
    book.succeed(&["translate"]);
    let po = book.read("po/ja.po");
    assert_has(
        &po,
        &[
            "#: course/exercises/01-1-a/task.md\nmsgid \"Do it.\"",
            "01.toml\nmsgid \"Think again.\"",
        ],
    );
    assert!(!po.contains("`1`") && !po.contains("Solution"));

    book.succeed(&["build"]);
    assert_has(&book.main_of("ja/page.html"), &["甲"]);
    assert_has(
        &book.main_of("ja/01-one.html"),
        &[
            "乙",
            "なぜ？",
            "[EN] Just so.",
            "<strong>目標。</strong>少し。",
        ],
    );
}

#[test]
fn an_update_loses_nothing_and_dist_refuses_what_it_leaves_undone() {
    let book = TinyBook::new();
    book.end_page_with("The cat sat on the rug.");
    book.translate(&[
        ("Gone for now.", "留守"),
        ("The cat sat on the mat.", "猫"),
        ("Page", "頁"),
    ]);
    book.write(
        "po/ja.po",
        &format!("# A remark.\n{}", book.read("po/ja.po")),
    );
    assert_has(
        &book.error_of(&["dist", "--lang", "ja"]),
        &["src/page.md:5: outdated: The cat"],
    );
    assert!(!book.path().join("dist").exists());

    book.succeed(&["translate"]);
    let po = book.read("po/ja.po");
    let fuzzy = "#: src/page.md\n#, fuzzy\n#| msgid \"The cat sat on the mat.\"\n\
        msgid \"The cat sat on the rug.\"\nmsgstr \"猫\"";
    assert_has(
        &po,
        &[
            fuzzy,
            "# A remark.\n#~ msgid \"Gone for now.\"\n#~ msgstr \"留守\"",
        ],
    );
    assert!(po.find("頁") < po.find("猫"));
    book.succeed(&["translate"]);
    assert_eq!(book.read("po/ja.po"), po);
    book.succeed(&["build"]);
    assert!(!book.main_of("ja/page.html").contains("猫"));

    book.end_page_with("Gone for now.");
    book.succeed(&["translate"]);
    assert_has(
        &book.read("po/ja.po"),
        &["\nmsgstr \"留守\"", "#~ msgstr \"猫\""],
    );
}

#[test]
fn a_faulty_translation_is_refused_at_its_line() {
    let book = TinyBook::new();
    for (english, japanese, named) in [
        ("{n} players", "{m}人", "lacks {n}, and adds {m}"),
        ("Use `a`", "`b`を使う", "lacks `a`"),
        ("So $x^2$", "$x^3$です", "lacks $x^2$"),
        ("See [it](a.md)", "[これ](b.md)", "lacks the link to a.md"),
        ("See [it][far]", "これ", "[far]"),
        ("Cheap", "5$です", "adds a lone $"),
        ("Bold", "<b>太字", "adds <b>"),
        ("Page", "二度目", "twice"),
    ] {
        book.translate(&[("Page", "頁"), (english, japanese)]);
        assert_has(&book.error_of(&["build"]), &["po/ja.po:5: ", named]);
    }
    for broken in [
        "msgid \"a\"\nmsgstr \"",
        "msgid \"a\"\nmsgid \"b\"",
        "\nmsgid \"a\"",
        "\n\"a\"",
    ] {
        book.write("po/ja.po", broken);
        assert_has(&book.error_of(&["translate"]), &["po/ja.po:2: "]);
        assert_eq!(book.read("po/ja.po"), broken);
    }
    assert_has(&book.error_of(&["translate", "../x"]), &["such as fr"]);
}

#[test]
fn the_server_follows_edits_to_a_translation() {
    let book = TinyBook::new();
    book.translate(&[("Page not found", "ありません")]);
    let server = Server::start(&book);
    assert_has(&server.get("/ja/nonesuch"), &["HTTP/1.0 404", "ありません"]);

    book.translate(&[("First words.", "はじめの言葉")]);
    for path in ["/ja/", "/ja/print.html", "/ja/searchindex.js"] {
        server.wait_for(path, "はじめの言葉");
    }
}

#[test]
fn one_edition_can_be_built_alone_at_its_usual_address() {
    let book = TinyBook::new();
    book.translate(&[("Page", "頁")]);
    book.succeed(&["build", "--lang", "ja"]);
    assert_has(
        &book.read("book/index.html"),
        &["url=ja/index.html", "\"ja/index.html\" + location.hash"],
    );
    assert!(!book.has("book/page.html") && book.has("book/janken-code.zip"));
    assert!(!book.read("book/ja/page.html").contains("hreflang"));

    book.write("po/ja.po", "broken, but not wanted");
    book.succeed(&["build", "--lang", "en"]);
    assert!(!book.has("book/ja") && !book.read("book/page.html").contains("hreflang"));
    assert_has(
        &book.error_of(&["build", "--lang", "fr"]),
        &["--lang", "only en, ja"],
    );
    book.plan("[]", "['en', 'de']");
    assert_has(&book.error_of(&["build"]), &["course.toml", "\"de\""]);
}

#[test]
fn words_that_mdbook_no_longer_has_fail_the_build() {
    let book = TinyBook::new();
    book.translate(&[("Git repository", "倉庫")]);
    let repository = "\n[output.html]\ngit-repository-url = 'https://example.com/a'";
    book.write("book.toml", &(book.read("book.toml") + repository));
    book.succeed(&["build"]);
    assert_has(&book.read("book/ja/page.html"), &["title=\"倉庫\""]);

    book.write("theme/book.js", "// Copy to clipboard");
    book.write(
        "theme/index.hbs",
        "<main>{{{ content }}}</main><b>Themes</b>",
    );
    let error = book.error_of(&["build"]);
    assert_has(&error, &["chrome.rs", "\"Copied!\"", "\"Change theme\""]);
    assert!(!error.contains("Themes") && !error.contains("Copy to"));
}
