//! All that one server has.

use runner::Runner;

use super::address::Invitation;
use super::book::TeachersEdition;
use super::classes::Classes;
use super::languages::Languages;

pub struct School {
    pub sandbox: Runner,
    pub languages: Languages,
    pub classes: Classes,
    pub invitation: Invitation,
    pub notes: TeachersEdition,
}
