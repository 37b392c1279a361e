//! A step in JSON.

use super::json::{self, list, object, or_null};
use crate::logic::drawing::{LinkKind, Role};
use crate::logic::step::{Depth, Step, StepKind};
use crate::model::technique::Technique;
use crate::model::words::language::Language;
use crate::model::words::message::Tenths;

impl Step {
    /// All that the other methods give, as a JSON object. docs/hints.md lists its keys.
    pub fn json(&self, language: Language) -> String {
        let pair = |(cell, digit): (usize, u8)| format!("[{cell},{digit}]");
        let role = |role| list(self.candidates(role).into_iter().map(pair));
        let words = |depth| json::string(&self.text(depth, language));
        let links = self.links().into_iter().map(|link| {
            let kind = match link.kind {
                LinkKind::Weak => "weak",
                LinkKind::Strong => "strong",
                LinkKind::Inner => "inner",
            };
            let (from, to, branch) = (pair(link.from), pair(link.to), link.branch.to_string());
            object(&[("from", from), ("to", to), ("kind", json::string(kind)), ("branch", branch)])
        });
        let kind = match self.kind() {
            StepKind::Finished => "finished",
            StepKind::Place => "place",
            StepKind::Remove => "remove",
            StepKind::WrongDigit => "wrong digit",
            StepKind::MissingCandidate => "missing candidate",
        };
        object(&[
            ("kind", json::string(kind)),
            ("technique", name(self.technique())),
            ("rating", Tenths(self.rating()).to_string()),
            ("uniqueness_type", or_null(self.uniqueness_type().map(|kind| kind.to_string()))),
            ("place", role(Role::Place)),
            ("remove", role(Role::Remove)),
            ("pattern", role(Role::Pattern)),
            ("escape", role(Role::Escape)),
            ("true", role(Role::True)),
            ("false", role(Role::False)),
            ("mistake", role(Role::Mistake)),
            ("cells", list(self.cells())),
            ("houses", list(self.houses())),
            ("cover_houses", list(self.cover_houses())),
            ("area", list(self.area())),
            ("cover_area", list(self.cover_area())),
            ("nodes", list(self.nodes().into_iter().map(|node| list(node.into_iter().map(pair))))),
            ("links", list(links)),
            ("eureka", or_null(self.eureka().map(|chain| json::string(&chain)))),
            ("where", words(Depth::Where)),
            ("which", words(Depth::Technique)),
            ("text", words(Depth::Whole)),
        ])
    }
}

pub(super) fn name(technique: Option<Technique>) -> String {
    or_null(technique.map(|technique| json::string(technique.name())))
}
