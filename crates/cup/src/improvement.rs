//! Who has improved since an earlier cup. The other pupils' bots change too, so only
//! the matches against the book's own opponents are compared.

use std::collections::BTreeMap;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::entrants::{Entrants, Role};
use crate::season::{Season, rounded};

/// What a later cup needs to know of this one.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct Scores {
    pub seed: u64,
    /// By each pupil's key: their net against the book's opponents, and its margin.
    pupils: BTreeMap<String, (f64, f64)>,
}

impl Scores {
    pub(crate) fn of(field: &Entrants, season: &Season) -> Scores {
        let with =
            |role| (0..field.players.len()).filter(move |&at| field.players[at].role == role);
        let score = |at: usize| {
            let (net, margin) = season.average(at, with(Role::Yardstick));
            (
                field.players[at].key.clone(),
                (rounded(net), rounded(margin)),
            )
        };
        Scores {
            seed: season.seed,
            pupils: with(Role::Pupil).map(score).collect(),
        }
    }
}

/// `None` unless somebody has played before.
pub fn view(field: &Entrants, now: &Scores, earlier: &[Scores]) -> Option<Markup> {
    let rows = field.players.iter().filter_map(|player| {
        let mut cups = earlier.iter().rev();
        let (before, old_margin) = *cups.find_map(|cup| cup.pupils.get(&player.key))?;
        let (after, margin) = *now.pupils.get(&player.key)?;
        let is_clear = (after - before).abs() > margin.hypot(old_margin);
        Some((&player.name, before, after, is_clear))
    });
    let mut rows = Vec::from_iter(rows);
    rows.sort_by(|a, b| (b.2 - b.1).total_cmp(&(a.2 - a.1)));
    let widest = (rows.iter()).fold(10.0, |most, row| (row.2 - row.1).abs().max(most));
    let columns = rows.len().div_ceil(18).clamp(1, 3);
    let size = format!(
        "--columns: {columns}; --rows: {}",
        rows.len().div_ceil(columns)
    );
    let signed = |net: f64| match net.abs() < 0.05 {
        true => "0.0".to_owned(),
        false => format!("{net:+.1}").replace('-', "−"),
    };
    (!rows.is_empty()).then(|| html! {
        .spread {
            h2 { (t!("Since the last cup")) }
            span.quiet { (t!("Against the book's own opponents, which never change. ▲ and ▼ are more than luck.")) }
        }
        ol.table.changes style=(size) tabindex="0" { @for (name, before, after, is_clear) in rows {
            @let change = after - before;
            li.behind[change < 0.0] style=(format!("--share: {:.0}%", 100.0 * change.abs() / widest)) {
                @match (is_clear, change > 0.0) {
                    (false, _) => span.place.quiet { "·" },
                    (true, true) => span.place.up { "▲" },
                    (true, false) => span.place.down { "▼" },
                }
                bdi.name translate="no" { (name) }
                small.quiet { (signed(before)) " → " (signed(after)) }
                b { (signed(change)) }
            }
        } }
    })
}
