//! The language switch in each page's menu bar.

use maud::{PreEscaped, html};

use crate::folder::{Files, edit_pages, path_to_root};

/// Puts links to the same page in the other editions into each menu bar of
/// `site`, the edition `own`. `all` has each edition's tag and name.
pub fn add(site: &mut Files, own: &str, all: &[(&str, &str)]) {
    const MENU: &str = "<div class=\"right-buttons\">";
    edit_pages(site, |name, page| {
        let top = path_to_root(&(folder(own) + name));
        let links = html! {
            @for (code, language) in all.iter().filter(|(code, _)| *code != own) {
                a.language href={ (top) (folder(code)) (name) } lang=(code) hreflang=(code) { (language) }
            }
        };
        let (top, rest) = page.split_once(MENU)?;
        Some([top, MENU, &links.0, rest].concat())
    });
}

/// Where an edition is in the site.
pub fn folder(code: &str) -> String {
    match code {
        "en" => String::new(),
        _ => format!("{code}/"),
    }
}

/// The front page of a site with no English, which leads on to the edition `code`.
pub fn front_page(code: &str, name: &str) -> String {
    let first = format!("{code}/index.html");
    let page = html! {
        (maud::DOCTYPE) html lang=(code) {
            meta charset="UTF-8";
            // A class's QR code has its join code after the #, which a refresh would drop.
            script { (PreEscaped(format!("location.replace({first:?} + location.hash);"))) }
            noscript { meta http-equiv="refresh" content={ "0; url=" (first) }; }
            title { (name) }
            a href=(first) { (name) }
        }
    };
    page.0
}
