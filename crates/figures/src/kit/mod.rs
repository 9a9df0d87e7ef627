//! The parts that figures are made of. `kit.css` and `pictures.css` in `theme/styles` dress them.

pub mod ring;

mod controls;
mod odds;
mod palm;
mod pictures;
mod plot;
mod record;
mod tables;

pub use controls::*;
pub use finding::view::prose;
pub use odds::*;
pub use palm::*;
pub use pictures::*;
pub use plot::*;
pub use record::*;
pub use tables::*;

use janken::wall::decimals;

/// A percentage, to one decimal place.
pub fn percent(value: f64) -> String {
    decimals(value, 1) + "%"
}

/// A number of net wins with its sign, and zero with none.
pub fn signed(net: i64) -> String {
    match net {
        0 => "0".to_owned(),
        1.. => format!("+{net}"),
        _ => format!("−{}", -net),
    }
}
