//! The one HTTP server: connections and their limits, the book's files, and
//! refusals. Who may ask for what is left to a [`Service`].

mod connections;
mod reply;
mod request;
mod secret;
mod site;

pub use connections::{Service, answer_all, listen, lock};
pub use reply::{Refusal, Reply, reply, with};
pub use request::{CALLS, Run, Visit, in_query, parse, script};
pub use secret::{is_secret, secret};
pub use site::Site;
