//! The cup's page: the results for `page/*.js` to act out.

use std::path::Path;

use anyhow::Result;
use janken::Hand;
use maud::{Markup, html};
use serde_json::{Value, json};

use crate::bot::ROUNDS;
use crate::entrants::{Entrants, Role};
use crate::season::{Season, day, rounded};
use marking::page::{Page, logo, script_catalog};

const SCRIPT: &str = include_str!("../../../theme/bundles/cup.js");

pub fn write(
    field: &Entrants,
    season: &Season,
    improved: Option<Markup>,
    path: &Path,
    language: &str,
) -> Result<()> {
    let title = t!("The Janken Cup");
    let page = Page {
        title: &title,
        language,
        styles: include_str!("page/cup.css"),
        script: SCRIPT,
        may_step: false,
    };
    let content = html! {
        main #cup data-cup=(results(field, season)) {
            header {
                h1 { (logo()) (title) }
                nav {
                    a href="#standings" { (t!("Standings")) }
                    @if improved.is_some() { a href="#improved" { (t!("Who improved")) } }
                    a href="#grid" { (t!("Who beats whom")) }
                    a href="#replay" { (t!("Replay")) }
                    a href="#notes" { (t!("Notes")) }
                    button #whole { (t!("Full screen")) }
                }
            }
            section data-view="standings" hidden {}
            @if let Some(improved) = &improved { section data-view="improved" hidden { (improved) } }
            section data-view="grid" hidden {}
            section data-view="replay" hidden {}
            section data-view="notes" { (notes(field, season)) }
        }
    };
    page.write(path, [content])
}

/// The rules, and whatever went wrong. Without scripts, the standings too.
fn notes(field: &Entrants, season: &Season) -> Markup {
    let forfeits = field.players.iter().enumerate().filter_map(|(at, player)| {
        let why = season.forfeits(at).next()?;
        Some((&player.name, season.forfeits(at).count(), why))
    });
    let forfeits = Vec::from_iter(forfeits);
    html! {
        noscript { ol { @for (player, net) in season.league.standings() {
            li { bdi { (field.players[player].name) } (format!(" {net:+.1} ±{:.1}", season.margin(player))) }
        } } }
        h2 { (t!("The rules")) }
        p { (t!("Every pair played {matches} matches of {rounds} rounds, and began each with no memory. A score is wins minus losses, per 100 rounds. The book's own opponents play too, but win no prize.", matches = season.legs, rounds = ROUNDS)) }
        p { (t!("The number after ± is the margin for luck. With other dice, the average over very many matches would be that close about 19 times in 20. So now and then the table shows a small win that was only luck.")) }
        p { (t!("A bot that crashes or takes too long forfeits the match, and loses all of its rounds.")) }
        p.quiet { (t!("To repeat this cup, add --seed {seed}", seed = season.seed)) }
        @if !forfeits.is_empty() {
            h2 { (t!("Forfeits")) }
            p { (t!("The other bot wins every round of such a match, so forfeits lift everybody else's score.")) }
        }
        @for (name, count, why) in forfeits {
            h3 { bdi { (name) } " " span.quiet { (t!("Forfeits: {count}", count = count)) } }
            pre { (why) }
        }
        @if !field.absent.is_empty() { h2 { (t!("Did not play")) } }
        @for (name, why) in &field.absent { h3 { bdi { (name) } } pre { (why) } }
    }
}

/// `page/results.js` has its type.
fn results(field: &Entrants, season: &Season) -> Value {
    let count = field.players.len();
    let players = field.players.iter().enumerate().map(|(at, player)| {
        let against = (0..count).map(|other| {
            let result = season.result(at, other)?;
            let today = day([at.min(other), at.max(other)], count);
            Some((rounded(result.mean), rounded(result.margin), today + 1))
        });
        json!({
            "name": player.name,
            "yardstick": player.role != Role::Pupil,
            "team": player.team,
            "margin": rounded(season.margin(at)),
            "against": Vec::from_iter(against),
        })
    });
    let days = season.days.iter().map(|standings| {
        Vec::from_iter(
            standings
                .iter()
                .map(|&(player, net)| (player, rounded(net))),
        )
    });
    let matches =
        (season.matches.iter()).map(|(pair, played)| (pair, tape(&played.rounds), &played.faults));
    json!({
        "players": Vec::from_iter(players),
        "days": Vec::from_iter(days),
        "matches": Vec::from_iter(matches),
        "rounds": ROUNDS,
        // So that the script needs no judge of its own.
        "outcomes": Vec::from_iter(Hand::pairs().map(|(a, b)| {
            let mut score = janken::Score::default();
            score.record(janken::formula::judge(a, b));
            score.net()
        })),
        "catalog": script_catalog(SCRIPT),
    })
}

/// A digit for each round: three times the first hand's number, plus the second's.
fn tape(rounds: &[[Hand; 2]]) -> String {
    let digit = |&[a, b]: &[Hand; 2]| char::from(b'0' + 3 * a as u8 + b as u8);
    rounds.iter().map(digit).collect()
}
